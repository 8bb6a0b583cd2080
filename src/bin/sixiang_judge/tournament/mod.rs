//! The `tournament` command.

mod report;
mod schedule;
mod tally;

use crate::bots::{self, Bot};
use crate::referee::{self, Conditions};
use crate::rules::SEATS;
use crate::{options, play};
use schedule::Schedule;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use tally::Tally;
use upsolve::args::Args;
use upsolve::term::Progress;
use upsolve::warn;

const DEFAULT_GAMES: usize = 100;
const MAX_GAMES: usize = 1_000_000;

struct Tournament {
    args: Args,
    bots: Vec<Bot>,
    seed: u64,
    schedule: Schedule,
}

pub fn run(raw: &[String]) -> Result<(), String> {
    let args = options::parse_for_games(raw, &["--games", "--jobs", "--game"])?;
    if args.words.is_empty() {
        return Err("a tournament needs at least one BOT, such as builtin:sample".to_owned());
    }
    let (bots, seed) = (bots::line_up(&args.words)?, options::seed(&args)?);
    let tournament = Tournament { schedule: Schedule::new(seed, bots.len()), args, bots, seed };
    match tournament.args.number("--game", 1..=MAX_GAMES)? {
        Some(number) => tournament.replay(number - 1),
        None => tournament.hold(),
    }
}

impl Tournament {
    fn seated(&self, game: usize) -> [&Bot; SEATS] {
        self.schedule.seating(game).map(|index| &self.bots[index])
    }

    fn replay(&self, game: usize) -> Result<(), String> {
        if !self.args.flag("--seed") {
            return Err("--game needs the --seed of the tournament".to_owned());
        }
        for (seat, index) in (1..).zip(self.schedule.seating(game)) {
            warn!("seat {seat}: bot {} ({})", index + 1, self.bots[index].name());
        }
        play::play_and_report(self.seated(game), self.schedule.seed(game), &self.args)
    }

    fn hold(&self) -> Result<(), String> {
        if self.args.flag("--record") || self.args.flag("--html") {
            return Err("--record and --html hold one game, so they need --game N".to_owned());
        }
        let whole_rotations = DEFAULT_GAMES.next_multiple_of(self.bots.len());
        let games = self.args.number("--games", 1..=MAX_GAMES)?.unwrap_or(whole_rotations);
        let tally = self.play_all(games, self.jobs()?, &options::conditions(&self.args)?)?;
        report::print(self, &tally);
        Ok(())
    }

    fn jobs(&self) -> Result<usize, String> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let asked = self.args.number("--jobs", 1..=MAX_GAMES)?.unwrap_or(cores);
        if asked > cores {
            warn!("--jobs is lowered to {cores}, the number of cores, to avoid false time-outs");
        }
        Ok(asked.min(cores))
    }

    fn play_all(
        &self,
        games: usize,
        jobs: usize,
        conditions: &Conditions,
    ) -> Result<Tally, String> {
        let next_game = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let (finish, finished) = mpsc::sync_channel(jobs);
            for finish in vec![finish; jobs] {
                // A worker stops when the games run out, or when nobody listens after an error.
                scope.spawn(move || {
                    let tickets = std::iter::repeat_with(|| next_game.fetch_add(1, Relaxed));
                    tickets.take_while(|&game| game < games).try_for_each(|game| {
                        let seed = self.schedule.seed(game);
                        finish.send((game, referee::play(self.seated(game), seed, conditions))).ok()
                    })
                });
            }
            let (mut tally, mut progress) = (Tally::new(self.bots.len()), Progress::default());
            progress.show(&format!("0 of {games} games"));
            for (game, played) in finished {
                tally.add(game, self.schedule.seating(game), &played?);
                progress.show(&format!("{} of {games} games", tally.games));
            }
            Ok(tally)
        })
    }
}
