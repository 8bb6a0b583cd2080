//! Bots: how one is named, started, asked and dismissed.

pub mod builtin;
pub mod command_line;
mod log;
mod program;
pub mod sparring;

use crate::formats::protocol;
use crate::rules::{Board, Game, Reply, SEATS, Seat};
use program::Program;
use std::time::{Duration, Instant};
use upsolve::{args, text::printable};

/// A bot as the user named it.
pub struct Bot {
    pub argument: String,
    kind: Kind,
}

enum Kind {
    Builtin(builtin::Strategy),
    Command(Vec<String>),
}

/// A bot in a game.
pub enum Seated {
    Builtin(builtin::Strategy),
    Program(Program),
}

pub struct Response {
    pub reply: Reply,
    pub time: Duration,
}

/// The named bots, and then as many sample bots as it takes to fill a game.
pub fn line_up(arguments: &[String]) -> Result<Vec<Bot>, String> {
    let argument = |index| arguments.get(index).map_or(builtin::SAMPLE, String::as_str);
    (0..arguments.len().max(SEATS)).map(argument).map(Bot::new).collect()
}

impl Bot {
    pub fn new(argument: &str) -> Result<Bot, String> {
        let kind = match builtin::BOTS.iter().find(|(name, _)| *name == argument) {
            Some(&(_, strategy)) => Kind::Builtin(strategy),
            None if argument.starts_with(builtin::PREFIX) => {
                let names: Vec<_> = builtin::BOTS.iter().map(|&(name, _)| name).collect();
                return Err(args::unknown("built-in bot", argument, &names));
            }
            None => Kind::Command(
                command_line::split(argument).map_err(|cause| cannot_start(argument, &cause))?,
            ),
        };
        Ok(Bot { argument: argument.to_owned(), kind })
    }

    /// The argument, fit for one line of a terminal.
    pub fn name(&self) -> String {
        printable(&self.argument, 200)
    }

    pub fn start(&self, seat: Seat, board: &Board) -> Result<Seated, String> {
        match &self.kind {
            Kind::Builtin(strategy) => Ok(Seated::Builtin(*strategy)),
            Kind::Command(command) => Program::start(command, protocol::greeting(seat, board))
                .map(Seated::Program)
                .map_err(|error| cannot_start(&self.argument, &error.to_string())),
        }
    }
}

fn cannot_start(argument: &str, cause: &str) -> String {
    let as_builtin = format!("{}{argument}", builtin::PREFIX);
    let hint = if builtin::BOTS.iter().any(|(name, _)| *name == as_builtin) {
        format!("\nThe built-in bot is called {as_builtin}.")
    } else if std::path::Path::new(argument).is_file() {
        "\nCompile it, make it executable, or name its interpreter: \"python3 bot.py\".".to_owned()
    } else {
        String::new()
    };
    format!("cannot start the bot \"{}\": {cause}{hint}", printable(argument, 500))
}

impl Seated {
    /// A built-in bot has no time limit, so that load cannot change its games.
    pub fn ask(&mut self, game: &Game, seat: Seat, time_limit: Duration) -> Response {
        match self {
            Seated::Program(program) => program.ask(protocol::turn(game), time_limit),
            Seated::Builtin(strategy) => {
                let start = Instant::now();
                Response { reply: strategy(game, seat), time: start.elapsed() }
            }
        }
    }

    /// Ends the bot, and returns what is kept of its standard error.
    pub fn dismiss(self) -> String {
        match self {
            Seated::Program(program) => program.dismiss().text(),
            Seated::Builtin(_) => String::new(),
        }
    }
}
