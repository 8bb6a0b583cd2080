//! Finding the bounds that hold in every sample, and from them each field's role.

use super::bound::{Bound, Bounds, Relation, Role};
use super::samples::Samples;
use crate::shape::grammar::{Cell, Count, FieldId, Format, Formula, Input, Kind, Part};
use Relation::{AtLeast, AtMost, Differs, Equal};
use std::cmp::Reverse;

/// What is tried against an earlier number n, the strictest first: x < n, x ≤ n, x > n, x ≥ n, x ≠ n.
/// The number is added to n.
const COMPARISONS: [(Relation, i64); 5] =
    [(AtMost, -1), (AtMost, 0), (AtLeast, 1), (AtLeast, 0), (Differs, 0)];
/// Values that come so near to a limit were probably drawn up to it.
const NEAR: f64 = 0.8;

pub fn bounds(samples: &Samples) -> Bounds {
    let format = samples.format;
    let roles = vec![Role::Value; format.fields.len()];
    let mut finder = Finder { format, samples, found: Bounds { all: Vec::new(), roles } };
    finder.lengths(&format.parts);
    // What is a size shows in the lists under it, so the deepest fields go first.
    let mut fields = Vec::from_iter(format.ids());
    fields.sort_by_key(|&field| Reverse(format[field].lists.len()));
    for field in fields {
        finder.compare(field);
        finder.find_size_of(field);
    }
    finder.found
}

struct Finder<'a> {
    format: &'a Format,
    samples: &'a Samples<'a>,
    found: Bounds,
}

