//! Who is due, in exact game time.
//!
//! Fire changes only on its owner's turn, when their gauge is 0, so a gauge fills at one rate and
//! the wait is 100 / fire seconds. A tick is chosen so that every such wait is a whole number.

use super::{SEATS, Seat};

/// Ticks in 100 seconds: a common multiple of all that fire can be, which is 16, 18, 20, 22, 24,
/// 27, 30, 33, 37, 41, 46 and 50.
const TICKS: u64 = 16 * 27 * 25 * 11 * 23 * 37 * 41;

/// A full gauge, in thousandths.
const FULL_GAUGE: u64 = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    now: u64,
    emptied: [u64; SEATS],
    due: [u64; SEATS],
}

impl Clock {
    /// Empties the gauge of `seat`, which from now on fills by `fire` a second.
    pub fn restart(&mut self, seat: Seat, fire: i32) {
        debug_assert_eq!(TICKS % fire as u64, 0);
        self.emptied[seat] = self.now;
        self.due[seat] = self.now + TICKS / fire as u64;
    }

    /// Those of `seats` whose gauges fill first.
    pub fn first_due(&self, seats: impl Iterator<Item = Seat> + Clone) -> Vec<Seat> {
        let first = seats.clone().map(|seat| self.due[seat]).min();
        seats.filter(|&seat| Some(self.due[seat]) == first).collect()
    }

    pub fn advance_to(&mut self, seat: Seat) {
        self.now = self.due[seat];
    }

    /// The gauge of a seat that is in play, in thousandths, rounded down.
    pub fn gauge(&self, seat: Seat) -> i32 {
        let since = self.emptied[seat];
        ((self.now - since) * FULL_GAUGE / (self.due[seat] - since)) as i32
    }
}
