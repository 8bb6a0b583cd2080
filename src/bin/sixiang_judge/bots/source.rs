//! A bot that is given as its source file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use upsolve::files::identity;
use upsolve::languages::{self, Built, Options};
use upsolve::text::{decode, printable, read_file_bytes};
use upsolve::warn;

pub struct Source {
    path: String,
    /// As it was when the run began.
    pub text: String,
    built: Built,
    /// Whether an interpreter reads the file again for each game.
    is_interpreted: bool,
}

/// Whether `path` is a file for us to build. One that can be run as it is counts as a program,
/// whatever its name: an executable `bot.py` has chosen its own interpreter.
pub fn is_source(path: &str) -> bool {
    languages::of_source(path).is_some() && Path::new(path).is_file() && !runs_by_itself(path)
}

/// The permission alone says little: on a disk that is shared with Windows every file has it.
fn runs_by_itself(path: &str) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(16).read_to_end(&mut start));
    // `#![` opens an attribute in Rust.
    let is_script = start.starts_with(b"#!") && !start.starts_with(b"#![");
    // Every header of a program has two zero bytes in a row, and no text does, not even UTF-16.
    let is_machine_code = start.windows(2).any(|pair| pair == [0, 0]);
    (is_script && cfg!(unix) || is_machine_code) && may_be_executed(path)
}

#[cfg(unix)]
fn may_be_executed(path: &str) -> bool {
    use std::os::unix::fs::PermissionsExt;
    Path::new(path).metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn may_be_executed(_: &str) -> bool {
    true
}

impl Source {
    /// Shows the compiler's warnings. Its errors are the error.
    pub fn build(path: &str) -> Result<Source, String> {
        let text = text_of(path)?;
        let built = languages::build(path, Options::default()).map_err(|failure| {
            format!(
                "cannot build the bot \"{}\": {}",
                printable(path, 500),
                shown(&failure.message)
            )
        })?;
        for said in [Some(&built.warnings), built.note.as_ref()].into_iter().flatten() {
            if !said.trim().is_empty() {
                warn!("{}", shown(said));
            }
        }
        let is_the_file = |word: &String| identity(word.as_ref()) == identity(path.as_ref());
        let is_interpreted = built.command.iter().any(is_the_file);
        Ok(Source { path: path.to_owned(), text, built, is_interpreted })
    }

    /// Fails if the command would now run another bot than the one that began the run.
    pub fn command(&self) -> io::Result<&[String]> {
        if self.is_interpreted && text_of(&self.path).as_ref() != Ok(&self.text) {
            return Err(io::Error::other("the file has changed since the run began"));
        }
        Ok(&self.built.command)
    }
}

/// A results file knows a bot by this text. Comments in another encoding do no harm.
fn text_of(path: &str) -> Result<String, String> {
    let bytes = read_file_bytes(path.as_ref(), 64 << 20)?;
    Ok(decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned()))
}

/// What a compiler said, made safe for a terminal.
fn shown(said: &str) -> String {
    Vec::from_iter(said.trim_end().lines().map(|line| printable(line, 500))).join("\n")
}
