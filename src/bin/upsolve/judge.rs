//! Running a program on an input and giving the verdict.

use crate::compare::{Blame, Fault, compare};
use crate::problem::{Kind, Oracle, Problem};
use crate::program::Program;
use std::time::Duration;
use upsolve::process::{self, End, Limits, Outcome};
use upsolve::text::{decode_lossy, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Right => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
        }
    }
}

/// An input, and how to tell a right output.
pub struct Test {
    /// `None` for a binary that is not one of the problems.
    pub problem: Option<&'static Problem>,
    pub input: Vec<u8>,
    /// A right output. It may be empty where the problem has a checker.
    pub answer: String,
}

#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    pub outcome: Outcome,
    pub output: String,
    pub stderr: String,
    /// What is wrong with the output, whatever the verdict.
    pub fault: Option<Fault>,
}

impl Test {
    pub fn of_kind(
        problem: &'static Problem,
        kind: &Kind,
        cases: &[String],
    ) -> Result<Test, String> {
        match kind.is_small() {
            true => Ok(Test::small(problem, cases)),
            false => Test::large(problem, problem.input(cases).into()),
        }
    }

    /// With the slow solver's answers.
    pub fn small(problem: &'static Problem, cases: &[String]) -> Test {
        let answer = match problem.oracle {
            Oracle::Slow { solve, .. } => cases.iter().map(|case| solve(case) + "\n").collect(),
            Oracle::Checker(_) => String::new(),
        };
        Test { problem: Some(problem), input: problem.input(cases).into(), answer }
    }

    /// With the submission's answers.
    pub fn large(problem: &'static Problem, input: Vec<u8>) -> Result<Test, String> {
        let limits = Limits { time: Some(Duration::from_secs(600)), memory: None };
        let run = process::run(&Program::own(problem)?.command, &input, limits, usize::MAX - 1)
            .map_err(|error| format!("cannot start our own solution: {error}"))?;
        match run.outcome.end {
            End::Exited(0) => {
                Ok(Test { problem: Some(problem), input, answer: decode_lossy(&run.stdout) })
            }
            end => Err(format!(
                "no answer: our own solution {end}: {}",
                decode_lossy(&run.stderr).trim()
            )),
        }
    }

    /// Gives a test that has only a checker one right output, to show.
    pub fn with_an_answer(self) -> Result<Test, String> {
        match self.problem {
            Some(problem) if self.answer.is_empty() => Test::large(problem, self.input),
            _ => Ok(self),
        }
    }

    pub fn check(&self, output: &str) -> Result<(), Fault> {
        match self.problem.map(|problem| &problem.oracle) {
            Some(Oracle::Checker(check)) => check(&as_input(&self.input), output),
            Some(Oracle::Slow { words: [], .. }) => compare(&self.answer, output, is_number),
            Some(Oracle::Slow { words, .. }) => {
                compare(&self.answer, output, |line| words.contains(&line))
            }
            None => compare(&self.answer, output, |_| true),
        }
    }

    /// An error is the judge's own failure, never a verdict.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Judged, String> {
        // Low enough that a slow program's endless output reaches it within the time limit.
        let cap = (64 << 10)
            + 4 * if self.answer.is_empty() { self.input.len() } else { self.answer.len() };
        let run = process::run(&program.command, &self.input, limits, cap)
            .map_err(|error| format!("cannot run {}: {error}", quote(&program.command[0])))?;
        let output = decode_lossy(&run.stdout);
        let fault = self.check(&output).err();
        let verdict = match (run.outcome.end, &fault) {
            (_, Some(Fault { blame: Blame::Checker, message, .. })) => {
                return Err(format!("the checker failed: {message}"));
            }
            (End::Exited(0), None) => Verdict::Right,
            (End::Exited(0), Some(_)) => Verdict::WrongAnswer,
            (End::Exited(_) | End::Signalled(_), _) => Verdict::RuntimeError,
            (End::OutOfTime, _) => Verdict::TimeLimit,
            (End::OutOfMemory, _) => Verdict::MemoryLimit,
            (End::Stopped, _) => Verdict::OutputLimit,
        };
        Ok(Judged {
            verdict,
            outcome: run.outcome,
            output,
            stderr: decode_lossy(&run.stderr),
            fault,
        })
    }
}

/// The submissions take a lone 0xA0, the no-break space of Windows-1252, for a blank too.
fn as_input(bytes: &[u8]) -> String {
    decode_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, " ")
}

fn is_number(line: &str) -> bool {
    let digits = line.strip_prefix('-').unwrap_or(line);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl Judged {
    /// The case with the first wrong answer, counted from 0. A program that did not finish may
    /// have held back its output, so it has none.
    pub fn wrong_case(&self) -> Option<usize> {
        self.fault.as_ref().filter(|_| self.verdict == Verdict::WrongAnswer)?.case
    }
}
