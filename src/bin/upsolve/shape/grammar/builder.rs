//! Making a format from an outline and the layouts of its lines.

use super::cursor::{Cursor, Name};
use super::format::{Field, Format, Kind, Part, Unit, Variant};
use super::formula::{Count, Formula};
use super::ids::{FieldId, SlotId, TableId};
use super::layout::{ENOUGH, Layout, Spelling, Words};
use super::outline::{Fit, Node};
use super::reader::known_words;
use std::collections::HashMap;

pub fn build(nodes: &[Node], fit: &Fit, samples: &[&str]) -> Option<Format> {
    let mut builder = Builder::default();
    builder.format.parents.push(builder.table);
    builder.format.parts = builder.nodes(nodes, fit)?;
    let mut format = Some(builder.format).filter(|format| !format.fields.is_empty())?;
    let known = known_words(&format, samples)?.into_iter();
    let mut known = Vec::from_iter(known.map(|word| (word.parse().unwrap_or(f64::INFINITY), word)));
    known.sort_unstable_by(|(x, a), (y, b)| x.total_cmp(y).then((a.len(), a).cmp(&(b.len(), b))));
    format.first_known = -(known.partition_point(|(real, _)| *real < 0.0) as i64);
    format.known_words = known.into_iter().map(|(_, word)| word.into()).collect();
    format.known_values = format.known_words.iter().cloned().zip(format.first_known..).collect();
    Some(format)
}

#[derive(Default)]
struct Builder {
    format: Format,
    table: TableId,
    lists: Vec<FieldId>,
    visible: Vec<FieldId>,
    line: usize,
    /// The field of each word that the outline can name, and whether it never varies.
    named: HashMap<Name, (FieldId, bool)>,
}

impl Builder {
    fn field(&mut self, kind: Kind) -> FieldId {
        let (lists, visible) = (self.lists.clone(), self.visible.clone());
        let field = FieldId(self.format.fields.len());
        self.format.fields.push(Field { kind, table: self.table, lists, visible, line: self.line });
        self.visible.push(field);
        field
    }

    /// Builds in a new table, whose fields are out of scope afterwards.
    fn table<T>(&mut self, build: impl FnOnce(&mut Builder) -> T) -> T {
        let outside = (self.table, self.visible.clone());
        self.table = TableId(self.format.parents.len());
        self.format.parents.push(outside.0);
        let built = build(self);
        (self.table, self.visible) = outside;
        built
    }

    fn list(
        &mut self,
        unit: Unit,
        count: Count,
        item: impl FnOnce(&mut Builder) -> Option<Vec<Part>>,
    ) -> Option<Part> {
        let length = self.field(Kind::Length(unit));
        self.lists.push(length);
        let item = self.table(|builder| {
            builder.field(if unit == Unit::Letters { Kind::Letter } else { Kind::Place });
            item(builder)
        })?;
        self.lists.pop();
        Some(Part::List { length, count, item })
    }

    fn nodes(&mut self, nodes: &[Node], fit: &Fit) -> Option<Vec<Part>> {
        let part = |node: &Node| match node {
            Node::Line(slot) => self.line(*slot, fit),
            Node::Repeat(count, body) => self.repeat(count, body, fit),
        };
        nodes.iter().map(part).collect()
    }

    fn repeat(&mut self, count: &Count<Name>, body: &[Node], fit: &Fit) -> Option<Part> {
        let unit = if body.len() > 1 { Unit::Blocks } else { Unit::Lines };
        let count = match count {
            &Count::Of(Formula { times, name, plus }) => {
                Count::Of(Formula { times, name: self.named.get(&name)?.0, plus })
            }
            Count::ToEnd => Count::ToEnd,
            Count::Until(last) => Count::Until(last.clone()),
        };
        // `t = 10` cases of `n = 10` numbers up to 10: the number of cases means nothing in them.
        let [first, second] = [0, 1].map(|at| self.named.get(&Name::Word(SlotId(0), at)));
        let only_counts_cases = unit == Unit::Blocks
            && matches!((&count, first, second), (Count::Of(formula), Some(&(t, true)), None)
                if formula.name == t);
        self.list(unit, count, |builder| {
            builder.visible.retain(|_| !only_counts_cases);
            builder.nodes(body, fit)
        })
    }

    fn line(&mut self, id: SlotId, fit: &Fit) -> Option<Part> {
        let (slot, names) = (&fit.slots[id], fit.names_for(&fit.slots[id]));
        self.line += 1;
        let variants = match Layout::of(slot, &names)?.0 {
            Layout::Plain(it) => return self.words(id, &slot.seen, it, 0, names).map(Part::Line),
            Layout::Tagged(variants) => variants,
        };
        let tag = self.field(Kind::Tag);
        let variant = |(seen, words): (Vec<Cursor>, Words)| {
            let tag = seen[0].line().word(0)?.to_owned();
            self.line += 1;
            self.table(|builder| {
                let parts = builder.words(id, &seen, words, 1, names.clone())?;
                Some(Variant { tag, table: builder.table, parts })
            })
        };
        let variants = variants.into_iter().map(variant).collect::<Option<_>>()?;
        Some(Part::Line(vec![Part::Choice(tag, variants)]))
    }

    /// The words of a plain line, from word `first` on.
    fn words(
        &mut self,
        slot: SlotId,
        lines: &[Cursor],
        Words { singles, list }: Words,
        first: usize,
        mut names: Vec<Name>,
    ) -> Option<Vec<Part>> {
        let words = |from: usize, most: usize| {
            let words = |at| Cursor::line(at).words().skip(from).take(most).map(move |w| (at, w));
            Vec::from_iter(lines.iter().flat_map(words))
        };
        let mut parts = Vec::new();
        for at in first..singles {
            let seen = words(at, 1);
            let part = self.word(&seen, &names)?;
            if let Part::Single(field) = part
                && self.format.is_number(field)
            {
                let steady = seen.iter().all(|(_, word)| *word == seen[0].1);
                self.named.insert(Name::Word(slot, at), (field, steady));
                names.push(Name::Word(slot, at));
            }
            parts.push(part);
        }
        if list {
            let seen = words(singles, ENOUGH);
            let item = |builder: &mut Builder| Some(vec![builder.word(&seen, &names)?]);
            parts.push(self.list(Unit::Words, Count::ToEnd, item)?);
        }
        Some(parts)
    }

    fn word(&mut self, seen: &[(&Cursor, &str)], names: &[Name]) -> Option<Part> {
        match Spelling::of(seen, names)? {
            Spelling::Number => Some(Part::Single(self.field(Kind::Number))),
            Spelling::Known => Some(Part::Single(self.field(Kind::Known))),
            Spelling::Letters => self.list(Unit::Letters, Count::ToEnd, |builder| {
                Some(vec![Part::Single(*builder.visible.last()?)])
            }),
        }
    }
}
