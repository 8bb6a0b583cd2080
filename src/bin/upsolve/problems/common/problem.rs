//! What the judge needs to know of a problem. Outside its own module, a case is just its text.

use super::embedded;
use super::explanation::Explanation;
use crate::judge::Fault;
use std::fmt::Display;
use upsolve::rng::Rng;
use upsolve::text::{LineError, Scan, Scanned, counted};

pub struct Problem {
    pub name: &'static str,
    /// `easy`, `medium` or `hard`, in our judgement.
    pub difficulty: &'static str,
    /// Its page on its own judge.
    pub url: &'static str,
    /// The `main` of the file in `src/bin`.
    pub submission: fn(),
    /// Whether an input starts with its number of cases.
    pub counted: bool,
    pub max_cases: usize,
    /// `None` where every valid input is fair to an attempt.
    pub narrowing: Option<Narrowing>,
    /// The small kinds come first, and the smallest of them first of all.
    pub kinds: &'static [Kind],
    /// `read::<C>`, for the problem's [`Case`].
    pub read: fn(&mut Scan) -> Scanned<String>,
    /// `smaller::<C>`.
    pub smaller: fn(&str, usize) -> Candidates<'static>,
    pub oracle: Oracle,
    /// How the answer to one valid case comes about.
    pub explain: fn(&str) -> Explanation,
}

/// ZOJ's limits where they are known. We assume them for every problem.
pub const SECONDS: u64 = 1;
pub const MEGABYTES: u64 = 32;

/// For a statement that does not bound the number of cases.
pub const UNBOUNDED: usize = i32::MAX as usize;

/// What decides whether an output is right.
pub enum Oracle {
    /// A case has one right line, which the slow solver gives. It is one of `words`, or digits if
    /// there are none.
    Slow { solve: fn(&str) -> String, words: &'static [&'static str] },
    /// There are many right outputs. The function takes an input and an output.
    Checker(fn(&str, &str) -> Result<(), Fault>),
}

/// How the valid inputs of a problem are brought within its statement.
pub struct Narrowing {
    /// What lies outside it, such as `a shift above 1,000`.
    pub removes: &'static str,
    pub cases_per_file: usize,
    /// Cases that ask the same questions within it. One case that is within it stays as it is.
    pub narrow: fn(&[String]) -> Vec<String>,
    /// How many questions a case asks. With few cases to a file, `stress` counts these.
    pub questions: fn(&str) -> usize,
}

/// A generator, named for what it breaks.
pub struct Kind {
    pub name: &'static str,
    pub purpose: Purpose,
    pub about: &'static str,
    pub make: fn(&mut Rng) -> String,
}

/// What a kind is for, with the number of cases in one input.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Small enough for the slow solver to answer. `stress` runs it again and again.
    Stress(usize),
    /// As many cases as a full-size test has. The submission answers it, and `bench` times it.
    FullSize(usize),
}

impl Kind {
    pub const fn new(
        name: &'static str,
        purpose: Purpose,
        about: &'static str,
        make: fn(&mut Rng) -> String,
    ) -> Kind {
        Kind { name, purpose, about, make }
    }

    pub fn is_small(&self) -> bool {
        matches!(self.purpose, Purpose::Stress(_))
    }

    pub fn cases(&self) -> usize {
        let (Purpose::Stress(count) | Purpose::FullSize(count)) = self.purpose;
        count
    }

    pub fn generate(&self, rng: &mut Rng) -> Vec<String> {
        (0..self.cases()).map(|_| (self.make)(rng)).collect()
    }
}

/// One case of a problem. It displays as its input, with the last newline.
pub trait Case: Display + Sized {
    /// Refuses all that the statement does not allow.
    fn read(scan: &mut Scan) -> Scanned<Self>;

    /// The case in `text`, which the judge itself wrote.
    fn of(text: &str) -> Self {
        Self::read(&mut Scan::new(text)).expect("the judge writes valid cases")
    }
}

pub trait Shrink: Case {
    /// Cases that are simpler than this one, the boldest first. They need not be valid.
    fn smaller(&self) -> Vec<Self>;
}

pub fn read<C: Case>(scan: &mut Scan) -> Scanned<String> {
    Ok(C::read(scan)?.to_string())
}

/// Valid cases, each with its place in the list that [`Shrink::smaller`] gave.
pub type Candidates<'a> = Box<dyn Iterator<Item = (usize, String)> + 'a>;

/// The candidates from place `start` on. Validating is slow, so it waits until one is asked for.
pub fn smaller<C: Shrink + 'static>(text: &str, start: usize) -> Candidates<'static> {
    let cases = C::of(text).smaller().into_iter().enumerate().skip(start);
    Box::new(cases.map(|(place, case)| (place, case.to_string())).filter(|(_, text)| {
        let mut scan = Scan::new(text);
        C::read(&mut scan).is_ok() && !scan.more()
    }))
}

/// Items with a space between them.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

impl Problem {
    /// The single file to submit, in Rust.
    pub fn solution(&self) -> &'static str {
        embedded::text(&format!("src/bin/{}.rs", self.name)).unwrap_or_default()
    }

    /// The same in plain C++.
    pub fn twin(&self) -> &'static str {
        embedded::text(&format!("src/cpp/{}.cpp", self.name)).unwrap_or_default()
    }

    /// A file in the problem's folder that is not Rust.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        embedded::text(&format!("src/bin/upsolve/problems/{}/{name}", self.name))
    }

    pub fn input(&self, cases: &[String]) -> String {
        let count = if self.counted { format!("{}\n", cases.len()) } else { String::new() };
        count + &cases.concat()
    }

    pub fn cases(&self, input: &str) -> Result<Vec<String>, LineError> {
        let mut cases = Vec::new();
        self.each_case(input, self.max_cases, |case| cases.push(case)).map(|()| cases)
    }

    /// Hands `take` each case of `input`, and fails where it is not valid or passes `most` cases.
    pub fn each_case(
        &self,
        input: &str,
        most: usize,
        mut take: impl FnMut(String),
    ) -> Result<(), LineError> {
        let mut scan = Scan::new(input);
        let most = match self.counted {
            true => scan.count("the number of cases", 1..=most)?,
            false => most,
        };
        for done in 0..most {
            if done > 0 && !self.counted && !scan.more() {
                break;
            }
            take((self.read)(&mut scan)?);
        }
        scan.end(&format!("the end of the input after {}", counted(most, "case")))
    }
}
