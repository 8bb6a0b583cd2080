//! The bots that are compiled into the judge.

use super::sparring::{FARMER, GREEDY, SPRINTER, TURTLE, random_action};
use crate::formats::protocol;
use crate::rules::{Game, Reply, Seat};
use upsolve::rng::Rng;

#[allow(dead_code)] // Its `main`.
#[path = "../../sixiang_champion.rs"]
pub mod champion;
#[path = "../../sixiang_bot.rs"]
mod sample;

/// A built-in bot keeps nothing from turn to turn.
pub type Strategy = fn(&Game, Seat) -> Reply;

pub const PREFIX: &str = "builtin:";
pub const SAMPLE: &str = "builtin:sample";

pub const BOTS: &[(&str, Strategy)] = &[
    (SAMPLE, |game, seat| ask_submission(game, seat, |turn, out| sample::play(turn, out))),
    ("builtin:champion", |game, seat| {
        ask_submission(game, seat, |turn, out| champion::play(turn, out))
    }),
    ("builtin:greedy", |game, seat| GREEDY.action(game, seat).into()),
    ("builtin:farmer", |game, seat| FARMER.action(game, seat).into()),
    ("builtin:turtle", |game, seat| TURTLE.action(game, seat).into()),
    ("builtin:sprinter", |game, seat| SPRINTER.action(game, seat).into()),
    ("builtin:random", |game, seat| {
        random_action(game, seat, &mut Rng::new(game.turn.into())).into()
    }),
];

/// Asks a submission through the protocol, as if this were its first turn.
fn ask_submission(
    game: &Game,
    seat: Seat,
    play: fn(&[u8], &mut Vec<u8>) -> Result<(), String>,
) -> Reply {
    let input = protocol::greeting(seat, &game.board) + &protocol::turn(game);
    let mut output = Vec::new();
    play(input.as_bytes(), &mut output).map_or_else(Reply::Missing, |()| protocol::reply(&output))
}
