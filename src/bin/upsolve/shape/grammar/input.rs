//! An input that has been read: a column of values for each field.
//!
//! The whole input is a table of one row. Each list and each kind of query is a table within
//! another, and has some rows for each row of that one.
//!
//! ```text
//! 2          table 0    t = [2]
//! 3          table 1    n = [3, 1]          starts = [0, 2]
//! 7 5 6      table 2    a = [7, 5, 6, 9]    starts = [0, 3, 4]
//! 1
//! 9
//! ```

use super::format::{Format, Part};
use super::ids::{FieldId, TableId};
use std::ops::{Index, IndexMut, Range};

/// Where one value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub field: FieldId,
    pub row: usize,
}

/// Some rows of a table, with all that lies within them.
#[derive(Clone, Copy)]
pub struct Rows {
    pub table: TableId,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone)]
pub struct Input<'a> {
    pub format: &'a Format,
    pub columns: Vec<Vec<i64>>,
    /// For each table, its first row for each row of its parent, and then the number of its rows.
    pub(super) starts: Vec<Vec<usize>>,
}

impl Rows {
    pub fn one(table: TableId, row: usize) -> Rows {
        Rows { table, start: row, end: row + 1 }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn each(self) -> impl Iterator<Item = Rows> {
        self.range().map(move |row| Rows::one(self.table, row))
    }
}

impl Index<Cell> for Input<'_> {
    type Output = i64;
    fn index(&self, cell: Cell) -> &i64 {
        &self.columns[cell.field][cell.row]
    }
}

impl IndexMut<Cell> for Input<'_> {
    fn index_mut(&mut self, cell: Cell) -> &mut i64 {
        &mut self.columns[cell.field][cell.row]
    }
}

impl Input<'_> {
    /// How many values it has, written or not.
    pub fn size(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    pub fn rows(&self, table: TableId) -> Rows {
        Rows { table, start: 0, end: self.starts[table].last().copied().unwrap_or(0) }
    }

    pub fn cells(&self, field: FieldId) -> impl Iterator<Item = Cell> + use<> {
        (0..self.columns[field].len()).map(move |row| Cell { field, row })
    }

    /// The row of `table` that holds `cell`.
    pub fn around(&self, table: TableId, cell: Cell) -> Rows {
        let (mut inner, mut row) = (self.format[cell.field].table, cell.row);
        while inner > table {
            row = self.starts[inner].partition_point(|&start| start <= row) - 1;
            inner = self.format.parents[inner];
        }
        Rows::one(table, row)
    }

    /// The cell of `name` that is in scope at `cell`.
    pub fn find(&self, name: FieldId, cell: Cell) -> Cell {
        Cell { field: name, row: self.around(self.format[name].table, cell).start }
    }

    /// The numbers that are in scope at `cell`, for a formula.
    pub fn scope(&self, cell: Cell) -> impl Fn(FieldId) -> Option<i64> {
        move |name| Some(self[self.find(name, cell)])
    }

    /// The rows of `table` that lie in `outer`, which are none if it is no table within that one.
    pub fn within(&self, table: TableId, outer: Rows) -> Rows {
        if table <= outer.table {
            return if table == outer.table { outer } else { Rows { table, start: 0, end: 0 } };
        }
        let (above, starts) = (self.within(self.format.parents[table], outer), &self.starts[table]);
        Rows { table, start: starts[above.start], end: starts[above.end] }
    }

    pub fn cells_in(&self, field: FieldId, outer: Rows) -> impl Iterator<Item = Cell> + use<> {
        self.within(self.format[field].table, outer).range().map(move |row| Cell { field, row })
    }

    pub fn values(&self, field: FieldId, outer: Rows) -> &[i64] {
        &self.columns[field][self.within(self.format[field].table, outer).range()]
    }

    pub fn row_of(&self, cell: Cell) -> Rows {
        Rows::one(self.format[cell.field].table, cell.row)
    }

    /// The items of the list whose length is in `cell`.
    pub fn items(&self, cell: Cell) -> Rows {
        self.within(self.format.items_of(cell.field), self.row_of(cell))
    }

    pub fn lists(&self, list: FieldId) -> impl Iterator<Item = Rows> {
        self.cells(list).map(|cell| self.items(cell))
    }

    /// The text, with only the items that are `kept`.
    pub fn text(&self, kept: impl Fn(Rows) -> bool) -> String {
        let mut text = String::new();
        self.write(&self.format.parts, 0, &kept, &mut text);
        text
    }

    fn write(&self, parts: &[Part], row: usize, kept: &impl Fn(Rows) -> bool, text: &mut String) {
        for part in parts {
            match *part {
                Part::Single(field) => self.format.spell(field, self.columns[field][row], text),
                Part::Line(ref parts) => {
                    self.write(parts, row, kept, text);
                    text.push('\n');
                }
                Part::List { length: field, ref item, .. } => {
                    self.format.spell(field, self.columns[field][row], text);
                    let items = self.items(Cell { field, row }).each().filter(|&item| kept(item));
                    items.for_each(|one| self.write(item, one.start, kept, text));
                }
                Part::Choice(field, ref variants) => {
                    self.format.spell(field, self.columns[field][row], text);
                    for variant in variants {
                        let chosen = self.within(variant.table, self.row_of(Cell { field, row }));
                        chosen.range().for_each(|row| self.write(&variant.parts, row, kept, text));
                    }
                }
            }
        }
    }
}
