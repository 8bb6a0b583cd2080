//! The table of commands, and what their arguments have in common.

mod bench;
mod cases;
mod check;
mod generate;
mod read;
mod stress;
mod test;
mod validate;

use crate::problem::Problem;
use crate::problems;
use crate::program::Program;
use std::path::Path;
use std::time::Duration;
use upsolve::args::{self, Args};
use upsolve::process::Limits;
use upsolve::text::quote;
use upsolve::{files, say, warn};

const COMMANDS: [&Command; 10] = [
    &read::LIST,
    &read::SHOW,
    &test::COMMAND,
    &stress::COMMAND,
    &generate::COMMAND,
    &validate::COMMAND,
    &check::COMMAND,
    &bench::COMMAND,
    &read::SOLVE,
    &cases::COMMAND,
];

/// Exit statuses.
const PASSED: u8 = 0;
const FAILED: u8 = 1;
const MISUSE: u8 = 2;

/// The most that we read of a file, as the submissions do.
const FILE_CAP: usize = 64 << 20;

struct Command {
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    details: &'static str,
    /// Each is its name, the name of its value if it takes one, and what it does.
    options: &'static [Opt],
    /// The most arguments that are not options.
    words: usize,
    /// Returns the exit status.
    run: fn(&Args) -> Result<u8, String>,
    /// The exit status after an error.
    error: u8,
}

type Opt = (&'static str, &'static str, &'static str);
const TIME_LIMIT: Opt = ("--time-limit", "SECONDS", "for each run, by the wall clock (default 1)");
const MEMORY_LIMIT: Opt =
    ("--memory-limit", "MB", "for each run, and the stack's size (default 32)");

const ABOUT_PROGRAM: &str = "\
PROGRAM is one source file (.rs, .c, .cpp, .py or .java), or -- and then a command.
Without it, our own solution runs.";

/// Runs the command that the arguments name, and returns the exit status.
pub fn run() -> u8 {
    let raw = match args::from_env() {
        Ok(raw) => raw,
        Err(error) => return complain(&error, MISUSE),
    };
    let (name, rest) = match raw.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => return complain(&format!("expected a command\n\n{}", overview()), MISUSE),
        ["help" | "-h" | "--help"] => return show(&overview()),
        ["-V" | "--version"] => return show(concat!("upsolve ", env!("CARGO_PKG_VERSION"))),
        ["help" | "-h" | "--help", name, ..] => (name, &["--help".to_owned()][..]),
        [name, ..] => (name, &raw[1..]),
    };
    match COMMANDS.iter().find(|command| command.name == name) {
        None => complain(&args::unknown("command", name, &COMMANDS.map(|c| c.name)), MISUSE),
        Some(command) if args::wants_help(rest) => show(&command.help()),
        Some(command) => {
            let status = command.parse(rest).and_then(|args| (command.run)(&args));
            status.unwrap_or_else(|error| complain(&error, command.error))
        }
    }
}

fn show(text: &str) -> u8 {
    say!("{}", text.trim_end());
    PASSED
}

fn complain(error: &str, status: u8) -> u8 {
    warn!("upsolve: {error}");
    status
}

fn overview() -> String {
    let mut text =
        "A practice judge for ten contest problems.\n\nUsage: upsolve COMMAND\n\n".to_owned();
    for command in COMMANDS {
        text += &format!(
            "  {:40}{}\n",
            format!("{} {}", command.name, command.arguments),
            command.summary
        );
    }
    text + "\n" + ABOUT_PROGRAM + "\nEach command has --help. Try: upsolve show poker"
}

impl Command {
    fn usage(&self) -> String {
        let options = if self.options.is_empty() { "" } else { " [OPTION...]" };
        format!("Usage: upsolve {}{options} {}", self.name, self.arguments).trim_end().to_owned()
    }

    fn takes_program(&self) -> bool {
        self.arguments.contains("PROGRAM")
    }

    fn help(&self) -> String {
        let options = self.options.iter();
        let options = options
            .map(|(name, value, about)| format!("  {:24}{about}\n", format!("{name} {value}")));
        let program = if self.takes_program() { ABOUT_PROGRAM } else { "" };
        let parts =
            [self.summary, &self.usage(), self.details, program, &options.collect::<String>()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    fn parse(&self, raw: &[String]) -> Result<Args, String> {
        let names = |valued: bool| -> Vec<_> {
            let options = self.options.iter().filter(|option| option.1.is_empty() != valued);
            options.map(|option| option.0).collect()
        };
        let mut args = Args::parse(raw, &names(true), &names(false))?;
        if !self.takes_program() {
            args.words.extend(args.after_dashes.take().unwrap_or_default());
        }
        match args.words.get(self.words) {
            Some(extra) => {
                let hint = if self.takes_program() { ". Put a command after --." } else { "" };
                Err(format!("unexpected argument {}{hint}\n{}", quote(extra), self.usage()))
            }
            None => Ok(args),
        }
    }
}

/// The problem that the first word names.
fn problem(args: &Args) -> Result<&'static Problem, String> {
    let names = problems::names();
    let missing = || format!("expected a problem. The problems are: {}", names.join(", "));
    let name = args.words.first().ok_or_else(missing)?;
    problems::find(name).ok_or_else(|| args::unknown("problem", name, &names))
}

/// What the options say, or else these many seconds and megabytes.
fn limits(args: &Args, seconds: u64, megabytes: u64) -> Result<Limits, String> {
    let time = args.seconds(TIME_LIMIT.0)?.unwrap_or(Duration::from_secs(seconds));
    let megabytes = args.number(MEMORY_LIMIT.0, 1..=1 << 20)?.unwrap_or(megabytes);
    if let Some(missing) = upsolve::process::MISSING {
        warn!("{missing}");
    }
    Ok(Limits { time: Some(time), memory: Some(megabytes << 20) })
}

/// The limits of every problem, unless the options change them.
fn problem_limits(args: &Args) -> Result<Limits, String> {
    limits(args, 1, 32)
}

/// The program that follows the problem's name, if the user gave one.
fn given_program(args: &Args, limits: Limits) -> Result<Option<Program>, String> {
    match (args.words.get(1), &args.after_dashes) {
        (None, None) => Ok(None),
        (Some(source), None) => Program::from_source(source, limits).map(Some),
        (None, Some(command)) if command.is_empty() => Err("expected a command after --".into()),
        (None, Some(command)) => Ok(Some(Program::from_command(command.clone()))),
        (Some(_), Some(_)) => {
            Err("expected a source file or a command after --, found both".into())
        }
    }
}

fn program(args: &Args, problem: &Problem, limits: Limits) -> Result<Program, String> {
    given_program(args, limits)?.map_or_else(
        || {
            warn!("No PROGRAM was given, so our own solution runs.");
            Program::own(problem)
        },
        Ok,
    )
}

/// Saves a failing input, in a new temporary file unless `path` is given, and says where.
fn save_input(problem: &Problem, input: &[u8], path: Option<&str>) -> Result<(), String> {
    let path = match path {
        Some(path) => files::write_atomic(Path::new(path), input).map(|()| path.into())?,
        None => crate::temporary::keep_input(problem.name, input)
            .map_err(|error| format!("cannot save the input: {error}"))?,
    };
    say!("The input is in {}", path.display());
    Ok(())
}

fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    upsolve::text::read_file_bytes(path, FILE_CAP)
}
