//! Diablo II Items: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../diablo.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "diablo",
    difficulty: "medium",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367126",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Shop>,
    smaller: problem::smaller::<Shop>,
    oracle: Oracle::Slow { solve: |case| Shop::of(case).most_money().to_string(), words: &[] },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const MAX_PRICE: i64 = 10_000;

/// Its price, and a magic item's price once identified.
type Item = (i64, Option<i64>);

struct Shop {
    scroll: i64,
    items: Vec<Item>,
}

impl Case for Shop {
    fn read(scan: &mut Scan) -> Scanned<Shop> {
        let count = scan.count("N", 0..=1000)?;
        if !scan.more_on_line() {
            return scan.fault("N and S on one line", "one number");
        }
        let scroll = scan.number("S", 0..=1000)?;
        scan.end_line()?;
        let items = scan.many(count, |scan| {
            let price = scan.number("a price", 1..=MAX_PRICE)?;
            let identified = scan.more_on_line().then(|| scan.number("P2", price + 1..=MAX_PRICE));
            let item = (price, identified.transpose()?);
            scan.end_line().map(|()| item)
        })?;
        Ok(Shop { scroll, items })
    }
}

impl fmt::Display for Shop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.items.len(), self.scroll)?;
        self.items.iter().try_for_each(|item| match item {
            (price, Some(identified)) => writeln!(f, "{price} {identified}"),
            (price, None) => writeln!(f, "{price}"),
        })
    }
}
