//! Which tests `test` runs.

use super::options::{Given, Options};
use crate::judge::cases::{self, Case, Cases, FILE_CAP};
use crate::judge::{Planned, Test};
use crate::problems::common::{Problem, outside_the_statement, suite};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::LazyLock;
use upsolve::files::identity;
use upsolve::text::{self, counted, printable};
use upsolve::{args, warn};

#[derive(Default)]
pub struct Tests {
    pub planned: Vec<Planned>,
    /// Such as `2 cases in tests`.
    pub origin: Option<String>,
    /// What looks like a case, and does not run.
    pub left_out: Option<String>,
}

impl Tests {
    pub fn of(options: &Options) -> Result<Tests, String> {
        let just = |planned: Vec<Planned>| Ok(Tests { planned, ..Tests::default() });
        match (options.problem, &options.input, &options.only) {
            (Some(problem), Some(path), _) => just(vec![with_our_answer(problem, path)?]),
            (Some(problem), None, None) => just(suite::plan(problem, options.inputs())),
            (Some(problem), None, Some(name)) => {
                just(only(suite::plan(problem, options.inputs()), name)?)
            }
            (None, Some(path), _) => just(vec![planned(&given_input(path)?)]),
            (None, None, Some(name)) => {
                just(only(cases_of(options)?.all.iter().map(planned).collect(), name)?)
            }
            (None, None, None) => {
                let cases = cases_of(options)?;
                let planned = Vec::from_iter(cases.to_run().map(planned));
                if planned.is_empty() {
                    return Err(none_found(&cases, options));
                }
                let folders = cases.folders.iter().map(|folder| match folder.to_string_lossy() {
                    name if name.is_empty() || name == "." => "this folder".into(),
                    name => name,
                });
                let folders = Vec::from_iter(folders).join(" and ");
                let origin = Some(format!("{} in {folders}", counted(planned.len(), "case")));
                Ok(Tests { planned, origin, left_out: cases.left_out() })
            }
        }
    }

    /// Makes them one by one, each with its name.
    pub fn take(&mut self) -> impl Iterator<Item = Result<(String, Test), String>> + use<> {
        std::mem::take(&mut self.planned).into_iter().map(|it| Ok((it.name, (it.make)()?)))
    }
}

fn planned(case: &Case) -> Planned {
    let (name, case) = (printable(&case.name, 100), case.clone());
    Planned { name, make: Box::new(move || case.read().map(Test::tidied)) }
}

/// Those of the first program that has any. The others must have no different ones.
pub fn cases_of(options: &Options) -> Result<Cases, String> {
    let inputs = |cases: &Cases| Vec::from_iter(cases.to_run().map(|case| identity(&case.input)));
    let of = |program: &Given, data: Option<&Path>| {
        cases::of_solution(program.file(), data, options.has_a_jury())
    };
    let mut found = of(&options.programs[0], options.data.as_deref())?;
    for program in &options.programs[1..] {
        let others = of(program, options.data.as_deref())?;
        if inputs(&found).is_empty() {
            found = others;
        } else if !inputs(&others).is_empty() && inputs(&others) != inputs(&found) {
            return Err(
                "the programs have different cases. Test one at a time, or give --data.".into()
            );
        }
    }
    // A `--data` that was not typed this time may have been forgotten.
    if options.data.is_some() && !options.remembered_in.is_empty() {
        let (usual, taken) = (of(&options.programs[0], None)?, inputs(&found));
        let outside = usual.to_run().filter(|case| !taken.contains(&identity(&case.input)));
        found.strays.extend(outside.map(|case| (case.input.clone(), "outside --data")));
    }
    Ok(found)
}

fn none_found(cases: &Cases, options: &Options) -> String {
    let usual = "this folder, the program's, or one such as tests".to_owned();
    format!(
        "expected cases such as 1.in and 1.out in {}, found none for this program. --data DIR takes \
        all that a folder has.{}",
        options.data.as_ref().map_or(usual, |folder| folder.display().to_string()),
        cases.left_out().map_or(String::new(), |files| format!("\nLeft out: {files}"))
    )
}

/// The case of `--input`, with the answer that lies beside it.
pub fn given_input(path: &Path) -> Result<Case, String> {
    // `--watch` runs it again and again.
    static PASTED: LazyLock<Result<Vec<u8>, String>> = LazyLock::new(|| {
        if io::stdin().is_terminal() {
            warn!(
                "Paste the input, and end it with {}.",
                if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
            );
        }
        text::read_bytes(io::stdin(), FILE_CAP)
    });
    if path != Path::new("-") {
        return Ok(cases::around(path).0);
    }
    let held = Some(Test { input: PASTED.clone()?, answer: None });
    Ok(Case { name: "standard input".into(), held, ..Case::default() })
}

/// The test that `name` names, or else those of which it is the kind, the folder or the last part.
fn only(plan: Vec<Planned>, name: &str) -> Result<Vec<Planned>, String> {
    let names = Vec::from_iter(plan.iter().map(|test| test.name.as_str()));
    let unknown = args::unknown("test", name, &names);
    let name = name.strip_suffix(".in").or(name.strip_suffix(".txt")).unwrap_or(name);
    let is_exact = names.contains(&name);
    let is_meant = |test: &Planned| {
        let forms = [&test.name, suite::family(&test.name)];
        let is_its_kind = |form: &&str| *form == name || form.strip_prefix("gen ") == Some(name);
        format!("/{}/", test.name).contains(&format!("/{}/", name.trim_end_matches('/')))
            || !is_exact && forms.iter().any(is_its_kind)
    };
    let chosen = Vec::from_iter(plan.into_iter().filter(is_meant));
    if chosen.is_empty() { Err(unknown) } else { Ok(chosen) }
}

fn with_our_answer(problem: &'static Problem, path: &Path) -> Result<Planned, String> {
    let case = Case { answer: None, ..given_input(path)? };
    let (name, input) = (printable(&case.name, 100), case.read()?.tidied().input);
    let outside = outside_the_statement(problem, &String::from_utf8_lossy(&input));
    let test = problem.large_test(input).map_err(|error| format!("{name}: {error}"))?;
    if let Some(why) = outside {
        warn!("warning: {name} is outside the statement, so a right program may fail on it: {why}");
    }
    Ok(Planned { name, make: Box::new(|| Ok(test)) })
}
