//! The practice judge: it tests, stress-tests and times programs that attempt our problems, and
//! carries a contestant through any other.
//! `docs/practice-judge.md` is its manual. A folder imports only from those below it:
//!
//! ```text
//! commands          arguments in, exit status out
//! stress, export    finding and shrinking a failure; problem packages
//! task              the problem that the options describe, and the loop that judges it
//! report            what the user sees, and what is saved
//! problems          our own problems
//! judge, shape      running a program and giving a verdict; learning an input's format
//! companion         a problem as a browser extension sends it
//! ```

#![forbid(unsafe_code)]

mod commands;
mod companion;
mod export;
mod judge;
mod problems;
mod report;
mod shape;
mod stress;
mod task;

use std::process::ExitCode;

fn main() -> ExitCode {
    upsolve::process::init();
    upsolve::languages::init();
    let status = commands::run();
    upsolve::process::before_exit();
    ExitCode::from(status)
}
