//! Verdicts, and the reasons for them.

use super::attempt::Attempt;
use super::crash;
use super::test::Test;
use std::ops::Range;
use std::time::Duration;
use upsolve::process::End;
use upsolve::process::launch::Run;
use upsolve::text::quote;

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
    /// The verdict on a run that failed whatever its output.
    pub fn of_ending(run: &Run) -> Option<Verdict> {
        let stderr = run.stderr_text();
        Some(match run.end {
            End::Exited(0) => return None,
            End::Stopped => Verdict::OutputLimit,
            // Writing its report takes a sanitizer much memory and time, but the crash came first.
            End::OutOfTime if !crash::is_fatal(&stderr) => Verdict::TimeLimit,
            End::OutOfTime => Verdict::RuntimeError,
            _ if crash::is_by_a_sanitizer(&stderr) => Verdict::RuntimeError,
            End::OutOfMemory => Verdict::MemoryLimit,
            _ if crash::is_a_full_heap(&stderr) => Verdict::MemoryLimit,
            End::Exited(_) | End::Signalled(_) => Verdict::RuntimeError,
        })
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The output has the right form and the wrong content.
    Wrong,
    /// A line is missing, extra or not of the answer's form.
    Malformed,
    /// The input, the answer or the checker is broken, so nothing is known of the output.
    Checker,
}

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub blame: Blame,
    /// If the fault lies with one case.
    pub case: Option<WrongCase>,
    pub message: String,
    /// Where they first differ, in the answer and in the output.
    pub places: [Place; 2],
}

/// A line, and a byte of it, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// Cases and lines are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCase {
    pub index: usize,
    /// Its part of a right output.
    pub lines: Range<usize>,
}

impl Fault {
    pub fn new(blame: Blame, message: String) -> Fault {
        Fault { blame, case: None, message, places: Default::default() }
    }

    /// `index` counts the output's lines from 0. `found` is `None` past the last.
    pub fn on_line(blame: Blame, index: usize, expected: &str, found: Option<&str>) -> Fault {
        let found = found.map_or("the end of the output".to_owned(), quote);
        let message = format!("line {}: expected {expected}, found {found}", index + 1);
        Fault { places: [Place { line: index, column: 0 }; 2], ..Fault::new(blame, message) }
    }
}

#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    pub run: Run,
    pub output: Vec<u8>,
    /// What is wrong with the output, whatever the verdict.
    pub fault: Option<Fault>,
    /// What the user might do about a failure.
    pub advice: Vec<String>,
    /// Why the verdict may be too kind or too harsh.
    pub warning: Option<String>,
    /// The last lines between the program and an interactor.
    pub conversation: Option<String>,
    /// Whether the output needed an answer to be judged, and there was none.
    pub lacks_an_answer: bool,
}

impl Judged {
    pub fn of(Attempt { run, output, advice }: Attempt, fault: Option<Fault>) -> Judged {
        let verdict = match (Verdict::of_ending(&run), &fault) {
            (Some(verdict), _) => verdict,
            (None, None) => Verdict::Right,
            // The JVM exits with 0 after the death of any thread but the first.
            (None, Some(_)) if crash::is_a_full_heap(&run.stderr_text()) => Verdict::MemoryLimit,
            (None, Some(_)) => Verdict::WrongAnswer,
        };
        let advice = Vec::from_iter(advice);
        Judged {
            verdict,
            run,
            output,
            fault,
            advice,
            warning: None,
            conversation: None,
            lacks_an_answer: false,
        }
    }

    pub fn unanswered(attempt: Attempt) -> Judged {
        Judged { lacks_an_answer: true, ..Judged::of(attempt, None) }
    }

    /// If the checker itself failed, there is no verdict.
    pub fn checker_failure(&self) -> Option<&str> {
        self.fault.as_ref().filter(|fault| fault.blame == Blame::Checker).map(|it| &*it.message)
    }

    pub fn code(&self) -> &'static str {
        self.checker_failure().map_or(self.verdict.code(), |_| "?")
    }

    /// The case with the first wrong answer. A program that did not finish may have held back its
    /// output, so it has none.
    pub fn wrong_case(&self) -> Option<&WrongCase> {
        self.fault.as_ref().filter(|_| self.verdict == Verdict::WrongAnswer)?.case.as_ref()
    }
}

/// A test, with what a program made of it.
#[derive(Clone)]
pub struct TestRun {
    pub name: String,
    pub test: Test,
    pub judged: Judged,
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

/// How a run ended, to follow "it".
pub fn ending(run: &Run) -> String {
    let (limit, megabytes) = (run.limits.time().as_secs_f64(), run.limits.megabytes());
    match (Verdict::of_ending(run), run.end, megabytes) {
        (Some(Verdict::RuntimeError), ..) if crash::is_by_a_sanitizer(&run.stderr_text()) => {
            "crashed with a sanitizer's report".to_owned()
        }
        (_, End::OutOfTime, _) if run.cpu_time > run.limits.time() => {
            format!("passed the CPU time limit of {limit} s")
        }
        (_, End::OutOfTime, _) => format!(
            "passed the wall clock's limit of {:.1} s, having used {} of the CPU time limit of \
            {limit} s. Does it sleep, or wait for something?",
            run.limits.wall.unwrap_or_default().as_secs_f64(),
            milliseconds(run.cpu_time)
        ),
        (_, End::OutOfMemory, Some(megabytes)) => {
            format!("passed the memory limit of {megabytes} MB")
        }
        (.., Some(megabytes)) if crash::is_a_full_heap(&run.stderr_text()) => {
            format!("filled the heap that fits the memory limit of {megabytes} MB")
        }
        (_, end, _) => end.to_string(),
    }
}
