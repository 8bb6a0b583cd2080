//! Charming creatures, and the ways a charm ends.

use super::{Character, Charm, Happening, Id, Refusal, World};

/// How long a charm lasts, counting the round in which it is cast.
pub const ROUNDS: u32 = 20;

impl Character {
    /// The mana that it takes to charm this character, were it a creature.
    pub fn charm_cost(&self) -> u32 {
        self.health / 2 + self.skill
    }
}

impl World {
    pub(super) fn may_charm(&self, charmer: &Character, target: Id) -> Result<(), Refusal> {
        let target = self.within_reach(charmer, target)?;
        Refusal::OnlyHumans.unless(charmer.kind.is_human())?;
        Refusal::NotACreature.unless(!target.kind.is_human())?;
        Refusal::FollowsAnother.unless(target.charm.is_none() || target.follows(charmer.id))?;
        let cost = target.charm_cost();
        Refusal::TooLittleMana { cost }.unless(cost <= charmer.mana)
    }

    /// A charmed creature gives up what it carries. Charming a follower starts its rounds afresh.
    pub(super) fn charm(&mut self, master: Id, target: Id) {
        let cost = self[target].charm_cost();
        self[master].mana -= cost;
        self[target].charm = Some(Charm { master, rounds_left: ROUNDS });
        self.report(master, Happening::Charmed { target: self[target].who(), cost });
        self.drop_everything(target);
    }

    /// Followers are always in their master's room.
    pub(super) fn followers(&self, master: Id) -> Vec<Id> {
        self.around(&self[master])
            .filter(|other| other.follows(master))
            .map(|other| other.id)
            .collect()
    }

    pub(super) fn free(&mut self, follower: Id) {
        if let Some(charm) = self[follower].charm.take() {
            self.report(follower, Happening::Freed { master: self[charm.master].who() });
        }
    }

    pub(super) fn free_followers(&mut self, master: Id) {
        for follower in self.followers(master) {
            self.free(follower);
        }
    }

    /// Takes a round off every charm.
    pub(super) fn fade_charms(&mut self) {
        let charms: Vec<_> =
            self.characters().filter_map(|one| Some((one.id, one.charm?))).collect();
        for (follower, charm) in charms {
            match charm.rounds_left - 1 {
                0 => self.free(follower),
                rounds_left => self[follower].charm = Some(Charm { rounds_left, ..charm }),
            }
        }
    }
}
