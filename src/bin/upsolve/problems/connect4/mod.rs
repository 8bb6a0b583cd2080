//! Connect Four: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../connect4.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "connect4",
    difficulty: "medium",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367124",
    submission: submission::main,
    counted: true,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Board>,
    smaller: problem::smaller::<Board>,
    oracle: Oracle::Slow {
        solve: |case| Board::of(case).answer().into(),
        words: &["* Wins", "o Wins", "Neither Wins", "Impossible"],
    },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const SIZE: usize = 7;
const EMPTY: u8 = b'x';

/// Rows from the top.
#[derive(Clone)]
struct Board([[u8; SIZE]; SIZE]);

fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..SIZE * SIZE).map(|cell| (cell / SIZE, cell % SIZE))
}

impl Case for Board {
    fn read(scan: &mut Scan) -> Scanned<Board> {
        let mut rows = [[EMPTY; SIZE]; SIZE];
        for row in &mut rows {
            row.copy_from_slice(&scan.row(SIZE, "x*o")?);
        }
        Ok(Board(rows))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{}", row.escape_ascii()))
    }
}
