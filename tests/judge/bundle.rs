//! A program's own files are found, and become one file for a judge.

use crate::common::{PYTHON, Scratch, has, run_command, upsolve_in, with_test_cache};
use std::process::Command;
use upsolve::languages::{local_files, needs_bundle};
use upsolve::rng::Rng;

fn folder(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
    scratch
}

/// Asserts the local files of `source` with this text, and whether a judge needs any of them.
#[track_caller]
fn assert_parts(scratch: &Scratch, source: &str, text: &str, files: &str, is_needed: bool) {
    let source = scratch.write(source, text);
    let real = |file: std::path::PathBuf| file.canonicalize().unwrap();
    let found = Vec::from_iter(local_files(&source).into_iter().map(real));
    let wanted = Vec::from_iter(files.split_whitespace().map(|name| real(scratch.0.join(name))));
    assert_eq!((found, needs_bundle(&source)), (wanted, is_needed), "{text}");
}

#[test]
fn a_header_is_needed_unless_a_judge_skips_its_include() {
    let scratch = folder(&[("d.h", "#include \"lib/e.h\""), ("lib/e.h", "#include \"../a.cpp\"")]);
    for (before, after, is_needed) in [
        ("", "not C++ at all '", true),
        ("#ifdef LOCAL", "#endif", false),
        ("#define LOCAL\n#ifdef LOCAL", "#endif", true),
        ("#ifndef ONLINE_JUDGE", "#endif", false),
        ("#ifdef ONLINE_JUDGE\n#elif 1\n#else", "#endif", false),
        ("#ifdef LOCAL\n#else", "#endif", true),
        ("#if defined(LOCAL) || defined(_DEBUG) && !defined(A)", "#endif", false),
        ("#if __cplusplus >= 201103", "#endif", true),
        ("#if __has_include(\"d.h\")", "#endif", false),
    ] {
        let text = format!("{before}\n#include \"d.h\"\n{after}");
        assert_parts(&scratch, "a.cpp", &text, "d.h lib/e.h", is_needed);
    }
    assert_parts(&scratch, "a.cpp", "// #include \"d.h\"\n#include <d.h>", "", false);
}

#[test]
fn rusts_modules_and_the_libraries_that_it_names_are_its_files() {
    let scratch = folder(&[
        ("p/Cargo.toml", "[package]\nname = 'p'\n[dependencies]\nmy-lib = { path = '../l' }"),
        ("p/m.rs", "mod n;"),
        ("p/m/n.rs", ""),
        ("l/Cargo.toml", "[package]\nname = 'my-lib'"),
        ("l/src/lib.rs", "pub mod x;"),
        ("l/src/x/mod.rs", ""),
    ]);
    for (text, files, is_needed) in [
        ("mod m; fn main( {", "p/m.rs p/m/n.rs", true),
        ("#[cfg(feature = \"local\")] mod m;", "p/m.rs p/m/n.rs", false),
        ("use my_lib::x;", "l/src/lib.rs l/src/x/mod.rs", true),
        ("use proconio::input; /* /* */ mod m; */ // my_lib::x", "", false),
    ] {
        assert_parts(&scratch, "p/a.rs", text, files, is_needed);
    }
}

#[test]
fn pythons_and_javas_neighbours_count_if_they_are_used() {
    let scratch = folder(&[
        ("lib/dsu.py", "from . import base"),
        ("lib/base.py", ""),
        ("Dsu.java", "class Dsu {}"),
        ("A.java", "class A { public static void main(String[] a) {} }"),
    ]);
    let both = "lib/dsu.py lib/base.py";
    for (source, text, files, is_needed) in [
        ("a.py", "import sys, lib.dsu as d", both, true),
        ("a.py", "def main():\n  from lib import (dsu)", both, true),
        ("a.py", "try:\n  from lib.dsu import *\nexcept: pass", both, false),
        ("a.py", "'''\nimport lib.dsu\n''' # import lib.dsu", "", false),
        ("B.java", "class B { Dsu d; }", "Dsu.java", true),
        ("B.java", "class B { Dsu d; static class Dsu {} }", "Dsu.java", false),
        ("B.java", "class B { int[] A; } // Dsu", "A.java", false),
    ] {
        assert_parts(&scratch, source, text, files, is_needed);
    }
}

