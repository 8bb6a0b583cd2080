//! Proposing facts about lists, and keeping those that hold in every sample.
//!
//! One that holds by luck, as "distinct" does of numbers up to 10⁹, mostly costs a few bytes. Those
//! that could keep an input large are proposed only where luck is unlikely.

use super::allowed::Allowed;
use super::bound::Bounds;
use super::bound::Relation::{AtLeast, AtMost, Equal};
use super::fact::{Fact, Region, Series};
use super::graph::{Edges, Property};
use super::samples::Samples;
use crate::shape::grammar::{FieldId, Unit};
use crate::shape::tally::{is_complete, tally};

/// A field with no more values than this may have marks, as a map does.
const FEW: usize = 8;
/// A region is special if at least this share of all values never stands there,
const MISSING_SHARE: f64 = 0.05;
/// and if luck would have put so many of them there.
const MISSING_TIMES: f64 = 7.0;
/// A random graph with more edges for each vertex is connected by luck.
const SPARSE: i64 = 3;
/// Larger numbers are more likely the ends of ranges.
const MOST_VERTICES: i64 = 2_000_000;

pub fn facts(samples: &Samples, bounds: &Bounds, allowed: &[Allowed]) -> Vec<Fact> {
    let format = samples.format;
    let mut finder = Finder { samples, bounds, allowed, kept: Vec::new() };
    for field in format.ids() {
        if format.unit(field).is_some() {
            finder.of_list(field);
        } else if format.is_written(field) && !bounds.is_size(field) {
            finder.of_column(field);
        }
    }
    let graphs = format.ids().filter_map(|field| Edges::ending_in(field, format, bounds));
    graphs.filter(|it| allowed[it.of.0].high <= MOST_VERTICES).for_each(|it| finder.of_graph(it));
    finder.kept
}

struct Finder<'a> {
    samples: &'a Samples<'a>,
    bounds: &'a Bounds,
    allowed: &'a [Allowed],
    kept: Vec<Fact>,
}

impl Finder<'_> {
    /// Keeps the first of `facts` that holds, and tells whether one did.
    fn keep(&mut self, facts: impl IntoIterator<Item = Fact>) -> bool {
        let first = facts.into_iter().find(|fact| self.samples.all(|input| fact.holds(input)));
        first.map(|fact| self.kept.push(fact)).is_some()
    }

    /// Rows of one width, and lines that all differ, as points and edges do.
    fn of_list(&mut self, list: FieldId) {
        let format = self.samples.format;
        if let Some(outer) = format.list_of(list).filter(|_| self.bounds.equal(list).is_none()) {
            self.keep([Fact::Order(Series { fields: vec![list], list: outer }, Equal)]);
        }
        for two in format.columns(list).windows(2) {
            if format.unit(list) == Some(Unit::Lines) && format.are_alike(two[0], two[1]) {
                let series = || Series { fields: two.to_vec(), list };
                self.keep([true, false].map(|any_order| Fact::DistinctItems(series(), any_order)));
            }
        }
    }

    /// Facts about one field, in its own list and in the list around that, as for a grid.
    fn of_column(&mut self, field: FieldId) {
        use Region::*;
        let (samples, format) = (self.samples, self.samples.format);
        for (depth, &list) in format[field].lists.iter().rev().take(2).enumerate() {
            if format.unit(list) == Some(Unit::Blocks) || !samples.varies(field) {
                break;
            }
            let series = || Series { fields: vec![field], list };
            let is_sorted = self.keep([AtLeast, AtMost].map(|it| Fact::Order(series(), it)));
            if self.of_permutation(field, list) {
                continue;
            }
            let distinct_rows = (depth == 1).then(|| Fact::DistinctItems(series(), false));
            self.keep([Fact::Distinct(series())].into_iter().chain(distinct_rows));
            for &mark in self.allowed[field.0].listed.iter().filter(|it| it.len() <= FEW).flatten()
            {
                self.keep([Fact::Once(series(), mark)]);
            }
            self.keep((depth == 1).then(|| Fact::Symmetric(series())));
            // Indexes change with their size, and the ends of a sorted list with its length.
            if !is_sorted && self.bounds.target(field).is_none() {
                let regions = [First, Last, FirstRow, LastRow, Diagonal, OffDiagonal];
                let regions = if depth == 0 { &regions[..2] } else { &regions };
                regions.iter().for_each(|&region| self.of_region(series(), region));
            }
        }
    }

    /// Alone, or with an earlier field, as when two rows share the numbers from 1 to 2n.
    fn of_permutation(&mut self, field: FieldId, list: FieldId) -> bool {
        let format = self.samples.format;
        let is_beside = |own: FieldId| format[own].table == format[list].table;
        let earlier = format.ids().take(field.0).filter(|&id| format.is_number(id));
        let partners = earlier.filter(|&id| format.list_of(id).is_some_and(is_beside));
        let groups = [vec![field]].into_iter().chain(partners.map(|other| vec![other, field]));
        let facts = groups.flat_map(|fields| {
            [1, 0].map(|base| Fact::Permutation(Series { fields: fields.clone(), list }, base))
        });
        format.is_number(field) && self.keep(facts)
    }

    fn of_region(&mut self, series: Series, region: Region) {
        let lists = self.samples.inputs.iter().flat_map(|input| series.all(input));
        let times = tally(lists.flat_map(|(values, height)| region.of(&values, height)));
        let anywhere = self.samples.spread(series.fields[0]);
        let missing = anywhere.iter().filter(|&&(input, cell)| !times.contains_key(&input[cell]));
        let share = missing.count() as f64 / anywhere.len() as f64;
        let expected = share * times.values().sum::<usize>() as f64;
        if is_complete(&times) && share >= MISSING_SHARE && expected >= MISSING_TIMES {
            self.keep([Fact::Only(series, region, times.into_keys().collect())]);
        }
    }

    fn of_graph(&mut self, edges: Edges) {
        let cells = self.samples.spread(edges.list).into_iter();
        let mut counts = cells.map(|(it, list)| (it[it.find(edges.of, list)], it[list]));
        let is_sparse = counts.any(|(vertices, edges)| edges / SPARSE < vertices);
        // A dense graph that GEN keeps simple is no list of queries, and may well be promised to be
        // connected.
        let is_simple =
            |fact: &Fact| matches!(fact, Fact::DistinctItems(it, _) if it.list == edges.list);
        if is_sparse || self.kept.iter().any(is_simple) {
            self.keep([Fact::Graph(edges, Property::Connected)]);
        }
        self.keep([Property::Forest, Property::Acyclic].map(|it| Fact::Graph(edges, it)));
    }
}
