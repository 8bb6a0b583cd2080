//! `test --watch`.

use super::scripts::{text, with_cases};
use crate::common::{TEMPORARY, eventually, has, hearing_ctrl_c, with_test_cache};
use std::fs::File;
use std::process::Command;

#[test]
fn each_kind_of_change_runs_it_again_and_only_ctrl_c_ends_it() {
    if !has("gcc") || !has("perl") {
        return;
    }
    let scratch = with_cases(&[], &[("", "5\n")]);
    let source = "#include <stdio.h>\n#include \"lib/n.h\"\nint main(void) { printf(\"%d\", N); }";
    scratch.write("a.c", source);
    scratch.write("lib/n.h", "#define N 5");
    let log = File::create(scratch.path(".log")).unwrap();
    let mut command = hearing_ctrl_c("upsolve");
    command.current_dir(&scratch.0).env(TEMPORARY, &scratch.0);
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
    Command::new("sh").args(["-c", &format!("kill -INT {}", watching.id())]).status().unwrap();
    let has_ended = eventually(|| watching.try_wait().unwrap().is_some());
    let _ = watching.kill().and_then(|()| watching.wait());
    assert!(missed.is_none() && has_ended, "{missed:?}: {}", text(&scratch, ".log"));
    assert_eq!(reports().len(), steps.len() + 1, "it runs once for each change");
}
