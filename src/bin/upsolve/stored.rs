//! The cases of `tests/data`, which the build script puts into the binary.

use crate::judge::Test;
use crate::problem::Problem;
use upsolve::text::decode_lossy;

/// A binary, a case's name, its input and its answer.
type Row = (&'static str, &'static str, &'static [u8], &'static [u8]);
const ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/stored_cases.rs"));

pub struct Stored {
    pub name: &'static str,
    pub test: Test,
}

/// The samples come first.
pub fn cases(problem: &'static Problem) -> Vec<Stored> {
    let stored = |&(_, name, input, answer): &Row| Stored {
        name,
        test: Test { problem: Some(problem), input: input.into(), answer: decode_lossy(answer) },
    };
    let mut cases: Vec<_> = ROWS.iter().filter(|row| row.0 == problem.name).map(stored).collect();
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    cases
}
