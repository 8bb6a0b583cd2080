//! `--watch`: the same test again, whenever one of its files changes.

use super::{COMMAND, once};
use crate::commands::command::PASSED;
use crate::commands::options::{self, file, names::REMEMBER};
use crate::task::{self, Given};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};
use upsolve::args::Args;
use upsolve::{languages, say, term, warn};

const PAUSE: Duration = Duration::from_millis(200);

/// Only Ctrl-C ends it, or a mistake in what was typed.
pub fn run(typed: &Args) -> Result<u8, String> {
    let (_, programs) = options::problem_and_programs(typed)?;
    if typed.flag(REMEMBER.0) {
        return Err("expected --watch or --remember, found both".into());
    }
    options::parse(typed)?;
    let mut tested = stamps(typed, &programs);
    while !term::reader_has_gone() {
        if let Err(error) = once(typed) {
            warn!("upsolve: {error}");
        }
        say!("Waiting for a change. Ctrl-C ends this.");
        while stamps(typed, &programs) == tested {
            thread::sleep(PAUSE);
        }
        // An editor saves in several steps, so the files must also come to rest.
        while let now = stamps(typed, &programs)
            && now != tested
        {
            tested = now;
            thread::sleep(PAUSE);
        }
        say!("\n{}", "-".repeat(60));
    }
    Ok(PASSED)
}

/// The size and the date of each file that the verdict depends on.
fn stamps(typed: &Args, programs: &[Given]) -> Vec<(PathBuf, Option<(u64, SystemTime)>)> {
    let mut sources = Vec::from_iter(programs.iter().filter_map(Given::file).map(PathBuf::from));
    let mut files = Vec::from_iter(programs.iter().flat_map(|it| file::places(it.file())));
    if let Ok(options) = options::of(typed, &COMMAND) {
        sources.extend(options.checker.iter().chain(&options.interactor).map(PathBuf::from));
        let cases = match (&options.input, options.problem) {
            (Some(path), _) => Vec::from_iter(task::given_input(path)),
            (None, Some(_)) => Vec::new(),
            (None, None) => task::cases_of(&options).map_or(Vec::new(), |cases| cases.all),
        };
        files
            .extend(cases.into_iter().flat_map(|case| [case.input].into_iter().chain(case.answer)));
    }
    files.extend(
        sources.iter().flat_map(|source| languages::local_files(&source.to_string_lossy())),
    );
    let stamp = |file: PathBuf| {
        let stamp = file.metadata().and_then(|about| Ok((about.len(), about.modified()?)));
        (file, stamp.ok())
    };
    files.into_iter().chain(sources).map(stamp).collect()
}
