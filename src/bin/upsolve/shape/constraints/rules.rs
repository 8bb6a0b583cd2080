//! A format with all its constraints.

use super::allowed::Allowed;
use super::bound::{Bounds, Relation};
use super::fact::Fact;
use super::graph::{Edges, Property};
use super::samples::Samples;
use super::{find_bounds, find_facts, score};
use crate::shape::grammar::{FieldId, Format, Input, Part};

/// All that the generator's inputs have in common.
pub struct Rules {
    pub format: Format,
    pub bounds: Bounds,
    pub allowed: Vec<Allowed>,
    pub facts: Vec<Fact>,
    first_is_constant: bool,
    /// Whether REF cannot answer an input as large as the failing one.
    pub has_slow_reference: bool,
}

impl Rules {
    /// The rules, and how badly they explain the samples. `None` if the format seems to miss a count.
    pub fn of_format(format: Format, texts: &[&str], given: Option<&str>) -> Option<(Rules, i64)> {
        let samples = Samples::new(&format, texts, given)?;
        let bounds = find_bounds::bounds(&samples);
        let allowed = Vec::from_iter(format.ids().map(|id| Allowed::learn(id, &samples, &bounds)));
        if format.ids().any(|id| score::misses_a_count(id, allowed[id].low, &samples, &bounds)) {
            return None;
        }
        let facts = find_facts::facts(&samples, &bounds, &allowed);
        let first_is_constant = !samples.varies(FieldId::FIRST);
        let (bits, has_slow_reference) = (score::bits(&samples, &bounds, facts.len()), false);
        let rules = Rules { format, bounds, allowed, facts, first_is_constant, has_slow_reference };
        Some((rules, bits))
    }

    pub fn hold(&self, input: &Input) -> bool {
        let is_allowed =
            |id: FieldId| input.columns[id].iter().all(|&it| self.allowed[id].contains(it));
        self.format.ids().all(is_allowed)
            && self.bounds.hold(input)
            && self.facts.iter().all(|fact| fact.holds(input))
    }

    /// For where a validator has the last word: sizes and values may fall to 1, and the limits that
    /// may be luck go. `u != v` stays, since a cut needs it to know a loop.
    pub fn loosen(&mut self) {
        self.bounds.all.retain(|bound| !bound.may_be_luck || bound.relation == Relation::Differs);
        self.allowed.iter_mut().for_each(|allowed| allowed.low = allowed.low.min(1));
    }

    /// For `t` and then t lines, where REF gives a line for each: one case is enough, and a
    /// constant t bounds nothing, even if the values are as large.
    pub fn take_lines_for_cases(&mut self) {
        let [Part::Line(_), Part::List { length, .. }] = self.format.parts[..] else { return };
        let t = FieldId::FIRST;
        if self.bounds.lists_counted_by(&self.format, t) == [length] && self.graph_on(t).is_none() {
            self.allowed[t].low = self.allowed[t].low.min(1);
            if self.first_is_constant {
                self.bounds.all.retain(|it| it.limit.name != t || it.relation != Relation::AtMost);
            }
        }
    }

    pub fn is_permutation(&self, field: FieldId) -> bool {
        let has_field =
            |fact: &Fact| matches!(fact, Fact::Permutation(it, _) if it.fields.contains(&field));
        self.facts.iter().any(has_field)
    }

    /// The connected graph or the forest whose vertices `size` counts.
    pub fn graph_on(&self, size: FieldId) -> Option<&Edges> {
        self.facts.iter().find_map(|fact| match fact {
            Fact::Graph(edges, Property::Connected | Property::Forest) if edges.of == size => {
                Some(edges)
            }
            _ => None,
        })
    }
}
