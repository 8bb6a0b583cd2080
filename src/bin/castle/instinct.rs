//! The mind of the program's characters. It keeps no state, so a save needs nothing of it.

use crate::rules::belongings::{LIFE_PER_FLASK, MANA_PER_FLASK};
use crate::rules::{Action, Character, Controller, Flask, Item, View};

/// Nobody picks a fight with a peaceful character this healthy. It leaves the dragon to the player.
const DAUNTING_HEALTH: u32 = 50;

pub struct Instinct;

/// What a character would like to do. It may well be something that the rules refuse.
type Urge = fn(View) -> Option<Action>;

/// The strongest first. Each uses something up or improves the bag, so every turn ends.
const URGES: [Urge; 8] = [heal, drink_mana, shed, gather, charm, poison, attack, flee];

impl Controller for Instinct {
    fn choose(&mut self, view: &View) -> Option<Action> {
        let mut wishes = URGES.iter().filter_map(|urge| urge(*view));
        Some(wishes.find(|&wish| view.allows(wish)).unwrap_or(Action::End))
    }
}

fn heal(view: View) -> Option<Action> {
    let me = view.me();
    let slot = me.bag.slot_of(Item::LIFE)?;
    let in_need = |one: &&Character| one.wounds() >= LIFE_PER_FLASK.min(one.full_health / 2);
    let patient = std::iter::once(me).chain(view.followers()).find(in_need)?;
    Some(Action::Use { slot, on: Some(patient.id).filter(|&id| id != me.id) })
}

fn drink_mana(view: View) -> Option<Action> {
    let slot = view.me().bag.slot_of(Item::MANA)?;
    has_room_for_mana(view.me()).then_some(Action::Use { slot, on: None })
}

fn has_room_for_mana(character: &Character) -> bool {
    character.mana + MANA_PER_FLASK <= Character::MOST_MANA
}

/// Drops a weapon or shield when the bag holds a better one.
fn shed(view: View) -> Option<Action> {
    let bag = &view.me().bag;
    let outclassed = |item: &Item| match item {
        Item::Weapon(weapon) => weapon.bonus < bag.best(Item::attack_bonus),
        Item::Shield(shield) => shield.bonus < bag.best(Item::defence_bonus),
        _ => false,
    };
    bag.items().iter().position(outclassed).map(|slot| Action::Drop { slot })
}

fn gather(view: View) -> Option<Action> {
    let me = view.me();
    let wanted = |&item: &Item| match item {
        Item::Weapon(weapon) => weapon.bonus > me.bag.best(Item::attack_bonus),
        Item::Shield(shield) => shield.bonus > me.bag.best(Item::defence_bonus),
        Item::Flask(Flask::Life) => me.bag.slot_of(item).is_none(),
        Item::Flask(Flask::Mana) => has_room_for_mana(me),
        Item::Flask(Flask::Poison) => me.is_aggressive(),
        Item::Key(_) => is_weak(me) && key_slot(me).is_none(),
        Item::HiddenKey => false,
    };
    view.room().floor.iter().position(wanted).map(|spot| Action::Take { spot })
}

/// One follower is company enough.
fn charm(view: View) -> Option<Action> {
    let mut charms = view.strangers().map(|stranger| Action::Charm(stranger.id));
    charms.find(|&charm| view.allows(charm) && view.followers().next().is_none())
}

fn poison(view: View) -> Option<Action> {
    let slot = view.me().bag.slot_of(Item::POISON)?;
    Some(Action::Use { slot, on: Some(prey(view)?.id) })
}

fn attack(view: View) -> Option<Action> {
    Some(Action::Attack(prey(view)?.id))
}

/// The aggressive go for the stranger with the weakest defence.
fn prey(view: View<'_>) -> Option<&Character> {
    if !view.me().is_aggressive() {
        return None;
    }
    let dares = |one: &&Character| one.is_aggressive() || one.health < DAUNTING_HEALTH;
    view.strangers().filter(dares).min_by_key(|one| one.defence())
}

fn flee(view: View) -> Option<Action> {
    let slot = key_slot(view.me())?;
    let in_danger = is_weak(view.me()) && view.strangers().any(Character::is_aggressive);
    in_danger.then_some(Action::Use { slot, on: None })
}

fn is_weak(character: &Character) -> bool {
    character.health <= character.wounds()
}

fn key_slot(character: &Character) -> Option<usize> {
    character.bag.items().iter().position(|item| matches!(item, Item::Key(_)))
}
