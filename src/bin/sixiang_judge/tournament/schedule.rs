//! Who sits where in each game of a tournament, and with which seed.
//!
//! With n bots, every n games are a rotation: the bots stand in a shuffled ring that turns one
//! place a game. So each has each seat once in a rotation, and its neighbours change in the next.

use crate::rules::SEATS;
use upsolve::rng::Rng;

pub struct Schedule {
    bots: usize,
    first_seed: u64,
}

impl Schedule {
    pub fn new(seed: u64, bots: usize) -> Schedule {
        // Mixed, so that tournaments with seeds 1 and 2 do not share nearly all their games.
        Schedule { bots, first_seed: Rng::new(seed).next_u64() % 1_000_000_000 }
    }

    /// Games are counted from 0.
    pub fn seed(&self, game: usize) -> u64 {
        self.first_seed + game as u64
    }

    /// The bot in each seat.
    pub fn seating(&self, game: usize) -> [usize; SEATS] {
        let mut ring: Vec<usize> = (0..self.bots).collect();
        Rng::new(self.seed(game / self.bots).reverse_bits()).shuffle(&mut ring);
        std::array::from_fn(|seat| ring[(game + seat) % self.bots])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rotation_gives_every_bot_every_seat_once() {
        for bots in 4..=9 {
            let schedule = Schedule::new(7, bots);
            for (rotation, seat) in (0..5).flat_map(|r| (0..SEATS).map(move |seat| (r, seat))) {
                let games = rotation * bots..(rotation + 1) * bots;
                let mut sitters: Vec<_> = games.map(|game| schedule.seating(game)[seat]).collect();
                sitters.sort();
                assert_eq!(sitters, Vec::from_iter(0..bots));
            }
        }
    }

    #[test]
    fn four_bots_meet_in_all_24_orders() {
        let schedule = Schedule::new(7, 4);
        let orders =
            std::collections::HashSet::<_>::from_iter((0..200).map(|g| schedule.seating(g)));
        assert_eq!(orders.len(), 24);
    }
}
