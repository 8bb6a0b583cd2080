//! Source files as people write them, today and in 2008, get the verdict of a real judge.
//!
//! Each attempt runs on one input of painting, whose answer is 1.

use crate::common::{self, PYTHON, Ran, Scratch, TEMPORARY, available, binary, has, run_command};
use std::process::Command;

struct Attempt {
    scratch: Scratch,
    command: Command,
}

fn attempt(name: &str, source: impl AsRef<[u8]>) -> Attempt {
    let (scratch, mut command) = (Scratch::new(), Command::new(binary("upsolve")));
    scratch.write(name, source);
    scratch.write("one.in", "DD\n");
    command.args(["test", "painting", name, "--input", "one.in"]);
    command.current_dir(&scratch.0).env(TEMPORARY, &scratch.0);
    for variable in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "RUSTFLAGS", "PYTHON"] {
        command.env_remove(variable);
    }
    Attempt { scratch, command }
}

impl Attempt {
    fn with(mut self, options: &str) -> Attempt {
        self.command.args(options.split(' '));
        self
    }

    fn env(mut self, name: &str, value: &str) -> Attempt {
        self.command.env(name, value);
        self
    }

    /// Asserts a pass with no warning and no older standard.
    #[track_caller]
    fn passes_plainly(self) {
        let said = format!("{:?}", self.gives(0, &[]));
        assert!(!said.contains("warning") && !said.contains("built as"), "{said}");
    }

    /// Asserts the exit status, and that each part is somewhere in what the judge said.
    #[track_caller]
    fn gives(self, status: i32, parts: &[&str]) -> Ran {
        let mut attempt = self.with("--time-limit 60");
        let files = attempt.scratch.0.read_dir().unwrap().count();
        let ran = run_command(&mut attempt.command, "");
        let said = |part: &&str| ran.stdout.contains(part) || ran.stderr.contains(part);
        assert!(
            ran.status == Some(status) && parts.iter().all(said),
            "{}{}",
            ran.stdout,
            ran.stderr
        );
        assert_eq!(attempt.scratch.0.read_dir().unwrap().count(), files, "nothing is left behind");
        ran
    }
}

const C: &str = "#include <stdio.h>\nint main() { puts(\"1\"); }";
const JAVA_MAIN: &str = "public static void main(String[] a) { System.out.println(1); }";

#[test]
fn each_language_is_built_outside_the_users_folder_and_its_errors_name_the_file() {
    for (tool, name, source) in [
        ("rustc", "my try.rs", "fn main() { println!(\"1\") }"),
        ("gcc", "a.c", C),
        ("g++", "a.cpp", C),
        (PYTHON, "a.py", "print(1)"),
    ] {
        if has(tool) {
            attempt(name, source).gives(0, &["AC "]);
            attempt(name, format!("{source}\n)")).gives(2, &[name]);
        }
    }
}

#[test]
fn every_extension_of_cpp_is_cpp() {
    let source = "#include <cstdio>\nint main() { std::puts(\"1\"); delete new int; }";
    for name in ["a.C", "a.Cpp", "a.c++", "a.CC"].into_iter().filter(|_| has("g++")) {
        attempt(name, source).passes_plainly();
    }
}

/// Whether `g++` is installed, and so new that it defines this macro.
fn gxx_has(feature: &str) -> bool {
    let knows = || {
        let mut gxx = Command::new("g++");
        let macros = run_command(gxx.args(["-std=c++2b", "-dM", "-E", "-xc++", "-"]), "");
        available(&format!("a g++ with {feature}"), macros.stdout.contains(feature))
    };
    has("g++") && knows()
}

#[test]
#[ignore = "a long sweep"]
fn older_cpp_compiles() {
    if !gxx_has("__cpp_concepts") {
        return;
    }
    let start = "#include <cstdio>\n#include <utility>\nusing namespace std;\n";
    for (body, said) in [
        (
            "int concept = 1; int main() { auto [a] = (struct { int a; }) {concept}; printf(\"%d\", a); }",
            "built as C++17, since it does not compile as C++23",
        ),
        ("void f() throw(int) {} int main() { auto a = 1; printf(\"%d\", a); }", "as C++14"),
        ("int move = 1; int main() { printf(\"%d\", move); }", "as C++98"),
        ("int main() { int a = 1; printf(\"%d\", make_pair<int, int>(a, a).first); }", "as C++98"),
    ] {
        attempt("old.cpp", format!("{start}{body}")).gives(0, &[said]);
    }
}

