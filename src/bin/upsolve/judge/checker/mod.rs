//! How an output is judged. Each way has a file, and a case in [`Checker`].

pub mod compare;
mod convention;
mod conversation;
mod interactor;
mod jury;
mod program;

pub use compare::Comparison;
pub use convention::{CONVENTIONS, Convention};
pub use interactor::Interactor;
pub use program::CheckerProgram;

use super::attempt::Attempt;
use super::helper::OUTPUT_CAP;
use super::program::Program;
use super::test::Test;
use super::verdict::{Fault, Judged};
use upsolve::process::launch::Limits;

pub enum Checker {
    Compare(Comparison),
    BuiltIn(&'static dyn BuiltIn),
    Program(Box<CheckerProgram>),
    Interactor(Box<Interactor>),
}

/// The checker of one of our problems.
pub trait BuiltIn: Sync {
    fn check(&self, test: &Test, output: &[u8]) -> Result<(), Fault>;
}

impl Checker {
    /// Runs `program` before the answer is known, unless the checker takes part in the run.
    /// The answer in `test` only bounds the output.
    pub fn attempt_early(
        &self,
        test: &Test,
        program: &Program,
        limits: Limits,
    ) -> Result<Option<Attempt>, String> {
        let attempt = || program.attempt(&test.input, limits, self.output_cap(test));
        (!matches!(self, Checker::Interactor(_))).then(attempt).transpose()
    }

    /// Runs `program` on `test`, unless that was done `early`. If the checker fails on this output,
    /// the result says so. An error means that nothing can be judged.
    pub fn judge(
        &self,
        test: &Test,
        program: &Program,
        limits: Limits,
        early: Option<Attempt>,
    ) -> Result<Judged, String> {
        let attempt = || {
            early.map_or_else(|| program.attempt(&test.input, limits, self.output_cap(test)), Ok)
        };
        match self {
            Checker::Compare(comparison) => Ok(comparison.judge(test, attempt()?)),
            Checker::BuiltIn(problem) => attempt().map(|attempt| {
                let fault = problem.check(test, &attempt.output).err();
                Judged::of(attempt, fault)
            }),
            Checker::Program(checker) => checker.judge(test, attempt()?),
            Checker::Interactor(interactor) => interactor.judge(test, program, limits),
        }
    }

    fn output_cap(&self, test: &Test) -> usize {
        match self {
            Checker::Compare(Comparison::EXACT) if test.answer.is_some() => test.output_cap(),
            Checker::BuiltIn(_) => test.output_cap(),
            // Where outputs may differ, the answer's length says little about a right one's.
            _ => OUTPUT_CAP,
        }
    }
}
