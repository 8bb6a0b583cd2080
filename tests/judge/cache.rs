//! The cache saves the compiler's time, and changes no result.
//!
//! Each test has a cache of its own. A program is right if it prints 1.

#![cfg(unix)]

use crate::common::{Ran, Scratch, binary, eventually, has, run_command};
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

const PRINTS_N: &str = "#include <stdio.h>\nint main() { printf(\"%d\", N); }\n";

struct User {
    scratch: Scratch,
    source: &'static str,
    options: &'static [&'static str],
    variables: Vec<(&'static str, &'static str)>,
}

impl User {
    /// Someone whose `compiler` is a script that logs its calls.
    fn new(compiler: &str, source: &'static str, text: &str) -> Option<User> {
        let user = User { scratch: Scratch::new(), source, options: &[], variables: Vec::new() };
        user.write(source, text);
        user.write("data/1.in", "");
        user.write("data/1.out", "1\n");
        user.wrap(compiler, &format!("{compiler} \"$@\""));
        has(compiler).then_some(user)
    }

    fn wrap(&self, compiler: &str, body: &str) {
        let script = format!("#!/bin/sh\nPATH=$REAL_PATH\necho \"$@\" >>\"$LOG\"\n{body}\n");
        let path = self.write(&format!("bin/{compiler}"), &script);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Every file gets the same date, which thus tells nothing.
    fn write(&self, name: &str, text: &str) -> String {
        let path = self.scratch.write(name, text);
        File::open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        path
    }

    fn run(&self) -> Ran {
        let (mut command, path) = (Command::new(binary("upsolve")), std::env::var("PATH").unwrap());
        command
            .args(["test", "--data", "data", self.source])
            .args(self.options)
            .current_dir(&self.scratch.0);
        for variable in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "RUSTFLAGS", "CLASSPATH"] {
            command.env_remove(variable);
        }
        command.env("PATH", format!("{}:{path}", self.scratch.path("bin"))).env("REAL_PATH", path);
        command.env("LOG", self.scratch.path("log"));
        command.env("XDG_CACHE_HOME", self.scratch.path("缓存")).envs(self.variables.clone());
        run_command(&mut command, "")
    }

    /// Asserts the exit status, and returns the compiler's calls that were to make the program.
    #[track_caller]
    fn gets(&self, status: i32) -> Vec<String> {
        let log = self.scratch.write("log", "");
        let ran = self.run();
        assert_eq!(ran.status, Some(status), "{}{}", ran.stdout, ran.stderr);
        let calls = fs::read_to_string(log).unwrap();
        calls.lines().filter(|call| call.contains("/made")).map(String::from).collect()
    }

    #[track_caller]
    fn is_right_and_then_cached(&self) {
        self.gets(0);
        assert_eq!(self.gets(0), [""; 0]);
    }

    fn cached(&self, extension: &str) -> Vec<PathBuf> {
        let files = self.scratch.0.join("缓存/upsolve").read_dir().unwrap();
        let paths = files.map(|file| file.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|end| end == extension)).collect()
    }
}

fn c_user(start: &str) -> Option<User> {
    User::new("gcc", "a.c", &format!("{start}\n{PRINTS_N}"))
}