#[test]
fn the_user_is_told_of_another_standard_or_edition() {
    if gxx_has("__cpp_concepts") {
        let said = "built as C++17, since it does not compile as C++23";
        attempt("a.cpp", format!("int concept;\n{C}")).gives(0, &[said]);
    }
    let said = "built as Rust 2015, since it does not compile as Rust 2021";
    attempt("a.rs", "fn main() { let async = 1; print!(\"{}\", async) }").gives(0, &[said]);
}

#[test]
fn no_missing_header_is_supplied_unless_the_flags_do() {
    let source = format!("{C}\nint most = INT_MAX;");
    if has("gcc") && has("g++") {
        attempt("a.c", &source).gives(2, &["INT_MAX"]);
        attempt("a.cpp", &source).gives(2, &["INT_MAX"]);
        attempt("a.cpp", &source).env("CXXFLAGS", "-include climits").passes_plainly();
    }
}

#[test]
fn a_failure_names_the_missing_symbol_header_or_encoding() {
    if has("g++") {
        attempt("a.cpp", "int lost(int); int main() { return lost(1); }").gives(2, &["lost(int)"]);
        attempt("a.cpp", "#include <atcoder/none>").gives(2, &["atcoder/none", "CXXFLAGS=-I"]);
    }
    attempt("a.cpp", b"\xFF\xFEi\0n\0t\0").gives(2, &["UTF-8"]);
}

#[test]
fn java_takes_no_class_file_from_the_users_folder() {
    if has("javac") {
        let main = JAVA_MAIN.replace("(1)", "(Helper.n())");
        let java = attempt("Main.java", format!("public class Main {{ {main} }}"));
        java.scratch.write("Helper.java", "class Helper { static int n() { return 1; } }");
        for class in ["Main.class", "Helper.class"] {
            java.scratch.write(class, "newer than its source, and of no use");
        }
        java.gives(0, &[]);
    }
}

