//! The report of a failure, the same for `test` and `stress`.

use super::lines::{Cut, LINES, block, cause, code};
use super::{explain, slow_case};
use crate::judge::checker::compare::{byte_lines, start_of_the_letter};
use crate::judge::{Judged, Place, Program, TestRun, Verdict, crash, milliseconds};
use crate::problems::common::{Oracle, Problem};
use std::path::Path;
use upsolve::process::End;
use upsolve::{say, shell};

#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// `None` for a problem that is not ours.
    pub problem: Option<&'static Problem>,
    pub program: &'a Program,
    /// Whether the user asked for this one test, so that nothing is cut.
    pub is_whole: bool,
}

fn is_long(input: &[u8]) -> bool {
    input.len() > 1000 || byte_lines(input).count() > LINES
}

impl Report<'_> {
    /// The cause, the input, both outputs and stderr. Of a long input, the wrong case or the start.
    /// After a time-out this runs the program again, to look for a slow case.
    pub fn failure(&self, TestRun { test, judged, .. }: &TestRun) -> Result<(), String> {
        say!("{} {}", code(judged.code()), cause(judged));
        judged.advice.iter().for_each(|advice| say!("     {advice}"));
        let stderr = judged.run.stderr_text();
        let faulty = self.program.source.as_ref().and_then(|source| source.faulty_line(&stderr));
        if let Some(crash::Line { file, number, text }) = &faulty {
            block(&format!("The faulty line, {}:{number}", file.display()), text, self.cut(1));
        }
        let input = String::from_utf8_lossy(&test.input);
        let cases = self.problem.and_then(|problem| problem.cases(&input).ok()).unwrap_or_default();
        let is_cut = is_long(&test.input) && !self.is_whole;
        let has_checker = self.problem.is_some_and(|it| matches!(it.oracle, Oracle::Checker(_)));
        let expected = if has_checker { "One right output" } else { "Expected" };
        let answer = test.expected_of(&judged.output);
        let show_case = |index: usize| {
            let heading = format!("Input, case {} of {}", index + 1, cases.len());
            block(&heading, cases[index].as_bytes(), self.cut(LINES))
        };
        let slow = match (self.problem, judged.verdict, cases.len()) {
            (Some(problem), Verdict::TimeLimit, 2..) => {
                slow_case::find(problem, &cases, self.program)?
            }
            _ => None,
        };
        if let Some((index, alone)) = slow {
            let how = match alone.end {
                End::OutOfTime => "passes the limit".to_owned(),
                _ => format!("takes {}", milliseconds(alone.cpu_time)),
            };
            say!("Case {} of {} is slow: alone it {how}.", index + 1, cases.len());
            show_case(index);
        } else if let Some(wrong) =
            judged.wrong_case().filter(|it| is_cut && it.index < cases.len())
        {
            show_case(wrong.index);
            for (heading, text) in [(expected, &answer), ("Output", &judged.output)] {
                let part = byte_lines(text).skip(wrong.lines.start).take(wrong.lines.len());
                block(heading, &Vec::from_iter(part).join(&b'\n'), self.cut(LINES));
            }
        } else {
            let cut = self.cut(if is_cut { 4 } else { LINES });
            let places = judged.fault.as_ref().map(|fault| fault.places).unwrap_or_default();
            block("Input", &test.input, cut);
            if test.answer.is_some() {
                block_around(expected, &answer, places[0], cut);
            }
            if let Some(last_lines) = &judged.conversation {
                block("The end of the conversation", last_lines.as_bytes(), self.cut(LINES));
            }
            if judged.conversation.is_none() || !judged.output.is_empty() {
                // A flood is of no use whole.
                let cut =
                    if judged.verdict == Verdict::OutputLimit { Cut::after(LINES) } else { cut };
                block_around("Output", &judged.output, places[1], cut);
            }
        }
        match crash::report(&stderr).filter(|_| !self.is_whole && stderr.lines().count() > LINES) {
            Some(report) => block("Stderr, from the crash on", report.as_bytes(), self.cut(LINES)),
            None => self.stderr(judged),
        }
        if faulty.is_none() && judged.verdict == Verdict::RuntimeError && self.program.lacks_checks
        {
            say!("--debug may show the faulty line.");
        }
        Ok(())
    }

    /// For an input that has no answer.
    pub fn output(&self, judged: &Judged) {
        block("Output", &judged.output, self.cut(LINES));
        judged.advice.iter().for_each(|advice| say!("     {advice}"));
        self.stderr(judged);
    }

    pub fn stderr(&self, judged: &Judged) {
        if !judged.run.stderr.is_empty() {
            block("Stderr", &judged.run.stderr, self.cut(LINES));
        }
    }

    /// After a wrong answer at one of our problems, explains the right one for the input in `path`.
    pub fn why(&self, TestRun { test, judged, .. }: &TestRun, path: &Path) {
        let Some(problem) = self.problem.filter(|_| judged.verdict == Verdict::WrongAnswer) else {
            return;
        };
        let only = judged.wrong_case().filter(|_| is_long(&test.input)).map(|it| it.index + 1);
        match explain::if_short(problem, &String::from_utf8_lossy(&test.input), only) {
            Some(why) => block("Why", why.as_bytes(), Cut::NONE),
            None => {
                let path = shell::quoted(&path.to_string_lossy());
                let case = only.map_or(String::new(), |number| format!(" --case {number}"));
                say!("To see why: upsolve explain {} {path}{case}", problem.name);
            }
        }
    }

    fn cut(&self, lines: usize) -> Cut {
        if self.is_whole { Cut::NONE } else { Cut::after(lines) }
    }
}

/// [`block`] for an output, which moves on to `place` if that would be cut off.
fn block_around(heading: &str, text: &[u8], place: Place, cut: Cut) {
    let is_far_right = place.column > cut.letters / 5;
    if place.line < cut.lines && !is_far_right {
        return block(heading, text, cut);
    }
    let mut rest = Vec::from_iter(byte_lines(text).skip(place.line)).join(&b'\n');
    if is_far_right {
        rest.splice(..start_of_the_letter(&rest, (place.column - 40).min(rest.len())), *b"...");
    }
    block(&format!("{heading}, from line {}", place.line + 1), &rest, cut);
}
