//! What must hold in every game.

use super::{assert_no_forfeit, mixed_play, play_out};
use crate::bots::builtin::BOTS;
use crate::formats::record;
use crate::history::History;
use crate::rules::{Event, Exit, Game, Point, Reply};
use crate::{maps, page, words};
use upsolve::rng::Rng;

#[test]
fn some_games_are_sound() {
    legal_play_never_forfeits_and_replays_to_the_same_standings(100);
    any_seven_integers_keep_the_game_sound(200);
    the_simple_bots_never_forfeit_on_any_map(50);
}

#[test]
#[ignore = "a long sweep"]
fn thousands_of_games_are_sound() {
    legal_play_never_forfeits_and_replays_to_the_same_standings(2000);
    any_seven_integers_keep_the_game_sound(2000);
    the_simple_bots_never_forfeit_on_any_map(500);
}

fn assert_sound(history: &History) {
    let mut scores = [0; 4];
    for turn in &history.turns {
        let game = &turn.after;
        for event in &game.events {
            match *event {
                Event::Hit { attacker, damage, .. } => scores[attacker] += damage,
                Event::Left { seat, exit: Exit::Forfeited(_), .. } => scores[seat] = 0,
                Event::Left { seat, bonus, .. } => scores[seat] += bonus,
                _ => {}
            }
        }
        assert_eq!(game.players.each_ref().map(|player| player.score), scores);
        game.alive().for_each(|seat| assert_placed(game, seat));
    }
    let replayed = record::read(&record::write(history)).unwrap();
    assert_eq!(words::standings(replayed.latest()), words::standings(history.latest()));
}

fn assert_placed(game: &Game, seat: usize) {
    let player = &game.players[seat];
    assert!(player.life > 0 && player.cell.is_on_board());
    assert!(player.elements.iter().all(|value| (16..=50).contains(value)));
    assert!((0..=100_000).contains(&game.clock.gauge(seat)));
    for other in game.alive().filter(|&other| other != seat).map(|other| &game.players[other]) {
        assert_ne!(other.cell, player.cell, "two players share a cell");
        assert_ne!(other.mirror.map(|mirror| mirror.cell), Some(player.cell), "a hit was missed");
    }
}

fn legal_play_never_forfeits_and_replays_to_the_same_standings(games: u64) {
    for seed in 0..games {
        let history = play_out(seed, mixed_play);
        assert_no_forfeit(&history);
        assert_sound(&history);
    }
}

fn any_seven_integers_keep_the_game_sound(games: u64) {
    let mut forfeits = 0;
    for seed in 0..games {
        let history = play_out(seed, |game, seat, rng| {
            let mut reply = mixed_play(game, seat, rng);
            if let (Reply::Answer(numbers), true) = (&mut reply, rng.chance(1, 8)) {
                numbers[rng.below(7)] =
                    *rng.pick(&[i32::MIN, -4, -1, 0, 1, 2, 5, 16, 17, i32::MAX]);
            }
            reply
        });
        assert_sound(&history);
        forfeits += (0..4).filter_map(|seat| words::forfeit(history.latest(), seat)).count();
        if seed % 50 == 0 {
            let ranking = format!("\"ranking\":{:?}", history.latest().ranking()).replace(' ', "");
            assert!(page::write(&history, &[]).contains(&ranking));
        }
    }
    assert!(forfeits as u64 > games);
}

fn the_simple_bots_never_forfeit_on_any_map(games: u64) {
    let simple: Vec<_> = BOTS.iter().filter(|(name, _)| *name != "builtin:champion").collect();
    for seed in 0..games {
        assert_no_forfeit(&play_out(seed, |game, seat, _| {
            simple[(seed as usize + seat * seat) % simple.len()].1(game, seat)
        }));
    }
}

#[test]
fn our_maps_look_the_same_after_a_quarter_turn() {
    for board in [maps::default(), maps::random(&mut Rng::new(1))] {
        for (x, y) in (1..=16).flat_map(|x| (1..=16).map(move |y| (x, y))) {
            assert_eq!(board.element(Point::new(x, y)), board.element(Point::new(y, 17 - x)));
        }
    }
}
