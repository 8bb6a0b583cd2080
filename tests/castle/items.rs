//! The bag, flasks and keys.

use crate::instinct::Instinct;
use crate::rules::Direction::*;
use crate::rules::*;
use crate::stage::*;

const TAKE: Action = Action::Take { spot: 0 };

#[test]
fn a_bag_has_four_slots_and_dropping_frees_one() {
    let mut stage = Stage::new("mage");
    stage.lay(&Item::GEAR);
    let mut game = stage.acting(1);
    for _ in 0..4 {
        game.act(TAKE).unwrap();
    }
    assert_refused(&mut game, TAKE, Refusal::BagFull);
    assert_refused(&mut game, Action::Drop { slot: 4 }, Refusal::NoSuchItem);
    assert_refused(&mut game, using(0), Refusal::CarryingIsEnough);
    game.act(Action::Drop { slot: 1 }).unwrap();
    game.act(TAKE).unwrap();
    assert_eq!(game.world()[ME].bag.items(), [Item::DAGGER, Item::AXE, Item::BUCKLER, Item::AEGIS]);
    assert_eq!(game.view().room().floor, [Item::SWORD]);
}

#[test]
fn creatures_take_nothing_and_other_humans_not_the_hidden_key() {
    for (taker, item, why) in [
        ("monkey", Item::AXE, Refusal::OnlyHumans),
        ("witch", Item::HiddenKey, Refusal::OnlyThePlayer),
    ] {
        let mut stage = Stage::new("mage");
        stage.add(taker);
        stage.lay(&[item]);
        let mut game = stage.acting(1);
        game.act(Action::End).unwrap();
        assert_refused(&mut game, TAKE, why);
    }
}

#[test]
fn a_life_flask_heals_its_user_or_a_follower_and_is_used_up() {
    let mut stage = Stage::new("mage");
    let (mine, stray) = (stage.add_follower("hound", ME), stage.add("hound"));
    for id in [ME, mine, stray] {
        stage.0[id].health = 2;
    }
    stage.give(ME, &[Item::LIFE; 3]);
    let mut game = stage.acting(1);
    assert_refused(&mut game, using_on(0, stray), Refusal::NotAFollower);
    game.act(using(0)).unwrap();
    game.act(using_on(0, mine)).unwrap();
    assert_refused(&mut game, using_on(0, mine), Refusal::Unhurt);
    let world = game.world();
    assert_eq!((world[ME].health, world[mine].wounds()), (17, 0));
    assert_eq!(world[ME].bag.items(), [Item::LIFE]);
}

#[test]
fn even_a_warrior_gathers_mana_up_to_forty() {
    for (before, after) in [(0, 10), (35, 40)] {
        let mut stage = Stage::new("warrior");
        stage.0[ME].mana = before;
        stage.give(ME, &[Item::MANA; 2]);
        let mut game = stage.acting(1);
        game.act(using(0)).unwrap();
        assert_eq!((game.world()[ME].mana, game.world()[ME].bag.items().len()), (after, 1));
        assert_eq!(game.check(using(0)).err(), (after == 40).then_some(Refusal::ManaFull));
    }
}

#[test]
fn poison_hurts_and_angers_another_whatever_their_shield() {
    let mut stage = Stage::new("witch");
    let warrior = stage.add("warrior");
    stage.give(ME, &[Item::POISON]);
    stage.give(warrior, &[Item::AEGIS]);
    let mut game = stage.acting(1);
    assert_refused(&mut game, using(0), Refusal::NeedsTarget);
    game.act(using_on(0, warrior)).unwrap();
    assert_eq!(
        (game.world()[warrior].wounds(), game.world()[warrior].temper),
        (10, Temper::Aggressive)
    );
    assert_eq!(game.world()[ME].bag.items(), []);
}

#[test]
fn a_key_jumps_its_fixed_way_with_followers_and_stops_at_the_wall() {
    let mut stage = Stage::new_at("mage", at(5, 2));
    let hound = stage.add_follower("hound", ME);
    stage.give(ME, &[key(North, 3)]);
    let mut game = stage.acting(1);
    for landing in [at(2, 2), at(1, 2)] {
        game.act(using(0)).unwrap();
        assert_eq!([ME, hound].map(|id| game.world()[id].place), [landing; 2]);
        pass_round(&mut game);
    }
    assert_refused(&mut game, using(0), Refusal::KeyFacesWall(North));
}

#[test]
fn each_key_works_once_a_round_even_if_it_is_dropped_and_taken() {
    let mut stage = Stage::new_at("mage", at(1, 1));
    stage.give(ME, &[key(East, 2); 2]);
    let mut game = stage.acting(1);
    for action in [using(1), Action::Drop { slot: 1 }, TAKE] {
        game.act(action).unwrap();
    }
    assert_refused(&mut game, using(1), Refusal::KeySpent);
    game.act(using(0)).unwrap();
    assert_eq!(game.world()[ME].place, at(1, 5));
}

#[test]
fn using_the_hidden_key_wins_and_holding_it_does_not() {
    let mut game = Stage::new_at("mage", at(5, 5)).moving(1);
    game.act(TAKE).unwrap();
    pass_round(&mut game);
    game.act(using(0)).unwrap();
    assert_eq!(game.play(&mut Instinct, &mut Instinct), Some(Outcome::Won));
}
