//! Reading text by a format.

use super::format::{Format, Kind, Part, Unit};
use super::formula::Count;
use super::ids::{FieldId, TableId};
use super::input::Input;
use super::text::number;
use std::collections::HashSet;
use std::iter::Peekable;
use std::str::{Chars, Lines, SplitAsciiWhitespace};

/// `None` if `text` is not in this format.
pub fn read<'a>(format: &'a Format, text: &str) -> Option<Input<'a>> {
    read_with(format, text, &mut |word| format.known_values.get(word).copied())
}

/// The words that `samples` have where `format` expects a known one.
pub fn known_words<'a>(format: &Format, samples: &[&'a str]) -> Option<HashSet<&'a str>> {
    let mut words = HashSet::new();
    if format.ids().any(|field| matches!(format[field].kind, Kind::Known | Kind::Tag)) {
        for sample in samples {
            read_with(format, sample, &mut |word| Some(words.insert(word).into()))?;
        }
    }
    Some(words)
}

/// The value of a known word.
type Lookup<'a, 'b> = &'a mut dyn FnMut(&'b str) -> Option<i64>;

fn read_with<'a, 'b>(
    format: &'a Format,
    text: &'b str,
    known: Lookup<'_, 'b>,
) -> Option<Input<'a>> {
    let columns = vec![Vec::new(); format.fields.len()];
    let mut reader = Reader {
        input: Input { format, columns, starts: vec![vec![0]; format.parents.len()] },
        lines: text.lines().peekable(),
        words: "".split_ascii_whitespace().peekable(),
        letters: "".chars(),
        known,
    };
    reader.add_rows(TableId(0), 1);
    reader.parts(&format.parts)?;
    reader.input.columns.iter_mut().for_each(Vec::shrink_to_fit);
    reader.lines.next().is_none().then_some(reader.input)
}

/// What is left of the text, of its line and of its word.
struct Reader<'a, 'b, 'c> {
    input: Input<'a>,
    lines: Peekable<Lines<'b>>,
    words: Peekable<SplitAsciiWhitespace<'b>>,
    letters: Chars<'b>,
    known: Lookup<'c, 'b>,
}

impl Reader<'_, '_, '_> {
    fn add_rows(&mut self, table: TableId, rows: usize) {
        let before = self.input.rows(table).end;
        self.input.starts[table].push(before + rows);
    }

    fn parts(&mut self, parts: &[Part]) -> Option<()> {
        parts.iter().try_for_each(|part| self.part(part))
    }

    fn part(&mut self, part: &Part) -> Option<()> {
        match part {
            Part::Single(field) => self.single(*field)?,
            Part::Line(parts) => {
                self.words = self.lines.next()?.split_ascii_whitespace().peekable();
                self.parts(parts).filter(|()| self.words.peek().is_none())?;
            }
            Part::Choice(tag, variants) => {
                let word = *self.words.peek()?;
                self.single(*tag)?;
                self.parts(&variants.iter().find(|variant| variant.tag == word)?.parts)?;
                variants.iter().for_each(|it| self.add_rows(it.table, usize::from(it.tag == word)));
            }
            Part::List { length, count, item } => self.list(*length, count, item)?,
        }
        Some(())
    }

    fn list(&mut self, length: FieldId, count: &Count, item: &[Part]) -> Option<()> {
        let (format, mut done) = (self.input.format, 0);
        let unit = format.unit(length)?;
        if unit == Unit::Letters {
            self.letters = self.words.next()?.chars();
        }
        let most = count.most(|name| self.input.columns[name].last().copied())?;
        while match unit {
            Unit::Letters => !self.letters.as_str().is_empty(),
            Unit::Words => self.words.peek().is_some(),
            _ => done < most && !count.ends_at(self.lines.peek().copied()),
        } {
            done += 1;
            if unit != Unit::Letters {
                self.input.columns[length.next()].push(done as i64);
            }
            self.parts(item)?;
        }
        self.add_rows(format.items_of(length), done);
        self.input.columns[length].push(done as i64);
        Some(())
    }

    fn single(&mut self, field: FieldId) -> Option<()> {
        let value = match self.input.format[field].kind {
            Kind::Number => number(self.words.next()?)?,
            Kind::Letter => self.letters.next()? as i64,
            _ => (self.known)(self.words.next()?)?,
        };
        self.input.columns[field].push(value);
        Some(())
    }
}
