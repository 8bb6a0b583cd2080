//! The cases of `tests/data`, which the build script puts into the binary.

use crate::problem::Problem;

type Row = (&'static str, &'static str, &'static [u8], &'static [u8]);
const ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/stored_cases.rs"));

pub struct Stored {
    pub name: &'static str,
    pub input: String,
    pub answer: String,
}

/// The samples come first.
pub fn cases(problem: &Problem) -> Vec<Stored> {
    let rows = ROWS.iter().filter(|row| row.0 == problem.name);
    let text = crate::judge::as_text;
    let mut cases: Vec<_> =
        rows.map(|row| Stored { name: row.1, input: text(row.2), answer: text(row.3) }).collect();
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    cases
}
