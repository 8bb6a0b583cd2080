//! A user's checker. It must show that it can say no, and that it can say yes.

use super::convention::{Argument, Convention};
use super::jury::Jury;
use crate::judge::attempt::Attempt;
use crate::judge::helper::Helper;
use crate::judge::test::Test;
use crate::judge::verdict::{Blame, Fault, Judged};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use upsolve::process::End;

/// No problem asks for this.
pub const NONSENSE: &[u8] = b"upsolve spoiled this output\n";

pub struct CheckerProgram {
    jury: Jury,
    /// Whether it has accepted an output, and rejected a spoiled one.
    is_trusted: AtomicBool,
}

impl CheckerProgram {
    pub fn new(helper: Helper, convention: &'static Convention) -> CheckerProgram {
        CheckerProgram { jury: Jury { helper, convention }, is_trusted: AtomicBool::new(false) }
    }

    /// For one that follows an interactor which does the judging.
    pub(super) fn trust(&self) {
        self.is_trusted.store(true, Relaxed);
    }

    pub(super) fn judge(&self, test: &Test, attempt: Attempt) -> Result<Judged, String> {
        if !attempt.has_ended_well() {
            return Ok(Judged::of(attempt, None));
        }
        let answer = test.expected_of(&attempt.output);
        let (mut fault, mut warning) = (self.ask(test, &answer, &attempt.output)?.0, None);
        let title = &self.jury.helper.title;
        match &mut fault {
            _ if self.is_trusted.load(Relaxed) => {}
            None => self.expect_a_no(test, &answer, &attempt.output)?,
            // A script with a syntax error exits as if the output were wrong. The answer tells.
            Some(fault) if fault.blame != Blame::Checker && !answer.trim_ascii().is_empty() => {
                match self.ask(test, &answer, &answer)?.0 {
                    Some(same) if same == *fault => {
                        let message = format!(
                            "{title} is broken: it rejects the answer itself, with the same \
                            message as the output.\n{}\n{}",
                            fault.message,
                            self.jury.convention.advice()
                        );
                        *fault = Fault::new(Blame::Checker, message);
                    }
                    Some(_) => {
                        warning = Some(format!(
                            "{title} rejects the answer too. That is fine if the answer holds \
                            only the optimum."
                        ))
                    }
                    None => {}
                }
            }
            Some(_) => {}
        }
        Ok(Judged { warning, ..Judged::of(attempt, fault) })
    }

    /// One that prints its verdict, or takes its files in another order, seems to accept anything.
    fn expect_a_no(&self, test: &Test, answer: &[u8], accepted: &[u8]) -> Result<(), String> {
        let mut has_accepted_one = false;
        for output in spoiled(accepted).iter().filter(|output| *output != accepted) {
            match self.ask(test, answer, output)? {
                (None, _) | (Some(Fault { blame: Blame::Checker, .. }), End::Exited(0)) => {
                    has_accepted_one = true
                }
                // A crash on a word where it wants a number is no verdict either way.
                (Some(Fault { blame: Blame::Checker, .. }), _) => {}
                (Some(_), _) => {
                    has_accepted_one = false;
                    break;
                }
            }
        }
        if has_accepted_one {
            return Err(format!(
                "{} accepts a spoiled output too, so its AC means nothing.\n{}",
                self.jury.helper.title,
                self.jury.convention.advice()
            ));
        }
        self.trust();
        Ok(())
    }

    fn ask(
        &self,
        test: &Test,
        answer: &[u8],
        output: &[u8],
    ) -> Result<(Option<Fault>, End), String> {
        let folder = self.jury.prepare(test, answer, output)?;
        let is_a_file = self.jury.convention.arguments.contains(&Argument::Output);
        let run = self.jury.helper.run_in(&folder, if is_a_file { b"" } else { output })?;
        Ok((self.jury.fault(&folder, &run), run.end))
    }
}

/// Any one of these may happen to be right. The first ones keep the form, which spares a crash.
fn spoiled(output: &[u8]) -> [Vec<u8>; 5] {
    let changed = |change: fn(u8) -> u8| output.iter().copied().map(change).collect();
    let next = |byte: u8| match byte {
        b'9' => b'1',
        b'z' | b'Z' => byte - 1,
        _ if byte.is_ascii_alphanumeric() => byte + 1,
        _ => byte,
    };
    let zero = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    [changed(next), changed(zero), [b"-98765", output].concat(), Vec::new(), NONSENSE.into()]
}
