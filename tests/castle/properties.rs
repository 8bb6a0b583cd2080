//! What must hold in every game, checked over seeded ones.

use crate::instinct::Instinct;
use crate::players::{Random, Sensible, conceivable};
use crate::rules::*;
use crate::stage::*;
use upsolve::rng::Rng;

#[test]
fn some_games_are_sound() {
    totals_hold_gear_is_conserved_and_charms_are_sound(200);
    the_hidden_key_can_always_be_obtained(150);
}

#[test]
#[ignore = "a long sweep"]
fn thousands_of_games_are_sound() {
    totals_hold_gear_is_conserved_and_charms_are_sound(3000);
    the_hidden_key_can_always_be_obtained(2000);
}

/// The numbers of characters and flasks, and a sorted list of all other items. It is counted
/// afresh here, since the game's own census is under test.
fn inventory(world: &World) -> (usize, usize, Vec<String>) {
    let floors = world.castle.places().flat_map(|place| &world.castle[place].floor);
    let bags = world.characters().flat_map(|one| one.bag.items());
    let (flasks, rest): (Vec<&Item>, Vec<&Item>) =
        floors.chain(bags).partition(|item| matches!(item, Item::Flask(_)));
    let mut rest: Vec<_> = rest.into_iter().map(|item| format!("{item:?}")).collect();
    rest.sort();
    (world.characters().count(), flasks.len(), rest)
}

fn assert_sound(world: &World) {
    for one in world.characters() {
        assert!(one.bag.items().len() <= 4 && one.mana <= 40 && one.health <= one.full_health);
        assert!(one.health > 0 || one.id == ME);
        if let Some(master) = one.master() {
            assert!(!one.kind.is_human() && world[master].kind.is_human());
            assert_eq!(one.place, world[master].place);
        }
        let keeps_key = one.bag.items().contains(&Item::HiddenKey);
        assert!(!keeps_key || one.id == ME || one.kind.name == "dragon");
    }
}

/// Plays on for some rounds, checking after each. Returns whether the game is still going.
pub fn play_soundly(game: &mut Game, player: &mut dyn Controller, rounds: u64) -> bool {
    let mut expected = (!game.has_moved()).then(|| inventory(game.world()));
    for _ in 0..rounds {
        let round = game.round();
        while game.round() == round {
            let view = game.view();
            let action =
                if game.actor() == ME { player.choose(&view) } else { Instinct.choose(&view) };
            match game.act(action.unwrap()) {
                Err(Refusal::GameOver) => return false,
                done => done.unwrap(),
            };
            if game.check(Action::End).is_err() {
                assert_sound(game.world());
                return false;
            }
        }
        assert_sound(game.world());
        let found = inventory(game.world());
        assert_eq!(expected.get_or_insert_with(|| found.clone()), &found, "in round {round}");
    }
    true
}

/// A game of size 2 to 7, and a player for it.
fn pairing(seed: u64) -> (Game, Box<dyn Controller>) {
    let mut rng = Rng::new(!seed);
    let game = generated(2 + rng.below(6), seed, rng.pick::<&Kind>(&playable()));
    (
        game,
        if rng.chance(1, 2) {
            Box::new(Random(rng))
        } else {
            Box::new(Sensible { patience: 20, rng })
        },
    )
}

fn totals_hold_gear_is_conserved_and_charms_are_sound(games: u64) {
    let mut rounds = 0;
    for seed in 0..games {
        let (mut game, mut player) = pairing(seed);
        play_soundly(&mut game, &mut *player, 40);
        rounds += game.round();
    }
    assert!(rounds > 16 * games, "only {rounds} rounds were played");
}

#[test]
fn the_largest_castle_is_sound() {
    let mut game = generated(150, 1, kind("warrior"));
    assert!(play_soundly(&mut game, &mut Sensible { patience: 0, rng: Rng::new(1) }, 3));
}

#[test]
fn a_refused_action_changes_nothing() {
    for seed in 0..200 {
        let (mut game, mut player) = pairing(seed);
        if play_soundly(&mut game, &mut *player, seed % 10) {
            for action in conceivable(game.view()) {
                let mut tried = game.clone();
                assert_eq!(tried.act(action).is_err(), tried == game, "{action:?}");
            }
        }
    }
}

/// Walks straight to the hidden key, and does what it takes to get it.
fn quest(game: &Game) -> Action {
    let (view, is_key) = (game.view(), |item: &Item| *item == Item::HiddenKey);
    let (goal, _) = game.world().items().find(|(_, item)| is_key(item)).unwrap();
    let keeper = view.others().find(|one| one.bag.items().iter().any(is_key));
    let door = view.doors().into_iter().find(|&door| view.me().place.rooms_to(goal, door) > 0);
    let wishes = [
        view.me().bag.slot_of(Item::HiddenKey).map(using),
        Some(Action::Drop { slot: 0 }),
        view.room().floor.iter().position(is_key).map(|spot| Action::Take { spot }),
        keeper.map(|keeper| Action::Attack(keeper.id)),
        door.map(go),
    ];
    wishes.into_iter().flatten().find(|&wish| view.allows(wish)).unwrap_or(Action::End)
}

/// From wherever a game has got to, a player with one health point, no gear and no mana can still
/// win by the ordinary actions, if only the others hold their blows.
fn the_hidden_key_can_always_be_obtained(games: u64) {
    let mut quests = 0;
    for seed in 0..games {
        let (mut game, mut player) = pairing(seed);
        if play_soundly(&mut game, &mut *player, seed % 20) {
            let mut world = game.world().clone();
            (world[ME].health, world[ME].mana) = (1, 0);
            let mut game = Game::new(world);
            while game.check(Action::End).is_ok() {
                assert!(game.round() < 1000, "seed {seed}");
                game.act(if game.actor() == ME { quest(&game) } else { Action::End }).unwrap();
            }
            assert_eq!(game.play(&mut Instinct, &mut Instinct), Some(Outcome::Won));
            quests += 1;
        }
    }
    assert!(quests > games / 2, "only {quests} games were still going");
}
