//! What a statement would list under "Constraints": bounds between values, the values that each
//! field allows, and facts about whole lists. `rules` gathers them.

mod allowed;
mod bound;
mod fact;
mod find_bounds;
mod find_facts;
mod graph;
mod rules;
mod samples;
mod score;

pub use bound::{Bound, Relation, Role};
pub use fact::Fact;
pub use graph::Merged;
pub use rules::Rules;
