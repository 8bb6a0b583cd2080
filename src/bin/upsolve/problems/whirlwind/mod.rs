//! Whirlwind: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../whirlwind.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem, spaced};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "whirlwind",
    difficulty: "hard",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367131",
    submission: submission::main,
    counted: true,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Chase>,
    smaller: problem::smaller::<Chase>,
    oracle: Oracle::Slow {
        solve: |case| if Chase::of(case).kills() { "yes" } else { "no" }.into(),
        words: &["yes", "no"],
    },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_VALUE: i64 = 1000;
const NAMES: [&str; 7] = ["D", "R", "T1", "T2", "T3", "V1", "V2"];

/// In the order of `NAMES`.
#[derive(Clone, Copy)]
struct Chase([i64; 7]);

impl Case for Chase {
    fn read(scan: &mut Scan) -> Scanned<Chase> {
        let mut values = [0; 7];
        for (value, name) in values.iter_mut().zip(NAMES) {
            *value = scan.number(name, 1..=MAX_VALUE)?;
        }
        Ok(Chase(values))
    }
}

impl fmt::Display for Chase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", spaced(self.0))
    }
}
