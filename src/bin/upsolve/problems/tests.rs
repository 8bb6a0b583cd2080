//! What must hold for every problem in the table.

use super::ALL;
use super::common::{Inputs, Oracle, Problem, outside_the_statement, suite, writeup};
use crate::judge::checker::{BuiltIn, compare::lines};
use std::collections::{HashMap, HashSet};
use upsolve::rng::Rng;

fn cases_of(problem: &Problem, input: &str) -> Vec<String> {
    problem.cases(input).unwrap_or_else(|fault| panic!("{}: {fault}", problem.name))
}

/// With that many seeds for a small kind, and at most that many cases of a large one.
fn generate_and_read_back(seeds: u64, large_cases: usize) {
    for problem in ALL {
        for kind in problem.kinds {
            let (seeds, most) =
                if kind.is_small() { (seeds, usize::MAX) } else { (1, large_cases) };
            for seed in 1..=seeds {
                let mut rng = Rng::new(seed);
                let cases = (0..kind.cases().min(most)).map(|_| (kind.make)(&mut rng));
                let cases = Vec::from_iter(cases);
                let same = cases_of(problem, &problem.input(&cases)) == cases;
                assert!(same, "{} {} with seed {seed}", problem.name, kind.name);
            }
        }
    }
}

#[test]
fn a_sample_of_what_is_generated_is_valid_and_reads_back_the_same() {
    generate_and_read_back(1, 5);
}

#[test]
#[ignore = "a long sweep"]
fn all_that_is_generated_is_valid_and_reads_back_the_same() {
    generate_and_read_back(10, usize::MAX);
}

#[test]
fn no_small_kind_is_mostly_one_answer() {
    for problem in ALL.iter().filter(|problem| matches!(problem.oracle, Oracle::Slow { .. })) {
        for kind in problem.kinds.iter().filter(|kind| kind.is_small()) {
            let cases: Vec<_> =
                (1..=5).flat_map(|seed| kind.generate(&mut Rng::new(seed))).collect();
            let (answer, mut counts) = (problem.small_test(&cases).answer.unwrap(), HashMap::new());
            lines(str::from_utf8(&answer).unwrap())
                .for_each(|line| *counts.entry(line).or_insert(0) += 1);
            let balanced = counts.values().all(|count| 100 * count <= 70 * cases.len());
            assert!(balanced, "{} {}: {counts:?}", problem.name, kind.name);
        }
    }
}

/// The stored answers were worked out from the rules, so this tests the slow solvers.
#[test]
fn stored_cases_are_valid_and_the_slow_solver_agrees_with_them() {
    for problem in ALL {
        for stored in suite::stored(problem) {
            let cases = cases_of(problem, &String::from_utf8_lossy(&stored.test.input));
            if !stored.name.ends_with("too-far-to-simulate") {
                let checked = problem.check(&problem.small_test(&cases), stored.test.expected());
                assert_eq!(checked, Ok(()), "{} {}", problem.name, stored.name);
            }
        }
    }
}

#[test]
fn narrowing_keeps_the_answers_and_shrinking_keeps_within_the_statement() {
    for problem in ALL.iter().filter(|problem| problem.narrowing.is_some()) {
        let answers = |cases: &[String]| {
            String::from_utf8_lossy(problem.small_test(cases).expected()).replace('\n', "")
        };
        for kind in problem.kinds.iter().filter(|kind| kind.is_small()) {
            let cases = kind.generate(&mut Rng::new(1));
            let files = Inputs::Within.files(problem, cases.clone());
            assert_eq!(answers(&files.concat()), answers(&cases), "{}", problem.name);
            let smaller = (problem.smaller)(&files[0][0], 0).map(|(_, case)| vec![case]);
            for file in smaller.chain(files) {
                assert_eq!(
                    outside_the_statement(problem, &problem.input(&file)),
                    None,
                    "{}",
                    problem.name
                );
            }
        }
    }
}

#[test]
fn no_two_tests_share_a_name() {
    for problem in ALL {
        let mut names = HashSet::new();
        for test in suite::plan(problem, Inputs::Beyond) {
            assert!(names.insert(test.name), "{}", problem.name);
        }
    }
}

/// Always taking the last candidate is the slowest way down. It must still end.
fn shrink_to_the_end(seeds: u64) {
    for problem in ALL {
        for seed in 0..seeds {
            let mut path = vec![(problem.kinds[1].make)(&mut Rng::new(seed))];
            while let Some((_, smaller)) = (problem.smaller)(&path[path.len() - 1], 0).last() {
                assert!(!path.contains(&smaller), "{}: {smaller}", problem.name);
                path.push(smaller);
            }
        }
    }
}

#[test]
fn shrinking_steps_do_not_go_round_in_a_circle() {
    shrink_to_the_end(1);
}

#[test]
#[ignore = "a long sweep"]
fn shrinking_steps_never_go_round_in_a_circle() {
    shrink_to_the_end(10);
}

#[test]
fn the_manual_shows_each_stored_sample() {
    for problem in ALL {
        let (text, sample) = (writeup::plain_text(problem), &suite::stored(problem)[0]);
        let indented =
            |block: &str| String::from_iter(block.lines().map(|line| format!("    {line}\n")));
        let shown = format!(
            "Sample input\n\n{}\nSample output\n\n{}",
            indented(&String::from_utf8_lossy(&sample.test.input)),
            indented(&String::from_utf8_lossy(sample.test.expected()))
        );
        assert!(text.contains(&shown), "{}", problem.name);
    }
}
