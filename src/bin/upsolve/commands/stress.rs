//! `upsolve stress`.

use super::{Command, FAILED, MEMORY_LIMIT, MISUSE, PASSED, TIME_LIMIT};
use crate::judge::{Judged, Test, Verdict};
use crate::problem::Problem;
use crate::program::Program;
use crate::report::{self, counted};
use crate::shrink::{Failure, shrink};
use std::time::{Duration, Instant};
use upsolve::args::Args;
use upsolve::process::Limits;
use upsolve::rng::{Rng, fresh_seed};
use upsolve::say;
use upsolve::term::Progress;

const SEARCH_TIME: Duration = Duration::from_secs(5);
const SHRINK_TIME: Duration = Duration::from_secs(12);

pub const COMMAND: Command = Command {
    name: "stress",
    arguments: "PROBLEM [PROGRAM]",
    summary: "Find a failing input and shrink it.",
    details: "Small random inputs run against the slow solver. The first failure is shrunk, for 12 s at\n\
        most, to an input that is still valid.\n\
        Exit status: 0 if all pass, 1 if the program fails, 2 on misuse or a compiler's error.",
    options: &[
        ("--seed", "N", "the same seed gives the same inputs (default: a fresh one)"),
        ("--save", "FILE", "where the shrunk input goes (default: a temporary file)"),
        ("--seconds", "SECONDS", "how long to search (default 5)"),
        ("--cases", "N", "search until this many cases have passed, not by the clock"),
        TIME_LIMIT,
        MEMORY_LIMIT,
    ],
    words: 2,
    run,
    error: MISUSE,
};

fn run(args: &Args) -> Result<u8, String> {
    let (problem, limits) = (super::problem(args)?, super::problem_limits(args)?);
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(fresh_seed);
    let most_cases = args.number("--cases", 1..=usize::MAX)?;
    let time = args.seconds("--seconds")?.or(most_cases.is_none().then_some(SEARCH_TIME));
    let program = super::program(args, problem, limits)?;
    let judge = |cases: &[String]| Test::small(problem, cases).run(&program, limits);

    let start = Instant::now();
    let enough = |passed| {
        most_cases.is_some_and(|most| passed >= most)
            || time.is_some_and(|time| start.elapsed() > time)
    };
    let Some(failure) = search(problem, seed, enough, judge)? else { return Ok(PASSED) };

    let Failure { cases, judged } = shrink_and_confirm(problem, failure, &program, limits)?;
    let test = Test::small(problem, &cases).with_an_answer()?;
    say!("");
    report::failure(&test, &judged, &program, limits);
    super::save_input(problem, &test.input, args.text("--save"))?;
    Ok(FAILED)
}

fn shrink_and_confirm(
    problem: &'static Problem,
    first: Failure,
    program: &Program,
    limits: Limits,
) -> Result<Failure, String> {
    // A hang on a smaller input must not use up the time, so these runs get a shorter limit.
    let needed = match first.judged.verdict {
        Verdict::TimeLimit => Duration::ZERO,
        _ => 5 * first.judged.outcome.time,
    };
    let hurried = Limits { time: limits.time.map(|time| needed.clamp(time / 5, time)), ..limits };
    let (mut progress, mut runs, deadline) = (Progress::default(), 0, Instant::now() + SHRINK_TIME);
    let Failure { cases, .. } = shrink(problem, first.clone(), deadline, &mut |cases| {
        runs += 1;
        progress.show(&format!("Shrinking: run {runs}"));
        Test::small(problem, cases).run(program, hurried)
    })?;
    progress.clear();
    let finished = Instant::now() < deadline;

    let judged = Test::small(problem, &cases).run(program, limits)?;
    if judged.verdict == Verdict::Right {
        say!(
            "Not shrunk: a smaller input passed when it ran again. Is the program slow, or random?"
        );
        return Ok(first);
    }
    let ending = if finished { "" } else { ", when the time ran out" };
    say!("Shrunk to {} in {}{ending}.", size(problem, &cases), counted(runs, "run"));
    if cases.len() > 1 && finished && judged.verdict != Verdict::TimeLimit {
        say!("It takes more than one case. Is some state not reset between cases?");
    }
    Ok(Failure { cases, judged })
}

/// Runs the small kinds in turn until one fails or `enough` cases have passed.
fn search(
    problem: &Problem,
    seed: u64,
    enough: impl Fn(usize) -> bool,
    judge: impl Fn(&[String]) -> Result<Judged, String>,
) -> Result<Option<Failure>, String> {
    let (mut rng, mut progress, mut passed) = (Rng::new(seed), Progress::default(), 0);
    for kind in problem.kinds.iter().filter(|kind| kind.is_small()).cycle() {
        progress.show(&format!("Seed {seed}: {} passed", counted(passed, "case")));
        let cases = kind.generate(&mut rng);
        let judged = judge(&cases)?;
        if judged.verdict != Verdict::Right {
            progress.clear();
            let (code, size) = (judged.verdict.code(), size(problem, &cases));
            say!("Seed {seed}: {code} on an input of kind {}, {size}.", kind.name);
            return Ok(Some(Failure { cases, judged }));
        }
        passed += cases.len();
        if enough(passed) {
            break;
        }
    }
    progress.clear();
    say!(
        "Seed {seed}: passed all {}. `upsolve test` has the large ones.",
        counted(passed, "small case")
    );
    Ok(None)
}

fn size(problem: &Problem, cases: &[String]) -> String {
    format!("{} of {}", counted(cases.len(), "case"), counted(problem.input(cases).len(), "byte"))
}
