//! Lines from standard input, whether typed or piped from a file.

use super::command::ESCAPE;
use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use upsolve::text::{self, LineError};
use upsolve::{say, term};

const MOST_BYTES: usize = 1 << 20;

pub struct Input {
    /// Read already, but not yet asked for.
    waiting: VecDeque<String>,
    lines_given: usize,
}

impl Input {
    pub fn new() -> Input {
        Input { waiting: VecDeque::new(), lines_given: 0 }
    }

    /// The next line, or `None` at the end of the input, or when nobody reads the answers.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>, String> {
        term::print(prompt);
        if term::reader_has_gone() {
            return Ok(None);
        }
        if self.waiting.is_empty() {
            self.waiting = self.read().map_err(|why| format!("standard input: {why}"))?;
        }
        self.lines_given += 1;
        let line = self.waiting.pop_front();
        // A terminal shows what is typed. Elsewhere the echo makes the output read the same.
        match &line {
            Some(_) if is_terminal() => {}
            Some(line) => say!("{}", text::printable(&line.replace(ESCAPE, "^["), 200)),
            None => say!(""),
        }
        Ok(line)
    }

    /// Reads no further than one line feed, so that a program can play through a pipe.
    fn read(&self) -> Result<VecDeque<String>, String> {
        let mut stdin = io::stdin().lock();
        let mut bytes = Vec::new();
        let read = stdin.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
        read.map_err(|error| format!("cannot read it: {error}"))?;
        if bytes.len() > MOST_BYTES {
            let cause = format!("expected at most {MOST_BYTES} bytes in a line, found more");
            return Err(LineError::new(self.lines_given + 1, cause).to_string());
        }
        // UTF-16, as PowerShell writes it, cannot be cut into lines before it is decoded.
        let text = match bytes[..] {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] if self.lines_given == 0 => {
                text::read(bytes.chain(stdin), MOST_BYTES)?
            }
            // A stray byte must not cost the game, so its line counts as a blank one.
            _ => text::decode(&bytes).unwrap_or_else(|LineError { line, cause }| {
                say!("{}", LineError::new(self.lines_given + line, cause));
                "\n".to_owned()
            }),
        };
        Ok(text.lines().map(str::to_owned).collect())
    }
}

/// Whether a person types the commands and reads the answers.
pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
