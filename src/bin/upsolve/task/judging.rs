//! The one loop in which programs meet tests.

use super::Task;
use crate::judge::{Program, Test, TestRun, Verdict};
use crate::report;
use std::time::Duration;

/// How one program has done.
#[derive(Default)]
pub struct Score {
    pub runs: usize,
    pub passed: usize,
    /// The tests on which it ended well, and that nothing could judge.
    pub unanswered: Vec<String>,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
    /// The first.
    pub failure: Option<TestRun>,
    /// The checker's own failure on an output of this program's.
    pub checker_failure: Option<String>,
}

pub enum Outcome {
    Passed,
    /// It ended well, and there is no answer.
    Unanswered,
    Failed,
}

impl Task {
    /// Runs each program on each test, up to its first failure unless it `goes_on`. It goes test by
    /// test, so that each is made once and only one is held. `tell` hears of each run at once.
    pub fn judge(
        &self,
        mut tests: impl Iterator<Item = Result<(String, Test), String>>,
        programs: &[&Program],
        goes_on: bool,
        mut tell: impl FnMut(Outcome, &TestRun) -> Result<(), String>,
    ) -> Result<Vec<Score>, String> {
        let mut scores = Vec::from_iter(programs.iter().map(|_| Score::default()));
        let is_in =
            |score: &Score| score.checker_failure.is_none() && (goes_on || score.failure.is_none());
        let mut has_warned = false;
        while scores.iter().any(is_in)
            && let Some((name, test)) = tests.next().transpose()?
        {
            for (program, score) in programs.iter().zip(&mut scores).filter(|(_, it)| is_in(it)) {
                let judged = self.checker.judge(&test, program, program.limits(), None);
                let mut judged = judged.map_err(|error| format!("on {name}: {error}"))?;
                let stray = self.problem.and_then(|_| report::stray_white_space(&judged));
                // Only the first is passed on, since later ones would say the same.
                judged.warning = judged.warning.or(stray).filter(|_| !has_warned);
                has_warned |= judged.warning.is_some();
                let run = TestRun { name: name.clone(), test: test.clone(), judged };
                tell(score.add(&run), &run)?;
            }
        }
        Ok(scores)
    }
}

impl Score {
    fn add(&mut self, run: &TestRun) -> Outcome {
        let TestRun { name, judged, .. } = run;
        self.runs += 1;
        self.slowest = self.slowest.max(judged.run.cpu_time);
        self.peak_memory = self.peak_memory.max(judged.run.peak_memory);
        self.checker_failure = judged.checker_failure().map(|why| format!("on {name}: {why}"));
        if judged.verdict != Verdict::Right {
            self.failure.get_or_insert_with(|| run.clone());
            Outcome::Failed
        } else if !judged.lacks_an_answer {
            self.passed += 1;
            Outcome::Passed
        } else {
            self.unanswered.push(name.clone());
            Outcome::Unanswered
        }
    }
}
