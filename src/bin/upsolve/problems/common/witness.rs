//! What the tests share that read an explanation's text and replay it by the rules.

use super::problem::{Problem, UNBOUNDED};
use super::suite;
use upsolve::rng::Rng;

/// An explanation as it is printed, uncut, beside its case.
pub struct Witness {
    pub case: String,
    pub text: String,
    /// Whether the slow solver can answer the case.
    pub small: bool,
}

/// The stored cases, 100 of each small kind and 5 of each large one.
pub fn witnesses(problem: &'static Problem) -> impl Iterator<Item = Witness> {
    let (mut cases, mut rng) = (Vec::new(), Rng::new(1));
    for stored in suite::stored(problem) {
        let input = String::from_utf8_lossy(&stored.test.input);
        problem.each_case(&input, UNBOUNDED, |case| cases.push((case, false))).unwrap();
    }
    for kind in problem.kinds {
        let count = if kind.is_small() { 100 } else { 5 };
        cases.extend((0..count).map(|_| ((kind.make)(&mut rng), kind.is_small())));
    }
    cases.into_iter().map(|(case, small)| {
        let text = (problem.explain)(&case).text(usize::MAX);
        Witness { case, text, small }
    })
}

impl Witness {
    pub fn answer(&self) -> &str {
        self.text.lines().last().unwrap().strip_prefix("Answer: ").unwrap()
    }

    /// The lines that start with `start`, without it.
    pub fn lines<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        self.text.lines().filter_map(move |line| line.strip_prefix(start))
    }

    /// The one line that starts with `start`, without it.
    pub fn line<'a>(&'a self, start: &'a str) -> &'a str {
        let lines = Vec::from_iter(self.lines(start));
        assert_eq!(lines.len(), 1, "{start}");
        lines[0]
    }

    /// The rows of each picture.
    pub fn pictures(&self) -> Vec<Vec<&str>> {
        let blocks = self.text.split("\n\n").filter(|block| block.starts_with("    "));
        blocks.map(|block| block.lines().map(|row| &row[4..]).collect()).collect()
    }
}

/// Names the case that a failed assertion was about.
impl Drop for Witness {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.case, self.text);
        }
    }
}

/// The whole numbers in `text`. A minus counts if it touches the digits.
pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|letter: char| letter != '-' && !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells of a picture's row, each with whether it is in brackets.
pub fn cells(row: &str) -> Vec<(String, bool)> {
    let spaced = row.replace('[', " ").replace(']', "] ");
    let cell = |word: &str| (word.trim_end_matches(']').to_owned(), word.ends_with(']'));
    spaced.split_whitespace().map(cell).collect()
}
