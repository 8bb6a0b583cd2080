//! `test --watch`.

use super::scripts::{text, with_cases};
use crate::common::{eventually, has, upsolve_in, with_test_cache};
use std::fs::File;
use std::process::Command;

#[test]
fn each_kind_of_change_runs_it_again_and_only_ctrl_c_ends_it() {
    if !has("gcc") {
        return;
    }
    let scratch = with_cases(&[], &[("", "5\n")]);
    let source = "#include <stdio.h>\n#include \"lib/n.h\"\nint main(void) { printf(\"%d\", N); }";
    scratch.write("a.c", source);
    scratch.write("lib/n.h", "#define N 5");
    let log = File::create(scratch.path(".log")).unwrap();
    let mut command = upsolve_in(&scratch);
    command.args(["test", "--watch", "a.c"]).stdout(log.try_clone().unwrap()).stderr(log);
    let mut watching = with_test_cache(&mut command).spawn().unwrap();
    let reports = || Vec::from_iter(text(&scratch, ".log").split("Waiting for").map(String::from));
    let steps = [
        ("notes.txt", "", "Passed 1 of 1"),
        ("a.c", "typo", "compilation failed"),
        ("a.c", source, "Passed 1 of 1"),
        ("lib/n.h", "#define N 6", "WA "),
        ("a.options", "--tolerance", "a.options: line 1"),
        ("a.options", "--tolerance 0.5", "Passed 1 of 1"),
        ("1.out", "99\n", "WA "),
        ("0.in", "", "?    0"),
    ];
    let missed = (0..).zip(steps).position(|(round, (file, contents, said))| {
        scratch.write(file, contents);
        !eventually(|| reports().len() > round + 1) || !reports()[round].contains(said)
    });
    // All that a script starts with `&` is deaf to Ctrl-C, and so are its children.
    let shell = |line: &str| Command::new("sh").args(["-c", line]).status().unwrap();
    let signal = if shell("kill -INT $$").success() { "TERM" } else { "INT" };
    shell(&format!("kill -{signal} {}", watching.id()));
    let has_ended = eventually(|| watching.try_wait().unwrap().is_some());
    let _ = watching.kill().and_then(|()| watching.wait());
    assert!(missed.is_none() && has_ended, "{missed:?}: {}", text(&scratch, ".log"));
    assert_eq!(reports().len(), steps.len() + 1, "it runs once for each change");
}
