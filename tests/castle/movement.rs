//! The moves, and the order of a round.

use crate::instinct::Instinct;
use crate::rules::Direction::*;
use crate::rules::*;
use crate::stage::*;
use std::collections::BTreeSet;

const STAY: Action = Action::Move(Move::Stay);
const TUNNEL: Action = Action::Move(Move::Tunnel);

/// Everywhere that `id` ends up after the player's `action`, over many seeds.
fn destinations(stage: &Stage, action: Action, id: Id) -> Vec<Place> {
    let places = (0..100).map(|seed| {
        let mut game = stage.moving(seed);
        game.act(action).unwrap();
        game.world()[id].place
    });
    BTreeSet::from_iter(places).into_iter().collect()
}

#[test]
fn a_door_leads_to_the_next_room() {
    for (way, place) in [(North, at(2, 3)), (East, at(3, 4)), (South, at(4, 3)), (West, at(3, 2))] {
        assert_eq!(destinations(&Stage::new("mage"), go(way), ME), [place]);
    }
}

#[test]
fn a_wall_or_a_missing_tunnel_costs_nothing() {
    let mut game = Stage::new_at("mage", at(1, 5)).moving(1);
    assert_refused(&mut game, go(North), Refusal::NoDoor(North));
    assert_refused(&mut game, go(East), Refusal::NoDoor(East));
    assert_refused(&mut game, TUNNEL, Refusal::NoTunnel);
}

#[test]
fn there_is_one_move_a_round_and_the_tunnel_is_one() {
    let mut stage = Stage::new_at("mage", at(1, 1));
    stage.0.castle[at(1, 1)].has_tunnel = true;
    for first in [STAY, go(East), TUNNEL] {
        let mut game = stage.moving(1);
        game.act(first).unwrap();
        let door = game.view().doors()[0];
        assert_refused(&mut game, go(door), Refusal::AlreadyMoved);
    }
}

#[test]
fn the_tunnel_leads_to_any_other_corner_and_breaks_charms() {
    let mut stage = Stage::new_at("mage", at(1, 1));
    stage.0.castle[at(1, 1)].has_tunnel = true;
    let hound = stage.add_follower("hound", ME);
    assert_eq!(destinations(&stage, TUNNEL, ME), [at(1, 5), at(5, 1), at(5, 5)]);
    let mut game = stage.moving(1);
    game.act(TUNNEL).unwrap();
    assert_eq!(game.world()[hound].charm, None);
}

#[test]
fn the_others_move_at_random_and_followers_follow() {
    let mut stage = Stage::new("mage");
    let (monkey, hound) = (stage.add("monkey"), stage.add_follower("hound", ME));
    assert_eq!(
        destinations(&stage, STAY, monkey),
        [at(2, 3), at(3, 2), MIDDLE, at(3, 4), at(4, 3)]
    );
    assert_eq!(destinations(&stage, STAY, hound), [MIDDLE]);
    assert_eq!(destinations(&stage, go(West), hound), [at(3, 2)]);
}

#[test]
fn acting_before_moving_is_staying_and_only_the_targets_party_waits() {
    let mut stage = Stage::new("mage");
    let (monkey, witch) = (stage.add("monkey"), stage.add("witch"));
    let beast = stage.add_follower("beast", witch);
    let attack = Action::Attack(beast);
    for id in [ME, witch, beast] {
        assert_eq!(destinations(&stage, attack, id), [MIDDLE]);
    }
    assert_eq!(destinations(&stage, attack, monkey).len(), 5);
    let mut game = stage.moving(1);
    game.act(attack).unwrap();
    assert_refused(&mut game, go(North), Refusal::AlreadyMoved);
}

#[test]
fn after_the_player_each_other_character_has_a_turn() {
    let mut stage = Stage::new("mage");
    let (first, second) = (stage.add("monkey"), stage.add("witch"));
    let mut game = stage.moving(1);
    for turn in [(1, first), (1, second), (2, ME)] {
        game.act(Action::End).unwrap();
        assert_eq!((game.round(), game.actor()), turn);
    }
}

#[test]
fn the_player_witnesses_only_what_happens_in_the_same_room() {
    /// Stays put for 20 rounds.
    struct Watcher(Vec<Place>);
    impl Controller for Watcher {
        fn choose(&mut self, view: &View) -> Option<Action> {
            (view.round() <= 20).then_some(Action::End)
        }
        fn witness(&mut self, event: &Event) {
            self.0.push(event.place);
        }
    }
    let (mut game, mut watcher) = (generated(4, 1, kind("warrior")), Watcher(Vec::new()));
    game.play(&mut watcher, &mut Instinct);
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(watcher.0)), [game.world()[ME].place]);
}

#[test]
fn the_hidden_key_is_heard_two_doors_away() {
    let hum = |place| Stage::new_at("mage", place).moving(1).view().hum();
    assert_eq!(
        [hum(at(4, 4)), hum(at(5, 3)), hum(at(4, 3))],
        [Some(at(5, 5)), Some(at(5, 5)), None]
    );
}
