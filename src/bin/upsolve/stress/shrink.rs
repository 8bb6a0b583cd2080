//! Shrinking a failing input: first to the fewest cases, then each case to its simplest.
//!
//! Starting a program can cost a hundred times what a small case does. So the candidates for one
//! case run many at a time, as one input, and only a suspect is run alone.

use crate::judge::{Program, TestRun, Verdict};
use crate::problems::common::Candidates;
use crate::problems::common::smaller::shorter;
use crate::task::Options;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};
use upsolve::process::launch::Limits;
use upsolve::process::{catch_interrupt, interrupted};
use upsolve::say;
use upsolve::term::Progress;
use upsolve::text::counted;

/// The most candidates, and roughly the most bytes, in one run.
const BATCH: usize = 200;
const BATCH_BYTES: usize = 4000;

/// A run on a smaller input, or `None` if that turns out unfit.
pub type Retried = Result<Option<TestRun>, String>;

/// How a failure gets simpler.
pub struct Steps<'a, 'b> {
    /// The candidates for a case, from some place on.
    pub smaller: &'a dyn Fn(&str, usize) -> Candidates<'b>,
    pub retry: &'a dyn Fn(&[String], Limits) -> Retried,
    pub cases_per_file: usize,
}

/// It runs candidates until its time is up.
pub struct Shrinker {
    pub deadline: Instant,
    pub progress: Progress,
    /// A few times a healthy run, so that hangs cost little.
    limits: Limits,
    runs: usize,
}

impl Shrinker {
    /// `None` if the `first` failure is not worth shrinking. After a TLE, `passing_time` is that of
    /// a run that did not hang.
    pub fn after(
        first: &TestRun,
        program: &Program,
        passing_time: Option<Duration>,
        options: &Options,
    ) -> Option<Shrinker> {
        // There is now something to lose, so Ctrl-C only ends the shrinking.
        catch_interrupt();
        let limit = program.limits().time();
        let healthy = match first.judged.verdict {
            _ if first.judged.checker_failure().is_some() => return None,
            Verdict::MemoryLimit if program.cannot_fit => {
                say!("Not shrunk: the memory limit is too low for any input.");
                return None;
            }
            Verdict::TimeLimit => passing_time.unwrap_or(limit / 30),
            _ => first.judged.run.time_taken(),
        };
        let least = (limit / 5).min(Duration::from_millis(200));
        let limits = program.limits().hurried((3 * healthy).max(least));
        let deadline = Instant::now() + options.shrink_time;
        Some(Shrinker { deadline, progress: Progress::default(), limits, runs: 0 })
    }

    /// Whether its time is up, or the user has pressed Ctrl-C.
    pub fn is_over(&self) -> bool {
        Instant::now() > self.deadline || interrupted()
    }

    /// What `run` gives under our shorter limits, if that is a failure.
    pub fn fails(&mut self, run: impl FnOnce(Limits) -> Retried) -> Retried {
        if self.is_over() {
            return Ok(None);
        }
        self.runs += 1;
        self.progress.show(&format!("Shrinking: run {}", self.runs));
        Ok(run(self.limits)?.filter(|run| run.judged.verdict != Verdict::Right))
    }

    /// The simplest failure that `steps` lead to from `best`, whose input has these `cases`.
    pub fn minimise(
        &mut self,
        cases: Vec<String>,
        best: TestRun,
        steps: Steps,
    ) -> Result<TestRun, String> {
        let mut descent = Descent { shrinker: self, steps, cases, best, tried: HashSet::new() };
        descent.shortest_first()?;
        while descent.fewer_cases()? || descent.simpler_cases()? {}
        Ok(descent.best)
    }

    /// The `shrunk` failure, if it fails `again` under the real limits. Otherwise it says why not.
    pub fn confirm(
        &mut self,
        first: &TestRun,
        shrunk: &TestRun,
        again: impl FnOnce() -> Retried,
    ) -> Retried {
        self.progress.clear();
        if shrunk.test.input == first.test.input {
            say!("No simpler input failed {}.", self.effort());
            return Ok(None);
        }
        let confirmed = again()?.filter(|run| run.judged.verdict != Verdict::Right);
        match (&confirmed, first.judged.verdict) {
            (Some(_), _) => {}
            (_, Verdict::TimeLimit) => say!("It is slow on smaller inputs too, but ends in time."),
            _ => say!("A smaller input passed on a second run. Is the program random?"),
        }
        Ok(confirmed)
    }

    /// Such as `in 20 runs`, with what cut them short.
    pub fn effort(&self) -> String {
        let ending = match self.is_over() {
            true if interrupted() => ", when Ctrl-C stopped it",
            true => ", when the time of --shrink-seconds ran out",
            false => "",
        };
        format!("in {}{ending}", counted(self.runs, "run"))
    }
}