#[test]
fn no_text_makes_the_search_for_files_fail() {
    let pieces = "#|include|if|endif|else|pragma once|__has_include|(|)|\"d.h\"|\"|'|R\"|r#|/*|*/|\
        //|\\|\n|\n#|\r| |mod |use |extern crate |p|m|::|;|{|}|[|]|=|,|.|import |from |井|class |\
        [package]\nname=p\n";
    let (pieces, mut rng) = (Vec::from_iter(pieces.split('|')), Rng::new(1));
    let scratch =
        folder(&[("d.h", ""), ("m.rs", ""), ("m.py", ""), ("m.java", ""), ("src/lib.rs", "")]);
    for name in ["a.c", "a.rs", "a.py", "a.java", "Cargo.toml"].repeat(100) {
        let text = String::from_iter((0..rng.below(60)).map(|_| *rng.pick(&pieces)));
        let files = local_files(&scratch.write(name, &text));
        assert!(files.iter().all(|file| file.is_file()), "{text}");
    }
}

struct Bundled {
    status: Option<i32>,
    text: Vec<u8>,
    said: String,
}

fn bundle(scratch: &Scratch, source: &str, variables: &[(&str, &str)]) -> Bundled {
    let mut command = upsolve_in(scratch);
    for variable in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "RUSTFLAGS", "CLASSPATH"] {
        command.env_remove(variable);
    }
    command.args(["bundle", source]).envs(variables.iter().copied());
    let output = with_test_cache(&mut command).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into();
    Bundled { status: output.status.code(), text: output.stdout, said }
}

impl Bundled {
    /// What it prints, when a compiler builds it in an empty folder.
    #[track_caller]
    fn prints(&self, compiler: &str) -> String {
        assert_eq!(self.status, Some(0), "{}", self.said);
        let scratch = Scratch::new();
        scratch.write("one", &self.text);
        output_of(&scratch, &format!("{compiler} one"))
    }

    fn count(&self, part: impl AsRef<[u8]>) -> usize {
        self.text.windows(part.as_ref().len()).filter(|&it| it == part.as_ref()).count()
    }

    #[track_caller]
    fn is_refused(&self, why: &str) {
        assert!(self.status == Some(2) && self.text.is_empty(), "{}", self.said);
        assert!(self.said.contains(why), "{}", self.said);
    }
}

#[track_caller]
fn output_of(scratch: &Scratch, compiler: &str) -> String {
    let words = Vec::from_iter(compiler.split(' ').chain(["-o", "program.exe"]));
    let ran = run_command(Command::new(words[0]).args(&words[1..]).current_dir(&scratch.0), "");
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    run_command(&mut Command::new(scratch.path("program.exe")), "").stdout
}

#[test]
fn cpp_gets_its_headers_and_keeps_all_else() {
    let kept = "#pragma GCC target(\"sse2\")\r\n#include <cstdio>\r\n\
        #include <ext/numeric_traits.h>\r\n\
        /*\n#include \"lib/sum.hpp\"\n*/\n// goes on \\\r\n#include \"lib/sum.hpp\"\n\
        const char *raw = R\"x()\"\n#include \"lib/sum.hpp\"\n)x\", \
        quote = '\"', *open = \"/*\\\"\";\n\
        #if 0\nit's /* prose\n#endif\n\
        int million = 1'000'000; /* it's\n#include \"lib/sum.hpp\" */\n\
        #ifdef LOCAL\n#include \"debug.h\"\n";
    let rest = "#include \"lib/base.hpp\"\n#endif\n\
        #include \"lib/sum.hpp\" /* starts here\n#include \"ends/there\" */\n\
        /* first */ # include \\\n \"lib/../lib/base.hpp\"\n#include <acl/all>\n\
        int main() { int n = sum(ONE, dsu);\n#include \"lib/twice\"\n#include \"lib/twice\"\n\
        std::printf(\"%d\", n); }";
    let scratch = folder(&[
        ("a.cpp", &format!("{kept}{rest}")),
        ("lib/twice", "#ifndef T\n#define T 10\n#endif\nn += T; // outside the guard"),
        ("first/acl/all", "#include <acl/dsu>\n#include \"acl/dsu.hpp\"\n"),
        ("second/acl/dsu", "#include \"acl/dsu.hpp\"\n"),
        ("second/acl/dsu.hpp", "#ifndef DSU\n#define DSU 1\nconst int dsu = 2;\n#endif  // DSU\n"),
    ]);
    // With a byte-order mark, and with a comment in GBK.
    scratch.write("lib/base.hpp", "\u{feff}// Before\n#pragma once\nconst int ONE = 1;");
    let sum =
        b"// \xc4\xe3\n#ifndef SUM\n#define SUM\n#include \"base.hpp\"\n#include \"sum.hpp\"\n\
        int sum(int a, int b) { return a + b; }\n#endif";
    scratch.write("lib/sum.hpp", sum);
    let folders = std::env::join_paths(["none", "second"]).unwrap().into_string().unwrap();
    if has("g++") {
        let variables = [("CXXFLAGS", "-I first -DOTHER"), ("CPLUS_INCLUDE_PATH", &folders)];
        let bundled = bundle(&scratch, "a.cpp", &variables);
        assert_eq!(bundled.prints("g++ -std=c++14 -xc++"), "23");
        assert!(bundled.text.starts_with(kept.as_bytes()));
        assert_eq!([bundled.count(b"// \xc4\xe3\n"), bundled.count("int dsu")], [1, 1]);
        assert_eq!(bundled.count("#pragma once"), 0);
    }
}

