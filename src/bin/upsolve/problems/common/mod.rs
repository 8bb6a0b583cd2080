//! What the problems have in common: what each must define, and the tests that follow from it.

mod answers;
mod embedded;
mod explanation;
pub mod markdown;
mod narrowing;
pub mod problem;
pub mod smaller;
pub mod suite;
#[cfg(test)]
pub mod witness;
pub mod writeup;

pub use explanation::{Explanation, bracketed, picture};
pub use narrowing::{Inputs, outside_the_statement};
pub use problem::{
    Candidates, Case, Kind, Narrowing, Oracle, Problem, Purpose, Shrink, UNBOUNDED, spaced,
};
