//! Playing Poker: the facts and the format.

mod explain;
mod generators;
mod slow;
mod smaller;
#[path = "../../../poker.rs"]
mod submission;

use crate::problems::common::{Case, Oracle, Problem, UNBOUNDED, problem, spaced};
use std::fmt;
use upsolve::text::{Scan, Scanned};

pub const PROBLEM: Problem = Problem {
    name: "poker",
    difficulty: "medium",
    url: "https://zoj.pintia.cn/problem-sets/91827364500/problems/91827367128",
    submission: submission::main,
    counted: false,
    max_cases: UNBOUNDED,
    narrowing: None,
    read: problem::read::<Deck>,
    smaller: problem::smaller::<Deck>,
    oracle: Oracle::Slow { solve: |case| Deck::of(case).most_medals().to_string(), words: &[] },
    kinds: generators::KINDS,
    explain: explain::explain,
};

const SUITS: &[u8] = b"HSDC";
const RANKS: &[u8] = b"23456789TJQKA";

/// A suit and a rank.
type Card = [u8; 2];

struct Deck(Vec<Card>);

impl Case for Deck {
    fn read(scan: &mut Scan) -> Scanned<Deck> {
        let count = scan.count("the number of cards", 16..=160)?;
        let card = |word: &str| {
            let card: Card = word.as_bytes().try_into().ok()?;
            (SUITS.contains(&card[0]) && RANKS.contains(&card[1])).then_some(card)
        };
        scan.many(count, |scan| scan.word(|| "a card such as HA or S2".into(), card)).map(Deck)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.0.len(), spaced(self.0.iter().map(|card| card.escape_ascii())))
    }
}
