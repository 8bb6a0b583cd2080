//! Unix Robots: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../robots.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "robots",
    difficulty: "hard",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367129",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Field>,
    smaller: problem::smaller::<Field>,
    oracle: Oracle::Slow {
        solve: |case| if Field::of(case).survives() { "YES" } else { "NO" }.into(),
        words: &["YES", "NO"],
    },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_COORDINATE: i64 = 500_000_000;

type Point = (i64, i64);

/// Robots and heaps as seen from you.
#[derive(Clone, Default)]
struct Field {
    you: Point,
    robots: Vec<Point>,
    heaps: Vec<Point>,
}

impl Field {
    fn is_free(&self, at: Point) -> bool {
        at != (0, 0) && !self.robots.contains(&at) && !self.heaps.contains(&at)
    }

    fn add(&mut self, is_heap: bool, at: Point) {
        if self.is_free(at) {
            if is_heap { &mut self.heaps } else { &mut self.robots }.push(at);
        }
    }

    fn moved(&self, to: impl Fn(Point) -> Point) -> Field {
        let all = |points: &[Point]| points.iter().copied().map(&to).collect();
        Field { you: self.you, robots: all(&self.robots), heaps: all(&self.heaps) }
    }
}

impl Case for Field {
    fn read(scan: &mut Scan) -> Scanned<Field> {
        let position = |scan: &mut Scan| {
            let x = scan.number("x", -MAX_COORDINATE..=MAX_COORDINATE)?;
            Ok((x, scan.number("y", -MAX_COORDINATE..=MAX_COORDINATE)?))
        };
        let mut field = Field { you: position(scan)?, ..Field::default() };
        for (is_heap, what, least) in
            [(false, "the number of robots", 1), (true, "the number of heaps", 0)]
        {
            for _ in 0..scan.count(what, least..=100)? {
                let (x, y) = position(scan)?;
                let at = (x - field.you.0, y - field.you.1);
                if !field.is_free(at) {
                    return scan.fault("distinct positions", &format!("{x} {y} again"));
                }
                field.add(is_heap, at);
            }
        }
        Ok(field)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.you.0, self.you.1)?;
        for points in [&self.robots, &self.heaps] {
            writeln!(f, "{}", points.len())?;
            points
                .iter()
                .try_for_each(|(x, y)| writeln!(f, "{} {}", self.you.0 + x, self.you.1 + y))?;
        }
        Ok(())
    }
}
