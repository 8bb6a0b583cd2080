//! Attacks, tempers and death.

use crate::instinct::Instinct;
use crate::players::Until;
use crate::rules::*;
use crate::stage::*;
use std::collections::BTreeSet;

#[test]
fn strength_comes_from_skill_health_and_the_best_gear_carried() {
    let mut stage = Stage::new("warrior");
    let strength = |stage: &Stage| (stage.0[ME].attack(), stage.0[ME].defence());
    (stage.0[ME].skill, stage.0[ME].health) = (6, 30);
    assert_eq!(strength(&stage), (6 + 2, 2 + 2));
    stage.0[ME].health = 14;
    assert_eq!(strength(&stage), (6, 2));
    stage.give(ME, &[Item::DAGGER, Item::AXE, Item::AEGIS, Item::BUCKLER]);
    assert_eq!(strength(&stage), (6 + 5, 2 + 3));
}

#[test]
fn the_defender_loses_what_the_attack_exceeds_the_defence_by_or_nothing() {
    let mut stage = Stage::new("mage");
    let beast = stage.add("beast");
    stage.0[ME].skill = 4;
    stage.give(ME, &[Item::DAGGER]);
    let (mut attacks, mut defences) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..300 {
        let mut game = stage.acting(seed);
        let Happening::Attacked { attack, defence, .. } =
            happenings(&mut game, Action::Attack(beast))[0]
        else {
            panic!("no attack");
        };
        assert_eq!(game.world()[beast].wounds(), attack.max(defence) - defence);
        assert!(game.world()[beast].is_aggressive(), "even after a miss");
        assert_eq!(game.world()[ME].bag.items(), [Item::DAGGER], "never used up");
        attacks.insert(attack - stage.0[ME].attack());
        defences.insert(defence - stage.0[beast].defence());
    }
    assert_eq!([attacks, defences], [0, 1].map(|_| BTreeSet::from_iter(1..=10)));
}

#[test]
fn everyone_has_one_attack_or_poisoning_a_round() {
    let mut stage = Stage::new("warrior");
    let rival = stage.add("warrior");
    stage.give(ME, &[Item::POISON]);
    stage.give(rival, &[Item::POISON]);
    let mut game = stage.acting(1);
    game.act(Action::Attack(rival)).unwrap();
    assert_refused(&mut game, Action::Attack(rival), Refusal::AlreadyStruck);
    assert_refused(&mut game, using_on(0, rival), Refusal::AlreadyStruck);
    game.act(Action::End).unwrap();
    game.act(using_on(0, ME)).unwrap();
    assert_refused(&mut game, Action::Attack(ME), Refusal::AlreadyStruck);
    pass_round(&mut game);
    assert!(game.act(Action::Attack(rival)).is_ok());
}

#[test]
fn only_someone_else_in_the_room_can_be_attacked() {
    let mut stage = Stage::new("warrior");
    stage.0.admit(Character::new(Id(1), "Far", kind("monkey"), at(3, 4)));
    for target in [ME, Id(1), Id(2)] {
        assert_refused(&mut stage.moving(1), Action::Attack(target), Refusal::NobodyThere);
    }
}

#[test]
fn the_dead_leave_their_things_in_the_room() {
    let mut stage = Stage::new("warrior");
    let witch = stage.add("witch");
    stage.0[ME].skill = 100;
    stage.give(witch, &[Item::AXE, Item::LIFE]);
    let mut game = stage.acting(1);
    game.act(Action::Attack(witch)).unwrap();
    assert_eq!(game.world().character(witch), None);
    assert_eq!(game.view().room().floor, [Item::AXE, Item::LIFE]);
}

#[test]
fn the_players_death_loses_the_game() {
    let mut stage = Stage::new("mage");
    let harpy = stage.add("harpy");
    (stage.0[harpy].skill, stage.0[harpy].temper) = (100, Temper::Aggressive);
    let mut game = stage.acting(1);
    assert_eq!(game.play(&mut Until(2, &mut Instinct), &mut Instinct), Some(Outcome::Lost));
    assert_refused(&mut game, Action::End, Refusal::GameOver);
}
