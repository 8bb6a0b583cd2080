//! A case, and all the cases of a problem.

use crate::judge::test::Test;
use std::path::PathBuf;
use upsolve::text::{printable, read_file_bytes};

/// The most that we read of a file.
pub const FILE_CAP: usize = 64 << 20;
pub const NO_ANSWER: &str = "no answer of that name";
/// So many files are named for each reason to leave one out.
const MOST_NAMED: usize = 8;

#[derive(Clone, Default)]
pub struct Case {
    /// The input's path from the folder of the cases, without an ending such as `.in`.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// The test, if it has no files of its own.
    pub held: Option<Test>,
    /// Why it runs only if `--only` names it.
    pub left_out: Option<&'static str>,
}

impl Case {
    /// The input keeps every byte.
    pub fn read(&self) -> Result<Test, String> {
        if let Some(test) = &self.held {
            return Ok(test.clone());
        }
        let answer = self.answer.as_ref().map(|path| read_file_bytes(path, FILE_CAP));
        Ok(Test { input: read_file_bytes(&self.input, FILE_CAP)?, answer: answer.transpose()? })
    }

    pub fn has_an_answer(&self) -> bool {
        self.answer.is_some() || self.held.as_ref().is_some_and(|test| test.answer.is_some())
    }
}

#[derive(Default)]
pub struct Cases {
    pub all: Vec<Case>,
    /// The other files and folders that look like cases, each with why it is none.
    pub strays: Vec<(PathBuf, &'static str)>,
    /// The folders that the cases are in.
    pub folders: Vec<PathBuf>,
}

impl Cases {
    pub fn to_run(&self) -> impl Iterator<Item = &Case> {
        self.all.iter().filter(|case| case.left_out.is_none())
    }

    /// All that is not run, in one line, such as `slow.out (no input of that name)`.
    pub fn left_out(&self) -> Option<String> {
        let cases = self.all.iter().filter_map(|it| Some((&it.input, it.left_out?)));
        let mut groups: Vec<(&str, Vec<String>)> = Vec::new();
        for (path, why) in cases.chain(self.strays.iter().map(|(path, why)| (path, *why))) {
            let name = printable(&path.strip_prefix(".").unwrap_or(path).to_string_lossy(), 100);
            match groups.iter_mut().find(|(reason, _)| *reason == why) {
                Some((_, names)) if names.contains(&name) => {}
                Some((_, names)) => names.push(name),
                None => groups.push((why, vec![name])),
            }
        }
        let parts =
            groups.into_iter().map(|(why, names)| match names.split_at_checked(MOST_NAMED) {
                Some((first, rest @ [_, ..])) => {
                    format!("{} and {} more ({why})", first.join(", "), rest.len())
                }
                _ => format!("{} ({why})", names.join(", ")),
            });
        Some(Vec::from_iter(parts).join("; ")).filter(|line| !line.is_empty())
    }
}
