//! The things that can be carried, and the bag that holds them.

use super::Direction;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Flask(Flask),
    Weapon(Gear),
    Shield(Gear),
    Key(Key),
    /// The one that wins the game.
    HiddenKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flask {
    Life,
    Mana,
    Poison,
}

/// A weapon or a shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear {
    pub name: &'static str,
    pub bonus: u32,
}

/// A teleport key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub direction: Direction,
    pub rooms: usize,
    /// Whether it has worked this round, in anyone's hand.
    pub spent: bool,
}

impl Item {
    pub const LIFE: Item = Item::Flask(Flask::Life);
    pub const MANA: Item = Item::Flask(Flask::Mana);
    pub const POISON: Item = Item::Flask(Flask::Poison);
    pub const FLASKS: [Item; 3] = [Self::LIFE, Self::MANA, Self::POISON];

    pub const DAGGER: Item = Item::Weapon(Gear { name: "dagger", bonus: 2 });
    pub const SWORD: Item = Item::Weapon(Gear { name: "sword", bonus: 3 });
    pub const AXE: Item = Item::Weapon(Gear { name: "axe", bonus: 5 });
    pub const BUCKLER: Item = Item::Shield(Gear { name: "buckler", bonus: 1 });
    pub const AEGIS: Item = Item::Shield(Gear { name: "aegis", bonus: 3 });
    pub const GEAR: [Item; 5] = [Self::DAGGER, Self::SWORD, Self::AXE, Self::BUCKLER, Self::AEGIS];

    pub fn attack_bonus(self) -> u32 {
        if let Item::Weapon(weapon) = self { weapon.bonus } else { 0 }
    }

    pub fn defence_bonus(self) -> u32 {
        if let Item::Shield(shield) = self { shield.bonus } else { 0 }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Item::Flask(Flask::Life) => f.write_str("life flask"),
            Item::Flask(Flask::Mana) => f.write_str("mana flask"),
            Item::Flask(Flask::Poison) => f.write_str("poison flask"),
            Item::Weapon(gear) | Item::Shield(gear) => f.write_str(gear.name),
            Item::Key(key) => write!(f, "{} key", key.direction.name()),
            Item::HiddenKey => f.write_str("hidden key"),
        }
    }
}

/// Never holds more than [`Bag::SLOTS`] items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bag {
    items: Vec<Item>,
}

impl Bag {
    pub const SLOTS: usize = 4;

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn free_slots(&self) -> usize {
        Bag::SLOTS - self.items.len()
    }

    pub fn is_full(&self) -> bool {
        self.free_slots() == 0
    }

    pub fn slot_of(&self, item: Item) -> Option<usize> {
        self.items.iter().position(|&held| held == item)
    }

    /// The greatest `bonus` of any item: only the best weapon and the best shield count.
    pub fn best(&self, bonus: fn(Item) -> u32) -> u32 {
        self.items.iter().map(|&item| bonus(item)).max().unwrap_or(0)
    }

    /// The bag must not be full.
    pub fn put(&mut self, item: Item) {
        assert!(!self.is_full(), "no slot for the {item}");
        self.items.push(item);
    }

    pub(super) fn remove(&mut self, slot: usize) -> Item {
        self.items.remove(slot)
    }

    pub(super) fn items_mut(&mut self) -> &mut [Item] {
        &mut self.items
    }
}
