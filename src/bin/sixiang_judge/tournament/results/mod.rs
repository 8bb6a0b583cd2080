//! The file of `--results`: CSV with a row for each finished game, from which a run resumes.
//!
//! A run locks the file, reads it, and makes sure that it is its own. Only then does it write, and
//! it never removes more than a torn last row.

mod contents;
mod csv;
mod row;
mod setup;

use super::plan::Tournament;
use super::summary::Summary;
use contents::Contents;
use csv::Dialect;
pub use setup::Setup;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use upsolve::files::{self, FileKind};
use upsolve::warn;

const RESULTS: FileKind = FileKind { name: "a results file", holds: &contents::is_ours };

pub struct ResultsFile {
    path: String,
    /// Locked until it is closed. On Windows no other handle can then read or write, even ours.
    file: File,
    /// How long we have left the file. `None` for a pipe or a device.
    length: Option<u64>,
    dialect: Dialect,
    setup: u64,
    /// The user's, or else that of the file's games.
    pub seed: Option<u64>,
}

impl ResultsFile {
    /// Opens or creates the file, and returns it with its games. A refused file is left as it was.
    pub fn open(path: &str, setup: &Setup) -> Result<(ResultsFile, Vec<Summary>), String> {
        let failed = |error| cannot_write(path, error);
        let is_device = files::is_a_device(Path::new(path));
        let mut bytes = Vec::new();
        let file = if is_device {
            File::options().read(true).append(true).open(path).map_err(failed)?
        } else {
            let mut file = open_locked(path)?;
            file.read_to_end(&mut bytes).map_err(|error| cannot_read(path, error))?;
            file
        };
        let contents = contents::read(&bytes, setup).map_err(|error| format!("{path}: {error}"))?;

        if contents.sound_bytes < bytes.len() {
            warn!("{path}: dropping the last row, which was never finished");
            file.set_len(contents.sound_bytes as u64).map_err(failed)?;
        }
        let mut results = ResultsFile {
            path: path.to_owned(),
            file,
            length: (!is_device).then_some(contents.sound_bytes as u64),
            dialect: contents.dialect,
            setup: setup.fingerprint,
            seed: contents.seed,
        };
        results.write(&contents.missing).map_err(failed)?;
        Ok((results, contents.games))
    }

    pub fn append(&mut self, tournament: &Tournament, summary: &Summary) -> Result<(), String> {
        let line = self.dialect.join(&row::write(self.setup, tournament, summary));
        self.write(line.as_bytes()).map_err(|error| cannot_write(&self.path, error))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(length) = &mut self.length {
            // A spreadsheet need not heed the lock. If it has saved, our rows might reach no file.
            if fs::metadata(&self.path).is_ok_and(|now| now.len() != *length) {
                let why = "another program has changed it. The same command resumes from it.";
                return Err(io::Error::other(why));
            }
            self.file.seek(SeekFrom::End(0))?;
            *length += bytes.len() as u64;
        }
        self.file.write_all(bytes)
    }
}

/// For a replay, which changes nothing: what the file holds, or why that is not this command's.
pub fn read(path: &str, setup: &Setup) -> Result<Result<Contents, String>, String> {
    let bytes = if files::is_a_device(Path::new(path)) { Ok(Vec::new()) } else { fs::read(path) };
    let bytes = bytes.map_err(|error| cannot_read(path, error))?;
    Ok(contents::read(&bytes, setup).map_err(|error| format!("{path}: {error}")))
}

fn open_locked(path: &str) -> Result<File, String> {
    // On Windows our own lock would fail this check, so it comes first. So would another run's,
    // and then the lock has the better message.
    let checked = RESULTS.check(Path::new(path));
    // Not for appending, since Windows cannot shorten a file that was opened so.
    let opened =
        File::options().read(true).write(true).create(checked.is_ok()).truncate(false).open(path);
    match opened.as_ref().map(File::try_lock) {
        Ok(Err(TryLockError::WouldBlock)) => {
            return Err(format!(
                "{path} is in use by another run. Wait for that to end, or choose another file."
            ));
        }
        Ok(Err(TryLockError::Error(error))) => {
            warn!("cannot lock {path}, so start no other run on it: {error}");
        }
        _ => {}
    }
    checked?;
    opened.map_err(|error| cannot_write(path, error))
}

fn cannot_read(path: &str, error: io::Error) -> String {
    format!("cannot read {path}: {error}")
}

fn cannot_write(path: &str, error: io::Error) -> String {
    format!("cannot write {path}: {error}")
}
