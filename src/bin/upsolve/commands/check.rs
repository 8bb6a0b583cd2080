//! `upsolve check`, which follows testlib's conventions.

use super::arguments::problem;
use super::command::Command;
use crate::judge::cases::FILE_CAP;
use crate::judge::checker::BuiltIn;
use crate::judge::{Blame, Fault};
use crate::problems::common::Problem;
use std::path::Path;
use upsolve::args::Args;
use upsolve::files::FileKind;
use upsolve::text::{decode, read_file_bytes};
use upsolve::warn;

pub const COMMAND: Command = Command {
    name: "check",
    arguments: "PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
    summary: "Check an output, as a testlib checker does.",
    details: "ANSWER is not needed, but is checked too if it is given. The verdict goes to stderr, and\n\
        to the file REPORT.\n\
        Exit status: 0 right, 1 wrong, 2 malformed or missing, 3 the checker's own failure (misuse,\n\
        a broken INPUT, a wrong ANSWER).",
    options: &[
        ("-appes", "", "write REPORT in XML"),
        ("-APPES", "", "the same"),
        ("--testset", "NAME", "ignored; Polygon passes it"),
        ("--group", "NAME", "the same"),
    ],
    words: 5,
    run,
    error: OWN_FAILURE.status,
};

struct Outcome {
    status: u8,
    /// How the verdict starts.
    words: &'static str,
    in_xml: &'static str,
}

const RIGHT: Outcome = Outcome { status: 0, words: "ok", in_xml: "accepted" };
const WRONG: Outcome = Outcome { status: 1, words: "wrong answer: ", in_xml: "wrong-answer" };
const MALFORMED: Outcome =
    Outcome { status: 2, words: "wrong output format: ", in_xml: "presentation-error" };
const OWN_FAILURE: Outcome = Outcome { status: 3, words: "FAIL ", in_xml: "fail" };

const XML_START: &str = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = ";

const REPORT: FileKind = FileKind {
    name: "a checker's report",
    holds: &|bytes| {
        let starts = ["ok\n", WRONG.words, MALFORMED.words, OWN_FAILURE.words, XML_START];
        starts.iter().any(|start| bytes.starts_with(start.as_bytes()))
    },
};

fn run(args: &Args) -> Result<u8, String> {
    let problem = problem(args)?;
    let [_, input, output, rest @ ..] = &args.words[..] else {
        return Err(format!("expected an input file and an output file\n{}", COMMAND.usage()));
    };
    let (outcome, message) = match check(problem, input, output, rest.first()) {
        Ok(()) => (RIGHT, String::new()),
        Err(Fault { blame: Blame::Wrong, message, .. }) => (WRONG, message),
        Err(Fault { blame: Blame::Malformed, message, .. }) => (MALFORMED, message),
        Err(Fault { blame: Blame::Checker, message, .. }) => (OWN_FAILURE, message),
    };
    let verdict = format!("{}{message}", outcome.words);
    if let Some(report) = rest.get(1) {
        let text = match args.flag("-appes") || args.flag("-APPES") {
            true => format!("{XML_START}\"{}\">{}</result>", outcome.in_xml, escaped(&message)),
            false => verdict.clone(),
        };
        REPORT.write(Path::new(report), (text + "\n").as_bytes())?;
    }
    if outcome.status == OWN_FAILURE.status {
        return Err(message);
    }
    warn!("{verdict}");
    Ok(outcome.status)
}

fn check(
    problem: &'static Problem,
    input: &str,
    output: &str,
    answer: Option<&String>,
) -> Result<(), Fault> {
    let fault = |blame| move |message| Fault::new(blame, message);
    let read = |path: &str, blame| {
        let bytes = read_file_bytes(Path::new(path), FILE_CAP).map_err(fault(blame))?;
        Ok(decode(&bytes).map_or(bytes, String::into_bytes))
    };
    let test = problem.large_test(read(input, Blame::Checker)?).map_err(fault(Blame::Checker))?;
    if let Some(answer) = answer {
        // An answer that we hold to be wrong must not turn a right output into a wrong one.
        let checked = problem.check(&test, &read(answer, Blame::Checker)?);
        let not_right = |wrong: Fault| format!("the answer file is not right: {}", wrong.message);
        checked.map_err(not_right).map_err(fault(Blame::Checker))?;
    }
    problem.check(&test, &read(output, Blame::Malformed)?)
}

/// `text` for XML, in ASCII, which every encoding reads alike.
fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        ' '..='~' => letter.to_string(),
        _ if letter.is_control() => " ".to_owned(),
        _ => format!("&#{};", u32::from(letter)),
    };
    text.chars().map(escape).collect()
}
