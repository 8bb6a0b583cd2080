//! Which stretches of a list are worth cutting, and in what order.

use super::draft::{Indexes, Stretch};
use crate::shape::constraints::Rules;
use crate::shape::grammar::{Cell, Input};

/// Only so many sizes are cut, each in up to twice so many parts, and at every offset up to this size.
const SHORT: i64 = 200;
/// Stretches of 2 are cut at every offset, and of 3 in a list as short as this.
const TINY: i64 = 12;
/// In an input with more values than this, every run is slow.
const LARGE: usize = 1000;
/// Most faults show on a small part of a large list, and a slow REF can answer nothing else. So
/// these shares are tried alone: from either end, and then so many side by side, or so
/// many where the input is too large for REF.
const SHARES: [(i64, usize, usize); 4] =
    [(10_000, 0, 20), (1000, 0, 20), (100, 0, 101), (10, 11, 11)];
/// Even a slow REF can answer a tenth of so many values.
const TOO_LARGE: usize = 10_000;

pub struct Cut {
    pub size: Cell,
    pub stretch: Stretch,
    pub indexes: Indexes,
}

/// One size after another, or in a large input the boldest of all sizes first.
pub fn all(rules: &Rules, input: &Input, sizes: &[Cell]) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for &size in sizes.iter().take(SHORT as usize) {
        // One case of many is a small part of the input, however much of it goes.
        let values = rules.format.ids().map(|field| input.values(field, input.row_of(size)).len());
        let cases = input.size() / values.sum::<usize>();
        for (parts, stretch) in stretches(rules, input, size) {
            let cut = |&indexes| Cut { size, stretch: stretch.clone(), indexes };
            cuts.extend(ways(rules, size).iter().map(|way| (parts * cases, cut(way))));
        }
    }
    if input.size() > LARGE {
        cuts.sort_by_key(|(parts, _)| *parts);
    }
    cuts.into_iter().map(|(_, cut)| cut).collect()
}

pub fn ways(rules: &Rules, size: Cell) -> &'static [Indexes] {
    match rules.bounds.indexes(size.field).next() {
        Some(_) => &[Indexes::Follow, Indexes::Drop, Indexes::Stay],
        None => &[Indexes::Stay],
    }
}

/// Small shares that stay, then halves, quarters and so on that go, and then short stretches at
/// every offset. Each comes with the number of such parts in the whole, which is 1 for one that stays.
fn stretches(rules: &Rules, input: &Input, cell: Cell) -> Vec<(usize, Stretch)> {
    let (size, least) = (input[cell], rules.allowed[cell.field].low);
    let mut stretches = Vec::new();
    let mut add = |length: i64, starts: &mut dyn Iterator<Item = i64>, stays: bool| {
        let parts = if stays { 1 } else { (size / length) as usize };
        stretches
            .extend(starts.map(|start| (parts, Stretch { items: start..start + length, stays })));
    };
    let side_by_side =
        |length: i64| (0..size).step_by(length as usize).map(move |start| start.min(size - length));
    for (share, more, more_if_slow) in SHARES {
        let length = (size / share).max(least);
        if input.size() > LARGE && size / share > 1 && length < size {
            add(length, &mut [0, size - length].into_iter(), true);
            let is_slow = rules.has_slow_reference && input.size() > TOO_LARGE;
            let more = if is_slow { more_if_slow } else { more };
            add(length, &mut side_by_side(length).take(more), true);
        }
    }
    let most_parts = 2 * SHORT.min(input.size() as i64);
    let mut length = (size - size / 2).min(size - least);
    while length > 0 && size / length <= most_parts {
        add(length, &mut side_by_side(length), false);
        length /= 2;
    }
    for (length, longest_list) in [(3, TINY), (2, SHORT)] {
        if size <= longest_list && size - length >= least {
            add(length, &mut (0..=size - length), false);
        }
    }
    stretches
}