#[test]
fn has_include_hides_a_debugging_header_but_no_library_that_is_used() {
    let scratch = folder(&[("n.h", "#define N 2\n")]);
    for (otherwise, printed) in [("#define N 1", "1"), ("", "2")] {
        let start =
            format!("#if __has_include(\"n.h\")\n#include \"n.h\"\n#else\n{otherwise}\n#endif");
        scratch.write("a.c", start + "\n#include <stdio.h>\nint main() { printf(\"%d\", N); }");
        if has("gcc") {
            assert_eq!(bundle(&scratch, "a.c", &[]).prints("gcc -xc"), printed);
        }
    }
}

#[test]
fn what_does_not_compile_alone_is_not_printed() {
    let scratch = folder(&[
        ("by_macro.c", "#define H <n.h>\n#include H\nint main() { return N; }"),
        ("by_flag.c", "int main() { return N; }"),
        ("lib/n.h", "#define N 0\n"),
    ]);
    if has("gcc") {
        bundle(&scratch, "by_macro.c", &[("CPATH", "lib")]).is_refused("n.h");
        bundle(&scratch, "by_flag.c", &[("CFLAGS", "-include lib/n.h")]).is_refused("one file");
        bundle(&scratch, "by_flag.c", &[]).is_refused("by_flag.c:1:");
    }
    scratch.write("a.rs", format!("fn main() {{ include_str!({:?}); }}", scratch.path("lib/n.h")));
    bundle(&scratch, "a.rs", &[]).is_refused("one file");
    bundle(&scratch, "none.cpp", &[]).is_refused("cannot open none.cpp");
}

/// Headers of each kind include each other in branches, and list the order in which they come.
fn assert_random_headers_come_as_for_the_compiler(seeds: std::ops::Range<u64>) {
    for seed in seeds.filter(|_| has("gcc")) {
        let (mut rng, scratch) = (Rng::new(seed), Scratch::new());
        let mut includes = |from: usize| {
            String::from_iter((0..3).filter(|_| from < 6).map(|_| {
                let mut include = || format!("#include \"{}.h\"\n", from + rng.below(6 - from));
                let (one, other) = (include(), include());
                match rng.below(5) {
                    0 => format!("#ifdef LOCAL\n{one}#endif\n"),
                    1 => format!("#ifndef LOCAL\n{one}#else\n{other}#endif\n"),
                    2 => format!("#undef G{}\n{one}", from + rng.below(6 - from)),
                    _ => one,
                }
            }))
        };
        for n in 0..6 {
            let body = format!("{}\"{n}\"\n", includes(n + 1));
            let text = match (seed + n as u64) % 4 {
                0 => format!("#pragma once\n{body}"),
                1 => format!("#ifndef G{n}\n#define G{n}\n#endif\n{body}"),
                _ => format!("#ifndef G{n}\n#define G{n}\n{body}#endif\n"),
            };
            scratch.write(&format!("{n}.h"), text);
        }
        let main = format!(
            "#include <stdio.h>\nint main() {{ puts(\"\"\n{}{}); }}",
            includes(0),
            includes(0)
        );
        scratch.write("a.c", main);
        let bundled = bundle(&scratch, "a.c", &[]);
        for gcc in ["gcc -xc", "gcc -DLOCAL -xc"] {
            assert_eq!(bundled.prints(gcc), output_of(&scratch, &format!("{gcc} a.c")), "{seed}");
        }
    }
}

#[test]
fn random_headers_come_as_for_the_compiler() {
    assert_random_headers_come_as_for_the_compiler(0..2);
}

#[test]
#[ignore = "a long sweep"]
fn many_random_headers_come_as_for_the_compiler() {
    assert_random_headers_come_as_for_the_compiler(2..60);
}

