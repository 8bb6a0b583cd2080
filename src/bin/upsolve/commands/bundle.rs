//! `upsolve bundle`.

use super::command::{Command, MISUSE, PASSED};
use std::io::{self, Write};
use upsolve::{languages, warn};

pub const COMMAND: Command = Command {
    name: "bundle",
    arguments: "FILE",
    summary: "Print your program as one file for a judge.\n\n  upsolve bundle sol.cpp > submit.cpp",
    details: "Your own headers, Rust modules and Rust libraries are put in. The result is compiled\n\
        alone first, and if that fails nothing is printed.",
    options: &[],
    words: 1,
    run: |args| {
        let source =
            args.words.first().ok_or(format!("expected a source file\n{}", COMMAND.usage()))?;
        let (text, notes) = languages::bundle(source)?;
        // It stays bytes, in whatever encoding.
        let mut out = io::stdout();
        match out.write_all(&text).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                return Err(format!("cannot write the output: {error}"));
            }
            _ => notes.iter().for_each(|note| warn!("{source}: {note}.")),
        }
        Ok(PASSED)
    },
    error: MISUSE,
};
