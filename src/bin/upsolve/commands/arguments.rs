//! The arguments that several commands take: a problem, and an input.

use crate::judge::cases::FILE_CAP;
use crate::problems::{self, common::Problem};
use crate::task::given_input;
use std::path::Path;
use upsolve::args::{self, Args};
use upsolve::text;

/// The problem that the first word names.
pub fn problem(args: &Args) -> Result<&'static Problem, String> {
    let names = problems::names();
    let missing = || format!("expected a problem. The problems are: {}", names.join(", "));
    let name = args.words.first().ok_or_else(missing)?;
    problems::find(name).ok_or_else(|| args::unknown("problem", name, &names))
}

/// The text of a file, or of standard input if there is none or it is `-`.
pub fn read_input(path: Option<&String>) -> Result<String, String> {
    match path.map_or("-", String::as_str) {
        "-" => text::decode(&given_input("-".as_ref())?.read()?.input).map_err(|it| it.to_string()),
        path => text::read_file(Path::new(path), FILE_CAP),
    }
}
