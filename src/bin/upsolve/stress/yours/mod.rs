//! `stress` on a problem that is not ours, known only through the user's programs.
//!
//! 1. The search finds a failure among GEN's inputs.
//! 2. `draw` looks for a shorter one among them. That one is valid too.
//! 3. `by_format` shrinks it further. Without a validator the result is only a guess.

mod answers;
mod by_format;
mod draw;
mod generator;
mod setup;

use super::Found;
use super::search::{self, Drawn, Searched};
use super::shrink::{Retried, Shrinker};
use crate::judge::{Attempt, Judged, Program, Test, TestRun, Verdict};
use crate::report::save::Destination;
use crate::task::{Helpers, Options, Task, given_input};
use answers::Answers;
use draw::Samples;
use setup::Setup;
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use upsolve::process::launch::Limits;
use upsolve::text::{counted, printable};
use upsolve::{say, warn};

/// A failure of so many bytes is small enough to read.
const SMALL: usize = 30;
/// How many of GEN's inputs REF answers before a user's file is shrunk, and for how long at most.
const WARM_UP: (usize, Duration) = (20, Duration::from_secs(3));
/// A user's file may be far too large for REF. After this long the answer beside it is taken.
const REF_TIME_FOR_A_FILE: Duration = Duration::from_secs(5);
/// A REF that writes a file and prints nothing for so many seeds gives its answers in that file.
const SILENT_SEEDS: u64 = 5;
/// A GEN that crashes for so many seeds in a row has stopped working.
const MOST_CRASHES: usize = 500;

pub fn stress(
    helpers: Helpers,
    task: &Task,
    program: &Program,
    options: &Options,
) -> Result<Option<Found>, String> {
    let setup = Arc::new(Setup::new(helpers, options)?);
    let yours = Yours { setup, task, program, known: Knowledge::default() };
    let Searched { failure, quickest, .. } = match &options.input {
        Some(path) => yours.try_the_file(path, options)?,
        None => yours.search(options)?,
    };
    let Some(first) = failure else { return Ok(None) };
    let Some(mut shrinker) = Shrinker::after(&first, program, quickest, options) else {
        return Ok(Some(Found { failure: first, guess: None }));
    };
    let is_given = options.input.is_some();
    let failure = yours.smallest_of_gen(first, is_given, &mut shrinker)?;
    let has_a_validator = yours.setup.validator.is_some();
    let smaller = match failure.test.input.len() > SMALL || is_given || has_a_validator {
        true => yours.shrink_by_format(&failure, &mut shrinker)?,
        false => None,
    };
    Ok(Some(match smaller {
        Some(failure) if has_a_validator => Found { failure, guess: None },
        guess => Found { failure, guess },
    }))
}

struct Yours<'a> {
    setup: Arc<Setup>,
    task: &'a Task,
    program: &'a Program,
    known: Knowledge,
}

/// What GEN's inputs and REF's answers have shown so far.
#[derive(Default)]
struct Knowledge {
    samples: RefCell<Samples>,
    answers: RefCell<Answers>,
    /// The longest that REF has taken.
    reference_time: Cell<Duration>,
    /// Whether REF has printed anything.
    has_answered: Cell<bool>,
    /// Whether REF could not answer the user's own file.
    has_slow_reference: Cell<bool>,
    /// The seeds that the search has used, and those on which GEN crashed.
    turns: Cell<u64>,
    crashes: Cell<usize>,
}

