//! An input while it is being changed, and the repairs that keep its counts and bounds in step.

use crate::shape::constraints::{Bound, Fact, Merged, Relation, Role, Rules};
use crate::shape::grammar::{Cell, FieldId, Input, Kind, Rows, TableId, Unit};
use std::collections::HashSet;
use std::ops::Range;

/// A count that is repaired late in one pass bears on other lists in the next.
const PASSES: usize = 3;

/// What becomes of the indexes when some of what they point at goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Indexes {
    /// They stay, as far as they can: they may be plain values that happen to be at most n.
    Stay,
    /// They follow their items. One whose item has gone takes a neighbour.
    Follow,
    /// They follow their items. An edge or a query that points at one that has gone goes too.
    Drop,
}

/// Some neighbours among what a size counts, from 0. They go, or they alone stay.
#[derive(Clone)]
pub struct Stretch {
    pub items: Range<i64>,
    pub stays: bool,
}

impl Stretch {
    fn loses(&self, item: i64) -> bool {
        self.items.contains(&item) != self.stays
    }

    fn left_of(&self, size: i64) -> i64 {
        let length = self.items.end - self.items.start;
        if self.stays { length } else { size - length }
    }

    /// The new number of an item, or of a neighbour if it is lost.
    fn renumber(&self, item: i64) -> i64 {
        let Range { start, end } = self.items;
        match item {
            _ if self.stays => item.clamp(start, end - 1) - start,
            _ if item >= end => item - (end - start),
            _ if item >= start => (start - 1).max(0),
            _ => item,
        }
    }
}

pub struct Draft<'a> {
    rules: &'a Rules,
    /// The two have the same cells.
    before: &'a Input<'a>,
    pub now: Input<'a>,
    /// For each row of each table.
    gone: Vec<Vec<bool>>,
    /// The last cut, and the size that it was of. A list that is too long is cut in the same place.
    last_cut: (Stretch, i64),
}

