//! `upsolve bench`.

use super::command::{Command, FAILED, MISUSE, PASSED};
use super::{arguments, options};
use crate::judge::{Checker, Judged, Program, Settings, Test, Verdict, milliseconds};
use crate::problems::common::{Problem, outside_the_statement, suite};
use crate::{problems, report};
use std::time::Duration;
use upsolve::args::Args;
use upsolve::process::launch::Run;
use upsolve::term::Progress;
use upsolve::{say, warn};

pub const COMMAND: Command = Command {
    name: "bench",
    arguments: "[PROBLEM] [PROGRAM]",
    summary: "Time our solution, and yours beside it.",
    details: "For each large kind: the median CPU time, start-up included, and the peak memory.\n\
        With a PROGRAM the two take turns, and the ratio is its time over ours.\n\
        Exit status: 0, 1 if the program fails a test, 2 on misuse or a compiler's error.",
    options: &[
        ("--runs", "N", "of each program on each test (default 11)"),
        ("--cpp", "", "take the problem's C++ twin for PROGRAM"),
        ("--time-limit", "SECONDS", "of CPU time for each run (default 10)"),
        ("--memory-limit", "MB", "for each run (default 1024)"),
    ],
    words: 2,
    run,
    error: MISUSE,
};

fn run(args: &Args) -> Result<u8, String> {
    let chosen = match args.words.is_empty() && args.after_dashes.is_none() {
        true => problems::ALL.to_vec(),
        false => vec![arguments::problem(args)?],
    };
    let runs = args.number("--runs", 1..=10_000)?.unwrap_or(11);
    let settings = Settings {
        given_time: args.seconds("--time-limit")?.or(Some(Duration::from_secs(10))),
        given_megabytes: args.number("--memory-limit", 1..=1 << 20)?.or(Some(1024)),
        ..Settings::default()
    };
    let twins = args.flag("--cpp");
    if twins && (args.words.len() > 1 || args.after_dashes.is_some()) {
        return Err("expected --cpp or a PROGRAM, found both".into());
    }
    let given = options::programs(args.words.get(1..).unwrap_or_default(), args)?.pop();
    let given = given.map(|given| given.build(settings, None)).transpose()?;
    given.iter().for_each(report::compilers_warnings);
    if cfg!(debug_assertions) {
        warn!("This is a debug build, so our solutions are slower than they should be.");
    }
    let theirs =
        format!("{:>11}{:>10}{:>9}", if twins { "twin" } else { "yours" }, "memory", "ratio");
    let theirs = if twins || given.is_some() { &theirs } else { "" };
    say!("{:11}{:20}{:>9}{:>11}{:>10}{theirs}", "problem", "kind", "input", "ours", "memory");
    let mut status = PASSED;
    for problem in chosen {
        let own = problem.own_program(settings.limits(None))?;
        let name = format!("{}.cpp", problem.name);
        let twin =
            twins.then(|| Program::from_text(&name, problem.twin(), settings)).transpose()?;
        let programs = Vec::from_iter([&own].into_iter().chain(&given).chain(&twin));
        status = status.max(bench(problem, &programs, runs)?);
    }
    Ok(status)
}

fn bench(problem: &'static Problem, programs: &[&Program], runs: usize) -> Result<u8, String> {
    let mut status = PASSED;
    for kind in problem.kinds.iter().filter(|kind| !kind.is_small()) {
        let test = suite::generate(problem, kind)?;
        let mut row =
            format!("{:11}{:20}{:>6} KB", problem.name, kind.name, test.input.len() >> 10);
        let measured = measure(&Checker::BuiltIn(problem), &test, programs, runs)?;
        for measured in &measured {
            row += &match measured {
                Ok((time, memory)) => {
                    format!("{:>11}{:>10}", milliseconds(*time), report::memory(*memory))
                }
                Err(failed) => {
                    status = FAILED;
                    format!("  {} {}", report::code(failed.verdict.code()), report::cause(failed))
                }
            };
        }
        if let [Ok((ours, _)), Ok((theirs, _))] = measured[..] {
            row += &format!("{:>8.1}x", theirs.div_duration_f64(ours));
        }
        say!("{row}");
        if measured.iter().any(Result::is_err)
            && let Some(why) = outside_the_statement(problem, &String::from_utf8_lossy(&test.input))
        {
            warn!("That input is outside the statement, so a right program may fail on it: {why}");
        }
    }
    Ok(status)
}

/// A median time and a peak memory, or the run that failed.
type Measured = Result<(Duration, Option<u64>), Box<Judged>>;

/// The programs take turns, so that a change in the machine's load meets both.
fn measure(
    checker: &Checker,
    test: &Test,
    programs: &[&Program],
    runs: usize,
) -> Result<Vec<Measured>, String> {
    let mut samples: Vec<Result<Vec<_>, Box<Judged>>> =
        programs.iter().map(|_| Ok(Vec::new())).collect();
    let mut progress = Progress::default();
    for run in 1..=runs {
        progress.show(&format!("Run {run} of {runs}"));
        for (program, sample) in programs.iter().zip(&mut samples) {
            let Ok(outcomes) = sample else { continue };
            match checker.judge(test, program, program.limits(), None)? {
                judged if judged.verdict == Verdict::Right => {
                    outcomes.push(Run { stdout: Vec::new(), ..judged.run })
                }
                failed => *sample = Err(Box::new(failed)),
            }
        }
    }
    let summarise = |mut outcomes: Vec<Run>| {
        outcomes.sort_by_key(|outcome| outcome.cpu_time);
        (
            outcomes[runs / 2].cpu_time,
            outcomes.iter().filter_map(|outcome| outcome.peak_memory).max(),
        )
    };
    Ok(samples.into_iter().map(|sample| sample.map(summarise)).collect())
}
