//! Shrinking a failure by the format that GEN's inputs show.

use super::Yours;
use super::draw::MOST_VALUES;
use crate::judge::TestRun;
use crate::problems::common::Candidates;
use crate::problems::common::smaller::shorter;
use crate::shape::{Rules, values_in};
use crate::stress::shrink::{Retried, Shrinker, Steps};
use std::cell::{Cell, RefCell};
use std::time::Instant;
use upsolve::process::interrupted;
use upsolve::process::launch::Limits;
use upsolve::say;
use upsolve::text::counted;

/// With no format, a round's candidates are all held at once, each nearly as long as the input.
const MOST_BYTES_TO_CUT: usize = 100_000;
/// Whenever an input of more bytes than this has got a third smaller, the boldest moves come again.
const LONG: usize = 500;

/// Judges a smaller input.
type Retry<'a> = &'a dyn Fn(&[String], Limits) -> Retried;

fn text_of(run: &TestRun) -> Vec<String> {
    vec![String::from_utf8_lossy(&run.test.input).into()]
}

impl Yours<'_> {
    /// A simpler failure than `first`, if one turns up. If there is a validator, it accepts that.
    pub(super) fn shrink_by_format(&self, first: &TestRun, shrinker: &mut Shrinker) -> Retried {
        let Ok(input) = str::from_utf8(&first.test.input) else {
            say!("The input is no UTF-8, so it is not shrunk by its format.");
            return Ok(None);
        };
        let time_left = shrinker.deadline.duration_since(Instant::now());
        let learnt = self.learn(input, &|| shrinker.is_over());
        // Learning from megabytes may have taken all the time, and is of no use without some more.
        shrinker.deadline = shrinker.deadline.max(Instant::now() + time_left / 2);
        let guess = |cases: &[String], limits: Limits| {
            let is_usual =
                |run: &TestRun| self.known.answers.borrow().admits(run.test.answer.as_deref());
            Ok(self.retry(first, cases[0].as_bytes(), limits)?.filter(is_usual))
        };
        let validated =
            |cases: &[String], limits: Limits| match self.setup.validate(cases[0].as_bytes()) {
                Ok(()) => self.retry(first, cases[0].as_bytes(), limits),
                Err(_) => Ok(None),
            };
        let best = match (learnt, &self.setup.validator) {
            (Ok(rules), None) => within(&rules, &guess, first.clone(), shrinker)?,
            (Ok(mut rules), Some(_)) => {
                let valid = self.valid_on_the_way(&rules, &guess, first, shrinker)?;
                rules.loosen();
                within(&rules, &validated, valid, shrinker)?
            }
            (Err(why), None) => {
                say!("{why}, so there is no smaller guess. --validator allows more.");
                return Ok(None);
            }
            (Err(why), Some(_)) => {
                say!("{why}, so lines and words are only left out, where VALIDATOR agrees.");
                let steps =
                    Steps { smaller: &without_a_part, retry: &validated, cases_per_file: 1 };
                shrinker.minimise(text_of(first), first.clone(), steps)?
            }
        };
        let again = || self.retry(first, &best.test.input, self.program.limits());
        let confirmed = shrinker.confirm(first, &best, again)?;
        if let Some(TestRun { test, .. }) = &confirmed {
            let what = if self.setup.validator.is_some() { "Shrunk to" } else { "Guessed" };
            say!("{what} {} {}.", counted(test.input.len(), "byte"), shrinker.effort());
        }
        Ok(confirmed)
    }

    /// The rules, or why there are none.
    fn learn(&self, failing: &str, is_over: &dyn Fn() -> bool) -> Result<Rules, &'static str> {
        let all = self.known.samples.take().inputs;
        let mut samples = Vec::from_iter(all.iter().map(String::as_str));
        samples.sort_by_key(|sample| sample.len());
        if !(1..=MOST_VALUES).contains(&values_in(failing)) {
            return Err("The input is empty, or too large to learn from");
        } else if samples.len() < 2 {
            return Err("GEN gave too few inputs to learn from");
        }
        let given = Some(failing).filter(|failing| !samples.contains(failing));
        let mut rules = Rules::learn(&samples, given, is_over).ok_or_else(|| match given {
            _ if is_over() => "The time to find the format ran out",
            Some(_) if Rules::learn(&samples, None, is_over).is_some() => {
                "The input's lines are not laid out as GEN's are"
            }
            _ => "The format is not clear",
        })?;
        if self.setup.reference.is_some() && self.known.answers.borrow().are_one_for_each_line() {
            rules.take_lines_for_cases();
        }
        rules.has_slow_reference = self.known.has_slow_reference.get();
        Ok(rules)
    }

    /// The way to a small valid input may lead through invalid ones, as when values must be
    /// renumbered after a cut. So this makes the guess first, and keeps its last valid step.
    fn valid_on_the_way(
        &self,
        rules: &Rules,
        guess: Retry,
        first: &TestRun,
        shrinker: &mut Shrinker,
    ) -> Result<TestRun, String> {
        let valid = RefCell::new(first.clone());
        let retry = |cases: &[String], limits: Limits| {
            let failure = guess(cases, limits)?;
            if let Some(run) =
                failure.as_ref().filter(|it| self.setup.validate(&it.test.input).is_ok())
            {
                valid.replace(run.clone());
            }
            Ok(failure)
        };
        // A quarter of the time stays, in case the guess leads nowhere.
        let spare = shrinker.deadline.duration_since(Instant::now()) / 4;
        shrinker.deadline -= spare;
        within(rules, &retry, first.clone(), shrinker)?;
        shrinker.deadline += spare;
        Ok(valid.into_inner())
    }
}

fn within(
    rules: &Rules,
    retry: Retry,
    from: TestRun,
    shrinker: &mut Shrinker,
) -> Result<TestRun, String> {
    let (deadline, at_first_move) = (shrinker.deadline, Cell::new(0));
    let is_over = || Instant::now() > deadline || interrupted();
    let smaller = |input: &str, mut start: usize| {
        if at_first_move.get() > LONG && 3 * input.len() <= 2 * at_first_move.get() {
            start = 0;
        }
        if start == 0 {
            at_first_move.set(input.len());
        }
        Box::new(rules.smaller(input, start, &is_over)) as Box<_>
    };
    shrinker.minimise(text_of(&from), from, Steps { smaller: &smaller, retry, cases_per_file: 1 })
}

fn without_a_part(input: &str, start: usize) -> Candidates<'static> {
    if input.len() >= MOST_BYTES_TO_CUT {
        return Box::new(std::iter::empty());
    }
    let lines: Vec<String> = input.lines().map(|line| format!("{line}\n")).collect();
    let fewer_lines = shorter(&lines).into_iter().map(|lines| lines.concat());
    let fewer_words = (0..lines.len()).flat_map(move |at| {
        let with = |words: Vec<&str>| {
            format!("{}{}\n{}", lines[..at].concat(), words.join(" "), lines[at + 1..].concat())
        };
        shorter(&Vec::from_iter(lines[at].split_whitespace()))
            .into_iter()
            .map(with)
            .collect::<Vec<_>>()
    });
    let length = input.len();
    let all = fewer_lines.chain(fewer_words).enumerate().skip(start);
    Box::new(all.filter(move |(_, text)| (1..length).contains(&text.len())))
}
