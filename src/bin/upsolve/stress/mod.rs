//! Finding a failing input and making it small, for one of our problems or for the user's own.

mod ours;
mod search;
mod shrink;
mod yours;

use crate::judge::{Program, TestRun, Verdict};
use crate::report::Report;
use crate::report::save::Destination;
use crate::task::{self, Options, Task};
use upsolve::{say, warn};

struct Found {
    /// Its input is valid: GEN printed it, the user gave it, or a validator accepted it.
    failure: TestRun,
    /// A smaller one, whose input only keeps to the format that was learnt.
    guess: Option<TestRun>,
}

/// Tells whether the program passed. It says what it does as it goes.
pub fn run(mut task: Task, program: &Program, options: &Options) -> Result<bool, String> {
    let found = match (task.problem, task.helpers.take()) {
        (Some(problem), _) => ours::stress(problem, &task, program, options)?,
        (None, helpers) => yours::stress(helpers.expect("it has a GEN"), &task, program, options)?,
    };
    let Some(Found { failure, guess }) = found else { return Ok(true) };
    let report = Report { problem: task.problem, program, is_whole: false };
    say!("");
    report.failure(&failure)?;
    let label = task.problem.map_or("stress", |problem| problem.name);
    // The folder may have changed during the search.
    let wanted = options.save.as_ref().map(|path| Destination::at(path, options.solution()));
    let wanted = wanted.and_then(|it| it.inspect_err(|why| warn!("--save: {why}")).ok());
    let destination = wanted.map_or_else(|| Destination::temporary(label), Ok)?;
    report.why(&failure, &destination.save(&failure.test)?);
    if let Some(guess) = guess {
        say!(
            "\nA smaller guess. It may break a promise of the statement: --validator settles that."
        );
        report.failure(&guess)?;
        destination.save_guess(&guess.test)?;
    }
    if let Some(why) = failure.judged.checker_failure() {
        return Err(format!("on {}: {why}", failure.name));
    } else if failure.judged.verdict == Verdict::WrongAnswer {
        task::checker_hint(options).iter().for_each(|hint| say!("{hint}"));
    }
    Ok(false)
}
