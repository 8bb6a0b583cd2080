//! The examples of `docs/any-problem.md`, run as they stand in the page.

use crate::common::{Scratch, has, project_text, quick_python, run_command, upsolve_in};

/// Times, sizes and the very input that is found may differ from those in the page.
fn without_numbers(line: &str) -> String {
    let line = line.replace(|letter: char| letter.is_ascii_digit(), "");
    Vec::from_iter(line.split_whitespace()).join(" ")
}

fn run_transcript(scratch: &Scratch, transcript: &str) {
    let (command, shown) = transcript.split_once('\n').unwrap();
    let mut args = Vec::from_iter(command.strip_prefix("$ upsolve ").unwrap().split(' '));
    if args[0] == "stress" {
        args.extend([
            "--seed",
            "1",
            "--cases",
            "500",
            "--shrink-seconds",
            "3000",
            "--time-limit",
            "100",
        ]);
    }
    let ran = run_command(upsolve_in(scratch).args(args).env("PYTHON", quick_python()), "");
    assert_eq!(ran.status, Some(shown.contains("WA ").into()), "{command}: {ran:?}");
    let mut printed = ran.stderr.lines().chain(ran.stdout.lines()).map(without_numbers);
    for line in shown.lines().filter(|line| *line != "...") {
        assert!(printed.any(|it| it == without_numbers(line)), "{command}: {line}: {ran:?}");
    }
}

#[test]
#[ignore = "it builds and runs a whole page"]
fn each_example_does_what_the_page_shows() {
    if !has("g++") || !has(crate::common::PYTHON) {
        return;
    }
    let page = project_text("docs/any-problem.md");
    let parts = Vec::from_iter(page.split("```"));
    let (mut scratch, mut commands) = (Scratch::new(), 0);
    for pair in parts.chunks_exact(2) {
        let (prose, (language, code)) = (pair[0], pair[1].split_once('\n').unwrap());
        if prose.replace('\n', " ").contains("In a new folder") {
            scratch = Scratch::new();
        }
        if language == "console" {
            run_transcript(&scratch, code);
            commands += 1;
        } else if language != "sh" {
            scratch.write(prose.trim_end().lines().last().unwrap().trim_matches('`'), code);
        }
    }
    assert_eq!(commands, 4);
}
