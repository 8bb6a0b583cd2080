//! Bots: how one is named, built, started, asked and dismissed.

pub mod builtin;
pub mod command_line;
mod log;
mod program;
mod source;
pub mod sparring;
mod stopwatch;
mod tap;

use crate::formats::protocol;
use crate::rules::{Board, Game, Seat};
pub use program::TIMED_OUT;
use program::{Program, Response};
use source::Source;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use upsolve::text::{self, printable};
use upsolve::{args, process, warn};

pub const QUOTE_HINT: &str = "Put a bot's whole command line in quotes: \"python3 bot.py\"";
/// How long to wait for a bot that has played before and now cannot start, as during a rebuild.
const REBUILD: Duration = Duration::from_secs(10);
const RETRY_EVERY: Duration = Duration::from_millis(100);

/// A bot as the user named it.
pub struct Bot {
    pub argument: String,
    kind: Kind,
    has_started: AtomicBool,
}

#[derive(Clone)]
enum Kind {
    Builtin(builtin::Strategy),
    Source(Arc<Source>),
    Command {
        words: Vec<String>,
        /// The first argument that is a file. Its interpreter would start without it, and forfeit.
        script: Option<String>,
    },
}

/// A bot in a game.
pub enum Seated {
    Builtin(builtin::Strategy),
    Program(Box<Program>),
}

/// The named bots, and then sample bots until there are at least `fewest`.
pub fn line_up(arguments: &[String], fewest: usize) -> Result<Vec<Bot>, String> {
    let mut bots: Vec<Bot> = Vec::new();
    for index in 0..arguments.len().max(fewest) {
        let argument = arguments.get(index).map_or(builtin::SAMPLE, String::as_str);
        // A source file is built once, however many seats it takes.
        let same = bots.iter().find(|bot| bot.argument == argument);
        let kind = same.map_or_else(|| Kind::of(argument), |bot| Ok(bot.kind.clone()))?;
        bots.push(Bot { argument: argument.to_owned(), kind, has_started: AtomicBool::new(false) });
    }
    Ok(bots)
}

impl Kind {
    fn of(argument: &str) -> Result<Kind, String> {
        if let Some(&(_, strategy)) = builtin::BOTS.iter().find(|(name, _)| *name == argument) {
            Ok(Kind::Builtin(strategy))
        } else if argument.starts_with(builtin::PREFIX) {
            let names: Vec<_> = builtin::BOTS.iter().map(|&(name, _)| name).collect();
            Err(args::unknown("built-in bot", argument, &names))
        } else if source::is_source(argument) {
            Ok(Kind::Source(Source::build(argument)?.into()))
        } else {
            let words =
                command_line::split(argument).map_err(|cause| cannot_start(argument, &cause))?;
            let script = words.iter().skip(1).find(|word| Path::new(word).is_file()).cloned();
            Ok(Kind::Command { words, script })
        }
    }
}

impl Bot {
    /// The text that the judge built this bot from, if it did.
    pub fn source_text(&self) -> Option<&str> {
        let Kind::Source(source) = &self.kind else { return None };
        Some(&source.text)
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.kind, Kind::Builtin(_))
    }

    /// The argument, fit for one line of a terminal.
    pub fn name(&self) -> String {
        printable(&self.argument, 200)
    }

    pub fn start(&self, seat: Seat, board: &Board) -> Result<Seated, String> {
        let mut started = self.try_to_start(seat, board);
        let is_command = matches!(self.kind, Kind::Command { .. });
        if started.is_err() && is_command && self.has_started.load(Relaxed) {
            warn!("\rwaiting up to {} s for the bot \"{}\"", REBUILD.as_secs(), self.name());
            let mut waited = Duration::ZERO;
            while started.is_err() && waited < REBUILD && !process::interrupted() {
                std::thread::sleep(RETRY_EVERY);
                waited += RETRY_EVERY;
                started = self.try_to_start(seat, board);
            }
        }
        self.has_started.store(started.is_ok(), Relaxed);
        started.map_err(|error| cannot_start(&self.argument, &error.to_string()))
    }

    fn try_to_start(&self, seat: Seat, board: &Board) -> io::Result<Seated> {
        let command = match &self.kind {
            Kind::Builtin(strategy) => return Ok(Seated::Builtin(*strategy)),
            Kind::Source(source) => source.command()?,
            Kind::Command { script: Some(script), .. } if !Path::new(script).exists() => {
                return Err(io::Error::other(format!("{} is gone", printable(script, 200))));
            }
            Kind::Command { words, .. } => words,
        };
        Ok(Seated::Program(Program::start(command, protocol::greeting(seat, board))?.into()))
    }
}

fn cannot_start(argument: &str, cause: &str) -> String {
    let as_builtin = format!("{}{argument}", builtin::PREFIX);
    let hint = if builtin::BOTS.iter().any(|(name, _)| *name == as_builtin) {
        format!("\nThe built-in bot is called {as_builtin}.")
    } else if source::is_source(argument) {
        String::new()
    } else if source::is_source(text::first_word(argument).0) {
        "\nA source file takes no arguments. Give a command line: \"python3 bot.py 2\".".to_owned()
    } else if Path::new(argument).is_file() {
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
                Response { reply: strategy(game, seat), time: start.elapsed(), fell_silent: false }
            }
        }
    }

    /// What is kept of the bot's standard error since the last call.
    pub fn recent_log(&mut self) -> String {
        match self {
            Seated::Program(program) => program.recent_log(),
            Seated::Builtin(_) => String::new(),
        }
    }

    /// Ends the bot, and returns what is kept of all its standard error.
    pub fn dismiss(&mut self) -> String {
        match self {
            Seated::Program(program) => program.dismiss(),
            Seated::Builtin(_) => String::new(),
        }
    }
}
