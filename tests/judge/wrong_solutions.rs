//! Tests of the tests. `upsolve test` must reject each twin with a planted mistake in it, and
//! `upsolve stress` must shrink its failure to a few lines.

#[path = "../../src/bin/upsolve/export/mistakes.rs"]
pub mod mistakes;

use crate::common::{
    self, Ran, Scratch, has, problems, project_text, run, run_command, run_upsolve,
};
use mistakes::Mistake;
use std::process::Command;

/// No run and no shrinking comes near these seconds, so the machine's speed decides nothing.
const TIME_LIMIT: &str = "100";
const SHRINK_SECONDS: &str = "3000";

pub fn mistakes_file(problem: &str) -> String {
    project_text(&format!("src/bin/upsolve/problems/{problem}/{}", mistakes::FILE))
}

pub fn planted(problem: &str, mistake: &Mistake) -> String {
    mistake.plant(&project_text(&format!("src/cpp/{problem}.cpp"))).unwrap()
}

fn smallest(mistake: &Mistake) -> String {
    mistake.field("| ") + "\n"
}

/// Such as `valid: 2 cases`.
fn validated(problem: &str, input: &str) -> String {
    let ran = run("upsolve", &["validate", problem], input);
    assert_eq!(ran.status, Some(0), "{problem}: {input}{}", ran.stderr);
    ran.stdout
}

#[test]
fn each_problem_has_mistakes_that_fit_its_twin() {
    for problem in problems() {
        let text = mistakes_file(problem);
        assert!(mistakes::parse(&text).count() >= 3, "{problem}");
        for mistake in mistakes::parse(&text) {
            assert!(!mistake.name().is_empty(), "{problem}");
            assert!(planted(problem, &mistake).contains(&mistake.field("+ ")));
            validated(problem, &smallest(&mistake));
        }
    }
}

#[test]
fn a_mistake_is_caught_and_shrunk() {
    catch_and_shrink(1);
}

#[test]
#[ignore = "a long sweep"]
fn each_mistake_is_caught_and_shrunk() {
    catch_and_shrink(usize::MAX);
}

fn catch_and_shrink(mistakes: usize) {
    if !has("g++") {
        return;
    }
    let files = Vec::from_iter(problems().into_iter().map(|name| (name, mistakes_file(name))));
    let all = files.iter().flat_map(|(name, file)| mistakes::parse(file).map(|it| (*name, it)));
    common::in_parallel(all.take(mistakes), |(problem, mistake)| {
        let wrong = Wrong::compile(problem, mistake);
        wrong.answers_its_smallest_input_wrongly();
        wrong.fails_the_tests();
        wrong.is_shrunk();
    });
}

struct Wrong<'a> {
    problem: &'a str,
    mistake: Mistake<'a>,
    label: String,
    scratch: Scratch,
    program: String,
}

impl<'a> Wrong<'a> {
    fn compile(problem: &'a str, mistake: Mistake<'a>) -> Wrong<'a> {
        let (scratch, label) = (Scratch::new(), format!("{problem}, {}", mistake.name()));
        let program = scratch.path("wrong");
        common::compile_twin(&planted(problem, &mistake), &program);
        Wrong { problem, mistake, label, scratch, program }
    }

    fn rejected_by(&self, command: &str, options: &[&str]) -> Ran {
        let program = ["--time-limit", TIME_LIMIT, "--", &self.program];
        let args = [&[command, self.problem], options, &program].concat();
        let ran = run_upsolve(&self.scratch, &args);
        assert_eq!(ran.status, Some(1), "{}: {}{}", self.label, ran.stdout, ran.stderr);
        ran
    }

    fn answers_its_smallest_input_wrongly(&self) {
        let input = smallest(&self.mistake);
        let ran = run_command(&mut Command::new(&self.program), &input);
        assert_eq!(ran.status, Some(0), "{}: {}", self.label, ran.stderr);
        let files = [self.scratch.write("in", input), self.scratch.write("out", ran.stdout)];
        let checked = run("upsolve", &["check", self.problem, &files[0], &files[1]], "");
        assert!(matches!(checked.status, Some(1 | 2)), "{}: {}", self.label, checked.stderr);
    }

    fn fails_the_tests(&self) {
        let report = self.rejected_by("test", &["--all"]).stdout;
        let has = |verdict| report.lines().any(|line| line.starts_with(verdict));
        assert!(self.mistake.may_crash() || has("WA ") && !has("RE "), "{}: {report}", self.label);
    }

    fn is_shrunk(&self) {
        let saved = self.scratch.path("shrunk.in");
        let search = ["--seed", "1", "--cases", "3000"];
        let shrink = ["--shrink-seconds", SHRINK_SECONDS, "--save", &saved];
        self.rejected_by("stress", &[search, shrink].concat());

        let (shrunk, smallest) = (std::fs::read_to_string(saved).unwrap(), smallest(&self.mistake));
        let label = format!("{}: shrunk to\n{shrunk}", self.label);
        assert_eq!(validated(self.problem, &shrunk), validated(self.problem, &smallest), "{label}");
        match self.mistake.field("shrinks to: ").as_str() {
            // A lone piece is as simple in one place as in another.
            "the smallest" => assert_eq!(sorted(&shrunk), sorted(&smallest), "{label}"),
            size => {
                let most: usize = size.trim_end_matches(" bytes").parse().unwrap();
                assert!(shrunk.len() <= most, "{label}");
            }
        }
    }
}

fn sorted(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    bytes.sort();
    bytes
}
