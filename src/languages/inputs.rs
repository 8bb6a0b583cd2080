//! All that decides what a compiler makes, boiled down to a number.

use super::parts::LARGEST_FILE;
use crate::text::read_file_bytes;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// They choose the language of a compiler's warnings.
const LOCALE: [&str; 5] = ["LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"];

#[derive(Clone, Default)]
pub struct Inputs {
    contents: DefaultHasher,
    dates: DefaultHasher,
}

impl Inputs {
    /// A compiler's command, and what it says of itself.
    pub fn of_compiler(command: &[String], version: &str) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add((command, version, LOCALE.map(env::var_os)));
        // It may be a script that adds flags.
        let name = format!("{}{}", command[0], env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        inputs.add(env::split_paths(&folders).find_map(|folder| stamp(&folder.join(&name))));
        // Debugging information names the current folder.
        if command.iter().any(|word| word.starts_with("-g") || word.contains("debuginfo")) {
            inputs.add(env::current_dir().ok());
        }
        inputs
    }

    pub fn add(&mut self, fact: impl Hash) {
        fact.hash(&mut self.contents);
    }

    /// `None` if one cannot be read twice alike, as a pipe.
    pub fn add_files(&mut self, files: &[impl AsRef<Path>]) -> Option<()> {
        for path in files.iter().map(AsRef::as_ref) {
            stamp(path)?.hash(&mut self.dates);
            self.add((path, read_file_bytes(path, LARGEST_FILE).ok()?));
        }
        Some(())
    }

    /// The same for the same contents, whatever their dates.
    pub fn key(&self) -> u64 {
        self.contents.finish()
    }

    /// This one also tells a file that was changed and changed back.
    pub fn key_with_dates(&self) -> u64 {
        self.contents.finish() ^ self.dates.finish()
    }
}

/// The size and the dates of a regular file.
pub fn stamp(path: &Path) -> Option<impl Hash + use<>> {
    let about = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    // Unix has a second date, which nobody can set back.
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        (about.ctime(), about.ctime_nsec())
    };
    #[cfg(not(unix))]
    let changed = ();
    Some((about.len(), about.modified().ok(), changed))
}

/// The files that a compiler has read, from the rule for `make` in which it lists them.
pub fn files_in_rule(rule: &str) -> Option<Vec<PathBuf>> {
    let rule = rule.replace("\r\n", "\n").replace("\\\n", "").replace("\\ ", "\0");
    let (_, files) = rule.lines().next()?.split_once(": ")?;
    let files = files.split(' ').filter(|file| !file.is_empty());
    Some(
        files
            .map(|it| it.replace('\0', " ").replace("\\#", "#").replace("$$", "$").into())
            .collect(),
    )
}
