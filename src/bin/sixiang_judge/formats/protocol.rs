//! What the judge sends to a bot, and what it reads back.

use super::map;
use crate::history::History;
use crate::rules::{Board, Game, Reply, SEATS, Seat};
use std::fmt::Write;
use upsolve::text::{self, quote};

pub fn greeting(seat: Seat, board: &Board) -> String {
    format!("{}\n{}", seat + 1, map::write(board))
}

pub fn turn(game: &Game) -> String {
    let mut text = format!("{}\n", game.turn);
    for seat in 0..SEATS {
        push_line(&mut text, &fields(game, seat));
    }
    text
}

/// All that `seat` was sent in a game.
pub fn input(history: &History, seat: Seat) -> String {
    let mut text = greeting(seat, &history.start.board);
    for (before, _) in history.steps().filter(|(_, played)| played.seat == seat) {
        let mut game = before.clone();
        if game.begin_turn(seat) {
            text += &turn(&game);
        }
    }
    text
}

pub(super) fn push_line(text: &mut String, numbers: &[i32]) {
    for number in numbers {
        let _ = write!(text, "{number} ");
    }
    text.pop();
    text.push('\n');
}

fn fields(game: &Game, seat: Seat) -> Vec<i32> {
    let player = &game.players[seat];
    if !player.is_alive() {
        return [&[0, 0, 0, 0, player.score][..], &[0; 16]].concat();
    }
    let mirror = player.mirror.map_or([0; 5], |mirror| {
        [mirror.lifetime, mirror.cell.x, mirror.cell.y, mirror.velocity.x, mirror.velocity.y]
    });
    [
        &[1, player.cell.x, player.cell.y, player.life, player.score, player.injury][..],
        &player.elements,
        &player.cooldowns,
        &[player.entangled.into(), player.shield_metal.unwrap_or(0), game.clock.gauge(seat)],
        &mirror,
    ]
    .concat()
}

/// A bot's line as a reply.
pub fn reply(line: &[u8]) -> Reply {
    text::decode(line).ok().and_then(|text| seven_integers(&text)).unwrap_or_else(|| {
        let found = quote(String::from_utf8_lossy(line).trim());
        let shape = "seven integers (mirror x y ax ay entangle shield)";
        Reply::Missing(format!("the answer {found} is not {shape}"))
    })
}

/// `None` unless `text` is seven integers. One that overflows makes the answer unusable.
pub(super) fn seven_integers(text: &str) -> Option<Reply> {
    let words: [&str; 7] = text.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
    if !words.into_iter().all(is_integer) {
        return None;
    }
    let mut numbers = [0; 7];
    for (number, word) in numbers.iter_mut().zip(words) {
        let Ok(value) = word.parse() else {
            return Some(Reply::Missing(format!("{} is not a 32-bit integer", quote(word))));
        };
        *number = value;
    }
    Some(Reply::Answer(numbers))
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
