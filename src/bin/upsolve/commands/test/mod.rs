//! `upsolve test`.

mod one;
mod several;
mod watch;

use super::command::{Command, FAILED, MISUSE, PASSED, heading};
use super::options::{self, names::*};
use crate::task::Task;
use upsolve::args::Args;
use upsolve::text::printable;

pub const COMMAND: Command = Command {
    name: "test",
    arguments: "[PROBLEM] [PROGRAM...]",
    summary: "Run a program on a folder's cases, or on our tests.

  upsolve test sol.cpp                    on the cases here, beside it, and in folders such as tests
  upsolve test poker sol.cpp              at one of our problems
  upsolve test --data secret a.cpp b.py   one row for each program",
    details: "Each test gets AC, WA, TLE, MLE, RE or OLE. It stops at the first failure, and shows it.\n\
        Exit status: 0 if all pass, 1 if a program fails, and 2 on misuse, an input with no answer,\n\
        a checker's failure, or the compiler's error of a single program.",
    options: &[
        heading("Which tests"),
        DATA,
        ONLY,
        INPUT,
        ALL,
        BEYOND,
        heading("Judging an output"),
        COMPARE,
        IGNORE_CASE,
        TOLERANCE,
        CHECKER,
        INTERACTOR,
        CONVENTION,
        heading(
            "Running the program (Java, Python and --debug get more than the statement's limits)",
        ),
        STATEMENT_TIME,
        STATEMENT_MEMORY,
        TIME_LIMIT,
        MEMORY_LIMIT,
        FILES,
        DEBUG,
        heading("For the next time"),
        WATCH,
        REMEMBER,
    ],
    words: usize::MAX,
    run: |typed| if typed.flag(WATCH.0) { watch::run(typed) } else { once(typed) },
    error: MISUSE,
};

fn once(typed: &Args) -> Result<u8, String> {
    let options = options::of(typed, &COMMAND)?;
    let (mut task, entries) = Task::for_test(&options)?;
    options::remember_if_asked(typed, &options)?;
    let scores = match &entries[..] {
        [Ok(program)] => one::run(&mut task, program, &options)?,
        _ => several::run(&mut task, &entries, &options)?,
    };
    if let Some(why) = scores.iter().find_map(|score| score.checker_failure.clone()) {
        return Err(why);
    }
    // To a script, an input that nothing could judge must not look like a pass.
    if let Some(score) = scores.iter().find(|score| !score.unanswered.is_empty()) {
        let names = printable(&score.unanswered.join(", "), 200);
        return Err(format!("not judged, since the expected output is missing: {names}"));
    }
    let all_pass = scores.len() == entries.len() && scores.iter().all(|it| it.failure.is_none());
    Ok(if all_pass { PASSED } else { FAILED })
}

/// To follow the final count.
fn left_out(task: &Task) -> String {
    task.tests.left_out.as_ref().map_or(String::new(), |files| format!(" Left out: {files}"))
}
