//! All that a user can ask of `test` and `stress`, typed.

use crate::judge::checker::{Comparison, Convention};
use crate::judge::{Files, Program, Settings};
use crate::problems::common::{Inputs, Problem};
use std::path::{Path, PathBuf};
use std::time::Duration;
use upsolve::languages::{self, Failure};

pub struct Options {
    /// `None` for a problem that is not ours.
    pub problem: Option<&'static Problem>,
    /// With none, our own solution runs.
    pub programs: Vec<Given>,
    /// The files that some of these options came from.
    pub remembered_in: Vec<PathBuf>,

    pub data: Option<PathBuf>,
    pub only: Option<String>,
    /// A file, or `-` for standard input.
    pub input: Option<PathBuf>,
    pub goes_on: bool,
    pub beyond: bool,

    pub comparison: Comparison,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub convention: &'static Convention,

    pub statement_time: Option<Duration>,
    pub statement_megabytes: Option<u64>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub files: Option<Files>,
    pub debug: bool,

    pub generator: Option<String>,
    pub generator_arguments: String,
    pub reference: Option<String>,
    pub no_reference: bool,
    pub validator: Option<String>,
    pub seed: u64,
    /// The search ends with the first of these two that is reached.
    pub cases: Option<usize>,
    pub search_time: Option<Duration>,
    pub shrink_time: Duration,
    pub save: Option<PathBuf>,
}

impl Options {
    /// The file that the problem's other files lie beside, and are named for.
    pub fn solution(&self) -> Option<&Path> {
        self.programs.iter().find_map(Given::file)
    }

    /// Our own solution gets everything.
    pub fn inputs(&self) -> Inputs {
        if self.programs.is_empty() || self.beyond { Inputs::Beyond } else { Inputs::Within }
    }

    /// Whether a program of the user's judges, which needs no answer.
    pub fn has_a_jury(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }
}

/// A PROGRAM, before it is built.
pub enum Given {
    /// A source file or an executable.
    File(String),
    /// It is not empty.
    Command(Vec<String>),
}

impl Given {
    /// Of a command, the word that names the user's program.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Given::File(path) => Some(path.as_ref()),
            Given::Command(words) => {
                // A word may be a whole command for a shell.
                let words =
                    words.iter().flat_map(|word| [&**word].into_iter().chain(word.split(' ')));
                let mut files = words.filter(|word| Path::new(word).is_file());
                let source = files.clone().find(|word| languages::of_source(word).is_some());
                source.or_else(|| files.find(|word| Path::new(word).is_relative())).map(Path::new)
            }
        }
    }

    pub fn build(&self, settings: Settings, files: Option<Files>) -> Result<Program, Failure> {
        let program = match self {
            Given::File(path) => Program::from_file(path, settings)?,
            Given::Command(words) => Program::from_command(words.clone(), settings),
        };
        Ok(program.with_files(files))
    }
}
