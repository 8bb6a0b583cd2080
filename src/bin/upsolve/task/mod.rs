//! A problem as the options describe it: its tests, limits, checker and helpers, all built. `test`,
//! `stress` and `cases` judge it by one loop.

mod helpers;
mod judging;
mod options;
mod plan;

pub use helpers::{Helpers, checker_hint};
pub use judging::{Outcome, Score};
pub use options::{Given, Options};
pub use plan::{Tests, cases_of, given_input};

use crate::judge::cases::limits_from_cph;
use crate::judge::checker::{CheckerProgram, Comparison, Interactor};
use crate::judge::{Checker, Helper, Program, Settings};
use crate::problems::common::{Problem, problem};
use crate::report;
use helpers::{HelperPaths, paths_of_helpers};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;
use upsolve::languages::Failure;
use upsolve::text::printable;
use upsolve::warn;

/// The limits that most of today's problems have.
const SECONDS: u64 = 2;
const MEGABYTES: u64 = 256;

pub struct Task {
    /// `None` for a problem that is not ours.
    pub problem: Option<&'static Problem>,
    pub tests: Tests,
    pub checker: Checker,
    /// What `stress` makes its tests with, if the problem is not ours.
    pub helpers: Option<Helpers>,
}

/// A program, or the compiler's error of one among several.
pub type Entry = Result<Program, Failure>;

impl Task {
    pub fn for_test(options: &Options) -> Result<(Task, Vec<Entry>), String> {
        Task::build(options, Tests::of(options)?, None)
    }

    pub fn for_stress(options: &Options) -> Result<(Task, Program), String> {
        let paths = options.problem.is_none().then(|| paths_of_helpers(options)).transpose()?;
        let (task, mut entries) = Task::build(options, Tests::default(), paths)?;
        Ok((task, entries.swap_remove(0)?))
    }

    /// It builds the programs and the helpers at once, and tells the routine facts.
    fn build(
        options: &Options,
        tests: Tests,
        paths: Option<HelperPaths>,
    ) -> Result<(Task, Vec<Entry>), String> {
        let settings = settings(options)?;
        let (entries, checker, helpers) = thread::scope(|scope| {
            let checker = scope.spawn(|| checker(options, settings));
            let helpers = paths.as_ref().map(|it| scope.spawn(|| it.build(options, settings)));
            let entries = entries(options, settings)?;
            Ok::<_, String>((entries, joined(checker)?, helpers.map(joined).transpose()?))
        })?;
        let task = Task { problem: options.problem, tests, checker, helpers };
        if let [Ok(program)] = &entries[..] {
            report::compilers_warnings(program);
        }
        warn!("{}.", printable(&task.facts(options, &entries).join("; "), 1000));
        Ok((task, entries))
    }

    /// What is routine, for one line above the verdicts.
    fn facts(&self, options: &Options, entries: &[Entry]) -> Vec<String> {
        let mut facts = Vec::from_iter(self.tests.origin.clone());
        if options.programs.is_empty() {
            facts.push("No PROGRAM was given, so our own solution runs".into());
        }
        for program in entries.iter().flatten().filter(|program| !program.allowed.is_empty()) {
            if !facts.contains(&program.allowed) {
                facts.push(program.allowed.clone());
            }
        }
        if let [Ok(program)] = entries {
            facts.extend(program.note.clone());
        }
        let helpers = self.helpers.iter().flat_map(Helpers::all);
        facts.extend(helpers.map(|helper| format!("{} is {}", helper.role, helper.path)));
        facts.extend(options.checker.iter().map(|path| format!("CHECKER is {path}")));
        facts.extend(options.interactor.iter().map(|path| format!("INTERACTOR is {path}")));
        let Comparison { by_words, ignores_case, tolerance } = options.comparison;
        facts.extend(by_words.then(|| "by words".into()));
        facts.extend(ignores_case.then(|| "in any letter case".into()));
        facts.extend(tolerance.map(|tolerance| format!("within {tolerance:e}")));
        let files = Vec::from_iter(options.remembered_in.iter().map(|it| it.to_string_lossy()));
        facts.extend((!files.is_empty()).then(|| format!("options from {}", files.join(" and "))));
        facts
    }
}

fn joined<T>(building: ScopedJoinHandle<T>) -> T {
    building.join().expect("building does not panic")
}

fn settings(options: &Options) -> Result<Settings, String> {
    if let Some(missing) = upsolve::process::MISSING {
        warn!("{missing}");
    }
    let ((time, megabytes), (usual_seconds, usual_megabytes)) = match options.problem {
        Some(_) => ((None, None), (problem::SECONDS, problem::MEGABYTES)),
        None => {
            let from_cph = options
                .solution()
                .filter(|_| options.data.is_none())
                .map(limits_from_cph)
                .transpose()?;
            (from_cph.unwrap_or_default(), (SECONDS, MEGABYTES))
        }
    };
    Ok(Settings {
        statement_time: options
            .statement_time
            .or(time)
            .unwrap_or(Duration::from_secs(usual_seconds)),
        statement_megabytes: options.statement_megabytes.or(megabytes).unwrap_or(usual_megabytes),
        given_time: options.time_limit,
        given_megabytes: options.memory_limit,
        debug: options.debug,
        generator: false,
    })
}

fn entries(options: &Options, settings: Settings) -> Result<Vec<Entry>, String> {
    if let (Some(problem), []) = (options.problem, &options.programs[..]) {
        return Ok(vec![Ok(problem.own_program(settings.limits(None))?)]);
    }
    let entry = |given: &Given| match given.build(settings, options.files.clone()) {
        Err(failure) if options.programs.len() == 1 || !failure.refused => Err(failure.message),
        entry => Ok(entry),
    };
    options.programs.iter().map(entry).collect()
}

fn checker(options: &Options, settings: Settings) -> Result<Checker, String> {
    let helper = |role: &'static str, path: &Option<String>| {
        path.as_ref().map(|path| Helper::new(role, path, settings)).transpose()
    };
    let convention = options.convention;
    let checker =
        helper("CHECKER", &options.checker)?.map(|it| CheckerProgram::new(it, convention));
    Ok(match (options.problem, helper("INTERACTOR", &options.interactor)?, checker) {
        (Some(problem), ..) => Checker::BuiltIn(problem),
        (_, Some(helper), checker) => {
            Checker::Interactor(Box::new(Interactor::new(helper, convention, checker)))
        }
        (_, None, Some(checker)) => Checker::Program(Box::new(checker)),
        (_, None, None) => Checker::Compare(options.comparison),
    })
}
