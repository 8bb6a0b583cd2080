//! The `play` command.

use crate::bots::{self, Bot};
use crate::outputs::Outputs;
use crate::referee::{Conditions, Played};
use crate::rules::SEATS;
use crate::{options, referee, words};
use upsolve::args::Args;
use upsolve::{rng, term, warn};

pub fn run(raw: &[String]) -> Result<(), String> {
    let args = options::parse_for_games(raw, &[])?;
    if args.words.len() > SEATS {
        let found = args.words.len();
        return Err(format!("expected at most {SEATS} bots, found {found}. {}", bots::QUOTE_HINT));
    }
    let seed = options::seed(&args)?.unwrap_or_else(rng::fresh_seed);
    let bots = bots::line_up(&args.words, SEATS)?;
    let seated = std::array::from_fn(|seat| &bots[seat]);
    play_and_report(seated, seed, &options::conditions(&args)?, &args).map(drop)
}

pub fn play_and_report(
    bots: [&Bot; SEATS],
    seed: u64,
    conditions: &Conditions,
    args: &Args,
) -> Result<Played, String> {
    let outputs = Outputs::of_games(args)?;
    warn!("seed {seed}");
    let played = referee::play(bots, seed, conditions)?;

    let (game, names) = (played.history.latest(), bots.map(Bot::name));
    let who = |seat: usize| format!("seat {} ({})", seat + 1, names[seat]);
    for (seat, log) in played.logs.iter().enumerate().filter(|(_, log)| !log.is_empty()) {
        warn!("--- standard error of {} ---\n{log}---", who(seat));
    }
    for seat in 0..SEATS {
        if let Some(forfeit) = words::forfeit(game, seat) {
            warn!("{} {forfeit}", who(seat));
        }
    }
    term::print(&words::standings(game));
    outputs.write(&played.history, &names)?;
    Ok(played)
}
