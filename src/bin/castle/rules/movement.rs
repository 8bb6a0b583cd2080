//! Doors, tunnels, jumps and wandering.

use super::{Character, Happening, Id, Key, Move, Place, Refusal, Way, World};

impl World {
    pub(super) fn may_move(&self, mover: &Character, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Stay => Ok(()),
            Move::Go(way) => {
                Refusal::NoDoor(way).unless(self.castle.doors(mover.place).contains(&way))
            }
            Move::Tunnel => Refusal::NoTunnel.unless(self.castle[mover.place].has_tunnel),
        }
    }

    pub(super) fn make_move(&mut self, mover: Id, step: Move) {
        let from = self[mover].place;
        match step {
            Move::Stay => {}
            Move::Go(way) => self.travel(mover, self.castle.towards(from, way, 1), Way::Door(way)),
            Move::Tunnel => {
                let mut exits = self.castle.corners().to_vec();
                exits.retain(|&corner| corner != from);
                let exit = *self.rng.pick(&exits);
                self.free_followers(mover);
                self.travel(mover, exit, Way::Tunnel);
            }
        }
    }

    pub(super) fn may_jump(&self, jumper: &Character, key: Key) -> Result<(), Refusal> {
        Refusal::KeySpent.unless(!key.spent)?;
        let step = Move::Go(key.direction);
        self.may_move(jumper, step).map_err(|_| Refusal::KeyFacesWall(key.direction))
    }

    pub(super) fn jump(&mut self, jumper: Id, key: Key) {
        let landing = self.castle.towards(self[jumper].place, key.direction, key.rooms);
        self.travel(jumper, landing, Way::Key(key.direction));
    }

    /// Everyone but the player stays or takes a way out, at even odds. Followers go with their
    /// masters. The party of `detained` stays.
    pub(super) fn wander(&mut self, detained: Option<Id>) {
        let detained = detained.map(|id| self[id].leader());
        let free = self.characters().filter(|one| one.charm.is_none()).map(|one| one.id);
        let wanderers: Vec<Id> =
            free.filter(|&id| id != Id::PLAYER && Some(id) != detained).collect();
        for wanderer in wanderers {
            if self.rng.chance(1, 2) {
                let ways_out = self.ways_out(self[wanderer].place);
                let step = *self.rng.pick(&ways_out);
                self.make_move(wanderer, step);
            }
        }
    }

    fn ways_out(&self, place: Place) -> Vec<Move> {
        let tunnel = self.castle[place].has_tunnel.then_some(Move::Tunnel);
        self.castle.doors(place).into_iter().map(Move::Go).chain(tunnel).collect()
    }

    fn travel(&mut self, leader: Id, to: Place, way: Way) {
        let followers = self.followers(leader);
        self.report(leader, Happening::Left(way));
        self.relocate(leader, to);
        self.report(leader, Happening::Arrived(way));
        for follower in followers {
            // It is seen from both rooms.
            let followed = Happening::Followed { master: self[leader].who() };
            self.report(follower, followed.clone());
            self.relocate(follower, to);
            self.report(follower, followed);
        }
    }
}
