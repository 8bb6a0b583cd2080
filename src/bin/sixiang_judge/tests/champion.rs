//! The champion's own copy of the rules, against the judge's.

use super::{assert_no_forfeit, mixed_play, play_out};
use crate::bots::builtin::champion::{self, SAME_INSTANT, protocol::Input};
use crate::formats::protocol;
use crate::rules::{Action, Board, Game, Point, Reply, Seat};

#[test]
fn it_agrees_with_the_judge_in_some_games() {
    its_rules_and_turn_order_follow_the_judge_through_whole_games(50);
    every_action_that_it_considers_is_legal(20);
}

#[test]
#[ignore = "a long sweep"]
fn it_agrees_with_the_judge_in_hundreds_of_games() {
    its_rules_and_turn_order_follow_the_judge_through_whole_games(500);
    every_action_that_it_considers_is_legal(150);
}

fn read_board(board: &Board) -> champion::Board {
    let text = protocol::greeting(0, board);
    champion::Board::new(&Input::new(text.as_bytes()).greeting().unwrap().1)
}

fn read_turn<'a>(game: &Game, seat: Seat, board: &'a champion::Board) -> champion::Game<'a> {
    let text = protocol::turn(game);
    champion::read_turn(&mut Input::new(text.as_bytes()), board, seat).unwrap().unwrap()
}

fn translate(Action { mirror, to, acceleration, entangle, shield }: Action) -> champion::Action {
    let cell = |point: Point| champion::pack((point.x, point.y));
    champion::Action { mirror, to: cell(to), push: cell(acceleration), entangle, shield }
}

/// The champion reads only the first turn, and must then keep step to the end on its own.
fn its_rules_and_turn_order_follow_the_judge_through_whole_games(games: u64) {
    for seed in 0..games {
        let history = play_out(seed, mixed_play);
        let board = read_board(&history.start.board);
        let mut copy = read_turn(&history.start, 0, &board);
        let mut before = &history.start;
        for turn in &history.turns {
            assert_same_turn_order(&copy, before);
            assert_eq!(copy.upkeep(turn.seat), turn.reply.is_some());
            if let Some(reply) = &turn.reply {
                copy.act(turn.seat, translate(reply.action().unwrap()));
            }
            if let Some(seat) = turn.after.alive().next() {
                assert_same(&copy, &read_turn(&turn.after, seat, &board));
            }
            before = &turn.after;
        }
        assert_eq!(copy.next_mover(0), None);
        assert_eq!(copy.players.map(|p| p.score), before.players.each_ref().map(|p| p.score));
    }
}

fn assert_same_turn_order(copy: &champion::Game, game: &Game) {
    let tick = |seat: Seat| copy.players[seat].due;
    let first = game.alive().map(tick).min().unwrap();
    assert_eq!(Vec::from_iter(game.alive().filter(|&seat| tick(seat) == first)), game.due());
    // It cannot tell a tie from a difference that the protocol's gauges round away.
    let movers = Vec::from_iter((0..16).map(|luck| copy.next_mover(luck).unwrap()));
    assert!(movers.iter().all(|&seat| tick(seat) - first <= SAME_INSTANT));
    assert!(game.due().iter().all(|seat| movers.contains(seat)));
}

fn assert_same(copy: &champion::Game, read: &champion::Game) {
    for (mut own, told) in copy.players.into_iter().zip(read.players) {
        assert!(!own.alive || (own.due - copy.now - told.due).abs() <= SAME_INSTANT);
        own.due = told.due;
        assert_eq!(own, told);
    }
}

fn every_action_that_it_considers_is_legal(games: u64) {
    for seed in 0..games {
        let mut board = None;
        assert_no_forfeit(&play_out(seed, |game, seat, rng| {
            let board = board.get_or_insert_with(|| read_board(&game.board));
            let copy = read_turn(game, seat, board);
            let mut actions = champion::steps_to_try(&copy, seat);
            actions.extend(champion::variations(&copy, seat, *rng.pick(&actions)));
            let replies =
                Vec::from_iter(actions.iter().map(|a| Reply::Answer(a.answer().numbers())));
            for reply in &replies {
                let mut tried = game.clone();
                tried.finish_turn(seat, reply);
                assert_eq!(crate::words::forfeit(&tried, seat), None);
            }
            if rng.chance(1, 2) { rng.pick(&replies).clone() } else { mixed_play(game, seat, rng) }
        }));
    }
}

#[test]
fn it_is_under_60_000_bytes() {
    assert!(include_str!("../../sixiang_champion.rs").len() < 60_000);
}