#[test]
fn rust_gets_its_modules_and_libraries() {
    let main = "#[macro_use] extern crate base;\nuse my_lib::{twice, two};\nmod foo;\n\
        #[path = \"../other/x.rs\"] pub(crate) mod y;\nmod inline { pub mod r#in; }\n\
        #[cfg(test)] mod absent; // mod foo;\n\
        const S: (&'static str, char) = (r#\"\"mod foo;\"#, '\"');\n\
        fn main() { print!(\"{}\", twice!(two()) + one!() \
        + foo::bar::N + y::z::N + inline::r#in::N) }";
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2021'\n[dependencies]\n");
    let base = "base = { path = '../base' }\n";
    let scratch = folder(&[
        ("p/Cargo.toml", &(package("p") + base + "[dependencies.my-lib]\npath = '../lib'")),
        ("p/src/main.rs", main),
        ("p/src/foo.rs", "//! Docs\npub mod bar; // no newline"),
        ("p/src/foo/bar.rs", "pub const N: u32 = 10 * base::ONE;"),
        ("p/src/inline/in/mod.rs", "pub const N: u32 = 100;"),
        ("p/other/x.rs", "pub mod z;"),
        ("p/other/z.rs", "pub const N: u32 = 1000;"),
        ("lib/Cargo.toml", &(package("my-lib") + base)),
        ("lib/src/lib.rs", "mod m; pub use crate::m::two;"),
        (
            "lib/src/m.rs",
            "pub fn two() -> u32 { base::ONE + base::one!() }\n\
            #[macro_export] macro_rules! twice { ($n:expr) => { $crate::two() * $n } }",
        ),
        ("base/Cargo.toml", &package("base")),
        (
            "base/src/lib.rs",
            "pub const ONE: u32 = 1; #[macro_export] macro_rules! one { () => { 1 } }",
        ),
    ]);
    let bundled = bundle(&scratch, "p/src/main.rs", &[]);
    assert_eq!(bundled.prints("rustc --edition=2021"), "1115");
    assert_eq!((bundled.count("mod foo;"), &*bundled.said), (2, ""));
}

#[test]
#[ignore = "a long sweep"]
fn a_crate_of_the_registry_stays_and_the_user_is_told() {
    let registry = "source.crates-io.replace-with = 'here'\nsource.here.directory = 'vendor'";
    let scratch = folder(&[
        (".cargo/config.toml", registry),
        ("vendor/io/Cargo.toml", "[package]\nname = 'io'\nversion = '1.0.0'"),
        ("vendor/io/.cargo-checksum.json", "{\"files\": {}}"),
        ("vendor/io/src/lib.rs", "pub fn read() {}"),
        ("Cargo.toml", "[package]\nname = 'p'\nedition = '2021'\n[dependencies]\nio = '1'"),
        ("src/lib.rs", "pub fn mine() { io::read() }"),
        ("src/bin/a.rs", "fn main() { p::mine() }"),
    ]);
    let bundled = bundle(&scratch, "src/bin/a.rs", &[]);
    assert!(bundled.status == Some(0) && bundled.said.contains("crates.io"), "{}", bundled.said);
    assert_eq!(bundled.count("pub fn mine() { io::read() }"), 1);
}

#[test]
fn python_and_java_are_printed_only_if_they_stand_alone() {
    let alone = "import sys\r\ntry: import mine\r\nexcept ImportError: pass";
    let scratch = folder(&[("mine.py", ""), ("a.py", alone), ("b.py", "import mine")]);
    scratch.write("Dsu.java", "class Dsu {}");
    scratch.write("B.java", "class B { Dsu d; }");
    bundle(&scratch, "b.py", &[]).is_refused("mine.py");
    bundle(&scratch, "B.java", &[]).is_refused("Dsu.java");
    if has(PYTHON) {
        let bundled = bundle(&scratch, "a.py", &[]);
        assert!(bundled.text == alone.as_bytes() && bundled.said.contains("mine.py"));
    }
}

#[test]
#[ignore = "a long sweep"]
fn javac_decides_whether_a_neighbour_with_a_main_is_needed() {
    let main = "public static void main(String[] a)";
    let scratch = folder(&[("A.java", &format!("class A {{ {main} {{}} }}"))]);
    if has("javac") {
        let alone = format!("class B {{ {main} {{ int A; }} }}");
        scratch.write("B.java", &alone);
        assert_eq!(bundle(&scratch, "B.java", &[]).text, alone.as_bytes());
        scratch.write("B.java", format!("class B {{ {main} {{ new A(); }} }}"));
        bundle(&scratch, "B.java", &[]).is_refused("class A");
    }
}
