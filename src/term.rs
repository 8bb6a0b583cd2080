//! Printing that never panics, colour, and a progress line.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Writes to standard output at once. If the reader has gone, the text is dropped, so that the
/// exit status still tells the result. Any other failure ends the program with status 2.
pub fn print(text: &str) {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => READER_GONE.store(true, Relaxed),
        Err(error) => {
            eprint(&format!("cannot write the output: {error}\n"));
            std::process::exit(2);
        }
    }
}

static READER_GONE: AtomicBool = AtomicBool::new(false);

/// Whether [`print`] has found that nobody reads standard output any more.
pub fn reader_has_gone() -> bool {
    READER_GONE.load(Relaxed)
}

/// Writes to standard error, where a failure has nowhere to be reported.
pub fn eprint(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// `println!` through [`term::print`](crate::term::print).
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => { $crate::term::print(&(format!($($format)*) + "\n")) };
}

/// `eprintln!` through [`term::eprint`](crate::term::eprint).
#[macro_export]
macro_rules! warn {
    ($($format:tt)*) => { $crate::term::eprint(&(format!($($format)*) + "\n")) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Magenta = 35,
    Cyan = 36,
}

/// `text` in colour if standard output is a terminal that has it and `NO_COLOR` is not set.
pub fn paint(colour: Colour, text: &str) -> String {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !refused && !is_dumb && io::stdout().is_terminal() && crate::process::enable_escape_codes() {
        format!("\x1b[{}m{text}\x1b[0m", colour as u8)
    } else {
        text.to_owned()
    }
}

/// One line on standard error that rewrites itself, only on a terminal. Dropping it wipes it.
#[derive(Default)]
pub struct Progress {
    shown: Option<(Instant, usize)>,
}

impl Progress {
    /// Shows `text`, unless the line changed less than a tenth of a second ago.
    pub fn show(&mut self, text: &str) {
        let fresh = self.shown.is_some_and(|(at, _)| at.elapsed() < Duration::from_millis(100));
        if !fresh && io::stderr().is_terminal() {
            self.clear();
            eprint(text);
            self.shown = Some((Instant::now(), text.chars().count()));
        }
    }

    pub fn clear(&mut self) {
        if let Some((_, width)) = self.shown.take() {
            eprint(&format!("\r{:width$}\r", ""));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
