//! The table of commands, and finding the one to run.

mod arguments;
mod bench;
mod bundle;
mod cases;
mod check;
mod command;
mod editorial;
mod explain;
mod export;
mod generate;
mod hint;
mod list;
mod options;
mod receive;
mod show;
mod solve;
mod source;
mod stress;
mod test;
mod validate;

use command::{ABOUT_PROGRAM, Command, MISUSE, PASSED};
use upsolve::{args, say, warn};

/// By what a person wants to do.
const GROUPS: &[(&str, &[&Command])] = &[
    (
        "Test your solution, to any problem or to one of ours",
        &[&receive::COMMAND, &test::COMMAND, &stress::COMMAND, &bundle::COMMAND],
    ),
    (
        "Learn from our problems",
        &[
            &list::COMMAND,
            &show::COMMAND,
            &hint::COMMAND,
            &editorial::COMMAND,
            &explain::COMMAND,
            &source::COMMAND,
            &solve::COMMAND,
            &bench::COMMAND,
        ],
    ),
    (
        "Use our problems with other tools",
        &[&generate::COMMAND, &validate::COMMAND, &check::COMMAND, &export::COMMAND],
    ),
    ("Maintain this project", &[&cases::COMMAND]),
];

fn commands() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| commands.iter().copied())
}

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
    match commands().find(|command| command.name == name) {
        None => {
            let names = Vec::from_iter(commands().map(|command| command.name));
            complain(&args::unknown("command", name, &names), MISUSE)
        }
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
    let mut text = "A practice judge, with solved problems.\n\nUsage: upsolve COMMAND\n".to_owned();
    for (purpose, commands) in GROUPS {
        text += &format!("\n{purpose}:\n");
        for command in *commands {
            let call = format!("{} {}", command.name, command.arguments);
            text += &format!("  {call:46}{}\n", command.summary.lines().next().unwrap_or_default());
        }
    }
    format!(
        "{text}\n{ABOUT_PROGRAM}\nEach command has --help. Try: upsolve test sol.cpp, or upsolve show painting"
    )
}
