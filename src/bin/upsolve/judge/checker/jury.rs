//! One call of a user's checker or interactor: its files, and what it makes of the output.

use super::convention::{Argument, Convention, Reply};
use crate::judge::helper::Helper;
use crate::judge::run_folder::RunFolder;
use crate::judge::test::Test;
use crate::judge::verdict::{Blame, Fault};
use std::fs;
use upsolve::process::End;
use upsolve::process::launch::Run;
use upsolve::text::printable;

/// Python and Java exit with 1 after an exception too, and that is no verdict.
const CRASHES: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread", "panicked at"];
/// A Kattis message may be a whole log, with the reason last.
const LINES_OF_A_MESSAGE: usize = 6;

pub struct Jury {
    pub helper: Helper,
    pub convention: &'static Convention,
}

impl Jury {
    /// A folder with the files for one call, which its launch has for arguments.
    pub fn prepare(
        &self,
        test: &Test,
        answer: &[u8],
        output: &[u8],
    ) -> Result<RunFolder<'_>, String> {
        let mut folder = self.helper.folder()?;
        for argument in self.convention.arguments {
            let (name, contents) = match argument {
                Argument::Input => ("input", Some(&test.input[..])),
                Argument::Output => ("output", Some(output)),
                Argument::Answer => ("answer", Some(answer)),
                // With a last separator, since checkers append a file's name to it.
                Argument::Feedback => ("feedback/", None),
            };
            let path = folder.own.join(name);
            let made = contents.map_or_else(|| fs::create_dir(&path), |it| fs::write(&path, it));
            made.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
            folder.launch.command.push(path.to_string_lossy().into());
        }
        Ok(folder)
    }

    /// What it found wrong in `run`, or that it failed itself.
    pub fn fault(&self, folder: &RunFolder, run: &Run) -> Option<Fault> {
        let (stdout, stderr) = (String::from_utf8_lossy(&run.stdout), run.stderr_text());
        let role = self.helper.role;
        let failed =
            |did: &str, hint: &str| Fault::new(Blame::Checker, self.helper.blame(did, run) + hint);
        if let Some(claim) = failed_assert(&stderr).filter(|_| run.end != End::Exited(0)) {
            return Some(Fault::new(
                Blame::Wrong,
                format!("{role} says: {}", printable(&claim, 300)),
            ));
        }
        let accepts = match run.end {
            // That is how testlib says that the checker or the answer is at fault.
            End::Exited(3) if stderr.starts_with("FAIL") => return Some(failed("failed", "")),
            _ if CRASHES.iter().any(|sign| stderr.contains(sign)) => {
                return Some(failed("failed", ""));
            }
            End::Exited(status) => {
                (self.convention.accepts)(&Reply { status, stdout: &stdout, stderr: &stderr })
            }
            End::Signalled(_) => None,
            _ => return Some(failed("failed", "")),
        };
        let lines = |text: &str| {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            Vec::from_iter(lines.map(|line| printable(line, 300)))
        };
        let Some(false) = accepts else {
            let printed =
                lines(&stdout).into_iter().take(1).map(|line| format!("\nIt printed: {line}"));
            let hint = format!("{}\n{}", String::from_iter(printed), self.convention.advice());
            return accepts.is_none().then(|| failed("gave no verdict", &hint));
        };
        let message = fs::read(folder.own.join("feedback/judgemessage.txt")).unwrap_or_default();
        let mut reason = lines(&String::from_utf8_lossy(&message));
        reason.drain(..reason.len().saturating_sub(LINES_OF_A_MESSAGE));
        if reason.is_empty() {
            reason.extend(lines(&stderr).into_iter().take(1).chain(lines(&stdout)).take(3));
        }
        Some(Fault::new(
            Blame::Wrong,
            match reason[..] {
                [] => format!("{role} rejects the output"),
                _ => format!("{role} says: {}", reason.join(" / ")),
            },
        ))
    }
}

/// What a failed `assert` says, in any of our languages. Many checkers reject in that way.
fn failed_assert(stderr: &str) -> Option<String> {
    let is_the_report = |line: &&str| {
        line.contains("AssertionError") || line.contains("ssertion ") && line.contains("failed")
    };
    let report = stderr.lines().find(is_the_report)?;
    // Python has the condition on a line of its own.
    let condition = stderr.lines().map(str::trim).rfind(|line| line.starts_with("assert "));
    Some(match condition.filter(|_| report == "AssertionError") {
        Some(condition) => format!("failed: {condition}"),
        None => report.to_owned(),
    })
}
