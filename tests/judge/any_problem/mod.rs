//! `stress --gen --ref` and `test --data`, as a user with a problem of their own types them.

#[cfg(unix)]
mod checkers;
#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod generators;
#[cfg(unix)]
mod guesses;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod named_files;
#[cfg(unix)]
mod options;
mod problems;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod watch;

use crate::common::{
    PYTHON, Scratch, has, in_parallel, project, quick_python, run_command, upsolve_in,
};
use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use upsolve::rng;

/// So much time that the machine's speed decides nothing, in shrinking either.
const PATIENCE: &str = "--time-limit 100 --shrink-seconds 3000";

#[test]
fn a_failure_in_one_format_shrinks_to_a_valid_and_small_input() {
    let few = ["updates"];
    shrink_problems(|name| few.contains(&name), &["1"]);
}

/// `cargo test --test judge all_formats -- --ignored --nocapture` prints the results.
#[test]
#[ignore = "a long sweep"]
fn failures_in_all_formats_shrink_to_valid_and_small_inputs() {
    shrink_problems(|_| true, &["2"]);
}

/// The shrinker sees no validator, and each result is then held to one.
fn shrink_problems(is_chosen: impl Fn(&str) -> bool, seeds: &[&str]) {
    let scratch = Scratch::new();
    let (player, mut rustc) = (scratch.path(&format!("player{EXE_SUFFIX}")), Command::new("rustc"));
    rustc.args(["--edition=2024", "-o", &player]);
    let built = run_command(rustc.arg(project("tests/judge/any_problem/player.rs")), "");
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let chosen = problems::all().into_iter().filter(|problem| is_chosen(problem.name));
    let runs = chosen.flat_map(|problem| seeds.iter().map(move |&seed| (problem, seed)));
    let missed = in_parallel(runs, |(problem, seed)| {
        let fails = |input: &str| problem.run(input, true).0 != problem.run(input, false).0;
        assert!(fails(problem.small) && problem.run(problem.small, false).1, "{}", problem.name);
        let [generator, reference, wrong] = ["gen", "ref", "wrong"].map(|part| {
            let path = scratch.path(&format!("{}.{part}.{seed}{EXE_SUFFIX}", problem.name));
            std::fs::hard_link(&player, &path).unwrap();
            path
        });
        let saved = scratch.path(&format!("{}-{seed}.in", problem.name));
        let programs =
            ["stress", "--gen", &generator, "--ref", &reference, &wrong, "--save", &saved];
        let effort = ["--seed", seed, "--cases", "5000"];
        let mut stress = upsolve_in(&scratch);
        let ran = run_command(stress.args(programs).args(effort).args(PATIENCE.split(' ')), "");
        assert_eq!(ran.status, Some(1), "{}: {ran:?}", problem.name);
        let shrunk = guess_or_failure(&saved);
        let is_valid = problem.run(&shrunk, false).1;
        println!(
            "{:14} valid: {is_valid}, {} bytes for {}: {shrunk:?}",
            problem.name,
            shrunk.len(),
            problem.small.len()
        );
        // `stress` makes no guess from a failure of 30 bytes.
        let most = (2 * problem.small.len()).max(30);
        (!is_valid || !fails(&shrunk) || shrunk.len() > most)
            .then(|| format!("{}: {}", problem.name, ran.stdout))
    });
    let missed = Vec::from_iter(missed.into_iter().flatten());
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

fn guess_or_failure(saved: &str) -> String {
    let guess = std::path::Path::new(saved).with_extension("guess");
    std::fs::read_to_string(guess).or_else(|_| std::fs::read_to_string(saved)).unwrap()
}

/// The README's transcript comes from `diameter`.
#[test]
#[ignore = "a long sweep"]
fn the_python_examples_shrink_to_their_small_input() {
    if !has(PYTHON) {
        return;
    }
    let (examples, python) = (project("tests/judge/any_problem/examples"), quick_python());
    in_parallel(examples.read_dir().unwrap(), |folder| {
        let (scratch, folder) = (Scratch::new(), folder.unwrap().path());
        let [generator, reference, wrong, small] = ["gen.py", "ref.py", "wrong.py", "small.in"]
            .map(|name| folder.join(name).to_str().unwrap().to_owned());
        let mut stress = upsolve_in(&scratch);
        stress.args(["stress", "--gen", &generator, "--ref", &reference, &wrong]);
        stress
            .args(["--save", "bug.in", "--seed", "1", "--cases", "500"])
            .args(PATIENCE.split(' '));
        let ran = run_command(stress.env("PYTHON", &python), "");
        assert_eq!(ran.status, Some(1), "{ran:?}");
        let most = std::fs::read(small).unwrap().len();
        assert!(guess_or_failure(&scratch.path("bug.in")).len() <= most, "{}", ran.stdout);
    });
}
