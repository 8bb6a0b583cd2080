//! A user's checker. It must show that it can say no, and that it can say yes.

use super::convention::{Argument, Convention};
use super::jury::Jury;
use crate::judge::attempt::Attempt;
use crate::judge::helper::Helper;
use crate::judge::test::Test;
use crate::judge::verdict::{Blame, Fault, Judged};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use upsolve::process::End;
use upsolve::process::launch::Run;

/// No problem asks for this.
pub const NONSENSE: &[u8] = b"upsolve spoiled this output\n";

pub struct CheckerProgram {
    jury: Jury,
    /// Whether it has accepted an output, and rejected a spoiled one.
    is_trusted: AtomicBool,
    /// Whether it has accepted an output, whatever stood for the answer.
    needs_no_answer: AtomicBool,
}

/// One call: what it found wrong, and its run.
pub type Reply = (Option<Fault>, Run);

impl CheckerProgram {
    pub fn new(helper: Helper, convention: &'static Convention) -> CheckerProgram {
        let (is_trusted, needs_no_answer) = Default::default();
        CheckerProgram { jury: Jury { helper, convention }, is_trusted, needs_no_answer }
    }

    /// For one that follows an interactor which does the judging.
    pub(super) fn trust(&self) {
        self.is_trusted.store(true, Relaxed);
    }

    pub(super) fn judge(&self, test: &Test, attempt: Attempt) -> Result<Judged, String> {
        if !attempt.has_ended_well() {
            return Ok(Judged::of(attempt, None));
        }
        let (answer, title) = (test.expected_of(&attempt.output), &self.jury.helper.title);
        let ((mut fault, run), mut warning) = (self.ask(test, &answer, &attempt.output)?, None);
        if test.answer.is_none() && self.reads_the_answer(test, &attempt.output, fault.is_none())? {
            let advice = vec![format!("{title} needs an answer to judge this.")];
            return Ok(Judged { advice, ..Judged::unanswered(attempt) });
        }
        let advice = self.jury.convention.advice();
        match &mut fault {
            _ if self.is_trusted.load(Relaxed) => {}
            None if self.tells_apart(test, &answer, &attempt.output, &run)? => self.trust(),
            None => {
                return Err(format!(
                    "{title} accepts a spoiled output too, so its AC means nothing.\n{advice}"
                ));
            }
            // A script with a syntax error exits as if the output were wrong. The answer tells.
            Some(fault) if fault.blame != Blame::Checker && !answer.trim_ascii().is_empty() => {
                match self.ask(test, &answer, &answer)?.0 {
                    Some(same) if same == *fault => {
                        let why = "is broken: it rejects the answer itself, in the same words";
                        let message = format!("{title} {why}.\n{}\n{advice}", fault.message);
                        *fault = Fault::new(Blame::Checker, message);
                    }
                    Some(_) => {
                        let but = "That is fine if the answer holds only the optimum.";
                        warning = Some(format!("{title} rejects the answer too. {but}"));
                    }
                    None => {}
                }
            }
            Some(_) => {}
        }
        Ok(Judged { warning, ..Judged::of(attempt, fault) })
    }

    /// Whether its verdict with an empty answer, that the output `is_right`, turns with another.
    fn reads_the_answer(&self, test: &Test, output: &[u8], is_right: bool) -> Result<bool, String> {
        if self.needs_no_answer.load(Relaxed) {
            return Ok(false);
        }
        let other = if is_right { NONSENSE } else { output };
        let turns = self.accepts(test, other, output)? != is_right;
        self.needs_no_answer.store(is_right && !turns, Relaxed);
        Ok(turns)
    }

    /// One that prints its verdict, or takes its files in another order, seems to accept anything.
    /// It has accepted `output` in the run `yes`.
    fn tells_apart(
        &self,
        test: &Test,
        answer: &[u8],
        output: &[u8],
        yes: &Run,
    ) -> Result<bool, String> {
        let last_word = answer.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
        let (start, end) = answer.split_at(last_word.unwrap_or(0));
        let at_the_end = [start, &shifted(end)].concat();
        // It may read only the optimum from what it takes for the answer, which is our output.
        let has_swapped_them = last_word.is_some()
            && self.accepts(test, answer, &at_the_end)?
            && !self.accepts(test, &at_the_end, answer)?
            && self.accepts(test, answer, answer)?;
        // Any one of these may happen to be right. The first ones keep the form, to spare a crash.
        let zeros = output.iter().map(|&byte| if byte.is_ascii_digit() { b'0' } else { byte });
        let spoiled = [
            shifted(output),
            zeros.collect(),
            [b"-98765", output].concat(),
            Vec::new(),
            NONSENSE.into(),
        ];
        let replies =
            spoiled.iter().filter(|it| *it != output).map(|it| self.ask(test, answer, it));
        // One that says another word, and still exits as for a yes, gives its verdict in words.
        let word =
            |run: &Run| run.stdout.split(|it| !it.is_ascii_alphabetic()).next().map(Vec::from);
        let is_in_words = |reply: &Result<Reply, String>| {
            reply.as_ref().is_ok_and(|(fault, run)| fault.is_none() && word(run) != word(yes))
        };
        let mut gives_it_in_words =
            test.answer.is_some() && is_in_words(&self.ask(test, answer, answer));
        let says_no = can_say_no(replies.inspect(|reply| gives_it_in_words |= is_in_words(reply)))?;
        Ok(says_no && !gives_it_in_words && !has_swapped_them)
    }

    fn accepts(&self, test: &Test, answer: &[u8], output: &[u8]) -> Result<bool, String> {
        Ok(self.ask(test, answer, output)?.0.is_none())
    }

    fn ask(&self, test: &Test, answer: &[u8], output: &[u8]) -> Result<Reply, String> {
        let folder = self.jury.prepare(test, answer, output)?;
        let is_a_file = self.jury.convention.arguments.contains(&Argument::Output);
        let run = self.jury.helper.run_in(&folder, if is_a_file { b"" } else { output })?;
        Ok((self.jury.fault(&folder, &run), run))
    }
}

/// Whether one of the `replies` to spoiled outputs is a rejection, or all are crashes. A crash on a
/// word where it wants a number says nothing by itself.
pub fn can_say_no(replies: impl Iterator<Item = Result<Reply, String>>) -> Result<bool, String> {
    let mut always_crashed = true;
    for reply in replies {
        match reply? {
            (Some(fault), _) if fault.blame != Blame::Checker => return Ok(true),
            (fault, run) => always_crashed &= fault.is_some() && run.end != End::Exited(0),
        }
    }
    Ok(always_crashed)
}

/// With another letter or digit in place of each.
fn shifted(text: &[u8]) -> Vec<u8> {
    let next = |&byte: &u8| match byte {
        b'9' => b'1',
        b'z' | b'Z' => byte - 1,
        _ => byte + u8::from(byte.is_ascii_alphanumeric()),
    };
    text.iter().map(next).collect()
}
