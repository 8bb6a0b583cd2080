//! What is kept of a bot's standard error: the start, and the end, where a crash is reported.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use upsolve::text::printable;

/// Bytes kept at each end.
const KEPT: usize = 16 << 10;

#[derive(Default)]
pub struct Log {
    head: Vec<u8>,
    dropped: u64,
    tail: VecDeque<u8>,
}

impl Log {
    pub fn read(mut source: impl Read) -> Log {
        let mut log = Log::default();
        let _ = source.by_ref().take(KEPT as u64).read_to_end(&mut log.head);
        let _ = io::copy(&mut source, &mut log);
        log
    }

    /// Whole lines that are safe for a terminal. It is empty if the bot wrote nothing.
    pub fn text(&self) -> String {
        let mut bytes = self.head.clone();
        if self.dropped > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", self.dropped).bytes());
        }
        bytes.extend(&self.tail);
        String::from_utf8_lossy(&bytes)
            .lines()
            .map(|line| printable(line, 2 * KEPT) + "\n")
            .collect()
    }
}

/// Adds to the tail.
impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tail.extend(bytes);
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
        self.dropped += excess as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
