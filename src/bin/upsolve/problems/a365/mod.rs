//! 新井字遊戲: the facts and the format. A case is a block of boards.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../a365.rs"]
mod submission;

use crate::problems::common::{Case, Narrowing, Oracle, Problem, UNBOUNDED, problem};
use slow::wins;
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "a365",
    difficulty: "medium",
    url: "https://zerojudge.tw/ShowProblem?problemid=a365",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: Some(NARROWING),
    read: problem::read::<Block>,
    smaller: problem::smaller::<Block>,
    oracle: Oracle::Slow {
        solve: |case| {
            Block::of(case).0.iter().map(|board| if wins(board) { '1' } else { '0' }).collect()
        },
        words: &[],
    },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_BOARDS: usize = 10;

/// The statement has one block to a file. Full blocks show an attempt many boards in few runs.
const NARROWING: Narrowing = Narrowing {
    removes: "more than one block",
    cases_per_file: 1,
    narrow: |cases| {
        let boards = Vec::from_iter(cases.iter().flat_map(|case| Block::of(case).0));
        boards.chunks(MAX_BOARDS).map(|boards| Block(boards.into()).to_string()).collect()
    },
    questions: |case| Block::of(case).0.len(),
};

/// The row and column of A to L.
const CELLS: [(i8, i8); 12] = [
    (0, 1),
    (0, 2),
    (1, 0),
    (1, 1),
    (1, 2),
    (1, 3),
    (2, 0),
    (2, 1),
    (2, 2),
    (2, 3),
    (3, 1),
    (3, 2),
];

/// Twelve digits.
type Board = Vec<u8>;

struct Block(Vec<Board>);

impl Case for Block {
    fn read(scan: &mut Scan) -> Scanned<Block> {
        let count = scan.count("the number of boards", 1..=MAX_BOARDS)?;
        let board = |scan: &mut Scan| match scan.row(CELLS.len(), "01")? {
            board if board.contains(&b'1') => Ok(board),
            _ => scan.fault("a stone", "an empty board"),
        };
        scan.many(count, board).map(Block)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|board| writeln!(f, "{}", board.escape_ascii()))
    }
}
