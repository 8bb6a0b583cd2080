//! The samples, read by their format.

use crate::shape::grammar::{Cell, FieldId, Format, Input, read};
use upsolve::rng::Rng;

/// About so many of a field's cells are enough to compare it with others.
const SPREAD: usize = 1000;

pub struct Samples<'a> {
    pub format: &'a Format,
    pub inputs: Vec<Input<'a>>,
    /// The failing input, where it is none of those. It is valid, so every rule must hold in it. But
    /// it may be unlike GEN's, so it is no evidence of what GEN does.
    pub given: Option<Input<'a>>,
}

impl<'a> Samples<'a> {
    pub fn new(format: &'a Format, texts: &[&str], given: Option<&str>) -> Option<Samples<'a>> {
        let inputs: Vec<_> = texts.iter().map(|text| read(format, text)).collect::<Option<_>>()?;
        let given = given.map_or(Some(None), |text| read(format, text).map(Some))?;
        Some(Samples { format, inputs, given })
    }

    pub fn all(&self, holds: impl Fn(&Input) -> bool) -> bool {
        self.inputs.iter().chain(&self.given).all(holds)
    }

    pub fn column(&self, field: FieldId) -> impl Iterator<Item = i64> {
        self.inputs.iter().flat_map(move |input| input.columns[field].iter().copied())
    }

    pub fn count(&self, field: FieldId) -> usize {
        self.inputs.iter().map(|input| input.columns[field].len()).sum()
    }

    pub fn varies(&self, field: FieldId) -> bool {
        let mut values = self.column(field);
        values.next().is_some_and(|first| values.any(|value| value != first))
    }

    /// Some of the field's cells, from all over the samples.
    pub fn spread(&self, field: FieldId) -> Vec<(&Input<'a>, Cell)> {
        let (all, mut rng) = (self.count(field), Rng::new(0));
        let cells = self.inputs.iter().flat_map(|it| it.cells(field).map(move |cell| (it, cell)));
        cells.filter(|_| rng.chance(SPREAD, all)).collect()
    }

    /// The same, and the first few of the given input.
    pub fn spread_with_given(&self, field: FieldId) -> Vec<(&Input<'a>, Cell)> {
        let given = self.given.iter().flat_map(|it| it.cells(field).map(move |cell| (it, cell)));
        self.spread(field).into_iter().chain(given.take(SPREAD)).collect()
    }
}
