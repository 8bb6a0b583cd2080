//! Problems that are not ours, in the formats of Codeforces and AtCoder.
//!
//! `solve` is the reference, the wrong attempt and the validator in one. As the first two it reads
//! on through a broken input, as C++ would, so it gives the shrinker no help.

mod arrays;
mod graphs;
mod texts;

use super::rng::Rng;
use std::ops::RangeInclusive;

pub struct Problem {
    pub name: &'static str,
    #[allow(dead_code)] // Only the player needs it.
    pub generate: fn(&mut Rng) -> String,
    pub solve: fn(&mut Input, bool) -> String,
    /// A failing input worked out from the mistake, of the size to aim for.
    pub small: &'static str,
}

pub fn all() -> Vec<&'static Problem> {
    [arrays::ALL, graphs::ALL, texts::ALL].into_iter().flatten().collect()
}

pub struct Input<'a> {
    lines: std::str::Lines<'a>,
    valid: bool,
}

impl Problem {
    /// The answer, and whether the input is valid.
    pub fn run(&self, text: &str, wrong: bool) -> (String, bool) {
        let mut input = Input { lines: text.lines(), valid: true };
        let answer = (self.solve)(&mut input, wrong);
        (answer + "\n", input.valid && input.lines.next().is_none())
    }
}

impl Input<'_> {
    fn need(&mut self, holds: bool) {
        self.valid &= holds;
    }

    fn more(&self) -> bool {
        self.lines.clone().next().is_some()
    }

    fn line(&mut self) -> String {
        self.need(self.more());
        self.lines.next().unwrap_or_default().to_owned()
    }

    fn list(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
        let mut numbers = numbers(&self.line());
        self.need(numbers.len() as i64 == count && numbers.iter().all(|x| range.contains(x)));
        numbers.resize(count as usize, 0);
        numbers
    }

    fn row<const N: usize>(&mut self, range: RangeInclusive<i64>) -> [i64; N] {
        self.list(N as i64, range).try_into().unwrap()
    }

    fn letters(&mut self, count: i64, alphabet: &str) -> Vec<u8> {
        let line = self.line();
        self.need(line.len() as i64 == count && line.chars().all(|c| alphabet.contains(c)));
        line.into()
    }
}

const BIG: i64 = 1_000_000_000;

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect()
}

fn line(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

fn times(count: i64, make: impl FnMut(i64) -> String) -> String {
    (0..count).map(make).collect()
}

fn random(rng: &mut Rng, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..count).map(|_| rng.range(range.clone())).collect()
}

fn shuffled(rng: &mut Rng, range: RangeInclusive<i64>) -> Vec<i64> {
    let mut values = Vec::from_iter(range);
    rng.shuffle(&mut values);
    values
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    sorted(Vec::from_iter(items)).windows(2).all(|two| two[0] != two[1])
}

fn word(rng: &mut Rng, count: i64, alphabet: &str) -> String {
    (0..count).map(|_| char::from(*rng.pick(alphabet.as_bytes()))).collect()
}