impl Finder<'_> {
    fn lengths(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Single(_) => {}
                Part::Line(parts) => self.lengths(parts),
                Part::Choice(_, variants) => variants.iter().for_each(|it| self.lengths(&it.parts)),
                Part::List { length, count, item } => {
                    let formula = match count {
                        Count::Of(formula) => Some(*formula),
                        _ => self.formula(*length),
                    };
                    let known = formula.filter(|&it| self.keep(equal(*length, it)));
                    let size = known.map_or(*length, |formula| formula.name);
                    if self.format[size].kind != Kind::Place {
                        self.found.roles[size] = Role::Size;
                    }
                    self.lengths(item);
                }
            }
        }
    }

    /// The earlier fields that `field` can be compared with, from the innermost scope outward.
    fn names(&self, field: FieldId) -> Vec<FieldId> {
        let format = self.format;
        let sort = |field: FieldId| match format[field].kind {
            kind @ (Kind::Known | Kind::Tag | Kind::Letter) => kind,
            _ => Kind::Number,
        };
        let is_copy = |name| format.unit(name).is_some() && self.found.equal(name).is_some();
        let mut names = format[field].visible.clone();
        names.retain(|&name| sort(name) == sort(field) && !is_copy(name));
        names.sort_by_key(|&name| Reverse(format[name].lists.len()));
        names
    }

    fn formula(&self, field: FieldId) -> Option<Formula> {
        let mut names = self.names(field);
        if !self.samples.varies(field) {
            names.retain(|&name| self.format.is_written(name) || self.found.is_size(name));
        }
        let value = |&(input, cell): &(&Input, Cell)| input[cell];
        let cells = self.samples.spread_with_given(field);
        Formula::giving(&names, &cells, value, |&(input, cell), name| input.scope(cell)(name))
    }

    /// Keeps the bound if it holds in every sample.
    fn keep(&mut self, bound: Bound) -> bool {
        let holds = self.samples.all(|input| bound.holds(input));
        self.found.all.extend(holds.then_some(bound));
        holds
    }

    fn compare(&mut self, field: FieldId) {
        let (samples, kind) = (self.samples, self.format[field].kind);
        let is_counted = self.found.equal(field).is_some();
        if is_counted || matches!(kind, Kind::Place | Kind::Tag | Kind::Letter) {
            return;
        }
        // With `n = q = 10` nothing tells which counts what, so the two stay equal. But an m
        // that is always 3n is only a generator's habit.
        if let Some(formula @ Formula { times: 1, plus, .. }) = self.formula(field)
            && (plus == 0 || kind != Kind::Known && samples.varies(field))
        {
            self.keep(equal(field, formula));
        }
        let cells = samples.spread(field);
        for name in self.names(field) {
            for (relation, plus) in COMPARISONS {
                let bound = Bound { relation, ..equal(field, Formula { times: 1, name, plus }) };
                if self.believed(bound, &cells).is_some_and(|bound| self.keep(bound)) {
                    break;
                }
            }
        }
    }

    /// The bound, if it holds in `cells` and a statement would have it.
    fn believed(&self, bound: Bound, cells: &[(&Input, Cell)]) -> Option<Bound> {
        let (field, relation, other) = (bound.field, bound.relation, bound.limit.name);
        let (format, found) = (self.format, &self.found);
        let pair = |&(input, cell): &(&Input, Cell)| {
            let limit = bound.limit.value(input.scope(cell))?;
            relation.holds(input[cell], limit).then_some((input[cell], limit))
        };
        let (values, limits): (Vec<_>, Vec<_>) = cells.iter().map(pair).collect::<Option<_>>()?;
        // If values break the limits of other places, GEN must have taken care of the bound.
        let far_limits = limits.iter().cycle().skip(cells.len() / 2);
        let broken = values.iter().zip(far_limits).filter(|&(&it, &far)| !relation.holds(it, far));
        let is_meant = broken.count() > (cells.len() / 10).min(3);
        // That cannot show where the limit never varies, as with `n = 100`.
        let is_reached = relation == AtMost
            && format.is_number(field)
            && *values.iter().max()? as f64 > NEAR * *limits.iter().max()? as f64;
        let is_beside = format.are_beside(field, other);
        let (is_size, other_is_size) = (found.is_size(field), found.is_size(other));

        let (is_sure, is_harmless) = if relation == Differs {
            let are_values = !is_size && !other_is_size && format.is_written(field);
            (are_values && is_meant, are_values && is_beside && format.is_written(other))
        } else if format[other].kind == Kind::Place {
            // As `p <= i` for a parent. Any rising list has `a >= i`.
            (is_meant && is_reached && !is_size, false)
        } else if is_size && other_is_size {
            let is_met = values.iter().zip(&limits).any(|(value, limit)| value == limit);
            (is_meant, is_beside && is_met && relation == AtMost)
        } else if is_beside {
            (is_meant || is_reached && other_is_size, true)
        } else {
            // The number of queries bounds nothing before them or in them.
            let is_past = |list: &FieldId| *list < field && !format[field].lists.contains(list);
            let only_counts = found.is_secondary(format, other)
                && !found.lists_counted_by(format, other).iter().all(is_past);
            (is_meant || is_reached && !only_counts, false)
        };
        (is_sure || is_harmless).then_some(Bound { may_be_luck: !is_sure, ..bound })
    }

    /// A number is an index into the smallest size that surely bounds it.
    fn find_size_of(&mut self, field: FieldId) {
        let (format, samples, found) = (self.format, self.samples, &self.found);
        let is_free = format.is_number(field) && found.roles[field] == Role::Value;
        if !is_free || samples.column(field).min() < Some(-1) {
            return;
        }
        let can_count = |name: FieldId| {
            let is_outer = format[name].lists.len() < format[field].lists.len();
            let is_natural = format.is_number(name) && samples.column(name).all(|it| it >= 0);
            is_natural && is_outer || found.is_size(name)
        };
        let sure = found.of(field).filter(|bound| bound.relation == AtMost && !bound.may_be_luck);
        let limits = sure.map(|bound| bound.limit).filter(|it| can_count(it.name));
        let least = limits.min_by_key(|limit| (samples.column(limit.name).max(), limit.plus));
        let Some(Formula { name: of, plus, .. }) = least else { return };
        // An upper bound shows a base of 0 only with a 0. The other end of an edge may have it.
        let is_from_zero = |&end: &FieldId| found.roles[end] == Role::Index { of, base: 0 };
        let has_zero = samples.column(field).any(|value| value == 0)
            || format[field].visible.iter().any(is_from_zero);
        self.found.roles[field] = Role::Index { of, base: i64::from(plus >= 0 || !has_zero) };
        self.found.roles[of] = Role::Size;
    }
}

fn equal(field: FieldId, limit: Formula) -> Bound {
    Bound { field, relation: Equal, limit, may_be_luck: false }
}
