//! Continuous Same Game: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../consame.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "consame",
    difficulty: "easy",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367125",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Board>,
    smaller: problem::smaller::<Board>,
    oracle: Oracle::Slow { solve: |case| Board::of(case).score().to_string(), words: &[] },
    kinds: generators::KINDS,
    explain: explain::explain,
};

/// Digits, in rows from the top.
struct Board(Vec<Vec<u8>>);

impl Case for Board {
    fn read(scan: &mut Scan) -> Scanned<Board> {
        let (rows, columns) = (scan.count("n", 5..=20)?, scan.count("m", 5..=20)?);
        scan.many(rows, |scan| scan.row(columns, "12345")).map(Board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.0.len(), self.0.first().map_or(0, Vec::len))?;
        self.0.iter().try_for_each(|row| writeln!(f, "{}", row.escape_ascii()))
    }
}
