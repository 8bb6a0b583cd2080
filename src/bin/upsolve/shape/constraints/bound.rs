//! How a value compares with earlier ones: a count gives a length, an index is at most n, l ≤ r.

use crate::shape::grammar::{FieldId, Format, Formula, Input, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    AtMost,
    AtLeast,
    Differs,
}

impl Relation {
    pub fn holds(self, value: i64, other: i64) -> bool {
        match self {
            Relation::Equal => value == other,
            Relation::AtMost => value <= other,
            Relation::AtLeast => value >= other,
            Relation::Differs => value != other,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub field: FieldId,
    pub relation: Relation,
    pub limit: Formula,
    /// Whether it holds only because the two ranges never meet, as with k up to 5 and n from 10.
    pub may_be_luck: bool,
}

impl Bound {
    pub fn holds(&self, input: &Input) -> bool {
        input.cells(self.field).all(|cell| {
            let limit = self.limit.value(input.scope(cell));
            limit.is_some_and(|limit| self.relation.holds(input[cell], limit))
        })
    }
}

/// A size counts lines, letters or vertices. An index picks one of those, the first being `base`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Value,
    Size,
    Index { of: FieldId, base: i64 },
}

/// The bounds that hold in all samples, and what they show each field to be.
pub struct Bounds {
    pub all: Vec<Bound>,
    pub roles: Vec<Role>,
}

impl Bounds {
    pub fn hold(&self, input: &Input) -> bool {
        self.all.iter().all(|bound| bound.holds(input))
    }

    pub fn of(&self, field: FieldId) -> impl Iterator<Item = &Bound> {
        self.all.iter().filter(move |bound| bound.field == field)
    }

    pub fn equal(&self, field: FieldId) -> Option<Formula> {
        self.of(field).find(|bound| bound.relation == Relation::Equal).map(|bound| bound.limit)
    }

    pub fn is_size(&self, field: FieldId) -> bool {
        self.roles[field] == Role::Size
    }

    /// The fields that are indexes into `size`.
    pub fn indexes(&self, size: FieldId) -> impl Iterator<Item = FieldId> {
        (0..self.roles.len()).map(FieldId).filter(move |&id| self.target(id) == Some(size))
    }

    /// The size that `field` is an index into.
    pub fn target(&self, field: FieldId) -> Option<FieldId> {
        if let Role::Index { of, .. } = self.roles[field] { Some(of) } else { None }
    }

    /// The lists whose lengths follow from `size`.
    pub fn lists_counted_by(&self, format: &Format, size: FieldId) -> Vec<FieldId> {
        let follows = |list| self.equal(list).is_some_and(|it| it.name == size);
        format
            .ids()
            .filter(|&id| format.unit(id).is_some() && (id == size || follows(id)))
            .collect()
    }

    /// Whether `size` only counts cases, or lines after the main data, as t, m and q tend to.
    pub fn is_secondary(&self, format: &Format, size: FieldId) -> bool {
        let is_later =
            format[size].visible.iter().any(|&id| self.is_size(id) && format.are_beside(id, size));
        let lists = self.lists_counted_by(format, size);
        let is_plain = |&list: &FieldId| match format.unit(list) {
            Some(Unit::Lines) => is_later || list == size,
            unit => unit == Some(Unit::Blocks),
        };
        !lists.is_empty() && lists.iter().all(is_plain)
    }
}
