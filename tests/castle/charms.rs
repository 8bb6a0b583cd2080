//! Charms and followers.

use crate::rules::*;
use crate::stage::*;

#[test]
fn a_charm_costs_half_the_creatures_health_plus_its_skill() {
    for (health, skill, cost) in [(20, 7, 17), (7, 7, 10), (20, 1, 11)] {
        let mut stage = Stage::new("mage");
        let beast = stage.add("beast");
        (stage.0[beast].health, stage.0[beast].skill, stage.0[ME].mana) = (health, skill, cost - 1);
        assert_refused(&mut stage.moving(1), Action::Charm(beast), Refusal::TooLittleMana { cost });
        stage.0[ME].mana = cost;
        let mut game = stage.moving(1);
        game.act(Action::Charm(beast)).unwrap();
        assert_eq!((game.world()[ME].mana, game.world()[beast].master()), (0, Some(ME)));
    }
}

#[test]
fn only_a_human_charms_and_only_a_creature_without_another_master() {
    let mut stage = Stage::new("mage");
    let (monkey, witch) = (stage.add("monkey"), stage.add("witch"));
    let hound = stage.add_follower("hound", witch);
    let mut game = stage.acting(1);
    assert_refused(&mut game, Action::Charm(witch), Refusal::NotACreature);
    assert_refused(&mut game, Action::Charm(hound), Refusal::FollowsAnother);
    game.act(Action::End).unwrap();
    assert_eq!(game.actor(), monkey);
    assert_refused(&mut game, Action::Charm(hound), Refusal::OnlyHumans);
    game.act(Action::End).unwrap();
    assert_refused(&mut game, Action::Charm(ME), Refusal::NotACreature);
}

#[test]
fn a_charm_lasts_twenty_rounds_from_its_last_casting() {
    let mut stage = Stage::new("mage");
    let monkey = stage.add("monkey");
    let mut game = stage.acting(1);
    for rounds in [5, 20] {
        game.act(Action::Charm(monkey)).unwrap();
        for _ in 0..rounds {
            assert!(game.world()[monkey].follows(ME));
            pass_round(&mut game);
        }
    }
    assert_eq!(game.world()[monkey].charm, None);
}

#[test]
fn followers_attack_with_their_master_until_the_target_dies() {
    let mut stage = Stage::new("mage");
    let dragon = stage.add("dragon");
    let (hound, monkey) = (stage.add_follower("hound", ME), stage.add_follower("monkey", ME));
    let attackers = |stage: &Stage| -> Vec<Id> {
        let events = stage.acting(1).act(Action::Attack(dragon)).unwrap();
        let attacks =
            events.iter().filter(|event| matches!(event.what, Happening::Attacked { .. }));
        attacks.map(|event| event.who.id).collect()
    };
    assert_eq!(attackers(&stage), [ME, hound, monkey]);
    stage.0[hound].skill = 100;
    assert_eq!(attackers(&stage), [ME, hound]);
    stage.0[hound].has_struck = true;
    assert_eq!(attackers(&stage), [ME, monkey], "a follower too has one blow a round");
}

#[test]
fn a_charm_ends_when_the_master_dies_or_strikes_the_follower() {
    let mut stage = Stage::new("mage");
    let witch = stage.add("witch");
    let (hers, mine) = (stage.add_follower("hound", witch), stage.add_follower("beast", ME));
    stage.0[witch].health = 1;
    stage.give(ME, &[Item::POISON]);
    for (target, follower) in [(witch, hers), (mine, mine)] {
        let mut game = stage.acting(1);
        game.act(using_on(0, target)).unwrap();
        assert_eq!(game.world()[follower].charm, None);
    }
}

#[test]
fn a_charmed_dragon_gives_up_the_hidden_key() {
    let mut stage = Stage::new("mage");
    let dragon = stage.add("dragon");
    stage.0[dragon].health = 20;
    stage.give(dragon, &[Item::HiddenKey]);
    let mut game = stage.acting(1);
    game.act(Action::Charm(dragon)).unwrap();
    assert_eq!(game.view().room().floor, [Item::HiddenKey]);
}
