//! Playing a tournament's games, several at once.

use super::plan::Tournament;
use super::schedule::MAX_GAMES;
use super::summary::Summary;
use crate::history::History;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::thread;
use upsolve::args::Args;
use upsolve::{process, warn};

pub fn jobs(args: &Args) -> Result<usize, String> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let asked = args.number("--jobs", 1..=MAX_GAMES)?.unwrap_or(cores);
    if asked > cores {
        warn!("--jobs is lowered to {cores}, the number of cores, to avoid false time-outs");
    }
    Ok(asked.min(cores))
}

/// Hands each of `games` to `take` as it finishes, until a break, an error or Ctrl-C.
pub fn play(
    tournament: &Tournament,
    games: impl Iterator<Item = usize> + Send,
    jobs: usize,
    mut take: impl FnMut((Summary, History)) -> Result<ControlFlow<()>, String>,
) -> Result<(), String> {
    let games = Mutex::new(games);
    let next = || games.lock().ok()?.next();
    thread::scope(|scope| {
        let (finish, finished) = mpsc::sync_channel(jobs);
        for finish in vec![finish; jobs] {
            scope.spawn(move || {
                while let Some(game) = next() {
                    let played = tournament.play(game);
                    // Ctrl-C cuts the bots off, so a game that it came in does not count.
                    if process::interrupted() || finish.send(played).is_err() {
                        break;
                    }
                }
            });
        }
        for played in finished {
            if take(played?)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
