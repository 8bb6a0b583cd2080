//! Which lines repeat and what counts them, as in `line, t × (line, line, q × line)`.

use super::cursor::{Cursor, MAX_SINGLES, Name, Slot, steady_width};
use super::formula::{Count, Formula};
use super::ids::SlotId;
use super::text::Line;

const MAX_COUNT: i64 = 10_000_000;
/// Of a sample's lines, a slot keeps about so many from all over it, and so many of its first.
const SPREAD_LINES: usize = 2000;
const FIRST_LINES: usize = 200;

#[derive(Clone, Debug)]
pub enum Node {
    Line(SlotId),
    Repeat(Count<Name>, Vec<Node>),
}

/// An outline, laid over the start of each sample.
pub struct Fit<'a> {
    pub slots: Vec<Slot<'a>>,
    /// Where it stops in each.
    pub ends: Vec<Cursor<'a>>,
    /// For each slot in the current sample: how many lines it has had, and their first bytes.
    met: Vec<(usize, [bool; 256])>,
}

impl<'a> Fit<'a> {
    pub fn new(nodes: &[Node], samples: &'a [Vec<Line<'a>>]) -> Option<Fit<'a>> {
        let mut fit = Fit { slots: Vec::new(), ends: Vec::new(), met: Vec::new() };
        fit.add_slots(nodes, Vec::new(), false);
        for lines in samples {
            let mut cursor = Cursor::start_of(lines);
            fit.met = vec![(0, [false; 256]); fit.slots.len()];
            fit.walk(nodes, &mut cursor)?;
            fit.ends.push(cursor);
        }
        fit.slots.iter().all(|slot| !slot.seen.is_empty()).then_some(fit)
    }

    fn add_slots(&mut self, nodes: &[Node], mut visible: Vec<SlotId>, repeated: bool) {
        for node in nodes {
            match node {
                Node::Line(slot) => {
                    self.slots.push(Slot { visible: visible.clone(), repeated, ..Slot::default() });
                    visible.push(*slot);
                }
                Node::Repeat(count, body) => {
                    if let Count::Of(Formula { name: Name::Word(slot, _), .. }) = *count {
                        self.slots[slot].gives_count = true;
                    }
                    self.add_slots(body, visible.clone(), true);
                }
            }
        }
    }

    fn walk(&mut self, nodes: &[Node], cursor: &mut Cursor<'a>) -> Option<()> {
        for node in nodes {
            match node {
                Node::Line(slot) => {
                    cursor.take_line(*slot)?;
                    self.note(*slot, cursor);
                }
                Node::Repeat(count, body) => {
                    let outer_place = cursor.place;
                    for done in 0..count.most(|name| cursor.number(name))? {
                        if count.ends_at(cursor.rest().first().map(|line| line.text)) {
                            break;
                        }
                        cursor.place = done as i64 + 1;
                        self.walk(body, cursor)?;
                    }
                    cursor.place = outer_place;
                }
            }
        }
        Some(())
    }

    /// A line that starts in a new way is always kept, since it may be a rare kind of query.
    fn note(&mut self, slot: SlotId, cursor: &Cursor<'a>) {
        let (lines, first_bytes) = &mut self.met[slot];
        *lines += 1;
        let first = cursor.line().text.bytes().next().unwrap_or(0);
        let is_new = !std::mem::replace(&mut first_bytes[usize::from(first)], true);
        let is_due = cursor.rest().len() % (cursor.lines.len() / SPREAD_LINES + 1) == 0;
        if is_new || is_due || *lines <= FIRST_LINES {
            self.slots[slot].seen.push(*cursor);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.ends.iter().all(|end| end.rest().is_empty())
    }

    /// The words of these slots that could be counts, the latest slots first.
    pub fn counts_in(&self, slots: &[SlotId]) -> Vec<Name> {
        let mut names = Vec::new();
        for &slot in slots.iter().rev() {
            let seen = &self.slots[slot].seen;
            let width = steady_width(seen).filter(|&width| width <= MAX_SINGLES).unwrap_or(0);
            let is_count =
                |name: &Name| seen.iter().all(|at| matches!(at.number(*name), Some(0..=MAX_COUNT)));
            names.extend((0..width).map(|at| Name::Word(slot, at)).filter(is_count));
        }
        names
    }

    /// The numbers that the widths in `slot` may depend on.
    pub fn names_for(&self, slot: &Slot) -> Vec<Name> {
        let mut names = self.counts_in(&slot.visible);
        names.extend(slot.repeated.then_some(Name::Place));
        names
    }
}
