//! What can be true of a whole list: sorted, distinct, a permutation, a tree.

use super::bound::Relation;
use super::graph::{Edges, Property};
use crate::shape::grammar::{FieldId, Input, Rows};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The values of some fields, taken anew for each of the lists that `list` names.
#[derive(Clone)]
pub struct Series {
    pub fields: Vec<FieldId>,
    pub list: FieldId,
}

pub enum Fact {
    /// Each value stands so to the one before it.
    Order(Series, Relation),
    Distinct(Series),
    /// No two items are equal, as they stand or (`true`) in any order.
    DistinctItems(Series, bool),
    /// The values are this one and those that follow it, each once.
    Permutation(Series, i64),
    /// This value is there exactly once, as a maze's `S` is.
    Once(Series, i64),
    /// A region holds only such values as it did in the samples: a first digit is never 0.
    Only(Series, Region, HashSet<i64>),
    Symmetric(Series),
    Graph(Edges, Property),
}

/// A part of a list or of a grid.
#[derive(Clone, Copy)]
pub enum Region {
    First,
    Last,
    FirstRow,
    LastRow,
    Diagonal,
    OffDiagonal,
}

impl Series {
    /// The values in each list, with the number of its items.
    pub fn all(&self, input: &Input) -> impl Iterator<Item = (Vec<i64>, usize)> {
        let lists = input.cells(self.list);
        lists.map(|list| (self.values(input, input.row_of(list)), input[list] as usize))
    }

    /// A hash of the values in one item.
    pub fn key(&self, input: &Input, item: Rows, in_any_order: bool) -> i64 {
        let values = self.values(input, item);
        let values = if in_any_order { sorted(values) } else { values };
        BuildHasherDefault::<DefaultHasher>::new().hash_one(values) as i64
    }

    fn values(&self, input: &Input, rows: Rows) -> Vec<i64> {
        self.fields.iter().flat_map(|&field| input.values(field, rows)).copied().collect()
    }
}

impl Fact {
    pub fn holds(&self, input: &Input) -> bool {
        let all = |series: &Series, test: &dyn Fn(Vec<i64>) -> bool| {
            series.all(input).all(|(values, _)| test(values))
        };
        match self {
            Fact::Order(series, relation) => {
                all(series, &|values| values.is_sorted_by(|&a, &b| relation.holds(b, a)))
            }
            Fact::Distinct(series) => all(series, &are_distinct),
            Fact::DistinctItems(series, in_any_order) => input.lists(series.list).all(|list| {
                let keys = list.each().map(|item| series.key(input, item, *in_any_order));
                are_distinct(keys.collect())
            }),
            Fact::Permutation(series, base) => {
                all(series, &|values| (*base..).take(values.len()).eq(sorted(values)))
            }
            Fact::Once(series, mark) => {
                all(series, &|values| values.iter().filter(|&value| value == mark).count() == 1)
            }
            Fact::Only(series, region, seen) => series.all(input).all(|(values, height)| {
                region.of(&values, height).iter().all(|it| seen.contains(it))
            }),
            Fact::Symmetric(series) => series.all(input).all(|(values, n)| {
                values.len() == n * n
                    && (0..n * n).all(|at| values[at] == values[at % n * n + at / n])
            }),
            Fact::Graph(edges, property) => edges.has(*property, input),
        }
    }
}

impl Region {
    /// Its share of `values`, which lie in `height` rows.
    pub fn of(self, values: &[i64], height: usize) -> Vec<i64> {
        let (all, width) = (values.iter().copied(), values.len() / height.max(1));
        match self {
            Region::First => all.take(1).collect(),
            Region::Last => all.rev().take(1).collect(),
            Region::FirstRow => all.take(width).collect(),
            Region::LastRow => all.rev().take(width).collect(),
            Region::Diagonal => all.step_by(width + 1).collect(),
            Region::OffDiagonal => {
                values.chunks(width + 1).flat_map(|run| &run[1..]).copied().collect()
            }
        }
    }
}

fn sorted(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values
}

fn are_distinct(values: Vec<i64>) -> bool {
    sorted(values).is_sorted_by(i64::lt)
}
