//! The lines of a save: each has a keyword, and then words that must stay on that line.

use super::Switch;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use upsolve::text::{LineError, Scan, quote};

pub struct Reader<'a> {
    scan: Scan<'a>,
    /// How many lines have been begun. Blank ones do not count.
    begun: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { scan: Scan::new(text), begun: 0 }
    }

    pub fn line_number(&self) -> usize {
        self.scan.line_number()
    }

    pub fn lines_before(&self) -> usize {
        self.begun - 1
    }

    pub fn error(&self, cause: impl Into<String>) -> LineError {
        self.scan.error(cause)
    }

    pub fn require(&self, holds: bool, cause: &str) -> Result<(), LineError> {
        if holds { Ok(()) } else { Err(self.error(cause)) }
    }

    /// Begins the next line, which must start with `keyword`.
    pub fn line(&mut self, keyword: &str) -> Result<&mut Self, LineError> {
        if self.begun > 0 {
            self.scan.end_line()?;
        }
        self.scan.skip_blanks();
        self.begun += 1;
        self.keyword(keyword)
    }

    /// Begins the next line only if it starts with `keyword`.
    pub fn line_if(&mut self, keyword: &str) -> Result<bool, LineError> {
        let is_next = self.scan.clone().word(String::new, Some) == Ok(keyword);
        if is_next { self.line(keyword).map(|_| true) } else { Ok(false) }
    }

    /// Looks ahead for the closing line, so that a cut is not taken for some other fault.
    pub fn require_closing(&self, start: &str) -> Result<(), LineError> {
        let mut ahead = self.scan.clone();
        while ahead.more() {
            if ahead.line("a line")?.starts_with(start) {
                return Ok(());
            }
        }
        Err(ahead.error("the save is cut off: its closing line is missing"))
    }

    pub fn finish(&mut self) -> Result<(), LineError> {
        self.scan.end("the end of the save")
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
        let mut start = self.scan.clone();
        for choice in choices {
            if name(&choice).split(' ').all(|word| word == self.word()) {
                return Ok(choice);
            }
            self.scan = start.clone();
        }
        Err(self.expected(what, start.rest_of_line()))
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
        self.scan.rest_of_line()
    }

    fn word(&mut self) -> &'a str {
        if !self.scan.more_on_line() {
            return "";
        }
        self.scan.word(String::new, Some).unwrap_or_default()
    }

    pub fn expected(&self, what: &str, found: &str) -> LineError {
        let found = if found.is_empty() { "nothing".to_owned() } else { quote(found) };
        self.error(format!("expected {what}, found {found}"))
    }
}
