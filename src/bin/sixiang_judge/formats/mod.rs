//! The texts that others depend on: maps, records and the bot protocol.

pub mod map;
pub mod protocol;
pub mod record;

use upsolve::text::LineError;

/// The most bytes that a map or a record may have. The longest game takes about 6 KB.
pub const MAX_BYTES: usize = 4 << 20;

/// The lines of a text that are not blank, trimmed.
struct Lines<'a> {
    rest: std::str::Lines<'a>,
    /// Of the line last returned, or one past the last line at the end.
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Lines<'a> {
        Lines { rest: text.trim_end().lines(), number: 0 }
    }

    fn next(&mut self) -> Option<&'a str> {
        loop {
            self.number += 1;
            let line = self.rest.next()?.trim();
            if !line.is_empty() {
                return Some(line);
            }
        }
    }

    fn error(&self, cause: String) -> LineError {
        LineError::new(self.number, cause)
    }

    /// The next line, which must be there.
    fn expect(&mut self, what: &str) -> Result<&'a str, LineError> {
        self.next().ok_or_else(|| self.error(format!("expected {what}, found the end of the text")))
    }

    fn expect_end(&mut self, what: &str) -> Result<(), LineError> {
        let Some(line) = self.next() else { return Ok(()) };
        Err(self.error(format!("expected {what}, found {}", upsolve::text::quote(line))))
    }
}
