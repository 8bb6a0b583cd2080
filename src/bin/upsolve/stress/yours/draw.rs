//! A smaller failure with no guess: more inputs from GEN, and the shortest of them that fails.
//!
//! What is drawn depends on the seed alone, unless the time runs out.

use super::setup::Setup;
use super::{SMALL, Yours};
use crate::judge::TestRun;
use crate::shape::values_in;
use crate::stress::shrink::Shrinker;
use std::time::Instant;
use upsolve::process::interrupted;
use upsolve::say;
use upsolve::text::counted;

const MOST_DRAWS: u64 = 1000;
/// Inputs are drawn and tried in rounds of so many, or of so many bytes.
const ROUND: usize = 100;
const BYTES_OF_A_ROUND: usize = 1 << 20;

/// Any of these is enough to learn a format from: so many inputs, with so many values in all.
const ENOUGH: [(usize, usize); 4] = [(200, 0), (4, 500_000), (3, 2_500_000), (2, 6_000_000)];
/// Learning from an input with more numbers and letters than this would take over a gigabyte.
pub const MOST_VALUES: usize = 11_000_000;

/// GEN's first inputs, in the order of their seeds.
#[derive(Default)]
pub struct Samples {
    pub inputs: Vec<String>,
    count: usize,
    values: usize,
    shortest: Option<usize>,
    longest: usize,
}

impl Samples {
    pub fn add(&mut self, input: &[u8]) {
        self.shortest = Some(self.shortest.unwrap_or(usize::MAX).min(input.len()));
        self.longest = self.longest.max(input.len());
        if !self.are_enough() {
            let text = str::from_utf8(input).unwrap_or_default();
            let values = values_in(text);
            (self.count, self.values) = (self.count + 1, self.values + values);
            self.inputs.extend((1..=MOST_VALUES).contains(&values).then(|| text.into()));
        }
    }

    fn are_enough(&self) -> bool {
        ENOUGH.iter().any(|&(count, values)| self.count >= count && self.values >= values)
    }

    /// As with a fixed n. More draws would then gain little.
    fn are_of_one_size(&self) -> bool {
        3 * self.shortest.unwrap_or(0) > 2 * self.longest
    }
}

impl Yours<'_> {
    /// It takes half of the shrinker's time at most. For a failure that the user has `given` it only
    /// gathers samples, since another input may show another bug.
    pub(super) fn smallest_of_gen(
        &self,
        first: TestRun,
        is_given: bool,
        shrinker: &mut Shrinker,
    ) -> Result<TestRun, String> {
        let mut samples = self.known.samples.borrow_mut();
        let halfway = Instant::now() + shrinker.deadline.duration_since(Instant::now()) / 2;
        let is_late = move || Instant::now() > halfway || interrupted();
        let make = |setup: &Setup, seed: u64| Ok((seed, setup.input(seed)?));
        let draws = self.setup.ahead(self.known.turns.get(), make, is_late);
        let mut draws = draws.map_while(Result::ok).take(MOST_DRAWS as usize).peekable();
        let (mut best, mut best_seed, mut drawn) = (first.clone(), None, 0);
        while draws.peek().is_some() {
            let (mut round, mut bytes) = (Vec::new(), 0);
            for (seed, input) in draws.by_ref().take(ROUND) {
                drawn += 1;
                shrinker.progress.show(&format!("Drawing from GEN: input {drawn}"));
                if let Ok(input) = input {
                    samples.add(&input);
                    bytes += input.len();
                    round.push((input, seed));
                }
                if bytes > BYTES_OF_A_ROUND {
                    break;
                }
            }
            round.retain(|(input, _)| input.len() < best.test.input.len() && !is_given);
            round.sort_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
            round.dedup_by(|(a, _), (b, _)| a == b);
            for (input, seed) in round {
                let failure = shrinker.fails(|limits| self.retry(&first, &input, limits))?;
                if let Some(failure) = failure.filter(|_| self.setup.validate(&input).is_ok()) {
                    self.known.answers.borrow_mut().add(&input, failure.test.expected());
                    (best, best_seed) = (failure, Some(seed));
                    break;
                }
            }
            let is_done = is_given || samples.are_of_one_size();
            if best.test.input.len() <= SMALL && !is_given || is_done && samples.are_enough() {
                break;
            }
        }
        drop(draws);
        shrinker.progress.clear();
        let is_cut_short = is_late() && !interrupted() && best.test.input.len() > SMALL;
        let cut = if is_cut_short { " (the time ran out)" } else { "" };
        let drawn = format!("Of {} from GEN{cut}", counted(drawn, "more input"));
        let Some(seed) = best_seed else {
            if is_cut_short && !is_given {
                say!("{drawn}, no shorter one fails.");
            }
            return Ok(first);
        };
        let again = || self.retry(&first, &best.test.input, self.program.limits());
        let Some(best) = shrinker.confirm(&first, &best, again)? else { return Ok(first) };
        say!("{drawn}, the smallest to fail {}.", self.origin(seed, &best.test));
        Ok(best)
    }
}
