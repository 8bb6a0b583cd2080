//! From the arguments of `test` and `stress`, and from a problem's file of options, to [`Options`].

pub mod file;
pub mod names;

use super::arguments;
use super::command::{Command, Opt};
use crate::judge::Files;
use crate::judge::cases::looks_like_a_case;
use crate::judge::checker::{CONVENTIONS, Comparison};
use crate::problems::{self, common::Problem};
use crate::task::{Given, Options};
use names::*;
use std::path::{Path, PathBuf};
use std::time::Duration;
use upsolve::args::{self, Args};
use upsolve::rng::fresh_seed;
use upsolve::text::quote;

const SHRINK_TIME: Duration = Duration::from_secs(12);

/// Those that were `typed` for `command`, on top of those that the problem remembers.
pub fn of(typed: &Args, command: &Command) -> Result<Options, String> {
    let (problem, programs) = problem_and_programs(typed)?;
    let files = if problem.is_some() { Vec::new() } else { file::of_programs(&programs)? };
    let args = file::under(typed, &files, command)?;
    let options = Options { problem, programs, remembered_in: files, ..parse(&args)? };
    refuse_contradictions(&args, &options)?;
    Ok(options)
}

/// Each option by itself.
pub fn parse(args: &Args) -> Result<Options, String> {
    let text = |option: Opt| args.text(option.0).map(String::from);
    let megabytes = |option: Opt| args.number(option.0, 1..=1 << 20);
    let convention = args.text(CONVENTION.0).unwrap_or(CONVENTIONS[0].name);
    let unknown = || args::unknown("convention", convention, &CONVENTIONS.map(|it| it.name));
    let files = args.text(FILES.0).map(Files::parse).transpose();
    Ok(Options {
        problem: None,
        programs: Vec::new(),
        remembered_in: Vec::new(),
        data: text(DATA).map(PathBuf::from),
        only: text(ONLY),
        input: text(INPUT).map(PathBuf::from),
        goes_on: args.flag(ALL.0),
        beyond: args.flag(BEYOND.0),
        comparison: Comparison {
            by_words: match args.text(COMPARE.0).unwrap_or("lines") {
                "lines" => false,
                "words" => true,
                other => return Err(args::unknown("comparison", other, &["lines", "words"])),
            },
            ignores_case: args.flag(IGNORE_CASE.0),
            tolerance: args.number(TOLERANCE.0, 0.0..=1.0)?,
        },
        checker: text(CHECKER),
        interactor: text(INTERACTOR),
        convention: CONVENTIONS.iter().find(|it| it.name == convention).ok_or_else(unknown)?,
        statement_time: args.seconds(STATEMENT_TIME.0)?,
        statement_megabytes: megabytes(STATEMENT_MEMORY)?,
        time_limit: args.seconds(TIME_LIMIT.0)?,
        memory_limit: megabytes(MEMORY_LIMIT)?,
        files: files.map_err(|why| format!("{}: {why}", FILES.0))?,
        debug: args.flag(DEBUG.0),
        generator: text(GEN),
        generator_arguments: text(GEN_ARGS).unwrap_or_default(),
        reference: text(REF),
        no_reference: args.flag(NO_REF.0),
        validator: text(VALIDATOR),
        seed: args.number(SEED.0, 0..=u64::MAX)?.unwrap_or_else(fresh_seed),
        cases: args.number(CASES.0, 1..=usize::MAX)?,
        search_time: args.seconds(SECONDS.0)?,
        shrink_time: args.seconds(SHRINK_SECONDS.0)?.unwrap_or(SHRINK_TIME),
        save: text(SAVE).map(PathBuf::from),
    })
}

/// What the words stand for.
pub fn problem_and_programs(args: &Args) -> Result<(Option<&'static Problem>, Vec<Given>), String> {
    let is_a_file = |word: &str| word.contains(['.', '/', '\\']) || Path::new(word).is_file();
    let has_own_cases = [DATA, GEN, REF].iter().any(|option| args.flag(option.0));
    let names_a_problem = match &args.words[..] {
        [first, _, ..] if has_own_cases && problems::find(first).is_some() && !is_a_file(first) => {
            return Err(format!(
                "expected PROGRAM alone, since these options stand for PROBLEM, found {} before it",
                quote(first)
            ));
        }
        _ if has_own_cases => false,
        [first, ..] => problems::find(first).is_some() || !is_a_file(first),
        [] => args.after_dashes.is_none(),
    };
    let hint = |why: String| why + "\nFor any other problem, give your file, such as sol.cpp.";
    let problem = names_a_problem.then(|| arguments::problem(args).map_err(hint)).transpose()?;
    let programs = programs(&args.words[usize::from(names_a_problem)..], args)?;
    if problem.is_none() && programs.is_empty() {
        return Err("expected a PROGRAM to test".into());
    }
    Ok((problem, programs))
}

/// `words`, or the command after `--`.
pub fn programs(words: &[String], args: &Args) -> Result<Vec<Given>, String> {
    let file = |word: &String| match Path::new(word) {
        path if path.is_dir() => {
            Err(format!("expected a program, found the folder {word}. Write --data before it."))
        }
        path if path.is_file() && looks_like_a_case(path) => Err(format!(
            "expected a program, found the case {word}. Write --input before an input."
        )),
        path if words.len() > 1 && !path.exists() && path.extension().is_none() => Err(format!(
            "expected a program's file, found {}. Put a command after --.",
            quote(word)
        )),
        _ => Ok(Given::File(word.clone())),
    };
    match (words, args.after_dashes.as_deref()) {
        (_, None) => words.iter().map(file).collect(),
        ([], Some([])) => Err("expected a command after --".into()),
        ([], Some(command)) => Ok(vec![Given::Command(command.into())]),
        _ => Err("expected a source file or a command after --, found both".into()),
    }
}

fn refuse_contradictions(args: &Args, options: &Options) -> Result<(), String> {
    let given = Vec::from_iter(args.options.iter().map(|(name, _)| name.as_str()));
    for name in &given {
        if let Some(other) = given.iter().find(|other| clash(name, other)) {
            return Err(format!("expected {name} or {other}, found both"));
        } else if options.problem.is_some() && is_among(name, &FOR_YOURS) {
            return Err(format!("{name} goes with a problem of your own, not with one of ours"));
        }
    }
    let convention = options.convention.name;
    Err(match (&options.checker, &options.interactor) {
        _ if options.beyond && options.problem.is_none() => {
            "--beyond goes with one of our problems".into()
        }
        (None, None) if args.flag(CONVENTION.0) => {
            "--convention goes with --checker or --interactor".into()
        }
        (_, Some(_)) if !options.convention.has_interactors => {
            format!("--convention {convention} is for a checker, not for an interactor")
        }
        (Some(_), Some(_)) if convention == "kattis" => {
            "with --convention kattis the interactor is the checker: give only that".into()
        }
        _ => return Ok(()),
    })
}

/// Call it once the options have proved to work.
pub fn remember_if_asked(typed: &Args, options: &Options) -> Result<(), String> {
    if typed.flag(REMEMBER.0) {
        upsolve::warn!("The options are now in {}.", file::remember(typed, options)?.display());
    }
    Ok(())
}
