//! An interactive problem, where the user's interactor talks with the program and judges it.

use super::compare::words;
use super::convention::{Argument, Convention};
use super::conversation::{self, Conversation};
use super::jury::Jury;
use super::program::{CheckerProgram, NONSENSE, can_say_no};
use crate::judge::attempt::Attempt;
use crate::judge::helper::{Helper, OUTPUT_CAP};
use crate::judge::program::Program;
use crate::judge::run_folder::RunFolder;
use crate::judge::test::{Test, as_judged};
use crate::judge::verdict::{Blame, Fault, Judged, Verdict};
use std::sync::OnceLock;
use upsolve::process::End;
use upsolve::process::launch::{Limits, Run};
use upsolve::text::read_file_bytes;

/// How Python and Java fail when their input has ended.
const AT_THE_END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];

pub struct Interactor {
    jury: Jury,
    /// In testlib's convention, it reads what the interactor wrote to OUTPUT.
    checker: Option<CheckerProgram>,
    can_say_no: OnceLock<Result<bool, String>>,
}

impl Interactor {
    pub fn new(
        helper: Helper,
        convention: &'static Convention,
        checker: Option<CheckerProgram>,
    ) -> Interactor {
        Interactor { jury: Jury { helper, convention }, checker, can_say_no: OnceLock::new() }
    }

    /// The verdict is the first cause: a rejection comes before the crash that follows it.
    pub(super) fn judge(
        &self,
        test: &Test,
        program: &Program,
        limits: Limits,
    ) -> Result<Judged, String> {
        let (mut own, programs) = (self.prepare(test)?, program.folder(limits)?);
        // Where both sides wait, the program's time must run out first.
        own.launch.limits.wall = own.launch.limits.wall.max(limits.wall.map(|wall| 2 * wall));
        let held = conversation::hold(&programs.launch, &own.launch).map_err(|error| {
            format!("cannot run the program with {}: {error}", self.jury.helper.title)
        });
        let Conversation { program: run, interactor, last_lines } = held?;
        let has_waited = run.end == End::OutOfTime && run.cpu_time <= limits.time();
        let advice = "Both sides were waiting. Does each flush its output after every line?";
        let attempt = Attempt {
            run: programs.with_real_paths(run),
            output: as_judged(
                &read_file_bytes(&own.own.join("output"), OUTPUT_CAP).unwrap_or_default(),
            ),
            advice: has_waited.then(|| advice.into()),
        };
        let judged = match interactor.and_then(|run| self.fault(&own, &own.with_real_paths(run))) {
            None if attempt.has_ended_well() => self.after_a_yes(test, attempt, limits)?,
            None => Judged::of(attempt, None),
            fault => Judged { verdict: Verdict::WrongAnswer, ..Judged::of(attempt, fault) },
        };
        Ok(Judged { conversation: Some(last_lines), ..judged })
    }

    fn prepare(&self, test: &Test) -> Result<RunFolder<'_>, String> {
        let mut folder = self.jury.prepare(test, &test.expected_of(b""), b"")?;
        if self.jury.convention.arguments[2] == Argument::Answer && test.answer.is_none() {
            folder.launch.command.pop();
        }
        Ok(folder)
    }

    fn fault(&self, folder: &RunFolder, run: &Run) -> Option<Fault> {
        let lacked_input = AT_THE_END_OF_INPUT.iter().any(|sign| run.stderr_text().contains(sign));
        Some(match self.jury.fault(folder, run)? {
            Fault { blame: Blame::Checker, .. } if lacked_input => {
                Fault::new(Blame::Malformed, "it ended while INTERACTOR waited for more".into())
            }
            fault => fault,
        })
    }

    /// Some interactors judge nothing, or only a part, and leave the rest to a checker.
    fn after_a_yes(&self, test: &Test, attempt: Attempt, limits: Limits) -> Result<Judged, String> {
        let reply_to = |said: Vec<u8>| {
            let mut folder = self.prepare(test)?;
            folder.launch.limits.cpu = limits.cpu;
            let run = self.jury.helper.run_in(&folder, &said)?;
            Ok((self.jury.fault(&folder, &run), run))
        };
        let talks = [NONSENSE, b"-98765\n", b"0\n"].map(|line| line.repeat(1000));
        let can_say_no =
            self.can_say_no.get_or_init(|| can_say_no(talks.into_iter().map(reply_to)));
        let (can_say_no, title) = (can_say_no.clone()?, &self.jury.helper.title);
        let written = &attempt.output;
        let is_the_answer = words(written).eq(words(&test.expected_of(written)));
        match (&self.checker, written.trim_ascii().is_empty()) {
            (Some(checker), _) => {
                if can_say_no {
                    checker.trust();
                }
                checker.judge(test, attempt)
            }
            (None, false) if !is_the_answer => Err(format!(
                "{title} wrote its OUTPUT, and nothing judges that. Add the problem's --checker."
            )),
            (None, true) if !can_say_no => Err(format!(
                "{title} accepts nonsense too, so its AC means nothing.\n{}",
                self.jury.convention.advice()
            )),
            (None, _) => Ok(Judged::of(attempt, None)),
        }
    }
}
