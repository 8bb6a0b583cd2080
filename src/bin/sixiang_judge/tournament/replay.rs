//! `--game`: one game of a tournament again, and whether it went as the results file says.

use super::plan::Tournament;
use super::summary::Summary;
use crate::play;
use upsolve::warn;

/// `stored` is the games of the results file, if there is one, or why they are not this command's.
/// That stops no replay, since a bot's author will have edited the source to find its fault.
pub fn run(
    tournament: &Tournament,
    game: usize,
    stored: Option<Result<Vec<Summary>, String>>,
) -> Result<(), String> {
    for (seat, index) in (1..).zip(tournament.schedule.seating(game)) {
        warn!("seat {seat}: bot {} ({})", index + 1, tournament.bots[index].name());
    }
    let Tournament { schedule, conditions, args, .. } = tournament;
    let played =
        play::play_and_report(tournament.seated(game), schedule.seed(game), conditions, args)?;
    let fingerprint = Summary::new(game, &played).fingerprint;
    let Some(stored) = stored else { return Ok(()) };
    match stored.map(|games| games.into_iter().find(|stored| stored.game == game)) {
        Err(why) => warn!("not compared with the results file: {why}"),
        Ok(None) => warn!("not compared with the results file, which lacks game {}", game + 1),
        Ok(Some(stored)) if stored.fingerprint == fingerprint => {
            warn!("this is the game in the results file, turn for turn");
        }
        Ok(Some(stored)) => {
            warn!("this replay differs from the game in the results file, where");
            for (seat, finish) in (1..).zip(&stored.seats) {
                warn!("  seat {seat} {finish}");
            }
            warn!("A bot may draw random numbers, or watch the clock.");
        }
    }
    Ok(())
}
