//! Counting how often things are seen, to tell whether the samples have shown all that there are.

use std::collections::HashMap;
use std::hash::Hash;

/// Samples have shown all there is when the next shows something new only one time in so many.
const SELDOM: usize = 50;

pub fn tally<T: Hash + Eq>(seen: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    let mut times = HashMap::new();
    seen.into_iter().for_each(|thing| *times.entry(thing).or_default() += 1);
    times
}

/// The share of things seen only once estimates the chance that the next is new (Good and Turing).
pub fn is_complete<T>(times: &HashMap<T, usize>) -> bool {
    SELDOM * times.values().filter(|&&times| times == 1).count() <= times.values().sum()
}
