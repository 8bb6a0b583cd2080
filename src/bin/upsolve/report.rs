//! How verdicts and failures look.

use crate::compare::lines;
use crate::judge::{Judged, Test, Verdict};
use crate::problem::Oracle;
use crate::program::Program;
use std::time::Duration;
use upsolve::process::Limits;
use upsolve::say;
use upsolve::term::{Colour, paint};
use upsolve::text::{counted, decode_lossy, printable};

/// The most lines of any one block.
const LINES: usize = 30;

pub fn time(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn memory(bytes: Option<u64>) -> String {
    bytes.map_or("? MB".to_owned(), |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)))
}

/// A verdict's code in its colour, four columns wide.
pub fn code(code: &str) -> String {
    let colour = if code == Verdict::Right.code() { Colour::Green } else { Colour::Red };
    paint(colour, &format!("{code:4}"))
}

pub fn row(name: &str, width: usize, judged: &Judged) {
    let (time, memory) = (time(judged.outcome.time), memory(judged.outcome.peak_memory));
    say!("{} {name:width$} {time:>10} {memory:>9}", code(judged.verdict.code()));
}

/// Why a run failed, in one line.
pub fn cause(judged: &Judged, limits: Limits) -> String {
    let end = judged.outcome.end;
    match (judged.verdict, &judged.fault, limits.time, limits.memory) {
        (Verdict::WrongAnswer, Some(fault), ..) => fault.message.clone(),
        (Verdict::TimeLimit, _, Some(time), _) => format!("it {end} of {} s", time.as_secs_f64()),
        (Verdict::MemoryLimit, .., Some(bytes)) => format!("it {end} of {} MB", bytes >> 20),
        (Verdict::OutputLimit, ..) => "it printed far more than any right answer".to_owned(),
        _ => format!("it {end}"),
    }
}

/// The cause, the input, both outputs and stderr. Of a long input, the wrong case or the start.
pub fn failure(test: &Test, judged: &Judged, program: &Program, limits: Limits) {
    say!("{} {}", code(judged.verdict.code()), cause(judged, limits));
    let (input, mut cases) = (decode_lossy(&test.input), Vec::new());
    let _ = test.problem.map(|problem| problem.each_case(&input, |case| cases.push(case)));
    let is_long = input.lines().count() > LINES || input.len() > 1000;
    let has_checker =
        matches!(test.problem.map(|problem| &problem.oracle), Some(Oracle::Checker(_)));
    let expected = if has_checker { "One right output" } else { "Expected" };
    if let Some(wrong) = judged.wrong_case().filter(|&wrong| is_long && wrong < cases.len()) {
        block(&format!("Input, case {} of {}", wrong + 1, cases.len()), &cases[wrong], LINES);
        for (heading, text) in [(expected, &test.answer), ("Output", &judged.output)] {
            let line = || lines(text).nth(wrong).unwrap_or_default();
            block(heading, if has_checker { labelled_case(text, wrong) } else { line() }, LINES);
        }
    } else {
        for (heading, text) in
            [("Input", &input), (expected, &test.answer), ("Output", &judged.output)]
        {
            block(heading, text, if is_long { 4 } else { LINES });
        }
    }
    if !judged.stderr.is_empty() {
        block("Stderr", &judged.stderr, LINES);
    }
    match (judged.verdict, program.runner()) {
        (Verdict::MemoryLimit, runner) if runner == "java" => {
            say!("The JVM alone needs about 40 MB. Try --memory-limit 256 --time-limit 3.");
        }
        (Verdict::TimeLimit, runner) if runner == "java" || runner.starts_with("py") => {
            say!("Python and Java may need a higher --time-limit.");
        }
        _ => {}
    }
}

/// One case's part of an output in which each starts with `Case`.
fn labelled_case(output: &str, index: usize) -> &str {
    let mut starts = output.match_indices("Case").map(|(start, _)| start).skip(index);
    let start = starts.next().unwrap_or(output.len());
    &output[start..starts.next().unwrap_or(output.len())]
}

fn block(heading: &str, text: &str, most: usize) {
    let count = lines(text).count();
    say!(
        "{}{}",
        paint(Colour::Bold, &format!("{heading}:")),
        if count == 0 { " nothing" } else { "" }
    );
    for line in lines(text).take(most) {
        say!("    {}", printable(line, 500));
    }
    if count > most {
        say!("    ... and {}", counted(count - most, "more line"));
    }
}
