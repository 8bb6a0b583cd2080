//! `--save` adds a case that `test` runs, and loses no file of the user's.

use super::scripts::{contents, expect, folder, stress, text, upsolve, write_all};
use crate::common::{self, Scratch, problems, project_text, run_upsolve, sample};
use std::fs;

/// The first failure is saved, with no time spent on shrinking it.
fn save(scratch: &Scratch, path: &str) -> common::Ran {
    stress(scratch, &format!("wrong --shrink-seconds 0.001 --save {path}"))
}

#[test]
fn the_next_test_runs_the_new_case_and_the_old_ones() {
    for (old, path, new) in [
        (["1.in", "1.out"], "bug.in", ["bug.in", "bug.out"]),
        (["in1.txt", "ans1.txt"], "bug.in", ["bug.in", "bug.out"]),
        (["1.in", "1.out"], "in2.txt", ["in2.txt", "ans2.txt"]),
        (["in1.txt", "out1.txt"], "in2.txt", ["in2.txt", "out2.txt"]),
        (["1.in", "1.out"], "input.txt", ["input.txt", "answer.txt"]),
        (["1.in", "1.out"], "a.in2", ["a.in2", "a.out2"]),
        (["1.in", "1.out"], "02", ["02", "02.a"]),
        (["in/a.txt", "out/a.txt"], "in/b.txt", ["in/b.txt", "out/b.txt"]),
        (["1.in", "1.ans"], ".", ["2.in", "2.ans"]),
        (["1.in", "1.out"], "tests/", ["tests/1.in", "tests/1.out"]),
        (
            ["test/sample-9.in", "test/sample-9.out"],
            "test",
            ["test/sample-10.in", "test/sample-10.out"],
        ),
        (
            ["input/input00.txt", "output/output00.txt"],
            ".",
            ["input/input01.txt", "output/output01.txt"],
        ),
    ] {
        let scratch = folder(&[]);
        write_all(&scratch, &[(old[0], "1\n5\n"), (old[1], "5\n")]);
        expect(
            &save(&scratch, path),
            1,
            &[&format!("is in {}\nThe answer is in {}\n", new[0], new[1])],
        );
        expect(&upsolve(&scratch, "test ref"), 0, &["Passed 2 of 2.\n"]);
        expect(&upsolve(&scratch, "test wrong --all"), 1, &["Passed 1 of 2.\n"]);
    }
}

#[test]
fn an_earlier_case_moves_to_the_next_free_name() {
    for (old, moved) in [
        (["2.in", "2.out"], ["4.in", "4.out"]),
        (["bug.in", "bug.ans"], ["bug-2.in", "bug-2.ans"]),
        (["in1.txt", "ans1.txt"], ["in2.txt", "ans2.txt"]),
        (["ina.txt", "outa.txt"], ["ina-2.txt", "outa-2.txt"]),
        (["wrong1.in", "wrong1.out"], ["wrong1-2.in", "wrong1-2.out"]),
    ] {
        let scratch = folder(&[]);
        write_all(
            &scratch,
            &[(old[0], "1\n5\n"), (old[1], "5\n"), ("3.ans", "x"), ("wrong1.c", "")],
        );
        expect(
            &save(&scratch, old[0]),
            1,
            &[&format!("The earlier {} is now {}", old[0], moved[0])],
        );
        assert_eq!(moved.map(|name| text(&scratch, name)), ["1\n5\n", "5\n"]);
        expect(&upsolve(&scratch, "test ref"), 0, &["Passed 2 of 2."]);
        assert!(!save(&scratch, old[0]).stdout.contains("earlier"), "the same case is kept once");
    }
}

#[test]
fn any_other_file_is_refused_before_the_search() {
    let scratch = folder(&[]);
    write_all(
        &scratch,
        &[
            ("notes.txt", "3\n"),
            ("empty.py", ""),
            ("slow.out", "7\n"),
            ("ref.out", ""),
            ("notes.in", "1"),
            ("notes.out", "1"),
            ("old.guess", "1"),
        ],
    );
    std::os::unix::fs::symlink("notes.txt", scratch.path("link")).unwrap();
    let before = contents(&scratch.0);
    for path in [
        "notes.txt",
        "link",
        "empty.py",
        "new.C",
        "ref",
        "slow.in",
        "2.out",
        "old.in",
        "missing/a.in",
    ] {
        let ran = save(&scratch, path);
        assert!(
            ran.status == Some(2) && ran.stdout.is_empty() && ran.stderr.contains("--save"),
            "{ran:?}"
        );
    }
    assert!(contents(&scratch.0) == before);
    fs::copy(scratch.path("ref"), scratch.path("a.out")).unwrap();
    expect(&save(&scratch, "a.in"), 1, &["The answer is in a.ans"]);
    assert_eq!(text(&scratch, "a.out"), text(&scratch, "ref"));
}

#[test]
fn a_failure_at_any_of_our_problems_is_saved_with_a_right_answer() {
    let scratch = Scratch::new();
    for problem in problems() {
        let options =
            "--seed 1 --shrink-seconds 0.001 --time-limit 60 --save found.in -- echo wrong";
        expect(&upsolve(&scratch, &format!("stress {problem} {options}")), 1, &["is in found.out"]);
        expect(&upsolve(&scratch, &format!("check {problem} found.in found.out")), 0, &["ok"]);
    }
}

#[test]
fn standard_output_takes_the_input_even_where_it_leads_to_a_file() {
    let scratch = Scratch::new();
    let mut command = std::process::Command::new(common::binary("upsolve"));
    command.args("stress painting --seed 1 --save /dev/stdout --time-limit 60 -- echo".split(' '));
    let status = command.stdout(fs::File::create(scratch.path("log")).unwrap()).status().unwrap();
    let log = text(&scratch, "log");
    assert_eq!(status.code(), Some(1));
    assert!(
        log.starts_with("Seed 1: ") && log.contains("\nThe input is in /dev/stdout\n"),
        "{log}"
    );
}

#[test]
fn test_keeps_the_failing_input_with_its_answer() {
    let scratch = Scratch::new();
    let ran = run_upsolve(&scratch, &["test", "poker", "--time-limit", "60", "--", "echo"]);
    let path = ran.stdout.lines().find_map(|line| line.strip_prefix("The input is in ")).unwrap();
    assert_eq!(text(&scratch, path), sample("poker"));
    let answer = format!("{}.out", path.strip_suffix(".in").unwrap());
    assert_eq!(text(&scratch, &answer), project_text("tests/data/poker/sample.out"));
}

#[test]
fn a_case_that_turns_up_during_the_search_stays() {
    let scratch = folder(&[]);
    let writes =
        format!("#!/bin/sh\necho 0 | tee '{0}/bug.in' >'{0}/bug.out'", scratch.0.display());
    scratch.write("wrong", writes);
    expect(&save(&scratch, "bug.in"), 1, &["The earlier bug.in is now bug-2.in"]);
    assert_eq!(text(&scratch, "bug-2.out"), "0\n");
}

#[test]
fn in_a_folder_that_problems_share_the_case_is_named_for_its_solution() {
    let scratch = folder(&[]);
    write_all(&scratch, &[("a.c", ""), ("b.c", ""), ("tests/a/1.in", ""), ("tests/b/1.in", "")]);
    expect(&save(&scratch, "."), 1, &["The input is in wrong_1.in"]);
}
