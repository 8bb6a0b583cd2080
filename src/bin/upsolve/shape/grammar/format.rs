//! A format: the parts of an input, with a field for every place where a value stands.

use super::formula::Count;
use super::ids::{FieldId, TableId};
use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Letters,
    Words,
    Lines,
    /// Items of several lines.
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A word that the generator wrote. Its value is in [`Format::known_values`].
    Known,
    /// A known word that chooses the rest of its line.
    Tag,
    Letter,
    /// This and the next are not written, but constraints may speak of them. A length opens
    /// each list, and its field names the list.
    Length(Unit),
    /// It opens each item but a letter, and counts from 1.
    Place,
}

pub struct Field {
    pub kind: Kind,
    pub table: TableId,
    /// The lists that it lies in, the outermost first.
    pub lists: Vec<FieldId>,
    /// The earlier fields that are in scope.
    pub visible: Vec<FieldId>,
    /// The same for fields that are written on one line.
    pub line: usize,
}

/// A list of letters or words runs to the end of its word or line, whatever its `count` is.
pub enum Part {
    Single(FieldId),
    Line(Vec<Part>),
    List { length: FieldId, count: Count, item: Vec<Part> },
    Choice(FieldId, Vec<Variant>),
}

/// The parts that follow one value of a tag.
pub struct Variant {
    pub tag: String,
    pub table: TableId,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Format {
    pub fields: Vec<Field>,
    pub parts: Vec<Part>,
    /// The table that each table lies in. The first is the whole input, and lies in itself.
    pub parents: Vec<TableId>,
    /// The values of known words rise with real numbers, and then from short words to long.
    pub known_values: HashMap<Rc<str>, i64>,
    /// In the order of their values, which start at `first_known`.
    pub known_words: Vec<Rc<str>>,
    pub first_known: i64,
}

impl std::ops::Index<FieldId> for Format {
    type Output = Field;
    fn index(&self, field: FieldId) -> &Field {
        &self.fields[field]
    }
}

impl Format {
    pub fn ids(&self) -> impl Iterator<Item = FieldId> + use<> {
        (0..self.fields.len()).map(FieldId)
    }

    pub fn is_written(&self, field: FieldId) -> bool {
        matches!(self[field].kind, Kind::Number | Kind::Known | Kind::Tag | Kind::Letter)
    }

    /// Whether the two fields lie in the same lists, as `n` and `k` do, or `l` and `r`.
    pub fn are_beside(&self, a: FieldId, b: FieldId) -> bool {
        self[a].lists == self[b].lists
    }

    pub fn is_number(&self, field: FieldId) -> bool {
        self[field].kind == Kind::Number
    }

    /// What `field` counts, if it is a length.
    pub fn unit(&self, field: FieldId) -> Option<Unit> {
        if let Kind::Length(unit) = self[field].kind { Some(unit) } else { None }
    }

    pub fn list_of(&self, field: FieldId) -> Option<FieldId> {
        self[field].lists.last().copied()
    }

    pub fn items_of(&self, list: FieldId) -> TableId {
        self[list.next()].table
    }

    /// The written fields that lie in `list`, and in no list within it.
    pub fn columns(&self, list: FieldId) -> Vec<FieldId> {
        self.ids().filter(|&id| self.is_written(id) && self.list_of(id) == Some(list)).collect()
    }

    /// Whether `b` is of the same kind as `a`, and on its line.
    pub fn are_alike(&self, a: FieldId, b: FieldId) -> bool {
        self[a].kind == self[b].kind && self[a].line == self[b].line
    }

    /// Adds a value to `text`, after a space if it opens a word. A word of letters opens with its length.
    pub fn spell(&self, field: FieldId, value: i64, text: &mut String) {
        let kind = self[field].kind;
        let opens_a_word = matches!(kind, Kind::Number | Kind::Known | Kind::Length(Unit::Letters));
        if opens_a_word && !text.is_empty() && !text.ends_with('\n') {
            text.push(' ');
        }
        match kind {
            Kind::Number => write!(text, "{value}").expect("a string takes any text"),
            Kind::Known | Kind::Tag => {
                let word = self.known_words.get(value.wrapping_sub(self.first_known) as usize);
                *text += word.map_or("", |word| word);
            }
            Kind::Letter => text.extend(char::from_u32(value as u32)),
            Kind::Length(_) | Kind::Place => {}
        }
    }
}
