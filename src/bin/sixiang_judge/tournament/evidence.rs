//! A sequential test: an interval for a mean that stays true however often one looks at it.
//!
//! Outcomes lie between -1 and 1. To rule out a mean of `m` or less, imagine a gambler who stakes
//! a fixed share of their money on each outcome, at odds that are fair if the mean is `m`. In a
//! fair or losing game, the chance that money ever grows 40-fold is at most 1 in 40 (Ville's
//! inequality). So if it does, `m` is ruled out. A second gambler bets the other way, and together
//! they are wrong at most 5% of the time, with no assumption about the outcomes' distribution.

/// Outcomes are multiples of 1 / `STEPS`.
pub const STEPS: i32 = 4;
const CONVINCING_GROWTH: f64 = 40.0;
/// The money is split evenly among these shares. The large find a wide gap soon, and the small
/// find a narrow one at all.
const STAKES: [f64; 6] = [0.9, 0.45, 0.22, 0.1, 0.04, 0.01];

#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// How often each outcome came, from -1 up to 1.
    counts: [u32; 2 * STEPS as usize + 1],
}

impl Evidence {
    /// Adds the outcome `steps / STEPS`.
    pub fn add(&mut self, steps: i32) {
        self.counts[(steps + STEPS) as usize] += 1;
    }

    pub fn shows_a_gain(&self) -> bool {
        self.rules_out_up_to(0.0)
    }

    pub fn shows_a_loss(&self) -> bool {
        self.negated().shows_a_gain()
    }

    pub fn mean(&self) -> f64 {
        let sum: f64 = self.outcomes().map(|(outcome, count)| outcome * count).sum();
        sum / f64::from(self.counts.iter().sum::<u32>())
    }

    /// The means that neither gambler has ruled out.
    pub fn interval(&self) -> (f64, f64) {
        (self.lower_bound(), -self.negated().lower_bound())
    }

    fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> {
        let outcomes = (-STEPS..).map(|steps| f64::from(steps) / f64::from(STEPS));
        outcomes.zip(self.counts.map(f64::from))
    }

    fn negated(mut self) -> Evidence {
        self.counts.reverse();
        self
    }

    fn rules_out_up_to(&self, mean: f64) -> bool {
        let growth = |stake: f64| {
            // The stake is lost at -1, and comes back unchanged at `mean`.
            let factor = |outcome: f64| 1.0 - stake + stake * (1.0 + outcome) / (1.0 + mean);
            self.outcomes().map(|(outcome, count)| count * factor(outcome).ln()).sum::<f64>().exp()
        };
        STAKES.map(growth).iter().sum::<f64>() / STAKES.len() as f64 >= CONVINCING_GROWTH
    }

    fn lower_bound(&self) -> f64 {
        let (mut ruled_out, mut possible) = (-1.0, 1.0);
        for _ in 0..30 {
            let middle = f64::midpoint(ruled_out, possible);
            if self.rules_out_up_to(middle) {
                ruled_out = middle;
            } else {
                possible = middle;
            }
        }
        ruled_out
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use upsolve::rng::Rng;

    const RUNS: usize = 400;

    /// The evidence of each run, where it first decides or else after `most` draws from `urn`.
    fn runs(urn: &[i32], most: usize) -> Vec<Evidence> {
        let mut rng = Rng::new(1);
        let run = |_| {
            let mut evidence = Evidence::default();
            for _ in 0..most {
                evidence.add(*rng.pick(urn));
                if evidence.shows_a_gain() || evidence.shows_a_loss() {
                    break;
                }
            }
            evidence
        };
        (0..RUNS).map(run).collect()
    }

    /// A verdict within fewer draws is among these too, so the bound holds for any shorter run.
    fn a_mean_of_zero_gets_a_verdict_in_at_most_one_run_of_twenty(draws: usize) {
        for urn in [&[-4, 4][..], &[-3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3], &[-4, 1, 1, 1, 1]] {
            let runs = runs(urn, draws);
            let wrong = runs.iter().filter(|run| run.shows_a_gain() || run.shows_a_loss()).count();
            assert!(wrong * 20 <= RUNS, "{wrong} false verdicts on {urn:?}");
        }
    }

    #[test]
    fn short_runs_keep_the_bound() {
        a_mean_of_zero_gets_a_verdict_in_at_most_one_run_of_twenty(50);
    }

    #[test]
    #[ignore = "a long sweep"]
    fn long_runs_keep_the_bound() {
        a_mean_of_zero_gets_a_verdict_in_at_most_one_run_of_twenty(1000);
    }

    #[test]
    fn a_real_difference_is_found_and_its_interval_holds_it() {
        for (urn, mean) in [([-3, -1, 1, 3, 4], 0.2), ([3, 1, -1, -3, -4], -0.2)] {
            let is_right = |run: &&Evidence| {
                let (low, high) = run.interval();
                (low..high).contains(&mean) && !(low..high).contains(&0.0)
            };
            assert!(runs(&urn, 1000).iter().filter(is_right).count() * 20 >= RUNS * 19);
        }
    }
}
