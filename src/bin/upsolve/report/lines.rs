//! The pieces of a report: rows, blocks and warnings.

use crate::judge::checker::compare::byte_lines;
use crate::judge::{Judged, Program, Verdict, ending, milliseconds};
use std::time::Duration;
use upsolve::process::End;
use upsolve::term::{Colour, Progress, paint};
use upsolve::text::{counted, printable, printable_bytes};
use upsolve::{say, warn};

/// The most lines of any one block.
pub const LINES: usize = 30;

pub fn memory(bytes: Option<u64>) -> String {
    bytes.map_or("? MB".to_owned(), |bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)))
}

/// A verdict's code in its colour, four columns wide.
pub fn code(code: &str) -> String {
    let colour = if code == Verdict::Right.code() { Colour::Green } else { Colour::Red };
    paint(colour, &format!("{code:4}"))
}

pub fn row(code: &str, name: &str, width: usize, time: Duration, peak: Option<u64>) -> String {
    format!("{} {name:width$} {:>10} {:>9}", self::code(code), milliseconds(time), memory(peak))
}

/// On standard error.
pub fn compilers_warnings(program: &Program) {
    let mut said = Vec::from_iter(program.warnings.trim_end().lines());
    if said.len() > LINES {
        // Without the quoted code, so that none of many warnings is lost.
        said.retain(|line| line.contains("warning") || line.trim_start().starts_with("--> "));
    }
    said.into_iter().for_each(|line| warn!("{}", printable(line, 500)));
}

/// A warning of the white space in a right output that we forgive and some judges do not.
pub fn stray_white_space(judged: &Judged) -> Option<String> {
    let output =
        str::from_utf8(&judged.output).ok().filter(|_| judged.verdict == Verdict::Right)?;
    let stray = (1..).zip(output.lines()).find_map(|(number, line)| match line.trim_end() {
        "" => Some(format!("line {number} of the output is an extra blank line")),
        kept if kept != line => Some(format!("line {number} of the output ends in a space")),
        _ => None,
    })?;
    Some(format!("{stray}. We accept that, but the old ZOJ called it a Presentation Error."))
}

pub fn warning(judged: &Judged, progress: &mut Progress) {
    if let Some(warning) = &judged.warning {
        progress.clear();
        warn!("warning: {warning}");
    }
}

/// Why a run failed, in one line.
pub fn cause(judged: &Judged) -> String {
    let is_silent = judged.run.stderr.is_empty() && judged.advice.is_empty();
    match (judged.verdict, &judged.fault) {
        _ if judged.checker_failure().is_some() => "the checker failed".to_owned(),
        (Verdict::WrongAnswer, Some(fault)) => fault.message.clone(),
        (Verdict::OutputLimit, _) => "it printed far more than any right answer".to_owned(),
        (Verdict::RuntimeError, _)
            if is_silent && may_be_returned(judged.run.end, cfg!(windows)) =>
        {
            format!("it {}. Does main return 0?", ending(&judged.run))
        }
        _ => format!("it {}", ending(&judged.run)),
    }
}

/// On Windows a crash is an exit too: with 3 after `abort`, and else with a huge status.
fn may_be_returned(end: End, on_windows: bool) -> bool {
    matches!(end, End::Exited(status @ -255..=255) if status != 3 || !on_windows)
}

/// The most that a block shows.
#[derive(Clone, Copy)]
pub struct Cut {
    pub lines: usize,
    /// Of each line.
    pub letters: usize,
}

impl Cut {
    pub const NONE: Cut = Cut { lines: usize::MAX, letters: usize::MAX };

    pub fn after(lines: usize) -> Cut {
        Cut { lines, letters: 500 }
    }
}

pub fn block(heading: &str, text: &[u8], cut: Cut) {
    let count = byte_lines(text).count();
    let mut shown = paint(Colour::Bold, &format!("{heading}:"));
    if count == 0 {
        shown += " nothing";
    }
    for line in byte_lines(text).take(cut.lines) {
        shown += &format!("\n    {}", printable_bytes(line, cut.letters));
    }
    if count > cut.lines {
        shown += &format!("\n    ... and {}", counted(count - cut.lines, "more line"));
    }
    say!("{shown}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_no_return_from_main() {
        for (status, may) in [(1, true), (-1, true), (3, false), (0xC000_0005_u32 as i32, false)] {
            assert_eq!(may_be_returned(End::Exited(status), true), may, "{status}");
        }
    }
}