impl<'a> Draft<'a> {
    pub fn new(rules: &'a Rules, before: &'a Input) -> Draft<'a> {
        let tables = (0..rules.format.parents.len()).map(TableId);
        let gone = tables.map(|table| vec![false; before.rows(table).end]).collect();
        let last_cut = (Stretch { items: 0..1, stays: false }, 1);
        Draft { rules, before, now: before.clone(), gone, last_cut }
    }

    fn remove(&mut self, items: Rows) {
        for table in (items.table.0..self.gone.len()).map(TableId) {
            self.gone[table][self.before.within(table, items).range()].fill(true);
        }
    }

    fn is_kept(&self, row: Rows) -> bool {
        !self.gone[row.table][row.start]
    }

    fn kept(&self, rows: Rows) -> impl Iterator<Item = usize> {
        rows.range().filter(move |&row| !self.gone[rows.table][row])
    }

    pub fn cut(&mut self, size: Cell, stretch: &Stretch, indexes: Indexes) {
        let (rules, before) = (self.rules, self.before);
        self.last_cut = (stretch.clone(), before[size]);
        self.now[size] = stretch.left_of(before[size]);
        if indexes == Indexes::Stay {
            return;
        }
        let mut merged = self.contracted(size, stretch);
        for field in rules.bounds.indexes(size.field).filter(|&id| !rules.is_permutation(id)) {
            let Role::Index { base, .. } = rules.bounds.roles[field] else { continue };
            // The list around a `k` beside `n` is that of the cases, which a cut in one must leave.
            let list = rules.format.list_of(field).filter(|&list| list >= size.field);
            for cell in before.cells_in(field, before.row_of(size)) {
                let Some(was @ 0..) = before[cell].checked_sub(base) else { continue };
                let into = merged.as_mut().map_or(was, |merged| merged.root(was as usize) as i64);
                self.now[cell] = base + stretch.renumber(into);
                let goes = indexes == Indexes::Drop && stretch.loses(was) || self.is_loop(cell);
                if let Some(list) = list.filter(|_| goes) {
                    self.remove(before.around(rules.format.items_of(list), cell));
                }
            }
        }
        self.remove_repeats(size);
    }

    /// Each vertex that goes is merged into a neighbour, so a tree stays a tree.
    fn contracted(&self, size: Cell, stretch: &Stretch) -> Option<Merged> {
        let (graph, before) = (self.rules.graph_on(size.field)?, self.before);
        // An input that is no sample may break the rules, and name a vertex that is not there.
        if before[size] > self.rules.allowed[size.field].high || !self.rules.bounds.hold(before) {
            return None;
        }
        let mut merged = Merged::new(before[size] as usize);
        for list in before.cells_in(graph.list, before.row_of(size)) {
            for (a, b) in graph.at(before, list) {
                let (a, b) = (merged.root(a), merged.root(b));
                if stretch.loses(a as i64) {
                    merged.join(a, b);
                } else if stretch.loses(b as i64) {
                    merged.join(b, a);
                }
            }
        }
        Some(merged)
    }

    /// Whether the index in `end` has become equal to one on its line that it must differ from.
    fn is_loop(&self, end: Cell) -> bool {
        let Rules { format, bounds, .. } = self.rules;
        let is_strict =
            |bound: &&Bound| bound.relation == Relation::Differs || bound.limit.plus != 0;
        bounds.of(end.field).filter(is_strict).map(|bound| bound.limit.name).any(|other| {
            format.are_alike(other, end.field)
                && bounds.target(other) == bounds.target(end.field)
                && self.now[self.now.find(other, end)] == self.now[end]
        })
    }

    /// Of the edges that have become equal, keeps the first.
    fn remove_repeats(&mut self, size: Cell) {
        let (rules, before) = (self.rules, self.before);
        for fact in &rules.facts {
            if let Fact::DistinctItems(series, in_any_order) = fact
                && series.fields.iter().all(|&id| rules.bounds.target(id) == Some(size.field))
            {
                for list in before.cells_in(series.list, before.row_of(size)) {
                    let mut seen = HashSet::new();
                    for item in before.items(list).each() {
                        if self.is_kept(item)
                            && !seen.insert(series.key(&self.now, item, *in_any_order))
                        {
                            self.remove(item);
                        }
                    }
                }
            }
        }
    }

    /// The text, once lists fit their counts and values their bounds.
    pub fn finish(mut self) -> String {
        for _ in 0..PASSES {
            self.rules.format.ids().for_each(|field| self.settle(field));
        }
        self.renumber_permutations();
        self.now.text(|item| self.is_kept(item))
    }

    fn settle(&mut self, field: FieldId) {
        let (format, before) = (&self.rules.format, self.before);
        if format.is_written(field) && self.rules.bounds.of(field).next().is_none()
            || format[field].kind == Kind::Place
        {
            return;
        }
        for cell in before.cells(field) {
            match format[field].kind {
                _ if self.gone[format[field].table][cell.row] => {}
                Kind::Length(unit) => {
                    let items = before.items(cell);
                    let kept = self.kept(items).count();
                    self.now[cell] = self.now[cell].min(kept as i64);
                    self.obey_bounds(cell);
                    self.shorten(items, kept, self.now[cell]);
                    let mut place = 0;
                    for row in items.range().filter(|_| unit != Unit::Letters) {
                        place += i64::from(!self.gone[items.table][row]);
                        self.now.columns[field.next()][row] = place;
                    }
                }
                _ => self.obey_bounds(cell),
            }
        }
    }

    fn obey_bounds(&mut self, cell: Cell) {
        let Rules { format, bounds, .. } = self.rules;
        for bound in bounds.of(cell.field).filter(|bound| bound.relation != Relation::Differs) {
            let (value, limit) = (self.now[cell], bound.limit.value(self.now.scope(cell)));
            let Some(limit) = limit.filter(|&limit| !bound.relation.holds(value, limit)) else {
                continue;
            };
            // A list cannot grow to fit its count, so there the count gives way.
            let can_grow = format.is_written(cell.field) && !bounds.is_size(cell.field);
            if value > limit || can_grow {
                self.now[cell] = limit;
            } else {
                let count = self.now.find(bound.limit.name, cell);
                self.now[count] = value.saturating_sub(bound.limit.plus) / bound.limit.times;
            }
        }
    }

    /// Removes some of the `kept` items where the cut was, until `length` are left.
    fn shorten(&mut self, items: Rows, kept: usize, length: i64) {
        let surplus = kept.saturating_sub(length.max(0) as usize);
        let (stretch, size) = &self.last_cut;
        let end =
            (kept as i128 * i128::from(stretch.items.end) / i128::from(*size.max(&1))) as usize;
        let length = if stretch.stays { kept - surplus } else { surplus };
        let start = end.min(kept).saturating_sub(length);
        let row = |place: usize| self.kept(items).nth(place).unwrap_or(items.end);
        let (head, tail) = (row(start), row(start + length));
        if stretch.stays {
            self.remove(Rows { end: head, ..items });
            self.remove(Rows { start: tail, ..items });
        } else {
            self.remove(Rows { start: head, end: tail, ..items });
        }
    }

    /// What is left of each keeps its order.
    fn renumber_permutations(&mut self) {
        let before = self.before;
        for fact in &self.rules.facts {
            let Fact::Permutation(series, base) = fact else { continue };
            for list in before.cells(series.list) {
                let all =
                    series.fields.iter().flat_map(|&id| before.cells_in(id, before.row_of(list)));
                let mut cells =
                    Vec::from_iter(all.filter(|&cell| self.is_kept(before.row_of(cell))));
                cells.sort_by_cached_key(|&cell| before[cell]);
                cells.into_iter().zip(*base..).for_each(|(cell, value)| self.now[cell] = value);
            }
        }
    }
}
