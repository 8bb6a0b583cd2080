//! The figures of a tournament. They do not depend on the order in which games finish.

use super::schedule::Schedule;
use super::summary::{Outing, Summary};
use std::collections::HashSet;
use std::time::Duration;

/// One bot's results. In a duel each of its two seats counts as a game.
#[derive(Clone, Default)]
pub struct Results {
    pub games: u32,
    pub firsts: u32,
    pub rank_sum: u32,
    pub score_sum: u64,
    pub forfeits: u32,
    pub slowest_answer: Duration,
    pub worst: Option<Outing>,
    pub first_crash: Option<Outing>,
}

pub struct Tally {
    pub bots: Vec<Results>,
    pub games: usize,
    schedule: Schedule,
    fingerprints: HashSet<u64>,
}

impl Tally {
    pub fn new(schedule: Schedule) -> Tally {
        let bots = vec![Results::default(); schedule.bots];
        Tally { bots, games: 0, schedule, fingerprints: HashSet::new() }
    }

    /// Games that went, turn for turn, as another did.
    pub fn repeated_games(&self) -> usize {
        self.games - self.fingerprints.len()
    }

    pub fn add(&mut self, summary: Summary) {
        for (seat, bot) in self.schedule.seating(summary.game).into_iter().enumerate() {
            let finish = &summary.seats[seat];
            let results = &mut self.bots[bot];
            results.games += 1;
            results.firsts += u32::from(finish.rank == 1);
            results.rank_sum += u32::from(finish.rank);
            results.score_sum += u64::from(finish.score);
            results.slowest_answer = results.slowest_answer.max(finish.slowest_answer);
            results.forfeits += u32::from(finish.forfeit.is_some());
            keep_worse(&mut results.worst, summary.outing(seat));
            if finish.is_a_crash() {
                keep_worse(&mut results.first_crash, summary.outing(seat));
            }
        }
        self.games += 1;
        self.fingerprints.insert(summary.fingerprint);
    }
}

fn keep_worse(kept: &mut Option<Outing>, new: Outing) {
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
