//! The search for a failure.

use crate::judge::{Program, Test, TestRun, Verdict};
use crate::report;
use crate::task::{Options, Task};
use std::cell::Cell;
use std::time::{Duration, Instant};
use upsolve::term::Progress;
use upsolve::text::counted;

/// Unless the options say otherwise, a search takes the first of these times. With slow programs it
/// goes on, up to the second, since a pass of fewer cases says little.
const TIMES: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(20)];
const FEWEST_CASES: usize = 100;

/// A random test with its name, and what it counts for toward `--cases`.
pub type Drawn = (String, Test, usize);

#[derive(Default)]
pub struct Searched {
    pub failure: Option<TestRun>,
    /// The cases that passed.
    pub passed: usize,
    /// The least time that a pass took.
    pub quickest: Option<Duration>,
}

/// Runs `tests` until one fails, or the options' time or number of cases is reached.
pub fn search(
    task: &Task,
    program: &Program,
    options: &Options,
    mut tests: impl Iterator<Item = Result<Drawn, String>>,
) -> Result<Searched, String> {
    let (start, begun) = (Instant::now(), Cell::new(0));
    let next = || {
        if begun.get() > 0 && is_enough(options, begun.get(), start.elapsed()) {
            return None;
        }
        Some(tests.next()?.map(|(name, test, cases)| {
            begun.set(begun.get() + cases);
            (name, test)
        }))
    };
    let (mut searched, mut progress) = (Searched::default(), Progress::default());
    let mut scores = task.judge(std::iter::from_fn(next), &[program], false, |_, run| {
        report::warning(&run.judged, &mut progress);
        if run.judged.verdict == Verdict::Right {
            if run.judged.lacks_an_answer && options.has_a_jury() {
                return Err(format!("{} Name a REF with --ref.", run.judged.advice.concat()));
            }
            let time = run.judged.run.time_taken();
            searched.quickest = Some(searched.quickest.map_or(time, |least| least.min(time)));
            searched.passed = begun.get();
            progress.show(&format!("{} passed", counted(searched.passed, "case")));
        }
        Ok(())
    })?;
    Ok(Searched { failure: scores.remove(0).failure, ..searched })
}

fn is_enough(options: &Options, passed: usize, time: Duration) -> bool {
    match (options.cases, options.search_time) {
        (None, None) => time > TIMES[usize::from(passed < FEWEST_CASES)],
        (cases, limit) => cases.is_some_and(|it| passed >= it) || limit.is_some_and(|it| time > it),
    }
}

/// In place of a search, the input that the user gave.
pub fn given(
    task: &Task,
    program: &Program,
    options: &Options,
    name: &str,
    test: Test,
) -> Result<Searched, String> {
    search(task, program, options, [Ok((name.into(), test, 1))].into_iter())
}
