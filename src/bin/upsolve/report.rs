//! How verdicts and failures look.

use crate::compare::lines;
use crate::judge::{Judged, Test, Verdict, as_text};
use crate::problem::Oracle;
use crate::program::Program;
use std::time::Duration;
use upsolve::process::Limits;
use upsolve::say;
use upsolve::term::{Colour, paint};
use upsolve::text::printable;

/// The most lines of any one block.
const LINES: usize = 30;

pub fn time(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn memory(bytes: Option<u64>) -> String {
    bytes.map_or("? MB".to_owned(), |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)))
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

/// The cause, the input, both outputs and stderr. Of a long input, only the wrong case.
pub fn failure(test: &Test, judged: &Judged, program: &Program, limits: Limits) {
    say!("{} {}", code(judged.verdict.code()), cause(judged, limits));
    let input = as_text(&test.input);
    let mut cases = Vec::new();
    let _ = test.problem.map(|problem| problem.each_case(&input, |case| cases.push(case)));
    let is_long = input.lines().count() > LINES || input.len() > 1000;
    match judged.wrong_case().filter(|&wrong| is_long && wrong < cases.len()) {
        Some(wrong) => {
            block(&format!("Input, case {} of {}", wrong + 1, cases.len()), &cases[wrong]);
            if test.problem.is_some_and(|problem| matches!(problem.oracle, Oracle::Slow { .. })) {
                block("Expected", lines(&test.answer).nth(wrong).unwrap_or_default());
                block("Output", lines(&judged.output).nth(wrong).unwrap_or_default());
            } else {
                block("One right output", labelled_case(&test.answer, wrong));
                block("Output", labelled_case(&judged.output, wrong));
            }
        }
        None => {
            block("Input", &input);
            let many =
                test.problem.is_some_and(|problem| matches!(problem.oracle, Oracle::Checker(_)));
            block(if many { "One right output" } else { "Expected" }, &test.answer);
            block("Output", &judged.output);
        }
    }
    if !judged.stderr.is_empty() {
        block("Stderr", &judged.stderr);
    }
    if judged.verdict == Verdict::MemoryLimit && program.is_java() {
        say!("The JVM alone needs about 40 MB. Try --memory-limit 256 --time-limit 3.");
    }
}

/// One case's part of an output in which each starts with `Case`.
fn labelled_case(output: &str, index: usize) -> &str {
    let mut starts = output.match_indices("Case").map(|(start, _)| start).skip(index);
    let start = starts.next().unwrap_or(output.len());
    &output[start..starts.next().unwrap_or(output.len())]
}

fn block(heading: &str, text: &str) {
    let count = lines(text).count();
    say!(
        "{}{}",
        paint(Colour::Bold, &format!("{heading}:")),
        if count == 0 { " nothing" } else { "" }
    );
    for line in lines(text).take(LINES) {
        say!("    {}", printable(line, 500));
    }
    if count > LINES {
        say!("    ... and {}", counted(count - LINES, "more line"));
    }
}
