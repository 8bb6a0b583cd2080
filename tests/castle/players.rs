//! Scripted players. They use only what the console shows a person.

use crate::rules::{Action, Character, Controller, Direction, Flask, Item, Move, Place, View};
use upsolve::rng::Rng;

/// Picks among all the allowed actions with equal chance.
pub struct Random(pub Rng);

impl Controller for Random {
    fn choose(&mut self, view: &View) -> Option<Action> {
        let mut actions = conceivable(*view);
        actions.retain(|&action| view.allows(action));
        Some(*self.0.pick(&actions))
    }
}

/// Every action that names things in sight, allowed or not.
pub fn conceivable(view: View) -> Vec<Action> {
    let moves = Direction::ALL.map(Move::Go).into_iter().chain([Move::Stay, Move::Tunnel]);
    let mut actions: Vec<_> = moves.map(Action::Move).chain([Action::End]).collect();
    actions.extend(view.others().flat_map(|one| [Action::Attack(one.id), Action::Charm(one.id)]));
    actions.extend((0..view.room().floor.len()).map(|spot| Action::Take { spot }));
    for slot in 0..view.me().bag.items().len() {
        actions.extend([Action::Drop { slot }, Action::Use { slot, on: None }]);
        actions.extend(view.others().map(|one| Action::Use { slot, on: Some(one.id) }));
    }
    actions
}

/// Explores and equips itself, fights back, and hunts the dragon once it feels ready.
pub struct Sensible {
    /// The round at which it stops waiting to feel ready.
    pub patience: u64,
    pub rng: Rng,
}

impl Controller for Sensible {
    fn choose(&mut self, view: &View) -> Option<Action> {
        let view = *view;
        let wishes = [provide(view), self.fight(view)].concat();
        let deed = wishes.into_iter().find(|&wish| view.allows(wish));
        Some(deed.unwrap_or_else(|| if view.has_moved() { Action::End } else { self.walk(view) }))
    }
}

impl Sensible {
    fn is_hunting(&self, view: View) -> bool {
        let me = view.me();
        let might = me.attack() + view.followers().map(|one| one.attack() / 2).sum::<u32>();
        let is_fit = me.health * 3 >= me.full_health * 2;
        view.round() >= self.patience || (is_fit && (might >= 14 || me.mana >= 36))
    }

    fn fight(&self, view: View) -> Vec<Action> {
        let is_dragon = |one: &&Character| one.kind.name == "dragon";
        let dragon = view.strangers().find(is_dragon);
        let mut wishes = Vec::from_iter(dragon.map(|dragon| Action::Charm(dragon.id)));
        if let Some(dragon) = dragon.filter(|one| self.is_hunting(view) || one.health <= 15) {
            let poison = view.me().bag.slot_of(Item::POISON);
            wishes.extend(poison.map(|slot| Action::Use { slot, on: Some(dragon.id) }));
            wishes.push(Action::Attack(dragon.id));
        }
        let foes = view.strangers().filter(|one| one.is_aggressive() && !is_dragon(one));
        let foes: Vec<_> = foes.collect();
        if view.followers().count() < 2 {
            let creatures = foes.iter().copied().chain(view.strangers());
            wishes.extend(creatures.map(|one| Action::Charm(one.id)));
        }
        if view.has_moved() {
            let weakest = foes.iter().min_by_key(|one| one.health);
            wishes.extend(weakest.map(|foe| Action::Attack(foe.id)));
        }
        wishes
    }

    fn walk(&mut self, view: View) -> Action {
        let (here, size) = (view.me().place, view.castle_size());
        let rooms = (1..=size).flat_map(|row| (1..=size).map(move |column| Place { row, column }));
        let unseen = rooms.filter(|room| !view.chart().contains_key(room));
        let hum = view.hum().filter(|_| self.is_hunting(view));
        let goal = hum.or(unseen.min_by_key(|&room| here.distance(room)));
        let mut doors = view.doors();
        doors.retain(|&door| goal.is_none_or(|goal| here.rooms_to(goal, door) > 0));
        Action::Move(if doors.is_empty() { Move::Stay } else { Move::Go(*self.rng.pick(&doors)) })
    }
}

/// Wins if it can, drinks what it needs, and keeps the most useful four things.
fn provide(view: View) -> Vec<Action> {
    let (me, bag) = (view.me(), &view.me().bag);
    let needs =
        [(Item::HiddenKey, true), (Item::LIFE, me.wounds() >= 12), (Item::MANA, me.mana <= 34)];
    let slots = needs.into_iter().filter_map(|(item, needed)| bag.slot_of(item).filter(|_| needed));
    let mut wishes: Vec<_> = slots.map(|slot| Action::Use { slot, on: None }).collect();

    // `margin` is 1 for a thing on the floor, which must beat what is in the bag.
    let worth = |item: Item, margin: u32| match item {
        Item::HiddenKey => 5,
        Item::Weapon(it) if it.bonus >= bag.best(Item::attack_bonus) + margin => 4,
        Item::Shield(it) if it.bonus >= bag.best(Item::defence_bonus) + margin => 4,
        Item::Flask(Flask::Life) => 3,
        Item::Flask(Flask::Poison) => 2,
        Item::Flask(Flask::Mana) => 1,
        _ => 0,
    };
    let best = view.room().floor.iter().map(|&item| worth(item, 1)).zip(0..).max();
    let worst = bag.items().iter().map(|&item| worth(item, 0)).zip(0..).min();
    match (best, worst) {
        (Some((1.., spot)), _) if !bag.is_full() => wishes.push(Action::Take { spot }),
        (Some((gain, _)), Some((loss, slot))) if gain > loss => wishes.push(Action::Drop { slot }),
        _ => {}
    }
    wishes
}

/// Lets another controller play, and pauses the game at the start of a given round.
pub struct Until<'a>(pub u64, pub &'a mut dyn Controller);

impl Controller for Until<'_> {
    fn choose(&mut self, view: &View) -> Option<Action> {
        if view.round() < self.0 { self.1.choose(view) } else { None }
    }
}
