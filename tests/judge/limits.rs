//! Programs that misbehave get the verdict of the first cause, and leave nothing behind.

use crate::common::{Scratch, TEMPORARY, binary, compile, eventually, run_upsolve};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

/// Whether the judge has Linux's own way of running a program.
const LINUX: bool = cfg!(all(target_os = "linux", not(feature = "other-unix")));

/// Under Wine there is no `rustc`, so `UNRULY` names the program, ready built.
fn unruly(scratch: &Scratch) -> String {
    let compile = |_| compile(scratch, "unruly", include_str!("programs/unruly.rs"));
    std::env::var("UNRULY").unwrap_or_else(compile)
}

/// Each row is a mode of the unruly program, a time limit, and parts of the report. A low limit is
/// only for a program that would never end, or that takes next to no CPU time.
fn assert_reports(rows: &[(&str, &str, &[&str])]) {
    let scratch = Scratch::new();
    let (program, solution) = (unruly(&scratch), binary("painting"));
    let input = scratch.write("one.in", "DD\n");
    for &(mode, seconds, said) in rows {
        let test = ["test", "painting", "--input", &input, "--time-limit", seconds, "--"];
        let command = [&program, mode, solution.to_str().unwrap()];
        let ran = run_upsolve(&scratch, &[&test[..], &command].concat());
        assert_eq!(ran.status, Some(i32::from(said[0] != "AC  ")), "{mode}: {ran:?}");
        assert!(said.iter().all(|part| ran.stdout.contains(part)), "{mode}: {ran:?}");
    }
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let abort = if cfg!(windows) { "an abort" } else { "SIGABRT" };
    let wild = if cfg!(windows) { "an access violation" } else { "SIGSEGV" };
    let mut rows = vec![
        ("flood", "60", &["OLE "][..]),
        ("flood-stderr", "60", &["WA  ", "Stderr:"]),
        ("hoard", "60", &["MLE ", "memory limit of 32 MB"]),
        ("hoard-in-a-child", "60", &["MLE "]),
        ("reserve", "60", &["AC  "]),
        ("silent", "60", &["WA  ", "found the end of the output"]),
        ("right-then-fail", "60", &["RE  ", "status 3"]),
        ("write-first", "60", &["AC  "]),
        ("leave-a-child", "60", &["AC  "]),
    ];
    let (abort, wild) = (["RE  ", abort, "my last words"], ["RE  ", wild]);
    rows.extend([("abort", "60", &abort[..]), ("wild-pointer", "60", &wild)]);
    if cfg!(unix) {
        rows.extend([("need-a-file", "60", &["AC  "][..]), ("recurse", "60", &["AC  "])]);
    }
    if LINUX {
        rows.extend([("share", "60", &["AC  "][..]), ("unshare", "60", &["MLE "])]);
    }
    assert_reports(&rows);
}

#[test]
#[ignore = "it waits for the wall clock"]
fn a_sleep_is_a_time_out_only_past_the_wall_clocks_limit() {
    assert_reports(&[
        ("sleep", "1", &["TLE ", "wall clock's limit of 3.0 s", "sleep"]),
        ("nap", "0.25", &["AC  "]),
    ]);
}

/// The hard limit is that of macOS.
#[test]
#[cfg(unix)]
fn the_stack_is_as_large_as_the_system_allows() {
    let scratch = Scratch::new();
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -Ss 2048 && ulimit -Hs 65520 && exec \"$0\" \"$@\""]);
    shell.arg(binary("upsolve")).args(["test", "painting", "--memory-limit", "256"]);
    shell.args(["--time-limit", "60", "--input", &scratch.write("one.in", "DD\n"), "--"]);
    shell.args([&unruly(&scratch), "recurse"]).arg(binary("painting"));
    let ran = crate::common::run_command(shell.current_dir(&scratch.0), "");
    assert_eq!(ran.status, Some(0), "{ran:?}");
}

/// Wine reports no CPU time, so it cannot pass this test or the next.
#[test]
fn cpu_time_counts_in_children_too() {
    assert_reports(&[
        ("spin", "0.2", &["TLE ", "passed the CPU time limit of 0.2 s"]),
        ("spin-in-a-child", "0.2", &["TLE ", "passed the CPU time limit"]),
        ("start-children", "0.2", &["TLE ", "passed the CPU time limit"]),
    ]);
}

#[test]
#[ignore = "it waits for several time-outs"]
fn a_cpu_time_out_on_many_cases_names_the_slow_one() {
    let scratch = Scratch::new();
    let input = scratch.write("many.in", "DD\n".repeat(22) + "RDD\n" + &"DD\n".repeat(17));
    let test = ["test", "painting", "--input", &input, "--time-limit", "0.4", "--"];
    let ran = run_upsolve(&scratch, &[&test[..], &[&unruly(&scratch), "spin-on", "RDD"]].concat());
    assert!(ran.stdout.contains("Case 23 of 40 is slow"), "{ran:?}");
    assert!(ran.stdout.contains("Input, case 23 of 40:\n    RDD\n"), "{ran:?}");
}

#[test]
fn all_goes_on_after_failures_even_if_the_program_never_reads() {
    let scratch = Scratch::new();
    let ran = run_upsolve(
        &scratch,
        &["test", "whirlwind", "--all", "--time-limit", "60", "--", &unruly(&scratch), "silent"],
    );
    assert!(
        ran.stdout.contains("WA   gen largest") && ran.stdout.contains("Passed 0 of"),
        "{ran:?}"
    );
    assert!(!ran.stdout.contains("not run"), "{ran:?}");
}

#[test]
fn no_grandchild_outlives_a_time_out_or_the_judge() {
    let scratch = Scratch::new();
    let program = unruly(&scratch);
    for (seconds, kill_the_judge) in [("0.5", false), ("600", true)] {
        let note = scratch.write(seconds, "");
        let mut judge = Command::new(binary("upsolve"));
        judge.args(["test", "a365", "--time-limit", seconds, "--", &program, "fork", &note]);
        judge.arg(if LINUX { "detached" } else { "attached" });
        let mut judge = judge.env(TEMPORARY, &scratch.0).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| Path::new(&format!("{note}.locked")).exists()));
        if kill_the_judge {
            judge.kill().unwrap();
        }
        judge.wait().unwrap();
        assert!(eventually(|| File::open(&note).unwrap().try_lock().is_ok()));
    }
}
