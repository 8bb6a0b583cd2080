//! How well a format explains the samples: a score among rivals, and signs of a count that we missed.

use super::bound::Bounds;
use super::samples::Samples;
use crate::shape::grammar::{Cell, FieldId, Input, Kind, Unit};

/// What a fact saves, when formats are compared.
const BITS_OF_A_FACT: i64 = 8;
// Correlations with a length that are suspicious: of an earlier number, of a first line, and of a
// number that has another reason to go with it.
const OF_A_COUNT: f64 = 0.5;
const OF_A_HEADING: f64 = 0.6;
const OF_A_BOUND: f64 = 0.9;
/// Chance seldom takes the squared correlation times the number of pairs past this.
const BY_CHANCE: f64 = 7.0;

/// Roughly the bits that it takes to write one sample down. A query that is taken for the last of the
/// edges widens their range, or spoils one of the `facts`, and so costs more.
pub fn bits(samples: &Samples, bounds: &Bounds, facts: usize) -> i64 {
    let format = samples.format;
    let is_free = |&id: &FieldId| format[id].kind != Kind::Place && bounds.equal(id).is_none();
    let bits = |field: FieldId| {
        let (low, high) = (samples.column(field).min(), samples.column(field).max());
        let choices = high.unwrap_or(0).abs_diff(low.unwrap_or(0)) as f64 + 1.0;
        samples.count(field) as f64 * choices.log2()
    };
    let mean = format.ids().filter(is_free).map(bits).sum::<f64>() / samples.inputs.len() as f64;
    mean as i64 - BITS_OF_A_FACT * facts as i64
}

/// Whether the length of `list`, which may fall to `least`, seems to follow some number by a formula
/// that we do not know, such as 2ⁿ. To cut such a list would break the format.
pub fn misses_a_count(list: FieldId, least: i64, samples: &Samples, bounds: &Bounds) -> bool {
    let format = samples.format;
    let Some(unit) = format.unit(list).filter(|_| bounds.equal(list).is_none()) else {
        return false;
    };
    let mut earlier = format[list].visible.clone();
    earlier.retain(|&field| matches!(format[field].kind, Kind::Number | Kind::Place));
    if !samples.varies(list) {
        let can_fall = samples.column(list).any(|length| length > least);
        let may_count =
            |&id: &FieldId| !samples.varies(id) && bounds.lists_counted_by(format, id).is_empty();
        return can_fall && unit != Unit::Letters && earlier.iter().any(may_count);
    }
    let cells = samples.spread(list);
    let follows = |number: &dyn Fn(&Input, Cell) -> Option<i64>, suspicious: f64| {
        let pairs = cells.iter().filter_map(|&(it, cell)| Some((number(it, cell)?, it[cell])));
        let pairs = Vec::from_iter(pairs);
        // A k from 1 to the length goes with it too, but there one is the bound of the other.
        let is_bound = pairs.iter().any(|(a, b)| a == b)
            && (pairs.iter().all(|(a, b)| a <= b) || pairs.iter().all(|(a, b)| a >= b));
        correlation(&pairs).abs() > if is_bound { OF_A_BOUND } else { suspicious }
    };
    // What we took for the first item may be a heading.
    let is_heading = |&field: &FieldId| {
        let first = |input: &Input, cell| input.values(field, input.items(cell)).first().copied();
        let suspicious = if unit == Unit::Words { OF_A_BOUND } else { OF_A_HEADING };
        format.is_number(field) && follows(&first, suspicious)
    };
    earlier.iter().any(|&field| follows(&|input, cell| input.scope(cell)(field), OF_A_COUNT))
        || format.columns(list).iter().any(is_heading)
}

/// Pearson's, or 0 where chance could give as much among so few pairs.
fn correlation(pairs: &[(i64, i64)]) -> f64 {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        pairs.iter().map(|&(x, y)| of(x as f64, y as f64)).sum::<f64>() / pairs.len() as f64
    };
    let (mid_x, mid_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let spread = mean(&|x, _| (x - mid_x).powi(2)) * mean(&|_, y| (y - mid_y).powi(2));
    let correlation = mean(&|x, y| (x - mid_x) * (y - mid_y)) / spread.sqrt();
    if correlation.powi(2) * pairs.len() as f64 > BY_CHANCE { correlation } else { 0.0 }
}
