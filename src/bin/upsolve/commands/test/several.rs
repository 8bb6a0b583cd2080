//! Several programs, with a row for each.

use super::left_out;
use crate::judge::{TestRun, Verdict};
use crate::report;
use crate::task::{Entry, Given, Options, Score, Task};
use upsolve::say;
use upsolve::term::Progress;
use upsolve::text::{counted, printable};

/// How a linker names a missing symbol, on Linux and on macOS. Its own "error" says only that it failed.
const LINK_ERRORS: [&str; 3] = ["undefined reference", "undefined symbol", "referenced from"];

/// Returns the scores of those that compile.
pub fn run(task: &mut Task, entries: &[Entry], options: &Options) -> Result<Vec<Score>, String> {
    let (total, tests) = (task.tests.planned.len(), task.tests.take());
    let mut progress = Progress::default();
    let programs = Vec::from_iter(entries.iter().flatten());
    let scores = task.judge(tests, &programs, options.goes_on, |_, run| {
        report::warning(&run.judged, &mut progress);
        progress.show(&format!("Ran {}", run.name));
        Ok(())
    })?;
    progress.clear();
    let paths = options.programs.iter().filter_map(Given::file);
    let paths = Vec::from_iter(paths.map(|path| printable(&path.to_string_lossy(), 200)));
    let width = paths.iter().map(|path| path.chars().count()).max().unwrap_or(0);
    let (mut next_score, none) = (scores.iter(), Score::default());
    for (entry, path) in entries.iter().zip(&paths) {
        let score = entry.as_ref().ok().and_then(|_| next_score.next()).unwrap_or(&none);
        let (code, mut why) = match (entry, &score.failure) {
            (Err(failure), _) => ("CE", first_error(&failure.message)),
            (_, Some(run)) => (run.judged.code(), cause(run)),
            (_, None) if score.passed == 0 => ("?", String::new()),
            (_, None) => (Verdict::Right.code(), String::new()),
        };
        why.extend(entry.iter().flat_map(|it| &it.note).map(|note| format!(" ({note})")));
        let row = report::row(code, path, width, score.slowest, score.peak_memory);
        let judged = total - score.unanswered.len();
        say!("{}", format!("{row}  {} of {judged}  {}", score.passed, why.trim_start()).trim_end());
    }
    let right = scores.iter().filter(|score| score.failure.is_none() && score.passed > 0).count();
    say!("{right} of {} passed.{}", counted(entries.len(), "program"), left_out(task));
    Ok(scores)
}

fn cause(TestRun { name, judged, .. }: &TestRun) -> String {
    let advice = judged.advice.iter().map(|advice| format!(" ({advice})"));
    format!("on {name}: {}{}", report::cause(judged), String::from_iter(advice))
}

fn first_error(said: &str) -> String {
    let link_error = said.lines().find_map(|line| {
        let at = LINK_ERRORS.iter().find_map(|sign| line.find(sign))?;
        Some(if line.ends_with(':') { line.trim() } else { &line[at..] })
    });
    let error = said.lines().skip(1).find(|line| line.to_lowercase().contains("error"));
    printable(link_error.or(error).or(said.lines().last()).unwrap_or_default(), 150)
}
