//! `upsolve cases`, which `scripts/test.sh` calls.

use super::command::{Command, FAILED, MISUSE, PASSED};
use crate::judge::cases::{self, Case, Cases, Depth};
use crate::judge::checker::Comparison;
use crate::judge::{Checker, Program, TestRun, Verdict, milliseconds};
use crate::task::{Outcome, Task, Tests};
use crate::{problems, report};
use std::path::{Path, PathBuf};
use std::time::Duration;
use upsolve::args::Args;
use upsolve::process::launch::Limits;
use upsolve::say;
use upsolve::text::{counted, printable};

pub const COMMAND: Command = Command {
    name: "cases",
    arguments: "[BINARY...]",
    summary: "Run the project's binaries on folders of cases.",
    details: "DIR has a folder for each binary, with NAME.in and NAME.out (or NAME.ans) in it, or is\n\
        such a folder itself. Without BINARY, every folder runs. `scripts/test.sh` builds the binaries\n\
        and then calls this.\n\
        Exit status: 0 if all pass, 1 if any fails or there is no case, 2 on misuse.",
    options: &[
        ("--data", "DIR", "(default tests/data)"),
        ("--time-limit", "SECONDS", "of CPU time for each case (default 2)"),
    ],
    words: usize::MAX,
    run,
    error: MISUSE,
};

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

fn run(args: &Args) -> Result<u8, String> {
    let data = Path::new(args.text("--data").unwrap_or("tests/data"));
    let time = args.seconds("--time-limit")?.unwrap_or(Duration::from_secs(2));
    let limits = Limits::new(time, None);
    let named = !args.words.is_empty();
    let mut tally = Tally::default();
    for (binary, folder) in &folders(data, &args.words)? {
        let found = find_binary(binary, limits)
            .and_then(|program| Ok((program, cases::in_folder(folder, Depth::Top)?)));
        match found {
            Err(error) => tally.fail(binary, &error),
            Ok((_, cases)) if is_empty(&cases) && named => {
                tally.fail(binary, &format!("no NAME.in in {}", folder.display()))
            }
            Ok((_, cases)) if is_empty(&cases) => say!("     {binary:15} no cases"),
            Ok((program, cases)) => tally.run_folder(binary, &program, cases)?,
        }
    }
    if tally.passed + tally.failed == 0 {
        say!("No cases in {}. Each binary's cases go in a folder of its name.", data.display());
    } else {
        say!("{} passed, {} failed.", tally.passed, tally.failed);
    }
    Ok(if tally.failed == 0 && tally.passed > 0 { PASSED } else { FAILED })
}

fn is_empty(cases: &Cases) -> bool {
    cases.all.is_empty() && cases.strays.is_empty()
}

/// Each binary to run, with the folder of its cases.
fn folders(data: &Path, named: &[String]) -> Result<Vec<(String, PathBuf)>, String> {
    let inner = cases::listing(data)?
        .into_iter()
        .filter(|name| !name.starts_with('.') && data.join(name).is_dir());
    let mut binaries = if named.is_empty() { inner.collect() } else { named.to_vec() };
    let has_cases = !is_empty(&cases::in_folder(data, Depth::Top)?);
    let real = data.canonicalize().unwrap_or_default();
    let own_name = [data, &real].into_iter().find_map(|path| path.file_name()?.to_str());
    let own_name = own_name.filter(|name| has_cases && binary_exists(name));
    if let (Some(name), []) = (own_name, named) {
        binaries = vec![name.to_owned()];
    }
    // Cases in DIR itself are for the binary that it is named after, or else for the only one asked.
    let owner =
        own_name.or(named.first().filter(|_| has_cases && named.len() == 1).map(|name| &**name));
    let with_folder = |binary: String| match data.join(&binary) {
        folder if !folder.is_dir() && owner == Some(&binary) => (binary, data.to_owned()),
        folder => (binary, folder),
    };
    Ok(binaries.into_iter().map(with_folder).collect())
}

impl Tally {
    fn fail(&mut self, name: &str, why: &str) {
        self.failed += 1;
        say!("{} {name}: {why}", report::code("FAIL"));
    }

    /// One row for all the cases that pass, and one for each that does not.
    fn run_folder(&mut self, binary: &str, program: &Program, cases: Cases) -> Result<(), String> {
        cases.left_out().iter().for_each(|files| self.fail(binary, files));
        let checker = match problems::find(binary) {
            Some(problem) => Checker::BuiltIn(problem),
            None => Checker::Compare(Comparison::EXACT),
        };
        let task = Task { problem: None, tests: Tests::default(), checker, helpers: None };
        let label = |case: &Case| format!("{binary}/{}", printable(&case.name, 100));
        let (whole, halves): (Vec<_>, Vec<_>) = cases.all.iter().partition(|it| it.has_an_answer());
        for case in halves {
            self.fail(&label(case), "the expected output (.out or .ans) is missing");
        }
        // An input keeps every byte, to try the program's reader.
        let tests = whole.into_iter().map(|case| Ok((label(case), case.read()?)));
        let scores =
            task.judge(tests, &[program], true, |outcome, TestRun { name, judged, .. }| {
                if let Outcome::Failed = outcome {
                    let (code, time) =
                        (report::code(judged.code()), milliseconds(judged.run.cpu_time));
                    say!("{code} {name} ({time}): {}", report::cause(judged));
                    if let Some(line) =
                        judged.run.stderr_text().lines().find(|it| !it.trim().is_empty())
                    {
                        say!("     stderr: {}", printable(line, 200));
                    }
                }
                Ok(())
            })?;
        let (score, total) = (&scores[0], cases.all.len());
        self.passed += score.passed;
        self.failed += score.runs - score.passed;
        if score.passed > 0 {
            let count = format!("{} of {}", score.passed, counted(total, "case"));
            let code = report::code(if score.passed == total { Verdict::Right.code() } else { "" });
            say!("{code} {binary:15} {count:16} slowest {:>9}", milliseconds(score.slowest));
        }
        Ok(())
    }
}

fn beside_us(name: &str) -> PathBuf {
    let own = std::env::current_exe().unwrap_or_default();
    own.with_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

fn binary_exists(name: &str) -> bool {
    beside_us(name).is_file() || problems::find(name).is_some()
}

/// The binary beside this one, or else the problem's solution that is compiled in.
fn find_binary(name: &str, limits: Limits) -> Result<Program, String> {
    let beside = beside_us(name);
    match problems::find(name) {
        _ if beside.is_file() => Ok(Program::ours(vec![beside.to_string_lossy().into()], limits)),
        Some(problem) => problem.own_program(limits),
        None => {
            let names = problems::names().join(", ");
            Err(format!("unknown binary. Expected a tool, a bot, or one of: {names}"))
        }
    }
}