#[test]
fn cpp_23_compiles() {
    let source = "#include <cstdio>\nint main() { if consteval {} else { std::puts(\"1\"); } }";
    if gxx_has("__cpp_if_consteval") {
        attempt("a.cpp", source).passes_plainly();
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_that_lacks_the_new_standards_or_sanitizers_is_not_the_files_fault() {
    let old = |source: &str| {
        let attempt = attempt("a.cpp", source).env("CXX", "sh old");
        let refuse = "*++2*|*=address*) echo error: unknown option >&2; exit 1";
        attempt.scratch.write("old", format!("case $* in {refuse};; esac; g++ \"$@\""));
        attempt
    };
    if has("g++") {
        old(C).passes_plainly();
        let said = old("int main() { return x; }").with("--debug").gives(2, &["a.cpp:1:"]);
        assert!(!format!("{said:?}").contains("unknown option"));
        let overflow = old("int main(int n, char**) { return 2147483647 + n; }");
        overflow.with("--debug").gives(1, &["RE  ", "SIG", "has no sanitizers"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_library_without_the_header_of_all_headers_gets_ours() {
    let mut clang = Command::new("clang++");
    clang.args(["-stdlib=libc++", "-fsyntax-only", "-xc++", "-"]);
    if has("clang++")
        && available("libc++", run_command(&mut clang, "#include <cstdio>").status == Some(0))
    {
        // After another header it is not precompiled, which would take longer than the test.
        let source = "#include <set>\n#include <bits/stdc++.h>\nusing namespace std;\n\
            int main() { cout << __gcd(4, 6) - __lg(set<int>{1, 2, 3}.size()); }";
        let attempt = attempt("a.cpp", source).env("CXX", "clang++");
        attempt.env("CXXFLAGS", "-stdlib=libc++").passes_plainly();
    }
}

#[test]
fn another_language_is_shown_the_command_form() {
    attempt("a.go", "").gives(2, &["-- COMMAND"]);
    let scratch = Scratch::new();
    for name in ["a.kt", "1.in", "1.out"] {
        scratch.write(name, "1");
    }
    let ran = common::run_upsolve(&scratch, &["test", "--data", ".", "a.kt"]);
    assert!(ran.status == Some(2) && ran.stderr.contains("-- java -jar"), "{ran:?}");
}

#[test]
fn old_c_compiles_on_a_compiler_as_strict_as_gcc_14() {
    let strict = "gcc -Werror=implicit-function-declaration -Werror=implicit-int";
    for (source, said) in [
        ("main() { for (int i = 1; i < 2; i++) printf(\"%d\", i); return 0; }", "built as C99"),
        ("main() { int restrict = 1; printf(\"%d\", restrict); return 0; }", "as C89"),
    ] {
        if has("gcc") {
            attempt("old.c", source).env("CC", strict).gives(0, &[said]);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn old_c_that_still_compiles_gets_what_it_expects() {
    let start = "#include <stdio.h>\n#include <string.h>\nchar s[9];\n";
    // Other systems still declare `gets`.
    let with_gets = if cfg!(target_os = "linux") { "built as C99" } else { "AC " };
    for (source, status, said) in [
        ("int main() { printf(\"%d\", (int) strlen(gets(s)) - 1); return 0; }", 0, with_gets),
        ("main() { int inline = 1; printf(\"%d\", inline); return 0; }", 0, "as strict C89"),
        ("int main() { puts(\"1\"); return 2; }", 1, "Does main return 0?"),
    ] {
        if has("gcc") {
            attempt("old.c", format!("{start}{source}")).gives(status, &[said]);
        }
    }
}

#[test]
fn a_missing_return_is_pointed_out_among_many_warnings() {
    let noise =
        String::from_iter((0..40).map(|n| format!("void g{n}() {{ printf(\"%s\", 1); }}\n")));
    if has("g++") {
        attempt("a.cpp", format!("{C}\n{noise}int f() {{}}"))
            .gives(0, &["a.cpp:43:", "-Wreturn-type"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_users_flags_and_compiler_arguments_are_passed_on() {
    let c = "#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }";
    let rust = "#[cfg(mine)] fn main() { println!(\"1\") }";
    for (tool, name, source, variable, value) in [
        ("gcc", "a.c", c, "CFLAGS", "-O0 -DANSWER=1"),
        ("g++", "a.cpp", c, "CXXFLAGS", "-std=c++14 -DANSWER=__cplusplus==201402"),
        ("g++", "a.cpp", c, "CXX", "g++ -DANSWER=1"),
        ("rustc", "a.rs", rust, "RUSTFLAGS", "--cfg mine --edition 2018 -C opt-level=0"),
        (PYTHON, "a.py", "print(int(not __debug__))", "PYTHON", &format!("{PYTHON} -O")),
    ] {
        if has(tool) {
            attempt(name, source).env(variable, value).gives(0, &[]);
        }
    }
}

#[test]
fn python_2_works() {
    let python = std::env::var("PYTHON2").unwrap_or("python2".into());
    let tried = Command::new(&python).args(["-c", "print 1"]).output();
    if available("python2, or PYTHON2", tried.is_ok_and(|ran| ran.status.success())) {
        attempt("a.py", "print 1").env("PYTHON", &python).gives(0, &[]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn debug_shows_the_faulty_line() {
    let cpp = |line| format!("#include <vector>\nint main(int n, char**) {{\n{line}\n}}");
    let chatty = "#include <stdio.h>\nint a[1]; int main(int n, char **v) {\n\
        for (int i = 0; i < 99999; i++) fputs(\"a.c:2\\n\", stderr); return a[n];\n}";
    let recursion = "int f(int n) { volatile char a[999]; a[0] = n;\n\n\
        return n ? f(n) + a[0] : 0; } int main(int n, char **v) { return f(n); }";
    for (tool, name, source, said) in [
        ("g++", "a.cpp", &*cpp("int* a = new int[1]; return a[n];"), "a.cpp:3"),
        ("g++", "a.cpp", &cpp("std::vector<int> a(1); a.reserve(9); return a[n];"), "a.cpp:3"),
        ("g++", "a.cpp", &cpp("return 2147483647 + n;"), "a.cpp:3"),
        ("gcc", "a.c", chatty, "a.c:3"),
        ("gcc", "a.c", recursion, "stack-overflow"),
        (
            "rustc",
            "a.rs",
            "fn main() {\nlet n = std::env::args().len();\nprint!(\"{}\", n - 2) }",
            "a.rs:3",
        ),
    ] {
        // MinGW has no sanitizers.
        if (cfg!(unix) || tool == "rustc") && has(tool) {
            attempt(name, source).with("--debug").gives(1, &["RE  ", "faulty line", said]);
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "a long sweep"]
fn under_a_sanitizer_a_leak_is_no_fault_and_a_crash_is_no_mle() {
    if has("g++") {
        let leak = "#include <cstdio>\nint main() { printf(\"%d\", *new int(1)); }";
        attempt("a.cpp", leak).with("--debug").gives(0, &["640 MB"]);
        let crash = "int main(int n, char**) { return (new int[1])[n]; }";
        let crash = attempt("a.cpp", crash).env("CXXFLAGS", "-g -O0 -fsanitize=address");
        crash.with("--memory-limit 16").gives(1, &["RE  ", "sanitizer"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn javas_main_class_is_found_whatever_the_text_looks_like() {
    let decoys =
        "class A { int main; }\nclass B { void main(int a) {} }\nclass C { void main() {} }";
    let comment = "/*\npublic class Old\npackage wrong;\n*/";
    let wrong_main = "public static void main(String[] a) { System.out.println(2); }";
    for source in [
        format!("{comment}\nfinal public class Solver {{ {JAVA_MAIN} }}\n{decoys}"),
        format!(
            "package a.b; class A {{ {wrong_main} }} public abstract class\nSolver {{ {JAVA_MAIN} }}"
        ),
        format!("{decoys}\nclass Solver {{ {} }}", JAVA_MAIN.replace("[]", "...")),
    ] {
        if has("javac") {
            // The last comment is in GBK.
            attempt("my try.java", [source.as_bytes(), b"// \xc4\xe3"].concat()).gives(0, &[]);
        }
    }
    if has("javac") {
        attempt("my try.java", "class A {\n)").gives(2, &["my try.java:2"]);
    }
}

fn java(body: &str) -> Attempt {
    let main = "public static void main(String[] a)";
    attempt(
        "Main.java",
        format!("public class Main {{ static Object kept; {main} {{\n{body}\n}} }}"),
    )
}

#[test]
#[ignore = "a long sweep"]
fn javas_garbage_is_no_mle_and_a_full_heap_is_one() {
    if has("javac") {
        let garbage = "for (int i = 0; i < 300; i++) kept = new byte[4 << 20];\n\
            kept = new byte[48 << 20];\n\
            System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 1);";
        java(garbage).gives(0, &["128 MB"]);
        java("kept = new long[1 << 27];").gives(1, &["MLE ", "limit of 128 MB"]);
        java("new Thread(() -> kept = new long[1 << 27]).start();").gives(1, &["MLE "]);
        java("kept.toString();").gives(1, &["RE  ", "Main.java:2", "kept.toString();"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn java_has_a_judges_locale_and_encoding() {
    if has("javac") {
        let body = "System.out.println(String.format(\"%.1f\", 0.5).equals(\"0.5\") \
            && \"\\u00e4\".getBytes().length == 2 ? 1 : 0);";
        let german = "-Duser.language=de -Duser.country=DE -Dfile.encoding=ISO-8859-1";
        java(body).env("JAVA_TOOL_OPTIONS", german).gives(0, &[]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn an_explicit_limit_stays_and_one_too_low_for_java_is_not_shrunk() {
    if has("javac") {
        let scratch = Scratch::new();
        scratch.write("Main.java", format!("public class Main {{ {JAVA_MAIN} }}"));
        let args = ["stress", "painting", "Main.java", "--memory-limit", "16"];
        let ran = common::run_upsolve(&scratch, &args);
        assert!(
            ran.stdout.contains("limit of 16 MB") && ran.stdout.contains("Not shrunk"),
            "{ran:?}"
        );
        assert!(format!("{ran:?}").contains("3 s"), "{ran:?}");
    }
}

#[test]
fn a_python_command_gets_the_allowance_too() {
    if has(PYTHON) {
        let scratch = Scratch::new();
        let args = ["test", "painting", "--only", "sample", "--", PYTHON, "-c", ""];
        let said = format!("{:?}", common::run_upsolve(&scratch, &args));
        assert!(["Python", "5 s", "128 MB"].iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn a_judge_that_is_killed_while_compiling_leaves_no_temporary_file() {
    let Attempt { scratch, mut command } = attempt("a.c", C).env("CC", "sh compiler");
    common::with_test_cache(&mut command);
    scratch.write("compiler", ": >\"$TMPDIR/leftover\"; : >started; sleep 600");
    let mut judge = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    assert!(common::eventually(|| scratch.0.join("started").exists()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    let count = || scratch.0.read_dir().unwrap().count();
    assert!(common::eventually(|| count() == ["a.c", "one.in", "compiler", "started"].len()));
}
