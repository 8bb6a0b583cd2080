//! A problem's answers, and its checker.

use super::problem::{Kind, Oracle, Problem};
use crate::judge::checker::{BuiltIn, compare::compare};
use crate::judge::{Attempt, Blame, Fault, Program, Test};
use std::env;
use std::time::Duration;
use upsolve::process::End;
use upsolve::process::launch::Limits;
use upsolve::text::decode;

impl Problem {
    /// The submission that is compiled into this binary.
    pub fn own_program(&self, limits: Limits) -> Result<Program, String> {
        let own = env::current_exe().map_err(|error| format!("cannot find upsolve: {error}"))?;
        let command = [&own.to_string_lossy(), "solve", self.name].map(String::from);
        Ok(Program::ours(command.into(), limits))
    }

    /// With one right output, even where the checker needs none.
    pub fn test_of_kind(&self, kind: &Kind, cases: &[String]) -> Result<Test, String> {
        match self.oracle {
            Oracle::Slow { .. } if kind.is_small() => Ok(self.small_test(cases)),
            _ => self.large_test(self.input(cases).into()),
        }
    }

    /// With the slow solver's answers, if there is one.
    pub fn small_test(&self, cases: &[String]) -> Test {
        let answer = match self.oracle {
            Oracle::Slow { solve, .. } => {
                Some(String::from_iter(cases.iter().map(|case| solve(case) + "\n")).into())
            }
            Oracle::Checker(_) => None,
        };
        Test { input: self.input(cases).into(), answer }
    }

    /// With the submission's answers.
    pub fn large_test(&self, input: Vec<u8>) -> Result<Test, String> {
        let limits = Limits::new(Duration::from_secs(600), None);
        let Attempt { run, output, .. } =
            self.own_program(limits)?.attempt(&input, limits, usize::MAX)?;
        match run.end {
            End::Exited(0) => Ok(Test { input, answer: Some(output) }),
            end => Err(format!("no answer: our own solution {end}: {}", run.stderr_text().trim())),
        }
    }
}

impl BuiltIn for Problem {
    fn check(&self, test: &Test, output: &[u8]) -> Result<(), Fault> {
        match self.oracle {
            Oracle::Checker(check) => {
                let input =
                    decode(&test.input).map_err(|it| Fault::new(Blame::Checker, it.to_string()))?;
                check(&input, &String::from_utf8_lossy(output))
            }
            Oracle::Slow { words, .. } => {
                let is_an_answer = |line: &str| {
                    if words.is_empty() { is_number(line) } else { words.contains(&line) }
                };
                compare(&test.expected_of(output), output, is_an_answer)
            }
        }
    }
}

fn is_number(line: &str) -> bool {
    let digits = line.strip_prefix('-').unwrap_or(line);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