impl Yours<'_> {
    fn search(&self, options: &Options) -> Result<Searched, String> {
        let searched = search::search(self.task, self.program, options, self.tests())?;
        if let crashes @ 1.. = self.known.crashes.get() {
            say!("GEN crashed on {}, which gave no input.", counted(crashes, "seed"));
        }
        if let Some(TestRun { test, judged, .. }) = &searched.failure {
            let seed = self.setup.seed_of(self.known.turns.get() - 1);
            say!("{} on an input that {}.", judged.code(), self.origin(seed, test));
        } else {
            let (seed, cases) = (options.seed, counted(searched.passed, "case"));
            match self.has_judged(options)? {
                true => say!("Seed {seed}: passed all {cases}."),
                false => say!("Seed {seed}: no crash and no TLE in {cases}. No output was judged."),
            }
        }
        Ok(searched)
    }

    /// After no failure: whether the outputs were judged at all.
    fn has_judged(&self, options: &Options) -> Result<bool, String> {
        match &self.setup.reference {
            Some(reference) if !self.known.has_answered.get() && !options.has_a_jury() => {
                Err(format!(
                    "{} printed nothing for any input, so nothing was judged. If it writes a file, add \
                --files IN,OUT",
                    reference.title
                ))
            }
            reference => Ok(reference.is_some() || options.has_a_jury()),
        }
    }

    /// The size of a generated test, with its seed only if that gives it again.
    fn origin(&self, seed: u64, test: &Test) -> String {
        let size = counted(test.input.len(), "byte");
        // A GEN of few inputs may print the same one by chance.
        let tries = if test.input.len() > SMALL { 1 } else { 5 };
        match (0..tries).all(|_| matches!(self.setup.input(seed), Ok(Ok(it)) if it == test.input)) {
            true => format!("has {size}. --seed {seed} repeats it"),
            false => format!("has {size}. GEN ignores its seed, so keep the saved file"),
        }
    }

    /// GEN's inputs in the order of their seeds, with REF's answers.
    fn tests(&self) -> impl Iterator<Item = Result<Drawn, String>> {
        let make = |setup: &Setup, seed: u64| {
            Ok(setup.input(seed)?.map(|mut input| {
                let answered =
                    setup.make_valid(&mut input).and_then(|()| setup.answer(&input, None));
                (seed, input, answered)
            }))
        };
        let mut in_a_row = 0;
        let not_crashed = self.setup.ahead(0, make, || false).filter_map(move |made| {
            self.known.turns.update(|turns| turns + 1);
            let has_crashed = matches!(made, Ok(Err(_)));
            self.known.crashes.update(|crashes| crashes + usize::from(has_crashed));
            in_a_row = if has_crashed { in_a_row + 1 } else { 0 };
            (!has_crashed || in_a_row >= MOST_CRASHES).then(|| made.and_then(|made| made))
        });
        not_crashed.map(|made| {
            let (seed, input, answered) = made?;
            let mut test = Test { input, answer: None };
            let answered = answered.or_else(|error| {
                Destination::temporary("stress")?.save(&test)?;
                Err(format!("on the input of seed {seed}: {error}"))
            })?;
            test.answer = answered.map(|answered| self.note(&test.input, answered)).transpose()?;
            self.known.samples.borrow_mut().add(&test.input);
            Ok((format!("GEN's input for seed {seed}"), test, 1))
        })
    }

    /// Takes in what REF made of an input that is known to be valid, and gives the answer.
    fn note(&self, input: &[u8], answered: Attempt) -> Result<Vec<u8>, String> {
        if let Some(advice) = answered.advice.filter(|_| !self.known.has_answered.get()) {
            let inputs = (1..SILENT_SEEDS).map(|turn| self.setup.input(self.setup.seed_of(turn)));
            let mut attempts =
                inputs.flatten().flatten().flat_map(|it| self.setup.answer(&it, None));
            if attempts.all(|attempt| attempt.is_some_and(|it| it.advice.is_some())) {
                return Err(format!("REF gives no answer. {advice}"));
            }
        }
        self.known.has_answered.update(|has| has || !answered.output.trim_ascii().is_empty());
        self.known.answers.borrow_mut().add(input, &answered.output);
        self.known.reference_time.update(|time| time.max(answered.run.time_taken()));
        Ok(answered.output)
    }

    fn try_the_file(&self, path: &Path, options: &Options) -> Result<Searched, String> {
        // The guess must know what REF's answers look like.
        let start = Instant::now();
        let mut warm_up = self.tests().take(WARM_UP.0).take_while(|_| start.elapsed() < WARM_UP.1);
        warm_up.try_for_each(|test| test.map(drop))?;
        let case = given_input(path)?;
        let (name, Test { mut input, answer: saved }) =
            (printable(&case.name, 200), case.read()?.tidied());
        self.setup.make_valid(&mut input).map_err(|error| format!("on {name}: {error}"))?;
        let time = saved.is_some().then_some(REF_TIME_FOR_A_FILE);
        let answer = match (self.setup.answer(&input, time), saved.clone()) {
            (Ok(None), beside) => beside,
            (Ok(Some(answered)), _) => Some(self.note(&input, answered)?),
            (Err(_), Some(beside)) => {
                warn!("REF cannot answer {name}, so the answer beside it is taken.");
                self.known.has_slow_reference.set(true);
                Some(beside)
            }
            (Err(error), None) => {
                return Err(format!(
                    "on {name}: {error}\nIf you have its answer, put that in the .ans beside it."
                ));
            }
        };
        let judge = |answer: Option<Vec<u8>>| {
            search::given(
                self.task,
                self.program,
                options,
                &name,
                Test { input: input.clone(), answer },
            )
        };
        let (is_disputed, searched) = (saved.is_some() && saved != answer, judge(answer)?);
        if let Some(TestRun { test, judged, .. }) = &searched.failure {
            say!("{} on {name}, {}.", judged.code(), counted(test.input.len(), "byte"));
        } else if is_disputed && judge(saved.clone())?.failure.is_some() {
            return Err(format!(
                "on {name}, the program agrees with REF, and both differ from the answer beside it"
            ));
        } else if saved.is_some() || self.has_judged(options)? {
            say!("It passes {name}, so there is nothing to shrink.");
        } else {
            say!("No crash and no TLE on {name}. No output was judged.");
        }
        Ok(searched)
    }

    /// The program's run on `input`, if REF answers that and the program fails as it did at `first`.
    /// Another verdict, or a crash of another sort, may come from a rule that we have broken.
    fn retry(&self, first: &TestRun, input: &[u8], limits: Limits) -> Retried {
        let (setup, checker) = (&self.setup, &self.task.checker);
        let time = Some((3 * self.known.reference_time.get()).max(Duration::from_millis(500)));
        // REF runs meanwhile, so the first answer's length must do for the limit on the output.
        let mut test = Test { input: input.into(), answer: first.test.answer.clone() };
        let (answered, attempt) = thread::scope(|scope| {
            let answered = scope.spawn(|| setup.answer(input, time));
            let attempt = checker.attempt_early(&test, self.program, limits);
            (answered.join(), attempt)
        });
        let Ok(Ok(answered)) = answered else { return Ok(None) };
        test.answer = answered.map(|answered| answered.output);
        // The search has gone well so far, so a checker's trouble here is the input's doing.
        let Ok(judged) = checker.judge(&test, self.program, limits, attempt?) else {
            return Ok(None);
        };
        let ending = |judged: &Judged| {
            (judged.code(), (judged.verdict == Verdict::RuntimeError).then_some(judged.run.end))
        };
        let is_alike = ending(&judged) == ending(&first.judged);
        Ok(is_alike.then(|| TestRun { name: first.name.clone(), test, judged }))
    }
}
