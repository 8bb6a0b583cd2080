//! Painting: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../painting.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem};
use slow::recognise;
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "painting",
    difficulty: "easy",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367127",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Painting>,
    smaller: problem::smaller::<Painting>,
    oracle: Oracle::Slow { solve: |case| Painting::of(case).digit.to_string(), words: &[] },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_LETTERS: usize = 49;

/// x to the right and y down.
type Point = (i64, i64);

const MOVES: [(char, Point); 4] = [('U', (0, -1)), ('D', (0, 1)), ('L', (-1, 0)), ('R', (1, 0))];

struct Painting {
    letters: String,
    digit: usize,
}

impl Case for Painting {
    fn read(scan: &mut Scan) -> Scanned<Painting> {
        let what = || format!("up to {MAX_LETTERS} letters from UDLRud");
        let fits =
            |word: &str| word.len() <= MAX_LETTERS && word.chars().all(|c| "UDLRud".contains(c));
        let letters = scan.word(what, |word| fits(word).then(|| word.to_owned()))?;
        scan.end_line()?;
        if letters
            .matches(['u', 'd'])
            .zip(["u", "d"].iter().cycle())
            .any(|(found, due)| found != *due)
        {
            return scan.fault("u and d in turn, u first", &letters);
        }
        match recognise(&letters) {
            Some(digit) => Ok(Painting { letters, digit }),
            None => scan.fault("ink that forms a digit", &letters),
        }
    }
}

impl fmt::Display for Painting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.letters)
    }
}
