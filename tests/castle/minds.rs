//! What the program's characters do with their turns.

use crate::instinct::Instinct;
use crate::rules::*;
use crate::stage::*;

/// The player does nothing. Returns what `id` then chooses in its turn, and the world after it.
fn turn_of(stage: &Stage, id: Id) -> (Vec<Action>, World) {
    let mut game = stage.acting(1);
    while game.actor() != id {
        game.act(Action::End).unwrap();
    }
    let mut actions = Vec::new();
    while let Some(action) = Instinct.choose(&game.view()).filter(|&action| action != Action::End) {
        game.act(action).unwrap();
        actions.push(action);
    }
    (actions, game.world().clone())
}

#[test]
fn a_human_trades_up_its_gear_and_drinks_what_it_needs() {
    let mut stage = Stage::new("mage");
    let warrior = stage.add("warrior");
    stage.0[warrior].health = 5;
    stage.give(warrior, &[Item::DAGGER]);
    stage.lay(&[Item::LIFE, Item::MANA, Item::AXE, Item::BUCKLER]);
    let (_, world) = turn_of(&stage, warrior);
    assert_eq!((world[warrior].health, world[warrior].mana), (20, 10));
    assert_eq!(world[warrior].bag.items(), [Item::AXE, Item::BUCKLER]);
    assert_eq!(world.castle[MIDDLE].floor, [Item::DAGGER]);
}

#[test]
fn a_human_charms_a_creature_and_heals_it() {
    let mut stage = Stage::new("mage");
    let (witch, hound) = (stage.add("witch"), stage.add("hound"));
    stage.0[hound].health = 1;
    stage.give(witch, &[Item::LIFE]);
    assert_eq!(turn_of(&stage, witch).0, [Action::Charm(hound), using_on(0, hound)]);
}

#[test]
fn the_peaceful_do_not_attack_and_creatures_do_not_gather() {
    let mut stage = Stage::new("mage");
    let ids = [stage.add("beast"), stage.add_follower("hound", ME)];
    stage.lay(&[Item::AXE]);
    assert_eq!(ids.map(|id| turn_of(&stage, id).0), [[], []]);
}

#[test]
fn the_aggressive_strike_the_weakest_whoever_angered_them() {
    let mut stage = Stage::new("warrior");
    let (rival, monkey) = (stage.add("warrior"), stage.add("monkey"));
    stage.0[rival].temper = Temper::Aggressive;
    assert_eq!(turn_of(&stage, rival).0, [Action::Attack(monkey)]);
    stage.give(rival, &[Item::POISON]);
    assert_eq!(turn_of(&stage, rival).0, [using_on(0, monkey)]);
}

#[test]
fn an_aggressive_follower_spares_its_party_and_a_peaceful_dragon() {
    let mut stage = Stage::new("mage");
    let harpy = stage.add_follower("harpy", ME);
    stage.0[harpy].temper = Temper::Aggressive;
    stage.add_follower("monkey", ME);
    stage.add("dragon");
    assert_eq!(turn_of(&stage, harpy).0, []);
    let warrior = stage.add("warrior");
    assert_eq!(turn_of(&stage, harpy).0, [Action::Attack(warrior)]);
}

#[test]
fn a_badly_hurt_human_flees_by_key() {
    let mut stage = Stage::new("warrior");
    let mage = stage.add("mage");
    (stage.0[mage].health, stage.0[ME].temper) = (3, Temper::Aggressive);
    stage.lay(&[key(Direction::West, 2)]);
    assert_eq!(turn_of(&stage, mage).1[mage].place, at(3, 1));
}
