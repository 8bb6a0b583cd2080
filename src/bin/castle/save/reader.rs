//! Takes a text apart a line and a word at a time, with errors that name the line.

use super::Switch;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use upsolve::text::{LineError, first_word, quote};

pub struct Reader<'a> {
    /// The lines that are not blank, with their numbers.
    lines: Vec<(usize, &'a str)>,
    /// How many of them have been begun.
    begun: usize,
    /// What is unread of the current one.
    rest: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        Reader { lines: lines.collect(), begun: 0, rest: "" }
    }

    pub fn line_number(&self) -> usize {
        self.lines[..self.begun].last().map_or(1, |&(number, _)| number)
    }

    pub fn lines_before(&self) -> usize {
        self.begun - 1
    }

    pub fn error(&self, cause: impl Into<String>) -> LineError {
        LineError::new(self.line_number(), cause)
    }

    pub fn require(&self, holds: bool, cause: &str) -> Result<(), LineError> {
        if holds { Ok(()) } else { Err(self.error(cause)) }
    }

    /// Begins the next line, which must start with `keyword`.
    pub fn line(&mut self, keyword: &str) -> Result<&mut Self, LineError> {
        if !self.advance()? {
            return Err(self.expected(&format!("\"{keyword}\""), ""));
        }
        self.keyword(keyword)
    }

    /// Begins the next line only if it starts with `keyword`.
    pub fn line_if(&mut self, keyword: &str) -> Result<bool, LineError> {
        let next = self.lines.get(self.begun);
        let is_next = next.is_some_and(|(_, line)| first_word(line).0 == keyword);
        if is_next { self.line(keyword).map(|_| true) } else { Ok(false) }
    }

    /// Looks ahead for the closing line, so that a cut is not taken for some other fault.
    pub fn require_closing(&self, start: &str) -> Result<(), LineError> {
        if self.lines.iter().any(|(_, line)| line.starts_with(start)) {
            return Ok(());
        }
        let last = self.lines.last().map_or(1, |&(number, _)| number);
        Err(LineError::new(last, "the save is cut off: its closing line is missing"))
    }

    pub fn finish(&mut self) -> Result<(), LineError> {
        if self.advance()? { Err(self.expected("the end of the save", self.rest)) } else { Ok(()) }
    }

    fn advance(&mut self) -> Result<bool, LineError> {
        if !self.rest.is_empty() {
            return Err(self.expected("the end of the line", self.rest));
        }
        let Some(&(_, line)) = self.lines.get(self.begun) else { return Ok(false) };
        (self.begun, self.rest) = (self.begun + 1, line);
        Ok(true)
    }

    /// Reads the given word or words.
    pub fn keyword(&mut self, keyword: &str) -> Result<&mut Self, LineError> {
        self.one_of(&format!("\"{keyword}\""), [keyword], |words| words.to_string())?;
        Ok(self)
    }

    /// Reads the name of one of `choices`.
    pub fn one_of<T>(
        &mut self,
        what: &str,
        choices: impl IntoIterator<Item = T>,
        name: impl Fn(&T) -> String,
    ) -> Result<T, LineError> {
        let start = self.rest;
        for choice in choices {
            if name(&choice).split(' ').all(|word| word == self.word()) {
                return Ok(choice);
            }
            self.rest = start;
        }
        Err(self.expected(what, start))
    }

    pub fn switch(&mut self, words: Switch) -> Result<bool, LineError> {
        let what = format!("\"{}\" or \"{}\"", words[0], words[1]);
        self.one_of(&what, [false, true], |&on| words[usize::from(on)].to_owned())
    }

    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, LineError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word();
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(&format!("{what} from {} to {}", range.start(), range.end()), word)
        })
    }

    /// Reads `keyword` and the number after it.
    pub fn field<T>(&mut self, keyword: &str, range: RangeInclusive<T>) -> Result<T, LineError>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.keyword(keyword)?.number(keyword, range)
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    fn word(&mut self) -> &'a str {
        let (word, rest) = first_word(self.rest);
        self.rest = rest;
        word
    }

    pub fn expected(&self, what: &str, found: &str) -> LineError {
        let found = if found.is_empty() { "nothing".to_owned() } else { quote(found) };
        self.error(format!("expected {what}, found {found}"))
    }
}
