//! Single rules, with values worked out from the manual.

use crate::formats::protocol;
use crate::history::History;
use crate::rules::{Action, Board, Element, Exit, Game, Point, Reply, Seat, offsets_in_reach};
use crate::words;

fn game_on(element: Element) -> Game {
    Game::new(Board { rows: [[element; 16]; 16] })
}

fn play(game: &mut Game, seat: Seat, answer: [i32; 7]) {
    assert!(game.begin_turn(seat));
    game.finish_turn(seat, &Reply::Answer(answer));
}

/// Lets the others stay where they are until `seat` is due.
fn wait_for(game: &mut Game, seat: Seat) {
    while !game.due().contains(&seat) {
        let other = game.due()[0];
        let stay = Action { to: game.players[other].cell, ..Action::default() };
        game.begin_turn(other);
        game.finish_turn(other, &stay.into());
    }
}

#[test]
fn reach_grows_from_the_eight_neighbours_and_turns_with_the_board() {
    assert_eq!([16, 18, 50].map(|water| offsets_in_reach(water).count()), [9, 13, 77]);
    for offset in offsets_in_reach(52) {
        assert_eq!(offset.water_needed(), Point::new(offset.y, -offset.x).water_needed());
    }
}

#[test]
fn a_shield_of_metal_16_turns_100_life_and_a_hit_of_50_into_75() {
    let mut game = game_on(Element::Wood);
    game.players[0].life = 101;
    play(&mut game, 0, [0, 5, 5, 0, 0, 0, 1]);
    assert_eq!(game.players[0].life, 200);
    game.players[0].life -= 50;
    wait_for(&mut game, 0);
    game.begin_turn(0);
    assert_eq!(game.players[0].life, 75 - 1);
}

#[test]
fn the_end_of_a_shield_can_kill() {
    let mut game = game_on(Element::Wood);
    (game.players[0].life, game.players[0].shield_metal) = (12, Some(50));
    assert!(!game.begin_turn(0));
    assert_eq!((&game.players[0].out, game.players[0].score), (&Some((Exit::WornOut, 1)), 1));
}

#[test]
fn the_hardest_hit_is_the_one_that_cost_most_life() {
    // Seat 1 entangles seat 2 for 4. Then a second entangle, on the injured, does 8.
    let hardest_hit = |shields: bool, life: i32| {
        let mut history = History::new(Board { rows: [[Element::Metal; 16]; 16] });
        let players = &mut history.start.players;
        (players[1].cell, players[2].cell) = (Point::new(5, 6), Point::new(5, 7));
        (players[1].life, players[1].elements[Element::Metal as usize]) = (life, 32);
        for (seat, answer) in [
            (0, [0, 5, 5, 0, 0, 1, 0]),
            (1, [0, 5, 6, 0, 0, 0, shields.into()]),
            (2, [0, 5, 7, 0, 0, 1, 0]),
        ] {
            history.play_turn(seat, |_| Reply::Answer(answer));
        }
        history.hardest_hit(1)
    };
    assert_eq!(hardest_hit(false, 64), Some((3, 8)));
    assert_eq!(hardest_hit(true, 64), Some((1, 4)), "behind a shield of metal 32, 8 takes 2");
    assert_eq!(hardest_hit(false, 8), Some((1, 4)), "only 3 life were left to take");
}

#[test]
fn nine_waits_at_fire_18_tie_exactly_with_eight_at_fire_16() {
    let mut game = game_on(Element::Wood);
    game.players[0].elements[Element::Fire as usize] = 18;
    for _ in 0..9 {
        wait_for(&mut game, 0);
        assert_eq!(game.due().len() == 4, game.turn == 0);
        play(&mut game, 0, [0, 5, 5, 0, 0, 0, 0]);
    }
    wait_for(&mut game, 0);
    assert_eq!(game.due(), [0, 1, 2, 3]);
}

#[test]
fn a_turn_shows_gauges_a_mirror_a_shield_an_entangle_and_a_player_who_is_out() {
    let mut game = game_on(Element::Fire);
    game.players[1].cell = Point::new(6, 7);
    play(&mut game, 1, [0, 6, 7, 0, 0, 0, 0]);
    play(&mut game, 2, [2, 0, 0, 0, 0, 0, 0]);
    play(&mut game, 3, [0, 12, 5, 0, 0, 0, 0]);
    game.players[0].elements[Element::Fire as usize] = 24;
    play(&mut game, 0, [1, 6, 6, 9, 9, 1, 1]);
    assert_eq!(game.due(), [0]);
    game.begin_turn(0);
    let expected = "5\n\
        1 6 6 62 4 0 16 16 16 27 3 4 2 0 0 100000 3 5 5 0 0\n\
        1 6 7 59 0 3 16 16 16 18 0 0 0 1 0 66666 0 0 0 0 0\n\
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n\
        1 12 5 63 0 0 16 16 16 18 0 0 0 0 0 66666 0 0 0 0 0\n";
    assert_eq!(protocol::turn(&game), expected);
}

#[test]
fn each_foul_is_told_with_its_values() {
    let cast = [1, 5, 5, 0, 0, 1, 1];
    for (answer, entangled, reason) in [
        ([0, 5, 5, 0, 0, 0, 7], false, "has 7 for shield, but a skill is 0 or 1"),
        ([1, 5, 5, 0, 0, 0, 0], false, "used mirror while its cooldown was 3"),
        ([0, 5, 5, 0, 0, 1, 0], false, "used entangle while its cooldown was 4"),
        ([0, 5, 5, 0, 0, 0, 1], false, "used shield while its cooldown was 2"),
        ([1, 5, 5, 0, 0, 0, 0], true, "cast a mirror while entangled"),
        ([0, 5, 6, 0, 0, 0, 0], true, "moved from (5, 5) to (5, 6) while entangled"),
        ([0, 0, 5, 0, 0, 0, 0], false, "off the board, to (0, 5)"),
        ([0, 7, 5, 0, 0, 0, 0], false, "with water 16: the offset (2, 0) needs water 18"),
        ([0, 4, 4, 0, 0, 0, 0], false, "onto (4, 4), where seat 2 stands"),
        ([0, 5, 5, 0, 5, 0, 0], false, "accelerated the mirror by (0, 5), which is out of reach"),
    ] {
        let mut game = game_on(Element::Wood);
        play(&mut game, 0, cast);
        wait_for(&mut game, 0);
        (game.players[0].entangled, game.players[1].cell) = (entangled, Point::new(4, 4));
        play(&mut game, 0, answer);
        let told = words::forfeit(&game, 0).unwrap();
        assert!(told.contains(reason), "{told}");
    }
}
