//! Tests that need the judge's insides. Those that run the binary are in `tests/sixiang`.

mod champion;
mod properties;
mod rules;

use crate::history::History;
use crate::rules::{Board, Element, Game, Reply, Seat};
use upsolve::rng::Rng;

/// Any map at all, from evenly mixed to all of one element.
fn any_board(rng: &mut Rng) -> Board {
    let palette: Vec<_> = (0..=rng.below(12)).map(|_| *rng.pick(&Element::ALL)).collect();
    Board { rows: std::array::from_fn(|_| std::array::from_fn(|_| *rng.pick(&palette))) }
}

/// A whole game on any map, in which `ask` answers for everyone.
fn play_out(seed: u64, mut ask: impl FnMut(&Game, Seat, &mut Rng) -> Reply) -> History {
    let mut rng = Rng::new(seed);
    let mut history = History::new(any_board(&mut rng));
    while let due @ [_, ..] = &history.latest().due()[..] {
        let seat = *rng.pick(due);
        history.play_turn(seat, |game| ask(game, seat, &mut rng));
        // Nothing heals, and each of a player's turns costs 1 of their 64 life.
        assert!(history.turns.len() <= 4 * 64, "game {seed} does not end");
    }
    history
}

/// Legal play in which random moves reach odd positions and greedy ones bring fights.
fn mixed_play(game: &Game, seat: Seat, rng: &mut Rng) -> Reply {
    use crate::bots::sparring::{GREEDY, random_action};
    if rng.chance(1, 3) { GREEDY.action(game, seat) } else { random_action(game, seat, rng) }.into()
}

fn assert_no_forfeit(history: &History) {
    for seat in 0..4 {
        assert_eq!(crate::words::forfeit(history.latest(), seat), None);
    }
}