struct Descent<'a, 'b> {
    shrinker: &'a mut Shrinker,
    steps: Steps<'a, 'b>,
    /// Those of the best failure so far.
    cases: Vec<String>,
    best: TestRun,
    /// Hashes, since the candidates themselves may be large.
    tried: HashSet<u64>,
}

impl Descent<'_, '_> {
    fn fails(&mut self, cases: &[String]) -> Retried {
        self.shrinker.fails(|limits| (self.steps.retry)(cases, limits))
    }

    /// Makes `cases` the best if the program fails on them.
    fn adopt(&mut self, cases: Vec<String>) -> Result<bool, String> {
        let hash = self.tried.hasher().hash_one(&cases);
        if cases.is_empty() || cases == self.cases || !self.tried.insert(hash) {
            return Ok(false);
        }
        // Any other fault is worth following, but a new time-out may be only a busy machine.
        let was_slow = self.best.judged.verdict == Verdict::TimeLimit;
        let is_slow = |run: &TestRun| run.judged.verdict == Verdict::TimeLimit;
        let Some(failure) = self.fails(&cases)?.filter(|run| was_slow || !is_slow(run)) else {
            return Ok(false);
        };
        (self.cases, self.best) = (cases, failure);
        Ok(true)
    }

    /// So that the first wrong answer is that of the shortest case which has one.
    fn shortest_first(&mut self) -> Result<bool, String> {
        let mut cases = self.cases.clone();
        cases.sort_by_key(String::len);
        self.adopt(cases)
    }

    fn fewer_cases(&mut self) -> Result<bool, String> {
        let cases = self.cases.clone();
        let mut candidates = Vec::new();
        if let Some(wrong) = self.best.judged.wrong_case().map(|wrong| wrong.index) {
            // Alone, after one other case (whose state may linger), and after all of them.
            let starts = [wrong, wrong.saturating_sub(1), 0];
            candidates.extend(starts.map(|start| cases[start..=wrong].to_vec()));
        }
        candidates.extend(shorter(&cases));
        for candidate in candidates {
            if candidate.len() < cases.len() && self.adopt(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn simpler_cases(&mut self) -> Result<bool, String> {
        let mut progressed = false;
        for at in (0..self.cases.len()).rev() {
            // Going on from each success spares trying the same bold changes again and again.
            let (mut start, mut repeats) = (0, 0);
            while let Some(found) = self.first_failing(at, start)? {
                // One timid change, such as "one less", must not take all the turns.
                repeats = if found == start { repeats + 1 } else { 0 };
                (start, progressed) = (found + usize::from(repeats % 4 == 3), true);
            }
        }
        Ok(progressed)
    }

    /// Adopts the first failing candidate for case `at` from place `start` on, and tells its place.
    fn first_failing(&mut self, at: usize, start: usize) -> Result<Option<usize>, String> {
        let fitting = BATCH_BYTES / self.cases[at].len().max(1);
        // In a batch, other cases would disturb a fault that needs several. And each run that
        // ends in a time-out takes long, so there the run that only finds a suspect does not pay.
        let alone = self.cases.len() > 1 || self.best.judged.verdict == Verdict::TimeLimit;
        let most = BATCH.min(self.steps.cases_per_file);
        let size = if alone { 1 } else { fitting.clamp(1, most) };
        let mut candidates = (self.steps.smaller)(&self.cases[at], start).peekable();
        while candidates.peek().is_some() && !self.shrinker.is_over() {
            let (places, batch): (Vec<_>, Vec<_>) = candidates.by_ref().take(size).unzip();
            if let Some(found) = self.search(at, &batch)? {
                return Ok(Some(places[found]));
            }
        }
        Ok(None)
    }

    fn search(&mut self, at: usize, batch: &[String]) -> Result<Option<usize>, String> {
        if let [candidate] = batch {
            let mut cases = self.cases.clone();
            cases[at] = candidate.clone();
            return Ok(self.adopt(cases)?.then_some(0));
        }
        let Some(TestRun { judged, .. }) = self.fails(batch)? else { return Ok(None) };
        if let Some(suspect) = judged.wrong_case().map(|wrong| wrong.index)
            && self.search(at, &batch[suspect..=suspect])?.is_some()
        {
            return Ok(Some(suspect));
        }
        let (first, second) = batch.split_at(batch.len() / 2);
        match self.search(at, first)? {
            None => Ok(self.search(at, second)?.map(|found| first.len() + found)),
            found => Ok(found),
        }
    }
}
