//! Programs that misbehave get the verdict of the first cause, and leave nothing behind.

#![cfg(target_os = "linux")]

mod common;

use common::{Scratch, binary, compile, eventually, run_upsolve};
use std::path::Path;
use std::process::{Command, Stdio};

fn unruly(scratch: &Scratch) -> String {
    compile(scratch, "unruly", include_str!("programs/unruly.rs"))
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let scratch = Scratch::new();
    let (program, solution) = (unruly(&scratch), binary("a365"));
    for (mode, seconds, status, said) in [
        ("sleep", "0.2", 1, &["TLE ", "time limit of 0.2 s"][..]),
        ("abort", "60", 1, &["RE  ", "SIGABRT", "my last words"]),
        ("flood", "60", 1, &["OLE "]),
        ("flood-stderr", "60", 1, &["WA  ", "Stderr:"]),
        ("hoard", "60", 1, &["MLE ", "memory limit of 32 MB"]),
        ("silent", "60", 1, &["WA  ", "found the end of the output", "The input is in"]),
        ("right-then-fail", "60", 1, &["RE  ", "status 3"]),
        ("write-first", "60", 0, &["AC   gen largest"]),
        ("recurse", "60", 0, &["AC   gen largest"]),
    ] {
        let args = [
            "test",
            "a365",
            "--time-limit",
            seconds,
            "--",
            &program,
            mode,
            solution.to_str().unwrap(),
        ];
        let ran = run_upsolve(&scratch, &args);
        assert_eq!(ran.status, Some(status), "{mode}: {ran:?}");
        assert!(
            ran.stdout.len() < 5000 && said.iter().all(|part| ran.stdout.contains(part)),
            "{mode}: {ran:?}"
        );
    }
}

#[test]
fn all_goes_on_after_failures_even_if_the_program_never_reads() {
    let scratch = Scratch::new();
    let ran = run_upsolve(
        &scratch,
        &["test", "a365", "--all", "--time-limit", "60", "--", &unruly(&scratch), "silent"],
    );
    assert!(
        ran.stdout.contains("WA   gen largest") && ran.stdout.contains("Passed 0 of"),
        "{ran:?}"
    );
}

#[test]
fn no_grandchild_outlives_a_time_out_or_the_judge() {
    let scratch = Scratch::new();
    let program = unruly(&scratch);
    for (seconds, kill_the_judge) in [("3", false), ("600", true)] {
        let note = scratch.path(seconds);
        let mut judge = Command::new(binary("upsolve"));
        judge.args(["test", "a365", "--time-limit", seconds, "--", &program, "fork", &note]);
        let mut judge = judge.env("TMPDIR", &scratch.0).stdout(Stdio::null()).spawn().unwrap();
        let read_id = || std::fs::read_to_string(&note).unwrap_or_default();
        assert!(eventually(|| read_id().ends_with('\n')));
        if kill_the_judge {
            judge.kill().unwrap();
        }
        judge.wait().unwrap();
        assert!(eventually(|| !Path::new("/proc").join(read_id().trim()).exists()));
    }
}
