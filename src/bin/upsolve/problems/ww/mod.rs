//! WW's game: the facts and the format.

mod explain;
mod generators;
mod narrow;
mod slow;
mod smaller;
#[path = "../../../ww.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, problem, spaced};
use slow::runs;
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "ww",
    difficulty: "easy",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367132",
    submission: submission::main,
    counted: true,
    max_cases: MAX_CASES,
    narrowing: Some(narrow::NARROWING),
    read: problem::read::<Game>,
    smaller: problem::smaller::<Game>,
    oracle: Oracle::Slow {
        solve: |case| Game::of(case).play().map_or(0, |played| played.marked).to_string(),
        words: &[],
    },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_CASES: usize = 10;
const MAX_VALUE: i64 = i32::MAX as i64;
const ROW: i64 = 1;

type Grid = Vec<Vec<i64>>;

#[derive(Clone)]
struct Game {
    /// Rows from the top.
    shells: Grid,
    moves: Vec<[i64; 3]>,
    spares: Vec<i64>,
}

impl Case for Game {
    fn read(scan: &mut Scan) -> Scanned<Game> {
        let (rows, columns) = (scan.count("n", 1..=10)?, scan.count("m", 1..=10)?);
        let mut shells = Vec::new();
        for _ in 0..rows {
            shells.push(scan.many(columns, |scan| scan.number("a shell", 1..=MAX_VALUE))?);
            if !runs(&shells).is_empty() {
                return scan.fault("no three equal shells in a line", "three");
            }
        }
        let count = scan.count("the number of moves", 1..=100)?;
        let moves = scan.many(count, |scan| {
            let kind = scan.number("a kind of move", 1..=2)?;
            let (what, lines) = if kind == ROW { ("a row", rows) } else { ("a column", columns) };
            Ok([kind, scan.number(what, 1..=lines as i64)?, scan.number("a shift", 0..=MAX_VALUE)?])
        })?;
        let mut game = Game { shells, moves, spares: Vec::new() };
        while let spare @ 1.. =
            scan.number("a spare shell, or the closing 0, so a number", 0..=MAX_VALUE)?
        {
            game.spares.push(spare);
        }
        match game.play() {
            Some(_) => Ok(game),
            None => scan.fault("enough spare shells", &format!("only {}", game.spares.len())),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.shells.len(), self.shells[0].len())?;
        self.shells.iter().try_for_each(|row| writeln!(f, "{}", spaced(row)))?;
        writeln!(f, "{}", self.moves.len())?;
        self.moves.iter().try_for_each(|turn| writeln!(f, "{}", spaced(turn)))?;
        writeln!(f, "{}", spaced(self.spares.iter().chain(&[0])))
    }
}
