//! The tests that an attempt at a problem gets.

use super::embedded;
use super::narrowing::Inputs;
use super::problem::{Kind, Problem};
use crate::judge::{Planned, Test};
use upsolve::rng::Rng;

/// `gen` has it for its default too, so it prints the inputs that the tests are made from.
pub const SEED: u64 = 1;

/// Where a file holds few cases, a kind fills this many at most.
const FILES_PER_KIND: usize = 15;

fn planned(name: String, make: impl FnOnce() -> Result<Test, String> + 'static) -> Planned {
    Planned { name, make: Box::new(make) }
}

/// A case in `tests/data`.
pub struct Stored {
    pub name: &'static str,
    pub test: Test,
}

/// The samples come first.
pub fn stored(problem: &'static Problem) -> Vec<Stored> {
    let folder = format!("tests/data/{}", problem.name);
    let stored = |(file, input): (&'static str, &str)| {
        let name = file.strip_suffix(".in")?;
        let answer = embedded::text(&format!("{folder}/{name}.out"))?.into();
        Some(Stored { name, test: Test { input: input.into(), answer: Some(answer) } })
    };
    let mut cases: Vec<_> = embedded::in_folder(&folder).filter_map(stored).collect();
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    cases
}

/// The samples, the other stored cases, and each generated kind, with their names and answers.
/// All are within the statement.
pub fn tests(problem: &'static Problem) -> impl Iterator<Item = Result<(String, Test), String>> {
    plan(problem, Inputs::Within).into_iter().map(|test| Ok((test.name, (test.make)()?)))
}

/// The tests within the statement. Beyond it, those that had to be narrowed follow as they were.
pub fn plan(problem: &'static Problem, inputs: Inputs) -> Vec<Planned> {
    let (mut within, mut beyond) = (Vec::new(), Vec::new());
    for Stored { name, test } in stored(problem) {
        let cases =
            problem.cases(&String::from_utf8_lossy(&test.input)).expect("stored cases are valid");
        let files = Inputs::Within.files(problem, cases.clone());
        if files == [cases] {
            within.push(planned(name.into(), || Ok(test)));
        } else {
            within.extend(numbered(name, files).map(|(name, cases)| {
                planned(name, move || problem.large_test(problem.input(&cases).into()))
            }));
            beyond.push(planned(format!("{name} beyond"), || Ok(test)));
        }
    }
    for kind in problem.kinds {
        let name = format!("gen {}", kind.name);
        if problem.narrowing.is_none() {
            within.push(planned(name, move || generate(problem, kind)));
            continue;
        }
        let of_kind = |(name, cases): (String, Vec<String>)| {
            planned(name, move || problem.test_of_kind(kind, &cases))
        };
        let cases = kind.generate(&mut Rng::new(SEED));
        let files = first_files(problem, Inputs::Within, cases.clone());
        if files[0] != cases {
            beyond.push(of_kind((format!("{name} beyond"), cases)));
        }
        within.extend(numbered(&name, files).map(of_kind));
    }
    within.extend(beyond.into_iter().filter(|_| inputs == Inputs::Beyond));
    within
}

/// The files that the suite has for the cases of one kind.
pub fn first_files(problem: &Problem, inputs: Inputs, cases: Vec<String>) -> Vec<Vec<String>> {
    inputs.files(problem, cases).into_iter().take(FILES_PER_KIND).collect()
}

fn numbered(name: &str, files: Vec<Vec<String>>) -> impl Iterator<Item = (String, Vec<String>)> {
    let several = files.len() > 1;
    let name = move |number| if several { format!("{name}-{number:02}") } else { name.to_owned() };
    (1..).map(name).zip(files)
}

/// A test's name without the number that it has as one of several files.
pub fn family(name: &str) -> &str {
    match name.rsplit_once('-') {
        Some((family, number)) if number.parse::<usize>().is_ok() => family,
        _ => name,
    }
}

/// The input that `gen` prints, which may be beyond the statement.
pub fn generate(problem: &'static Problem, kind: &Kind) -> Result<Test, String> {
    problem.test_of_kind(kind, &kind.generate(&mut Rng::new(SEED)))
}
