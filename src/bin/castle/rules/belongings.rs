//! Taking, dropping and using things.

use super::{Character, Flask, Happening, Id, Item, Key, Refusal, World};

pub const LIFE_PER_FLASK: u32 = 15;
pub const MANA_PER_FLASK: u32 = 10;

impl World {
    pub(super) fn may_take(&self, taker: &Character, spot: usize) -> Result<(), Refusal> {
        let &item = self.castle[taker.place].floor.get(spot).ok_or(Refusal::NoSuchItem)?;
        Refusal::OnlyHumans.unless(taker.kind.is_human())?;
        may_handle(taker, item)?;
        Refusal::BagFull.unless(!taker.bag.is_full())
    }

    pub(super) fn take(&mut self, taker: Id, spot: usize) {
        let place = self[taker].place;
        let item = self.castle[place].floor.remove(spot);
        self[taker].bag.put(item);
        self.report(taker, Happening::Took(item));
    }

    pub(super) fn drop_item(&mut self, holder: Id, slot: usize) {
        let (place, item) = (self[holder].place, self[holder].bag.remove(slot));
        self.castle[place].floor.push(item);
        self.report(holder, Happening::Dropped(item));
    }

    pub(super) fn drop_everything(&mut self, holder: Id) {
        while !self[holder].bag.items().is_empty() {
            self.drop_item(holder, 0);
        }
    }

    pub(super) fn may_use(
        &self,
        user: &Character,
        slot: usize,
        on: Option<Id>,
    ) -> Result<(), Refusal> {
        let &item = user.bag.items().get(slot).ok_or(Refusal::NoSuchItem)?;
        match (item, on) {
            (Item::Weapon(_) | Item::Shield(_), _) => Err(Refusal::CarryingIsEnough),
            (Item::Flask(Flask::Life), None) => Refusal::Unhurt.unless(user.wounds() > 0),
            (Item::Flask(Flask::Life), Some(target)) => {
                let target = self.within_reach(user, target)?;
                Refusal::NotAFollower.unless(target.follows(user.id))?;
                Refusal::Unhurt.unless(target.wounds() > 0)
            }
            (Item::Flask(Flask::Poison), None) => Err(Refusal::NeedsTarget),
            (Item::Flask(Flask::Poison), Some(target)) => self.may_strike(user, target),
            (_, Some(_)) => Err(Refusal::TakesNoTarget),
            (Item::Flask(Flask::Mana), None) => {
                Refusal::OnlyHumans.unless(user.kind.is_human())?;
                Refusal::ManaFull.unless(user.mana < Character::MOST_MANA)
            }
            (Item::Key(key), None) => self.may_jump(user, key),
            (Item::HiddenKey, None) => may_handle(user, item),
        }
    }

    pub(super) fn use_item(&mut self, user: Id, slot: usize, target: Id) {
        match self[user].bag.items()[slot] {
            Item::Flask(flask) => {
                self[user].bag.remove(slot);
                match flask {
                    Flask::Life => self.heal(user, target),
                    Flask::Mana => self.gain_mana(user),
                    Flask::Poison => self.poison(user, target),
                }
            }
            Item::Key(key) => {
                self[user].bag.items_mut()[slot] = Item::Key(Key { spent: true, ..key });
                self.jump(user, key);
            }
            Item::HiddenKey => self.report(user, Happening::Escaped),
            Item::Weapon(_) | Item::Shield(_) => {}
        }
    }

    fn heal(&mut self, healer: Id, target: Id) {
        let health = LIFE_PER_FLASK.min(self[target].wounds());
        self[target].health += health;
        self.report(healer, Happening::Healed { target: self[target].who(), health });
    }

    fn gain_mana(&mut self, drinker: Id) {
        let mana = MANA_PER_FLASK.min(Character::MOST_MANA - self[drinker].mana);
        self[drinker].mana += mana;
        self.report(drinker, Happening::GainedMana(mana));
    }
}

/// The hidden key answers to the player alone, so nobody else can make off with it.
fn may_handle(character: &Character, item: Item) -> Result<(), Refusal> {
    Refusal::OnlyThePlayer.unless(item != Item::HiddenKey || character.id == Id::PLAYER)
}
