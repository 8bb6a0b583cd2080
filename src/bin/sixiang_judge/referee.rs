//! One live game between four bots.

use crate::bots::Bot;
use crate::history::History;
use crate::maps::MapChoice;
use crate::rules::SEATS;
use std::time::Duration;
use upsolve::rng::Rng;

/// What the games of a tournament have in common.
pub struct Conditions {
    pub map: MapChoice,
    pub time_limit: Duration,
}

pub struct Played {
    pub history: History,
    pub slowest_answers: [Duration; SEATS],
    /// Whether each bot crashed or ran out of time.
    pub fell_silent: [bool; SEATS],
    /// What is kept of each bot's standard error.
    pub logs: [String; SEATS],
}

/// Fails only if a bot cannot be started.
pub fn play(bots: [&Bot; SEATS], seed: u64, conditions: &Conditions) -> Result<Played, String> {
    let board = conditions.map.board(seed);
    let seated = (0..SEATS).map(|seat| bots[seat].start(seat, &board).map(Some));
    let mut seated = seated.collect::<Result<Vec<_>, _>>()?;
    let mut history = History::new(board);
    let mut slowest_answers = [Duration::ZERO; SEATS];
    let mut fell_silent = [false; SEATS];
    let mut logs = <[String; SEATS]>::default();
    let mut ties = Rng::new(seed);

    while let due @ [_, ..] = &history.latest().due()[..] {
        let seat = *ties.pick(due);
        let bot = seated[seat].as_mut().expect("a player who is due has a bot");
        let turn = history.play_turn(seat, |game| {
            let response = bot.ask(game, seat, conditions.time_limit);
            slowest_answers[seat] = slowest_answers[seat].max(response.time);
            fell_silent[seat] = response.fell_silent;
            response.reply
        });
        if turn.after.players[seat].is_alive() {
            turn.stderr[seat] = bot.recent_log();
        }
        for (seat, player) in turn.after.players.iter().enumerate() {
            if let Some(mut bot) = seated[seat].take_if(|_| !player.is_alive()) {
                logs[seat] = bot.dismiss();
                turn.stderr[seat] = bot.recent_log();
            }
        }
    }
    Ok(Played { history, slowest_answers, fell_silent, logs })
}
