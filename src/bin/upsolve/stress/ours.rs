//! `stress` on one of our problems. Each has a validator, so no smaller input is a guess.

use super::Found;
use super::search::{self, Drawn};
use super::shrink::{Shrinker, Steps};
use crate::judge::cases::Case;
use crate::judge::{Program, Test, TestRun, Verdict};
use crate::problems::common::suite::{self, SEED};
use crate::problems::common::{Inputs, Kind, Problem};
use crate::task::{Options, Task, given_input};
use upsolve::process::launch::Limits;
use upsolve::rng::Rng;
use upsolve::say;
use upsolve::text::{self, counted, printable};

pub fn stress(
    problem: &'static Problem,
    task: &Task,
    program: &Program,
    options: &Options,
) -> Result<Option<Found>, String> {
    let ours = Ours { problem, task, program, inputs: options.inputs() };
    let (seed, mut is_large) = (options.seed, true);
    let failure = if let Some(path) = &options.input {
        let case = Case { answer: None, ..given_input(path)? };
        let name = printable(&case.name, 200);
        let cases = text::decode(&case.read()?.input).and_then(|input| problem.cases(&input));
        let test = ours.test(&cases.map_err(|fault| format!("{name}: {fault}"))?, true)?;
        let failure = search::given(task, program, options, &name, test)?.failure;
        if failure.is_none() {
            say!("It passes {name}, so there is nothing to shrink.");
        }
        failure
    } else {
        let searched = search::search(task, program, options, ours.small_tests(seed))?;
        is_large = searched.failure.is_none();
        if is_large {
            say!("Seed {seed}: passed all {}.", counted(searched.passed, "small case"));
        }
        match searched.failure {
            // Our own solution gives the answers to the large tests.
            None if !options.programs.is_empty() => ours.failure_on_a_large_test()?,
            failure => failure,
        }
    };
    let Some(first) = failure else { return Ok(None) };
    let seed = if is_large { String::new() } else { format!("Seed {seed}: ") };
    say!("{seed}{} on {}, {}.", first.judged.code(), first.name, ours.size(&first));
    let mut failure = ours.shrink(first, is_large, options)?;
    if failure.test.answer.is_none() {
        // Its checker needs no answer, but the user wants to see one.
        failure.test = problem.large_test(failure.test.input)?;
    }
    Ok(Some(Found { failure, guess: None }))
}

struct Ours<'a> {
    problem: &'static Problem,
    task: &'a Task,
    program: &'a Program,
    inputs: Inputs,
}

impl Ours<'_> {
    /// Only the fast solution can answer a large one.
    fn test(&self, cases: &[String], is_large: bool) -> Result<Test, String> {
        match is_large {
            true => self.problem.large_test(self.problem.input(cases).into()),
            false => Ok(self.problem.small_test(cases)),
        }
    }

    fn run(&self, name: &str, test: Test, limits: Limits) -> Result<TestRun, String> {
        let judged = self.task.checker.judge(&test, self.program, limits, None)?;
        Ok(TestRun { name: name.into(), test, judged })
    }

    fn cases(&self, run: &TestRun) -> Vec<String> {
        self.problem.cases(&String::from_utf8_lossy(&run.test.input)).expect("we wrote the input")
    }

    fn size(&self, run: &TestRun) -> String {
        let cases = counted(self.cases(run).len(), "case");
        format!("{cases} of {}", counted(run.test.input.len(), "byte"))
    }

    /// The small kinds in turn.
    fn small_tests(&self, seed: u64) -> impl Iterator<Item = Result<Drawn, String>> {
        let mut rng = Rng::new(seed);
        let of_kind = move |kind: &'static Kind| {
            self.inputs.files(self.problem, kind.generate(&mut rng)).into_iter().map(|cases| {
                let name = format!("an input of kind {}", kind.name);
                Ok((name, self.test(&cases, false)?, self.inputs.questions(self.problem, &cases)))
            })
        };
        self.problem.kinds.iter().filter(|kind| kind.is_small()).cycle().flat_map(of_kind)
    }

    /// Looks for overflows and short arrays. Being slow or big here is no bug that shrinking could
    /// show, and a plain solver under test may well be both.
    fn failure_on_a_large_test(&self) -> Result<Option<TestRun>, String> {
        for kind in self.problem.kinds.iter().filter(|kind| !kind.is_small()) {
            let name = format!("the large kind {}", kind.name);
            for cases in
                suite::first_files(self.problem, self.inputs, kind.generate(&mut Rng::new(SEED)))
            {
                let run = self.run(&name, self.test(&cases, true)?, self.program.limits())?;
                match run.judged.verdict {
                    Verdict::Right => {}
                    Verdict::TimeLimit | Verdict::MemoryLimit => {
                        say!(
                            "The large kind {} is not checked, since it passed a limit.",
                            kind.name
                        );
                        break;
                    }
                    _ => return Ok(Some(run)),
                }
            }
        }
        Ok(None)
    }

    fn shrink(&self, first: TestRun, is_large: bool, options: &Options) -> Result<TestRun, String> {
        let sample = suite::stored(self.problem).swap_remove(0).test;
        let on_the_sample = match first.judged.verdict {
            Verdict::TimeLimit => {
                Some(self.run("", sample, self.program.limits())?.judged.run.time_taken())
            }
            _ => None,
        };
        let Some(mut shrinker) = Shrinker::after(&first, self.program, on_the_sample, options)
        else {
            return Ok(first);
        };
        let retry = |cases: &[String], limits: Limits| {
            self.run(&first.name, self.test(cases, is_large)?, limits).map(Some)
        };
        let smaller = |case: &str, start: usize| (self.problem.smaller)(case, start);
        let cases_per_file = self.inputs.cases_per_file(self.problem);
        let steps = Steps { smaller: &smaller, retry: &retry, cases_per_file };
        let shrunk = shrinker.minimise(self.cases(&first), first.clone(), steps)?;
        let again = || retry(&self.cases(&shrunk), self.program.limits());
        let Some(last) = shrinker.confirm(&first, &shrunk, again)? else { return Ok(first) };
        say!("Shrunk to {} {}.", self.size(&last), shrinker.effort());
        if self.cases(&last).len() > 1 && !shrinker.is_over() && on_the_sample.is_none() {
            say!("It takes more than one case. Is some state not reset between cases?");
        }
        Ok(last)
    }
}
