//! The figures of a tournament. They do not depend on the order in which games finish.

use crate::formats::record;
use crate::referee::Played;
use crate::rules::SEATS;
use crate::words;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

/// One bot's results.
#[derive(Clone, Default)]
pub struct Results {
    pub games: u32,
    pub firsts: u32,
    pub rank_sum: u32,
    pub score_sum: u32,
    pub forfeits: u32,
    pub slowest_answer: Duration,
    /// The game, and what happened.
    pub first_forfeit: Option<(usize, String)>,
    /// The game in which the bot did not come first.
    pub first_loss: Option<usize>,
}

pub struct Tally {
    pub bots: Vec<Results>,
    pub games: usize,
    fingerprints: HashSet<u64>,
}

impl Tally {
    pub fn new(bots: usize) -> Tally {
        Tally { bots: vec![Results::default(); bots], games: 0, fingerprints: HashSet::new() }
    }

    pub fn add(&mut self, game: usize, seating: [usize; SEATS], played: &Played) {
        let end = played.history.latest();
        for (rank, seat) in (1..).zip(end.ranking()) {
            let results = &mut self.bots[seating[seat]];
            results.games += 1;
            results.rank_sum += rank;
            results.score_sum += end.players[seat].score as u32;
            results.slowest_answer = results.slowest_answer.max(played.slowest_answers[seat]);
            if rank == 1 {
                results.firsts += 1;
            } else {
                keep_earliest(&mut results.first_loss, game);
            }
            if let Some(forfeit) = words::forfeit(end, seat) {
                results.forfeits += 1;
                keep_earliest(&mut results.first_forfeit, (game, forfeit));
            }
        }
        self.games += 1;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.fingerprints.insert(hasher.hash_one(record::write(&played.history)));
    }

    /// Games that went, turn for turn, as another did.
    pub fn repeated_games(&self) -> usize {
        self.games - self.fingerprints.len()
    }
}

fn keep_earliest<T: Ord>(kept: &mut Option<T>, new: T) {
    *kept = kept.take().into_iter().chain([new]).min();
}

/// Wilson's 95% interval for a rate, which stays honest near 0 and 1.
pub fn interval(successes: u32, trials: u32) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (successes, trials) = (f64::from(successes), f64::from(trials));
    let centre = successes + Z * Z / 2.0;
    let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    let bound = |value: f64| (value / (trials + Z * Z)).clamp(0.0, 1.0);
    (bound(centre - spread), bound(centre + spread))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wilson's bounds are the rates from which the observed one is 1.96 deviations away.
    #[test]
    fn each_bound_is_just_significant() {
        for (successes, trials) in [(50, 100), (1, 7), (390, 400)] {
            let (low, high) = interval(successes, trials);
            let seen = f64::from(successes) / f64::from(trials);
            let z = |rate: f64| (seen - rate) / (rate * (1.0 - rate) / f64::from(trials)).sqrt();
            assert!((z(low) - 1.96).abs() < 1e-3 && (z(high) + 1.96).abs() < 1e-3);
        }
        assert!(interval(0, 10).0 < 1e-12 && interval(10, 10).1 > 1.0 - 1e-12);
    }
}