#[test]
fn an_unchanged_file_is_not_compiled_again_but_its_warnings_are_shown() {
    let Some(user) = c_user("#warning careful\n#define N 1") else { return };
    for ran in [user.run(), user.run()] {
        assert!(format!("{ran:?}").contains("a.c:1:"), "{ran:?}");
    }
    assert_eq!(user.gets(0), [""; 0]);
    user.write("a.c", &format!("#warning careful\n#define N 2\n{PRINTS_N}"));
    user.gets(1);
    let folder = fs::metadata(user.scratch.path("缓存/upsolve")).unwrap();
    assert_eq!(folder.permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_header_counts_when_it_is_edited_shadowed_or_newly_there() {
    let start = "#include \"lib/a.h\"\n#if __has_include(\"mine.h\")\n#define N 2\n#endif";
    let Some(mut user) = c_user(start) else { return };
    user.variables = vec![("CFLAGS", "-I first"), ("CPATH", "second")];
    user.write("lib/a.h", "#pragma once\n#include \"../lib/a.h\"\n#include \"n.h\"\n");
    user.write("first/other.h", "");
    user.write("second/n.h", "#define N 1\n");
    user.is_right_and_then_cached();
    for (header, n) in [("second/n.h", 2), ("first/n.h", 1), ("lib/n.h", 2), ("lib/n.h", 1)] {
        user.write(header, &format!("#define N {n}\n"));
        user.gets(n - 1);
    }
    user.write("mine.h", "");
    user.gets(1);
}

#[test]
fn a_header_that_a_macro_or_a_flag_names_counts() {
    for (start, flags) in [("#define H \"n.h\"\n#include H", ""), ("", "-include n.h"), ("", "@f")]
    {
        let Some(mut user) = c_user(start) else { return };
        user.variables = vec![("CFLAGS", flags)];
        user.write("f", "-include n.h");
        for n in [1, 2] {
            user.write("n.h", &format!("#define N {n}\n"));
            user.gets(n - 1);
        }
    }
}

#[test]
fn a_header_counts_that_only_an_older_standard_reads_or_that_lies_with_the_systems() {
    let old = "#if __STDC_VERSION__ > 199901\n#define N restrict\n#else\n#include \"n.h\"\n#endif";
    for (start, header) in [(old, "n.h"), ("#include <n.h>", "system/n.h")] {
        let Some(mut user) = c_user(start) else { return };
        user.variables = vec![("CFLAGS", "-isystem system")];
        for n in [1, 2] {
            user.write(header, &format!("#define N {n}\n"));
            user.gets(n - 1);
        }
    }
}

#[test]
fn an_object_or_a_library_in_the_flags_counts() {
    let Some(mut user) = c_user("extern int N;") else { return };
    for (file, flags) in [("n.o", "n.o"), ("libn.a", "-L. -ln")] {
        user.variables = vec![("CFLAGS", flags)];
        for n in [1, 2] {
            let mut gcc = Command::new("gcc");
            gcc.args(["-c", "-xc", "-", "-o", &user.scratch.path(file)]);
            run_command(&mut gcc, format!("int N = {n};"));
            user.gets(n - 1);
        }
    }
}

#[test]
fn the_flags_count_and_so_does_what_a_wrapper_runs() {
    let Some(mut user) = c_user("") else { return };
    user.wrap("gcc", "sh inner \"$@\"");
    for (inner, flags, status) in
        [("", "-DN=1", 0), ("", "-DN=2", 1), ("-DN=1", "", 0), ("-DN=2", "", 1)]
    {
        user.write("inner", &format!("gcc {inner} \"$@\""));
        user.variables = vec![("CFLAGS", flags)];
        user.gets(status);
    }
}

#[test]
fn a_file_that_is_edited_during_its_build_is_not_kept() {
    let Some(user) = c_user("#include \"n.h\"") else { return };
    user.write("n.h", "#define N 1\n");
    user.write("wrong.h", "#define N 2\n");
    let swap = "mv n.h right.h; mv wrong.h n.h; gcc \"$@\"; mv right.h n.h; exit";
    user.wrap(
        "gcc",
        &format!("case $* in */made*) [ -e wrong.h ] && {{ {swap}; }};; esac; gcc \"$@\""),
    );
    user.gets(1);
    user.is_right_and_then_cached();
}

#[test]
fn a_cache_that_is_damaged_unusable_or_shared_costs_only_time() {
    let Some(user) = c_user("#define N 1") else { return };
    std::thread::scope(|scope| {
        (0..3).for_each(|_| drop(scope.spawn(|| assert_eq!(user.run().status, Some(0)))));
    });
    let [entry] = &user.cached("built")[..] else { panic!("one program is one entry") };
    let mut flipped = fs::read(entry).unwrap();
    flipped[1000] ^= 1;
    for damaged in [&flipped[..], &flipped[..20], &[]] {
        fs::write(entry, damaged).unwrap();
        assert_eq!(user.gets(0).len(), 1);
    }
    assert_eq!(user.gets(0), [""; 0]);
    fs::remove_dir_all(user.scratch.path("缓存")).unwrap();
    user.write("缓存", "no folder");
    user.gets(0);
}

#[test]
fn rusts_modules_included_files_and_variables_count() {
    let main = "mod m; fn main() { print!(\"{}{}{}\", m::A, include_str!(\"b c\"), env!(\"C\")) }";
    let Some(mut user) = User::new("rustc", "a.rs", main) else { return };
    let mut set = |a: &str, b, c| {
        user.write("m.rs", &format!("pub const A: &str = \"{a}\";"));
        user.write("b c", b);
        user.variables = vec![("C", c), ("RUSTFLAGS", "-Copt-level=0")];
        user.gets(i32::from([a, b, c].concat() != "1")).len()
    };
    assert_eq!([set("1", "", ""), set("1", "", "")], [1, 0]);
    assert_eq!([set("2", "", ""), set("1", "2", ""), set("1", "", "2")], [1; 3]);
}

#[test]
#[ignore = "a long sweep"]
fn javas_other_files_count() {
    let main = "class A { public static void main(String[] a) { System.out.print(B.n()); } }";
    let Some(user) = User::new("javac", "a.java", main) else { return };
    user.write("B.java", "class B { static int n() { return p.C.N; } }");
    user.write("p/C.java", "package p; public class C { public static int N = 1; }");
    user.is_right_and_then_cached();
    user.write("p/C.java", "package p; public class C { public static int N = 2; }");
    user.gets(1);
}

const MANIFEST: &str = "[package]\nname = \"abc100\"\nversion = \"0.1.0\"\n\
    edition.workspace = true\n[package.metadata.cargo-compete.bin]\nabc100-a = { alias = \"a\" }\n\
    [[bin]]\nname = \"abc100-a\"\npath = \"src/bin/a.rs\"\n\
    [dependencies]\nmine = { workspace = true, features = [\n  \"on\", # why not\n] }\n";

/// A workspace as cargo-compete lays it out, with a library that has another.
fn cargo_user(source: &'static str, text: &str) -> Option<User> {
    let user = User::new("cargo", source, text)?;
    let package =
        |name| format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n");
    let workspace = "[workspace]\nmembers = ['abc100']\n[workspace.package]\nedition = '2021'\n\
        [workspace.dependencies.mine]\npath = 'lib'\npackage = 'my-lib'\n";
    user.write("work/Cargo.toml", workspace);
    user.write("work/abc100/Cargo.toml", MANIFEST);
    let rest = "[features]\non = []\n[dependencies]\nbase.path = '../base'\n";
    user.write("work/lib/Cargo.toml", &(package("my-lib") + rest));
    user.write("work/lib/src/lib.rs", "#[cfg(feature = \"on\")] pub use base::n::N;");
    user.write("work/base/Cargo.toml", &package("base"));
    user.write("work/base/src/lib.rs", "pub mod n;");
    user.write("work/base/src/n.rs", "pub const N: u8 = 1;");
    Some(user)
}

#[test]
fn cargo_builds_no_stale_program_and_leaves_the_users_folder_alone() {
    let main = |n| format!("fn main() {{ print!(\"{{}}\", mine::N - {n}) }}");
    let Some(user) = cargo_user("work/abc100/src/bin/a.rs", &main(0)) else { return };
    user.gets(0);
    user.write("work/base/src/n.rs", "pub const N: u8 = 2;");
    user.gets(1);
    user.write(user.source, &main(1));
    user.gets(0);
    let count = |folder: &str| user.scratch.0.join(folder).read_dir().unwrap().count();
    assert_eq!(["work", "work/abc100", "work/lib", "work/base"].map(count), [4, 2, 2, 2]);
}

#[test]
#[ignore = "a long sweep"]
fn cargo_builds_any_file_of_a_package_with_or_without_checks_or_a_cache() {
    // It overflows to 1.
    let main = "fn main() {\nprint!(\"{}\", std::hint::black_box(255) + mine::N + 1) }";
    for source in ["work/abc100/src/main.rs", "work/abc100/brute.rs"] {
        let Some(mut user) = cargo_user(source, main) else { return };
        user.write("work/.cargo/config.toml", "build.target-dir = 'litter'");
        user.gets(0);
        user.options = &["--debug"];
        let ran = user.run();
        assert!(ran.status == Some(1) && format!("{ran:?}").contains(".rs:2:"), "{ran:?}");
        fs::remove_dir_all(user.scratch.path("缓存")).unwrap();
        user.write("缓存", "no folder");
        user.write(source, "fn main() { mine::M }");
        let ran = user.run();
        assert!(ran.status == Some(2) && ran.stderr.contains(&format!(" {source}:1:")), "{ran:?}");
        assert!(!user.scratch.0.join("work/litter").exists());
    }
}

/// With a tiny `<bits/stdc++.h>`, which is quick to precompile.
fn cpp_user(compiler: &'static str) -> Option<User> {
    let mut user = User::new(compiler, "a.cpp", "")?;
    user.variables = vec![("CXX", compiler), ("CXXFLAGS", "-isystem library")];
    user.write("library/bits/stdc++.h", &header(1));
    Some(user)
}

fn header(n: i32) -> String {
    format!(
        "#pragma once\n#include <stdio.h>\n#undef min\n#ifndef N\n#define N {n}\n#endif\n\
        const int n = N;\nint min(int, int) {{ return 1; }}\n"
    )
}

impl User {
    /// Whether each attempt at this new text had the precompiled header.
    #[track_caller]
    fn edits(&self, before: &str, body: &str, status: i32) -> Vec<bool> {
        let main = format!("int main() {{ printf(\"%d\", n * min(1, 1)); {body} }}");
        self.write("a.cpp", &format!("{before}\n#include <bits/stdc++.h>\n{main}\n"));
        self.gets(status).iter().map(|call| call.contains("-include")).collect()
    }

    /// Makes an edit that finds no header ready, and waits for the end of its making.
    #[track_caller]
    fn edits_and_waits(&self, before: &str, body: &str, status: i32) {
        let seals = || Vec::from_iter(self.cached("lock").iter().map(|it| fs::read(it).unwrap()));
        let old = seals();
        assert_eq!(self.edits(before, body, status).last(), Some(&false));
        let is_new = |seal: &Vec<u8>| !old.contains(seal) && seal.len() > 1 && seal != b"making";
        assert!(eventually(|| seals().iter().any(is_new)));
    }
}

fn assert_the_header_changes_no_result(compiler: &'static str) {
    let Some(user) = cpp_user(compiler) else { return };
    user.scratch.write("缓存/upsolve/notes", "");
    user.edits_and_waits("// 1", "", 0);
    assert_eq!(user.edits("// 2", "", 0), [true]);
    fs::write(&user.cached("gch")[0], "damaged").unwrap();
    user.edits_and_waits("// 3", "", 0);
    user.write("library/bits/stdc++.h", &header(2));
    user.edits_and_waits("// 3", "", 1);
    assert_eq!(user.edits("// 4", "", 1), [true]);
    let above = "#pragma GCC optimize(\"O3\")\n#ifndef LOCAL\n#define N 1\n#endif";
    user.edits_and_waits(above, "", 0);
    assert_eq!(user.edits(above, ";", 0), [true]);
    // The header undoes this, and the source would redo it.
    user.edits_and_waits("#define N 1\n#define min(a, b) 7", "", 0);
    assert_eq!(user.edits("#define N 1\n#define min(a, b) 7", ";", 0), [false]);
}

#[test]
#[ignore = "it precompiles a header"]
fn gccs_precompiled_header_changes_no_result() {
    assert_the_header_changes_no_result("g++");
}

#[test]
#[ignore = "a long sweep"]
fn clangs_precompiled_header_changes_no_result() {
    assert_the_header_changes_no_result("clang++");
}

#[test]
fn no_run_waits_for_the_precompiled_header() {
    let Some(user) = cpp_user("g++") else { return };
    let wait = ": >making; while [ -e making ]; do sleep 0.02; done; exit 1";
    user.wrap("g++", &format!("case $* in *c++-header*) {wait};; esac; g++ \"$@\""));
    assert_eq!(user.edits("// 1", "", 0), [false]);
    assert!(eventually(|| user.scratch.0.join("making").exists()));
    assert_eq!(user.edits("// 2", "", 0), [false]);
    assert_eq!(fs::read(&user.cached("lock")[0]).unwrap(), b"making");
}

#[test]
fn a_typo_or_a_missing_function_is_compiled_once() {
    let Some(user) = cpp_user("g++") else { return };
    for slip in ["n + 1 return 0;", "int f(); f();"] {
        assert_eq!(user.edits("", slip, 2).len(), 1, "{slip}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_typo_is_compiled_once_and_old_code_until_it_builds() {
    for user in ["g++", "clang++"].into_iter().filter_map(cpp_user) {
        for typo in ["n + 1 return 0;", "return m;", "{", "}", "puts(\"a);"] {
            assert_eq!(user.edits("", typo, 2).len(), 1, "{typo}");
        }
        for old in ["int requires = 0;", "struct A { A(int) {} }; int concept(0); A a(concept);"] {
            user.edits("", old, 0);
        }
        user.edits("template <class T> struct A { A<T>(T a) {} };", "", 0);
    }
}
