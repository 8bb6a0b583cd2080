//! `upsolve stress`.

use super::command::{Command, FAILED, INTERRUPTED, MISUSE, PASSED, heading};
use super::options::{self, names::*};
use crate::report::save::Destination;
use crate::stress;
use crate::task::Task;
use upsolve::args::Args;
use upsolve::process;

pub const COMMAND: Command = Command {
    name: "stress",
    arguments: "[PROBLEM] [PROGRAM]",
    summary: "Find a failing input and shrink it.

  upsolve stress sol.cpp                             with gen.* and brute.* beside it
  upsolve stress sol.cpp --gen g.py --checker c.py   where many answers are right
  upsolve stress poker sol.cpp                       at one of our problems",
    details: "Random inputs run until one fails. A small one is shown and saved.\n\
        GEN, REF and the others are source files or executables. A PROBLEM needs none of them.\n\
        Exit status: 0 if all pass, 1 if the program fails, 130 after Ctrl-C, and 2 on misuse, a\n\
        compiler's error or a failure of one of the other programs.",
    options: &[
        heading("Your programs"),
        GEN,
        GEN_ARGS,
        REF,
        NO_REF,
        VALIDATOR,
        heading("The search"),
        SEED,
        SECONDS,
        CASES,
        (INPUT.0, INPUT.1, "no search: shrink this failing input"),
        SHRINK_SECONDS,
        SAVE,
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
        REMEMBER,
    ],
    words: 2,
    run,
    error: MISUSE,
};

fn run(typed: &Args) -> Result<u8, String> {
    let options = options::of(typed, &COMMAND)?;
    if options.programs.len() > 1 {
        return Err("expected one PROGRAM, found two. Name the slow one with --ref.".into());
    }
    if let Some(path) = &options.save {
        Destination::at(path, options.solution()).map_err(|why| format!("--save: {why}"))?;
    }
    let (task, program) = Task::for_stress(&options)?;
    options::remember_if_asked(typed, &options)?;
    Ok(match stress::run(task, &program, &options)? {
        true => PASSED,
        false if process::interrupted() => INTERRUPTED,
        false => FAILED,
    })
}
