//! The list of moves for an input, the boldest first, and what each does.

use super::cuts::{self, Cut};
use super::draft::{Draft, Stretch};
use crate::shape::constraints::{Role, Rules};
use crate::shape::grammar::{Cell, FieldId, Input, Kind, read};
use std::ops::Range;
use upsolve::rng::Rng;

/// An input with more values than this gets only the moves that are few.
const SHORT: usize = 200;
const RANDOM_MOVES: u64 = 160;

pub enum Move {
    Cut(Cut),
    /// All the numbers of some fields, so that they keep their order.
    Squeeze(Vec<FieldId>, Squeeze),
    /// The simplest value for these rows of a field.
    Fill(FieldId, Range<usize>),
    Set(Vec<(Cell, i64)>),
    /// A cut and random values, for where no single change keeps the failure.
    Random(u64),
}

#[derive(Clone, Copy)]
pub enum Squeeze {
    Rank,
    Shift,
    Divide(i64),
}

pub struct Mover<'a> {
    pub rules: &'a Rules,
    pub input: &'a Input<'a>,
}

impl Mover<'_> {
    pub fn all(&self) -> Vec<Move> {
        // A size such as 10^9 counts nothing that is written, and is better lowered as a value.
        let is_range = |size: &Cell| self.input[*size] > self.input.size() as i64;
        let (ranges, counts) = self.sizes().into_iter().partition(is_range);
        let cuts = |sizes: Vec<Cell>| cuts::all(self.rules, self.input, &sizes).into_iter();
        let mut moves = Vec::from_iter(cuts(counts).map(Move::Cut));
        moves.extend(self.squeezes().into_iter().chain(cuts(ranges).map(Move::Cut)));
        moves.extend(self.fills());
        let values = self.values();
        if values.len() <= SHORT {
            moves.extend(values.iter().flat_map(|&cell| self.lowerings(cell, &values)));
            moves.extend((0..RANDOM_MOVES).map(Move::Random));
        }
        moves
    }

    pub fn apply(&self, change: &Move) -> Option<String> {
        let mut draft = Draft::new(self.rules, self.input);
        match change {
            Move::Cut(cut) => draft.cut(cut.size, &cut.stretch, cut.indexes),
            Move::Squeeze(fields, how) => self.squeeze(fields, *how, &mut draft.now),
            Move::Fill(field, rows) => {
                draft.now.columns[*field][rows.clone()].fill(self.rules.allowed[*field].simplest()?)
            }
            Move::Set(values) => values.iter().for_each(|&(cell, value)| draft.now[cell] = value),
            Move::Random(seed) => return self.random(&mut Rng::new(*seed)),
        }
        Some(draft.finish())
    }

    /// Those that can still fall.
    fn sizes(&self) -> Vec<Cell> {
        let Rules { format, bounds, allowed, .. } = self.rules;
        let cells =
            format.ids().filter(|&id| bounds.is_size(id)).flat_map(|id| self.input.cells(id));
        cells.filter(|&cell| self.input[cell] > allowed[cell.field].low).collect()
    }

    /// The fields that can take other values without a change to the structure.
    fn free_fields(&self) -> impl Iterator<Item = FieldId> {
        let Rules { format, bounds, .. } = self.rules;
        format.ids().filter(|&field| {
            matches!(format[field].kind, Kind::Number | Kind::Known | Kind::Letter)
                && !bounds.is_size(field)
                && !self.rules.is_permutation(field)
        })
    }

    /// Their cells, or the first few more than a short input has.
    fn values(&self) -> Vec<Cell> {
        self.free_fields().flat_map(|field| self.input.cells(field)).take(SHORT + 1).collect()
    }

    fn are_equal(&self, a: Cell, b: Cell) -> bool {
        let Rules { format, bounds, .. } = self.rules;
        let key = |it: Cell| (self.input[it], format[it.field].kind, bounds.roles[it.field]);
        key(a) == key(b)
    }

    /// The cells of `fields` that are magnitudes, rather than counts or picks from a list.
    fn magnitudes(&self, fields: &[FieldId]) -> impl Iterator<Item = Cell> {
        let whole = self.input.size() as i64;
        let is_one = move |&cell: &Cell| match self.rules.bounds.roles[cell.field] {
            Role::Value => true,
            Role::Size => self.input[cell] > whole,
            Role::Index { of, .. } => self.input[self.input.find(of, cell)] > whole,
        };
        let rules = self.rules;
        let numbers =
            fields.iter().filter(|&&id| rules.format.is_number(id) && !rules.is_permutation(id));
        numbers.flat_map(|&field| self.input.cells(field)).filter(is_one)
    }

    /// For all fields together, and then for each.
    fn squeezes(&self) -> Vec<Move> {
        use Squeeze::*;
        let fields = Vec::from_iter(self.rules.format.ids());
        let groups = [&fields[..]].into_iter().chain(fields.chunks(1));
        let ways = [Rank, Shift, Divide(1000), Divide(10), Divide(2)];
        let groups = groups.filter(|group| self.magnitudes(group).nth(1).is_some());
        groups.flat_map(|group| ways.map(|how| Move::Squeeze(group.to_vec(), how))).collect()
    }

    fn squeeze(&self, fields: &[FieldId], how: Squeeze, into: &mut Input) {
        let (input, allowed) = (self.input, &self.rules.allowed);
        let mut sizes = Vec::from_iter(self.magnitudes(fields).map(|cell| input[cell].abs()));
        sizes.sort_unstable();
        sizes.dedup();
        let used = fields.iter().filter(|&&field| self.magnitudes(&[field]).next().is_some());
        let simplest = used.filter_map(|&field| allowed[field].simplest()).map(i64::abs).max();
        let start = simplest.unwrap_or(0).max(1).min(sizes[0]);
        for cell in self.magnitudes(fields) {
            let size = input[cell].abs();
            let size = match how {
                Squeeze::Rank => start + sizes.partition_point(|&other| other < size) as i64,
                Squeeze::Shift => size - sizes[0] + start,
                Squeeze::Divide(by) => size / by,
            };
            into[cell] = allowed[cell.field].near(input[cell].signum() * size);
        }
    }

    /// For all of a field's cells, for half of them, and so on.
    fn fills(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for field in self.free_fields() {
            let count = self.input.columns[field].len();
            for parts in [1, 2, 4, 8, 16].into_iter().filter(|parts| count >= 2 * parts) {
                let length = count.div_ceil(parts);
                let fill = |start: usize| Move::Fill(field, start..count.min(start + length));
                moves.extend((0..count).step_by(length).map(fill));
            }
        }
        moves
    }

    /// A simpler value for a cell and all that equal it, or for it alone.
    fn lowerings(&self, cell: Cell, values: &[Cell]) -> Vec<Move> {
        let is_number = self.rules.format.is_number(cell.field);
        let simpler = self.rules.allowed[cell.field].simpler(self.input[cell], is_number);
        let equal = Vec::from_iter(values.iter().copied().filter(|&it| self.are_equal(it, cell)));
        let groups = (equal.len() > 1 && equal[0] == cell).then_some(equal).into_iter();
        let set = |cells: &[Cell], value| Move::Set(cells.iter().map(|&it| (it, value)).collect());
        let sets = |cells: Vec<Cell>| simpler.iter().map(move |&value| set(&cells, value));
        groups.chain([vec![cell]]).flat_map(sets).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<String> {
        let (rules, mut input) = (self.rules, self.input.clone());
        for _ in 0..*rng.pick(&[0, 1, 1, 1, 1, 2, 2, 3]) {
            let mover = Mover { rules, input: &input };
            let sizes = mover.sizes();
            let Some(&size) = sizes.get(rng.below(sizes.len())) else { break };
            let start = rng.range(0..=input[size] - 1);
            let stretch = Stretch { items: start..start + 1, stays: false };
            let cut = Move::Cut(Cut { size, stretch, indexes: *rng.pick(cuts::ways(rules, size)) });
            input = read(&rules.format, &mover.apply(&cut)?)?;
        }
        let mover = Mover { rules, input: &input };
        let cells = mover.values();
        let changed = *rng.pick(&[1, 2, cells.len(), cells.len()]);
        let few: i64 = *rng.pick(&[2, 3, 5, 9]);
        // Fewer numbers may overflow if they are larger. They may have to differ.
        let largest = rng.chance(1, 8);
        let mut values = Vec::new();
        for &cell in &cells {
            let allowed = &rules.allowed[cell.field];
            let simplest = Vec::from_iter(allowed.outward(0).take(few as usize));
            let last = |size: FieldId| input[input.find(size, cell)].max(1) - 1;
            let value = match rules.bounds.roles[cell.field] {
                Role::Index { .. } if largest => continue,
                Role::Index { of, base } => base + rng.range(0..=last(of)),
                _ if largest => allowed.near(allowed.high.saturating_sub(cell.row as i64)),
                _ if allowed.low < 0 && rng.chance(1, 2) => allowed.near(-rng.range(1..=few)),
                _ => *simplest.get(rng.below(simplest.len()))?,
            };
            values.extend((largest || rng.chance(changed, cells.len())).then_some((cell, value)));
        }
        mover.apply(&Move::Set(values))
    }
}
