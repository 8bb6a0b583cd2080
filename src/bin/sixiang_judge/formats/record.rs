//! A game record: the map, then one line for each turn.

use super::{map, protocol};
use crate::history::History;
use crate::rules::{Reply, SEATS, Seat};
use upsolve::text::{LineError, Scan, first_word, quote};

pub fn write(history: &History) -> String {
    let mut text = map::write(&history.start.board);
    for turn in &history.turns {
        text += &format!("{} ", turn.seat + 1);
        match &turn.reply {
            None => text += "-\n",
            Some(Reply::Answer(numbers)) => protocol::push_line(&mut text, numbers),
            Some(Reply::Missing(reason)) => text += &format!("forfeit {reason}\n"),
        }
    }
    text
}

/// Referees a record, to the end of its game.
pub fn read(text: &str) -> Result<History, LineError> {
    let mut lines = Scan::new(text);
    let mut history = History::new(map::read_rows(&mut lines)?);
    while let due @ [_, ..] = &history.latest().due()[..] {
        let seats: Vec<_> = due.iter().map(|seat| (seat + 1).to_string()).collect();
        let what = format!("turn {} by seat {}", history.latest().turn + 1, seats.join(" or "));
        let line = lines.line(&what)?;
        replay_turn(&mut history, line).map_err(|flaw| {
            lines.error(format!("expected {what}, found {}: {flaw}", quote(line)))
        })?;
    }
    let last = history.latest().turn;
    lines.end(&format!("the end of the record, as the game ended on turn {last}"))?;
    Ok(history)
}

fn replay_turn(history: &mut History, line: &str) -> Result<(), &'static str> {
    let (seat, reply) = read_turn(line).ok_or(
        "a turn is a seat from 1 to 4, then seven integers, \"-\", or \"forfeit\" and any words",
    )?;
    if !history.latest().due().contains(&seat) {
        return Err("that seat is not due");
    }
    let answered = reply.is_some();
    let turn = history.play_turn(seat, |_| reply.unwrap_or(Reply::Missing(String::new())));
    match (turn.reply.is_some(), answered) {
        (true, false) => Err("the player survives upkeep, so an answer or \"forfeit\" must follow"),
        (false, true) => Err("the player dies in upkeep, so only \"-\" may follow the seat"),
        _ => Ok(()),
    }
}

fn read_turn(line: &str) -> Option<(Seat, Option<Reply>)> {
    let (seat, rest) = first_word(line);
    let seat: Seat = seat.parse().ok().filter(|seat| (1..=SEATS).contains(seat))?;
    let reply = match first_word(rest) {
        ("-", "") => None,
        ("forfeit", reason) => Some(Reply::Missing(reason.to_owned())),
        _ => Some(protocol::seven_integers(rest)?),
    };
    Some((seat - 1, reply))
}
