//! Reading a text word by word, with faults that name their line.

use super::{LineError, quote};
use std::ops::RangeInclusive;

pub type Scanned<T> = Result<T, LineError>;

#[derive(Clone)]
pub struct Scan<'a> {
    rest: &'a str,
    /// The line of the last word that was read.
    line: usize,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str) -> Scan<'a> {
        Scan { rest: text, line: 1 }
    }

    pub fn more(&self) -> bool {
        !self.rest.trim_start().is_empty()
    }

    pub fn more_on_line(&self) -> bool {
        self.more() && !self.gap().contains('\n')
    }

    fn gap(&self) -> &'a str {
        &self.rest[..self.rest.len() - self.rest.trim_start().len()]
    }

    pub fn line_number(&self) -> usize {
        self.line
    }

    /// A fault on the line of the last word.
    pub fn error(&self, cause: impl Into<String>) -> LineError {
        LineError::new(self.line, cause)
    }

    pub fn fault<T>(&self, expected: &str, found: &str) -> Scanned<T> {
        Err(self.error(format!("expected {expected}, found {found}")))
    }

    /// Goes on to the next word, on whatever line it is.
    pub fn skip_blanks(&mut self) {
        self.line += self.gap().matches('\n').count();
        self.rest = self.rest.trim_start();
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        let line;
        (line, self.rest) = self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()));
        line.trim()
    }

    /// From the next word to the end of its line.
    pub fn line(&mut self, what: &str) -> Scanned<&'a str> {
        self.skip_blanks();
        if self.more() { Ok(self.rest_of_line()) } else { self.fault(what, "the end of the input") }
    }

    /// The next word as `parse` takes it. `what` is called only for a fault.
    pub fn word<T>(
        &mut self,
        what: impl FnOnce() -> String,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Scanned<T> {
        self.skip_blanks();
        let rest = self.rest;
        let word;
        (word, self.rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        match word {
            "" => self.fault(&what(), "the end of the input"),
            _ => parse(word).map_or_else(|| self.fault(&what(), &quote(word)), Ok),
        }
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Scanned<i64> {
        self.word(
            || format!("{what} from {} to {}", range.start(), range.end()),
            |word| {
                word.parse().ok().filter(|value| range.contains(value) && !word.starts_with('+'))
            },
        )
    }

    pub fn count(&mut self, what: &str, range: RangeInclusive<usize>) -> Scanned<usize> {
        Ok(self.number(what, *range.start() as i64..=*range.end() as i64)? as usize)
    }

    /// A word of `width` characters, all from `alphabet`.
    pub fn row(&mut self, width: usize, alphabet: &str) -> Scanned<Vec<u8>> {
        let fits = |word: &str| word.len() == width && word.chars().all(|c| alphabet.contains(c));
        self.word(
            || format!("{width} characters from {}", quote(alphabet)),
            |word| fits(word).then(|| word.into()),
        )
    }

    pub fn many<T>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Scanned<T>,
    ) -> Scanned<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }

    pub fn end_line(&mut self) -> Scanned<()> {
        if self.more_on_line() { self.end("the end of the line") } else { Ok(()) }
    }

    /// Fails if any word is left.
    pub fn end(&mut self, what: &str) -> Scanned<()> {
        if self.more() { self.word(|| what.to_owned(), |_| None) } else { Ok(()) }
    }
}
