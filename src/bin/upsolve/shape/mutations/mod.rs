//! The changes that may make an input simpler. They may be careless, because what comes out is read
//! again and held to all the rules.

mod cuts;
mod draft;
mod moves;

pub use moves::Mover;
