//! What a legacy Kattis/ICPC problem package holds, with DOMjudge's two additions.

use super::folder::File;
use super::statement::{self, Case, Title};
use super::{html, latex, mistakes};
use crate::problems::common::problem::{Oracle, Problem};
use crate::problems::common::{suite, writeup};
use std::collections::HashSet;
use std::time::Duration;

/// Files in a problem's folder. Only a problem with a checker has the second.
const INPUT_VALIDATOR: &str = "input.ctd";
const OUTPUT_VALIDATOR: &str = "output_validator.cpp";

/// What a package asks of its judge, for each run.
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

pub fn files(problem: &'static Problem, limits: &Limits) -> Result<Vec<File>, String> {
    let title = Title::parse(writeup::title(problem));
    let task = statement::without_the_sample(writeup::statement(problem));
    let (samples, secrets): (Vec<_>, Vec<_>) =
        cases(problem)?.into_iter().partition(|case| case.name.starts_with("sample"));
    let own = |name| problem.file(name).ok_or(format!("{} has no {name}", problem.name));

    let mut files = Vec::new();
    let mut add =
        |path: &str, text: &str| files.push(File { path: path.into(), text: text.into() });
    add("problem.yaml", &metadata(problem, &title, limits.megabytes));
    add("domjudge-problem.ini", &format!("timelimit = {}\n", limits.time.as_secs_f64()));
    add("problem.html", &html::page(&title, &task, &samples));
    add("problem_statement/problem.en.tex", &latex::statement(&title, &task));
    for (group, cases) in [("sample", samples), ("secret", secrets)] {
        // A judge runs them in the order of their names.
        for (number, Case { name, input, answer }) in (1..).zip(cases) {
            add(&format!("data/{group}/{number:02}-{name}.in"), &input);
            add(&format!("data/{group}/{number:02}-{name}.ans"), &answer);
        }
    }
    add(&format!("input_validators/{INPUT_VALIDATOR}"), own(INPUT_VALIDATOR)?);
    if let Oracle::Checker(_) = problem.oracle {
        add(&format!("output_validators/checker/{OUTPUT_VALIDATOR}"), own(OUTPUT_VALIDATOR)?);
    }
    add(&format!("submissions/accepted/{}.rs", problem.name), problem.solution());
    add(&format!("submissions/accepted/{}-twin.cpp", problem.name), problem.twin());
    // The format lets a wrong answer crash on no test.
    for mistake in mistakes::parse(own(mistakes::FILE)?).filter(|mistake| !mistake.may_crash()) {
        let (name, source) = (mistake.name(), mistake.plant(problem.twin())?);
        let warning = format!("// WRONG ON PURPOSE. The mistake: {name}.\n//\n");
        add(&format!("submissions/wrong_answer/{}.cpp", file_name(&name)), &(warning + &source));
    }
    Ok(files)
}

/// The tests of `upsolve test`, each input once.
fn cases(problem: &'static Problem) -> Result<Vec<Case>, String> {
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for test in suite::tests(problem) {
        let (name, test) = test?;
        let [input, answer] =
            [&test.input, test.expected()].map(|it| String::from_utf8_lossy(it).into_owned());
        if seen.insert(input.clone()) {
            cases.push(Case { name: file_name(&name), input, answer });
        }
    }
    Ok(cases)
}

fn file_name(words: &str) -> String {
    words
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-', "")
}

fn metadata(problem: &Problem, title: &Title, megabytes: u64) -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\'', "''"));
    let validation = match problem.oracle {
        Oracle::Slow { .. } => "validator_flags: case_sensitive",
        Oracle::Checker(_) => "validation: custom",
    };
    let lines = [
        &format!("name: {}", quoted(title.name)),
        &format!("uuid: {}", uuid(problem.name)),
        &format!("source: {}", quoted(title.source)),
        &format!("source_url: {}", quoted(problem.url)),
        "license: unknown",
        validation,
        "limits:",
        &format!("  memory: {megabytes}"),
        "  # The format has no time limit: Kattis multiplies the slowest accepted run by this.",
        "  time_multiplier: 2",
    ];
    lines.join("\n") + "\n"
}

/// An archive knows a problem by its UUID, so this must never change. It is the 128-bit FNV-1a hash
/// of the name, with the digits that mark a UUID of one's own design (version 8).
fn uuid(name: &str) -> String {
    const BASIS: u128 = 0x6c62272e_07bb0142_62b82175_6295c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    let mix = |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME);
    let hex = format!("{:032x}", format!("upsolve/{name}").bytes().fold(BASIS, mix));
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
