//! Super Snake: the facts and the format. It has a checker instead of a slow solver.

mod checker;
mod explain;
mod generators;
mod layout;
mod smaller;
#[path = "../../../snake.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, problem};
use std::collections::BTreeSet;
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "snake",
    difficulty: "hard",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367130",
    submission: submission::main,
    counted: false,
    max_cases: 999,
    narrowing: None,
    read: problem::read::<Walk>,
    smaller: problem::smaller::<Walk>,
    oracle: Oracle::Checker(checker::check),
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_SQUARES: usize = 20;

/// The squares from the first tail to the last head. Their numbers give the order of the rows.
struct Walk {
    squares: Vec<usize>,
    length: usize,
}

impl Walk {
    /// The walk through `points`, which are numbered as they first come.
    fn through<T: PartialEq>(points: &[T], length: usize) -> Walk {
        let first_visit = |point| points.iter().position(|other| other == point).unwrap_or(0);
        Walk { squares: points.iter().map(first_visit).collect(), length }
    }

    fn distinct(&self) -> BTreeSet<usize> {
        self.squares.iter().copied().collect()
    }
}

impl Case for Walk {
    fn read(scan: &mut Scan) -> Scanned<Walk> {
        let (count, seconds) = (scan.count("N", 2..=MAX_SQUARES)?, scan.count("t", 1..=50)?);
        let rows = scan.many(count, |scan| match scan.row(seconds, "YN")? {
            row if row.contains(&b'Y') && row.contains(&b'N') => Ok(row),
            _ => scan.fault("both Y and N in a row", "only one of them"),
        })?;
        match layout::lay_out(&rows).and_then(|_| Ok(checker::replay(&rows)?)) {
            Ok((squares, length @ 2..)) => Ok(Walk { squares, length }),
            Ok(_) => scan.fault("a snake of length 2 or more", "length 1"),
            Err(why) => scan.fault("the record of a snake", &why),
        }
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bodies = || self.squares.windows(self.length);
        writeln!(f, "{} {}", self.distinct().len(), bodies().count())?;
        self.distinct().iter().try_for_each(|square| {
            writeln!(
                f,
                "{}",
                String::from_iter(bodies().map(|body| if body.contains(square) {
                    'Y'
                } else {
                    'N'
                }))
            )
        })
    }
}

const WAYS: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
