//! The values that one field may take, and which of them are simpler.

use super::bound::{Bounds, Role};
use super::samples::Samples;
use crate::shape::grammar::{FieldId, Kind};
use crate::shape::tally::{is_complete, tally};
use std::iter::successors;

/// A range may start so many mean gaps below the least of its samples.
const GAPS: f64 = 7.0;

pub struct Allowed {
    pub low: i64,
    pub high: i64,
    has_zero: bool,
    /// Where the generator has only a few values: those, the simplest first.
    pub listed: Option<Vec<i64>>,
}

impl Allowed {
    pub fn learn(field: FieldId, samples: &Samples, bounds: &Bounds) -> Allowed {
        let (kind, role) = (samples.format[field].kind, bounds.roles[field]);
        if !samples.format.is_written(field) && role != Role::Size {
            return Allowed { low: 0, high: i64::MAX, has_zero: true, listed: None };
        }
        let times = tally(samples.column(field));
        let mut values = Vec::from_iter(times.keys().copied());
        let given = samples.given.as_ref().map_or(&[][..], |given| &given.columns[field]);
        values.extend(given.iter().filter(|value| !times.contains_key(value)));
        values.sort_unstable_by_key(|&value| simplicity(value));
        values.dedup();

        let low = values.iter().copied().min().unwrap_or(0);
        let high = values.iter().copied().max().unwrap_or(0);
        let seen = Allowed { low, high, has_zero: values.contains(&0), listed: None };
        // A k of at most n falls with n, and an r of at least l with l.
        let is_tied = bounds.of(field).any(|it| !it.may_be_luck || bounds.is_size(it.limit.name));
        let gap = (high as f64 - low as f64) / samples.count(field) as f64;
        match role {
            Role::Size => Allowed { low: least_size(field, samples, bounds), ..seen },
            _ if kind != Kind::Number => Allowed { listed: Some(values), ..seen },
            Role::Index { of, base } if low > base + 1 && !samples.format.are_beside(field, of) => {
                Allowed { low: base, has_zero: base == 0, ..seen }
            }
            _ if !is_tied && is_complete(&times) && values.len() == times.len() => {
                Allowed { listed: Some(values), ..seen }
            }
            // We cannot see whether a wide range starts at 0, 1 or 2, and 2 is as short.
            _ if is_tied || low as f64 <= GAPS * gap => Allowed { low: low.min(2), ..seen },
            _ => seen,
        }
    }

    pub fn contains(&self, value: i64) -> bool {
        if let Some(listed) = &self.listed {
            return listed.binary_search_by_key(&simplicity(value), |&v| simplicity(v)).is_ok();
        }
        (self.low..=self.high).contains(&value) && (self.has_zero || value != 0)
    }

    /// The allowed values from `start` on, away from 0.
    pub fn outward(&self, start: i64) -> Box<dyn Iterator<Item = i64> + '_> {
        if let Some(listed) = &self.listed {
            let from = listed.partition_point(|&value| simplicity(value) < simplicity(start));
            return Box::new(listed[from..].iter().copied());
        }
        let start = start.clamp(self.low, self.high);
        let way = if start < 0 { -1 } else { 1 };
        let values = successors(Some(start), move |value| value.checked_add(way));
        let in_range = values.take_while(|value| (self.low..=self.high).contains(value));
        Box::new(in_range.filter(|&value| self.contains(value)))
    }

    pub fn simplest(&self) -> Option<i64> {
        self.outward(0).next()
    }

    /// The allowed value that is nearest to `value`, going away from 0.
    pub fn near(&self, value: i64) -> i64 {
        if self.contains(value) { value } else { self.outward(value).next().unwrap_or(value) }
    }

    /// Values to try for `value`, the boldest first. A round number reads better than the least.
    pub fn simpler(&self, value: i64, is_number: bool) -> Vec<i64> {
        let mut values = Vec::from_iter(self.outward(0).take(if is_number { 3 } else { 2 }));
        if is_number {
            let unit = 10i64.pow(value.unsigned_abs().max(1).ilog10());
            let round = value / unit * unit;
            let less = if round == value { value - unit * value.signum() } else { round };
            let steps = [-1, round / 1_000_000, round / 1000, round / 10, round / 2, -value, less];
            values.extend(steps.map(|value| self.near(value)));
            values.extend((value.abs() < 100).then(|| value - value.signum()));
        }
        values.retain(|&other| self.contains(other) && simplicity(other) < simplicity(value));
        values.sort_by_key(|&value| simplicity(value));
        values.dedup();
        values
    }
}

fn simplicity(value: i64) -> (u64, bool) {
    (value.unsigned_abs(), value < 0)
}

/// How low a size may go. No sample says whether its least value is the statement's or only GEN's.
fn least_size(size: FieldId, samples: &Samples, bounds: &Bounds) -> i64 {
    let (low, varies) = (samples.column(size).min().unwrap_or(0), samples.varies(size));
    // 100 letters is a generator's choice. 8 or 26 with no count is the statement's.
    let is_round = low > 30 || low > 10 && low % 5 == 0;
    let floor = match low {
        _ if !varies && !samples.format.is_written(size) && !is_round => low,
        _ if bounds.is_secondary(samples.format, size) => low.min(1),
        // A range seldom starts at 3 without a reason. An n that is always 4 may count the words of
        // a line, which we cannot tell from a line such as `x1 y1 x2 y2`.
        3 => low,
        4 if !varies => low,
        // Many statements have n ≥ 2.
        _ => low.min(2),
    };
    samples.given.iter().flat_map(|given| &given.columns[size]).copied().fold(floor, i64::min)
}
