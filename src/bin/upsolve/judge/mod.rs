//! Running a program on a test, and giving the verdict. It knows none of our problems.

mod attempt;
pub mod cases;
pub mod checker;
pub mod crash;
mod helper;
mod limits;
mod program;
mod run_folder;
mod test;
mod verdict;

pub use attempt::{Attempt, Files};
pub use checker::Checker;
pub use helper::Helper;
pub use limits::Settings;
pub use program::Program;
pub use test::{Planned, Test, as_judged};
pub use verdict::{Blame, Fault, Judged, Place, TestRun, Verdict, WrongCase, ending, milliseconds};
