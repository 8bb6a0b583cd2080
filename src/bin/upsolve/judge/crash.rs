//! Reading the report that a crashing program leaves on standard error.

use std::path::{Path, PathBuf};
use std::{env, fs};
use upsolve::languages;

/// On the first line of a sanitizer's report.
const SANITIZERS: [&str; 3] = ["Sanitizer: ", "Sanitizer:DEADLYSIGNAL", ": runtime error: "];
/// On the first line of a report by C's `assert`, a checked container, Rust, Java and Python.
const OTHERS: [&str; 5] =
    ["Assertion ", "In function:", " panicked at ", "Exception in thread ", "Traceback (most"];
/// In the paths of the languages' own libraries, where a file may have the name of the user's.
const SYSTEM: [&str; 2] = ["/rustc/", "/include/c++/"];

pub fn is_by_a_sanitizer(stderr: &str) -> bool {
    SANITIZERS.iter().any(|mark| stderr.contains(mark))
}

/// After a mere `runtime error`, some builds go on.
pub fn is_fatal(stderr: &str) -> bool {
    stderr.contains("==ERROR: ") && is_by_a_sanitizer(stderr)
}

/// The JVM stays within the memory limit, and fails in this way instead.
pub fn is_a_full_heap(stderr: &str) -> bool {
    stderr.contains("java.lang.OutOfMemoryError")
}

/// The report alone: without what the program printed before, and without a dump of memory.
pub fn report(stderr: &str) -> Option<&str> {
    let mark = SANITIZERS.iter().chain(&OTHERS).filter_map(|mark| stderr.find(mark)).min()?;
    let start = stderr[..mark].rfind('\n').map_or(0, |end| end + 1);
    stderr[start..].split("Shadow bytes around").next()
}

/// The file that a program was built from.
pub struct Source {
    pub path: String,
    /// As a report calls it, without a folder.
    pub name: String,
}

/// A line of the user's source, or of a header or module of theirs.
pub struct Line {
    pub file: PathBuf,
    pub number: usize,
    pub text: Vec<u8>,
}

impl Source {
    /// The first line of the user's that the report names.
    pub fn faulty_line(&self, stderr: &str) -> Option<Line> {
        let (report, others) = (report(stderr)?, languages::local_files(&self.path));
        let named = others.iter().filter_map(|file| Some((file.file_name()?.to_str()?, &**file)));
        let files = Vec::from_iter(named.chain([(&*self.name, Path::new(&self.path))]));
        let mut lines = report.lines().filter(|line| !SYSTEM.iter().any(|it| line.contains(it)));
        let (file, number) = lines.find_map(|line| {
            files.iter().find_map(|&(name, file)| Some((file, number_after(name, line)?)))
        })?;
        let source = fs::read(file).ok()?;
        let text = source.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
        let file = file.strip_prefix(env::current_dir().ok()?).unwrap_or(file);
        Some(Line { file: file.into(), number, text: text.trim_ascii().into() })
    }
}

/// Finds `NAME:12`, but not as the end of a longer name.
fn number_after(name: &str, line: &str) -> Option<usize> {
    let (before, after) = line.split_once(&format!("{name}:"))?;
    let digits = after.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|_| before.is_empty() || before.ends_with([' ', '/', '\\', '(']))
}
