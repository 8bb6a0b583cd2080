//! The `tournament` and `duel` commands. A duel is a tournament with its own schedule and scorer.
//!
//! The `workers` play the games of a `plan`. Each game's `summary` goes to the `results` file and
//! to the `scorer`, whose `tally` the `report` prints. Only the `worst` game's turns are kept.

mod duel;
mod evidence;
mod plan;
mod replay;
mod report;
mod results;
mod schedule;
mod scorer;
mod summary;
mod tally;
mod workers;
mod worst;

use crate::bots::{self, Bot};
use crate::options;
use crate::outputs::Outputs;
use crate::rules::SEATS;
use plan::Tournament;
use results::{ResultsFile, Setup};
pub use schedule::Format;
use schedule::{MAX_GAMES, Schedule};
use scorer::Scorer;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use summary::Summary;
use upsolve::args::Args;
use upsolve::term::Progress;
use upsolve::text::counted;
use upsolve::{process, rng, warn};
use worst::Candidates;

const DEFAULT_GAMES: usize = 100;
const DEFAULT_DUEL_GAMES: usize = 1000;

pub fn run(format: Format, raw: &[String]) -> Result<(), String> {
    let args = options::parse_for_games(raw, &["--games", "--jobs", "--game", "--results"])?;
    let bots = line_up(format, &args.words)?;
    let (seed, conditions) = (options::seed(&args)?, options::conditions(&args)?);
    let setup = Setup::new(format, &bots, &conditions, seed);
    let with_seed = |seed| {
        let schedule = Schedule::new(format, seed, bots.len());
        Tournament { args: &args, format, bots: &bots, conditions: &conditions, seed, schedule }
    };
    if let Some(number) = args.number("--game", 1..=MAX_GAMES)? {
        let stored = args.text("--results").map(|path| results::read(path, &setup)).transpose()?;
        let seed = match (seed, &stored) {
            (None, Some(Err(why))) => return Err(why.clone()),
            (None, Some(Ok(contents))) => contents.seed,
            _ => seed,
        };
        let seed = seed.ok_or(format!("--game needs the --seed of the {}", format.command()))?;
        let games = stored.map(|stored| stored.map(|contents| contents.games));
        return replay::run(&with_seed(seed), number - 1, games);
    }
    let (games, jobs) = (games(format, &args, bots.len())?, workers::jobs(&args)?);
    let outputs = Outputs::of_games(&args)?;
    let open = |path| ResultsFile::open(path, &setup);
    let (file, earlier) = args.text("--results").map(open).transpose()?.unzip();
    let seed = file.as_ref().map_or(seed, |file| file.seed).unwrap_or_else(rng::fresh_seed);
    with_seed(seed).hold(games, jobs, &outputs, file, earlier.unwrap_or_default())
}

fn line_up(format: Format, words: &[String]) -> Result<Vec<Bot>, String> {
    match (format, words.len()) {
        (Format::Rotations, 0) => {
            Err("a tournament needs at least one BOT, such as builtin:sample".to_owned())
        }
        (Format::Rotations, _) => bots::line_up(words, SEATS),
        (Format::Duel, 2) => bots::line_up(words, 2),
        (Format::Duel, found) => {
            Err(format!("expected two bots, NEW and OLD, found {found}. {}", bots::QUOTE_HINT))
        }
    }
}

fn games(format: Format, args: &Args, bots: usize) -> Result<usize, String> {
    Ok(match format {
        Format::Rotations => {
            args.number("--games", 1..=MAX_GAMES)?.unwrap_or(DEFAULT_GAMES.next_multiple_of(bots))
        }
        Format::Duel => {
            args.number("--games", 2..=MAX_GAMES)?.unwrap_or(DEFAULT_DUEL_GAMES) / 2 * 2
        }
    })
}

impl Tournament<'_> {
    /// Plays the games that are not among the `earlier`, and reports on all, however the run ends.
    fn hold(
        &self,
        games: usize,
        jobs: usize,
        outputs: &Outputs,
        mut file: Option<ResultsFile>,
        earlier: Vec<Summary>,
    ) -> Result<(), String> {
        process::catch_interrupt();
        warn!("seed {}", self.seed);
        let mut scorer = Scorer::new(self);
        let mut played = BTreeSet::new();
        for summary in earlier.into_iter().filter(|it| it.game < games && played.insert(it.game)) {
            scorer.add(summary);
        }
        if !played.is_empty() {
            warn!("resuming after {}", counted(played.len(), "game"));
        }
        let is_settled = scorer.is_settled();
        let unplayed = (0..games).filter(|game| !is_settled && !played.contains(game));

        let (mut progress, mut candidates) = (Progress::default(), Candidates::default());
        progress.show(&format!("{} of {games} games", scorer.tally().games));
        let ended = workers::play(self, unplayed, jobs, |(summary, history)| {
            file.as_mut().map_or(Ok(()), |file| file.append(self, &summary))?;
            if let Some(outing) = self.first_bots_outing(&summary) {
                candidates.add(outing, history, scorer.tally().games);
            }
            scorer.add(summary);
            progress.show(&format!("{} of {games} games", scorer.tally().games));
            Ok(if scorer.is_settled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        progress.clear();
        if process::interrupted() {
            warn!("\ninterrupted after {} of {games} games", scorer.tally().games);
        }
        if ended.is_ok() || scorer.tally().games > 0 {
            report::print(self, &scorer);
        }
        let written = match &scorer.tally().bots[0].worst {
            Some(worst) if outputs.are_wanted() => candidates.write(self, worst, outputs),
            _ => Ok(()),
        };
        ended.and(written)
    }
}
