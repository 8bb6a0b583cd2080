//! # Continuous Same Game (ZOJ 3048)
//!
//! Keep removing the largest group of equal blocks, and let the rest fall. What is the score?
//!
//! Flooding every group after every move is the slow part, and nearly all groups are tiny. So sort
//! them by size with bit masks first. A column is a `u32` for each bit of the colour, with the
//! bottom block lowest, and a few XORs give the *links* between equal neighbours. Call a block
//! with two links or more *inner*.
//!
//! ```text
//! o─o       o─I─o       o─I─I─o    o─I─o       A group of four or more has two linked inner
//! a pair    a triple                 o         blocks, or a block with three links.
//! ```
//!
//! Only those large groups are flooded, and not again while the moves stay above them. When there
//! is none, the first block of any triple is the move, and failing that the first of any pair.
//!
//! O(m) mask operations per move for m columns, plus the floods. Caps: 32 rows and columns,
//! colours 1 to 9, 64 MB of input.

use std::cmp::Reverse;

const MAX_SIDE: usize = 32;
const COLOUR_BITS: usize = 4;

pub fn main() {
    run(|input, out| {
        while input.more() {
            let rows = input.number("the number of rows", 1, MAX_SIDE as i64)?;
            let width = input.number("the number of columns", 1, MAX_SIDE as i64)? as usize;
            let mut board = Board { planes: [EMPTY; COLOUR_BITS], width };
            for _ in 0..rows {
                input.word("a row of digits from 1 to 9", width, |row| board.add_below(row))?;
            }
            *out += &format!("{}\n", board.play());
        }
        Ok(())
    });
}

/// A set of blocks. Columns count from 1, with an empty one on each side.
type Blocks = [u32; MAX_SIDE + 2];
const EMPTY: Blocks = [0; MAX_SIDE + 2];

/// A block's height and column. The greatest is the first in reading order.
type Place = (u32, Reverse<usize>);
/// Its size and its first block. The greatest is the one to remove.
type Group = (u32, Place);

/// Plane k has bit k of each block's colour. Colour 0 is no block.
struct Board {
    planes: [Blocks; COLOUR_BITS],
    width: usize,
}

impl Board {
    fn add_below(&mut self, row: &[u8]) -> Option<()> {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            for (column, &digit) in plane[1..].iter_mut().zip(row) {
                *column = *column << 1 | (digit as u32) >> bit & 1;
            }
        }
        row.iter().all(|digit| (b'1'..=b'9').contains(digit)).then_some(())
    }

    fn play(&mut self) -> u32 {
        let (mut score, mut large_groups, mut lowest_gap) = (0, Vec::new(), 0);
        loop {
            let links = Links::of(self);
            let (height, Reverse(column)) = match links.next_move(&mut large_groups, lowest_gap) {
                Some(place) => place,
                None => return score,
            };
            let mut group = EMPTY;
            let (size, _) = links.flood(column, 1 << height, &mut group);
            score += size * (size - 1);
            lowest_gap = self.remove(&group, column).trailing_zeros();
        }
    }

    /// Removes `group`, which has a block in column `known`, and returns the heights that it had.
    fn remove(&mut self, group: &Blocks, known: usize) -> u32 {
        let mut heights = 0;
        // From the right, so that closing a column moves none that is still to come.
        let mut column =
            known + group[known..].iter().take_while(|&&blocks| blocks != 0).count() - 1;
        while group[column] != 0 {
            let mut gaps = group[column];
            heights |= gaps;
            while gaps != 0 {
                let below = (gaps - 1) & !gaps;
                let fall = |blocks: u32| blocks & below | blocks >> 1 & !below;
                self.planes.iter_mut().for_each(|plane| plane[column] = fall(plane[column]));
                gaps = fall(gaps);
            }
            if self.planes.iter().all(|plane| plane[column] == 0) {
                self.planes.iter_mut().for_each(|plane| plane.copy_within(column + 1.., column));
                self.width -= 1;
            }
            column -= 1;
        }
        heights
    }
}

/// The blocks that equal the one above them, and those that equal the one to their right.
struct Links {
    up: Blocks,
    right: Blocks,
    width: usize,
}

impl Links {
    fn of(board: &Board) -> Links {
        let mut links = Links { up: EMPTY, right: EMPTY, width: board.width };
        for column in links.columns() {
            let (mut filled, mut unlike_above, mut unlike_right) = (0, 0, 0);
            for plane in &board.planes {
                filled |= plane[column];
                unlike_above |= plane[column] ^ plane[column] >> 1;
                unlike_right |= plane[column] ^ plane[column + 1];
            }
            links.up[column] = filled & !unlike_above;
            links.right[column] = filled & !unlike_right;
        }
        links
    }

    /// The columns in use, rounded up to whole vectors of four.
    fn columns(&self) -> std::ops::Range<usize> {
        1..1 + ((self.width + 3) / 4 * 4).min(MAX_SIDE)
    }

    /// The blocks of `column` that have a link to one of `blocks`.
    fn linked_to(&self, blocks: &Blocks, column: usize) -> u32 {
        let upright =
            self.up[column] & blocks[column] >> 1 | (self.up[column] & blocks[column]) << 1;
        upright
            | self.right[column] & blocks[column + 1]
            | self.right[column - 1] & blocks[column - 1]
    }

    /// The first block of the group to remove. It brings `groups`, the large ones, up to date.
    fn next_move(&self, groups: &mut Vec<Group>, lowest_gap: u32) -> Option<Place> {
        let (mut linked, mut inner, mut large) = (EMPTY, EMPTY, EMPTY);
        for column in self.columns() {
            let (up, down) = (self.up[column], self.up[column] << 1);
            let (left, right) = (self.right[column - 1], self.right[column]);
            linked[column] = up | down | left | right;
            inner[column] = up & down | left & right | (up | down) & (left | right);
            large[column] = up & down & (left | right) | left & right & (up | down);
        }
        let mut in_triples = EMPTY;
        for column in self.columns() {
            let beside_inner = self.linked_to(&inner, column);
            large[column] |= inner[column] & beside_inner;
            in_triples[column] = inner[column] | beside_inner;
        }
        // A group's top block is at most one above a block in `large`.
        let is_disturbed = |&(_, (top, _)): &Group| top + 1 >= lowest_gap;
        let (mut seen, heights) = (EMPTY, !0 << lowest_gap.saturating_sub(2));
        groups.retain(|group| !is_disturbed(group));
        for column in self.columns() {
            while let unseen @ 1.. = large[column] & heights & !seen[column] {
                let group = self.flood(column, 1 << top(unseen), &mut seen);
                if is_disturbed(&group) {
                    groups.push(group);
                }
            }
        }
        let largest = groups.iter().max().map(|&(_, place)| place);
        largest.or_else(|| first(&in_triples)).or_else(|| first(&linked))
    }

    /// The unseen blocks that `blocks` lead to, which it adds to `seen`.
    fn flood(&self, column: usize, mut blocks: u32, seen: &mut Blocks) -> Group {
        let up = self.up[column];
        while let more @ 1.. = (up & blocks >> 1 | (up & blocks) << 1) & !blocks {
            blocks |= more;
        }
        seen[column] |= blocks;
        let (mut size, mut first) = (blocks.count_ones(), (top(blocks), Reverse(column)));
        for (next, links) in
            [(column - 1, self.right[column - 1]), (column + 1, self.right[column])]
        {
            if let reached @ 1.. = blocks & links & !seen[next] {
                let beyond = self.flood(next, reached, seen);
                (size, first) = (size + beyond.0, first.max(beyond.1));
            }
        }
        (size, first)
    }
}

fn top(column: u32) -> u32 {
    31 - column.leading_zeros()
}

fn first(blocks: &Blocks) -> Option<Place> {
    let heights = blocks.iter().fold(0, |all, column| all | column);
    let height = top(Some(heights).filter(|&any| any != 0)?);
    Some((height, Reverse(blocks.iter().position(|column| column >> height != 0)?)))
}

// The input reader. Each piece of it is the same in every solution that has that piece.

/// Lets `solve` answer standard input. Prints the answers, then the fault if there was one.
fn run(solve: impl FnOnce(&mut Input, &mut String) -> Result<(), String>) {
    use std::io::{self, Read, Write};
    const CAP: usize = 64 << 20;
    let (mut text, mut out) = (Vec::new(), String::new());
    let read = io::stdin().take(CAP as u64).read_to_end(&mut text);
    // A byte-order mark, a full-width space and a no-break space become plain spaces.
    for at in 0..if text.is_ascii() { 0 } else { text.len() } {
        match text[at..] {
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => text[at..at + 3].fill(b' '),
            [0xC2, 0xA0, ..] | [0xA0, ..] => text[at] = b' ',
            _ => {}
        }
    }
    text.extend(PADDING);
    let mut input = Input { text: &text, at: 0 };
    let mut fault = match read {
        Err(error) => Some(format!("cannot read: {error}")),
        Ok(CAP) => Some(Input { at: CAP, ..input }.fault("under 64 MB of input", "more")),
        Ok(_) => solve(&mut input, &mut out).err(),
    };
    if fault.is_none() && input.more() {
        fault = Some(input.expected("the end of the input"));
    }
    let written = io::stdout().write_all(out.as_bytes());
    let unwritten = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
    if let Some(fault) = fault.or(unwritten.map(|error| format!("cannot write: {error}"))) {
        let _ = writeln!(io::stderr(), "{fault}");
        std::process::exit(2);
    }
}

/// Follows the text, so that no scan needs to look out for its end.
const PADDING: &[u8; 16] = b" ###############";

/// From tab to space, which takes in the line ends and Ctrl-Z.
fn is_blank(byte: u8) -> bool {
    (b'\t'..=b' ').contains(&byte)
}

#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a [u8],
    at: usize,
}

impl Input<'_> {
    /// Skips blanks, and tells whether anything follows.
    fn more(&mut self) -> bool {
        while is_blank(self.text[self.at]) {
            self.at += 1;
        }
        self.at + PADDING.len() < self.text.len()
    }

    #[inline(always)]
    fn number(&mut self, what: &str, min: i64, max: i64) -> Result<i64, String> {
        self.more();
        let negative = min < 0 && self.text[self.at] == b'-';
        let start = self.at + negative as usize;
        let mut size = 0;
        // A window of fixed length needs one bounds check, and the loop unrolls.
        for (digits, &byte) in self.text[start..start + 12].iter().enumerate() {
            let value = if negative { -size } else { size };
            match byte as i64 - 48 {
                digit @ 0..=9 => size = 10 * size + digit,
                _ if digits == 0 || !is_blank(byte) || value < min || value > max => break,
                _ => {
                    self.at = start + digits + (byte == b' ') as usize;
                    return Ok(value);
                }
            }
        }
        Err(self.expected(&[what, &format!(" from {} to {}", { min }, { max })].concat()))
    }

    /// Reads a word of `width` letters, which `parse` may refuse.
    #[inline(always)]
    fn word<T, F>(&mut self, what: &str, width: usize, parse: F) -> Result<T, String>
    where
        F: FnOnce(&[u8]) -> Option<T>,
    {
        self.more();
        let (here, end) = (*self, self.at + width);
        let word = self.text.get(self.at..end + 1).filter(|word| is_blank(word[width]));
        self.at = end + 1;
        let value = word.and_then(|word| parse(&word[..width]));
        value.ok_or_else(move || here.expected(&format!("{what} ({width} characters)")))
    }

    /// The fault of finding the next word where `what` should be.
    #[cold]
    fn expected(mut self, what: &str) -> String {
        let ended = !self.more();
        let word = self.text[self.at..].iter().copied().take_while(|&byte| !is_blank(byte));
        let found = match self.text {
            _ if ended => "the end of the input".into(),
            [0xFE..=0xFF, 0xFE..=0xFF, ..] | [1..=255, 0, ..] | [0, 1..=255, ..] => {
                "UTF-16 text (save it as UTF-8)".into()
            }
            _ => format!("{:?}", String::from_utf8_lossy(&word.take(60).collect::<Vec<_>>())),
        };
        self.fault(what, &found)
    }

    fn fault(self, expected: &str, found: &str) -> String {
        let newline = if self.text.contains(&b'\n') { b'\n' } else { b'\r' };
        let line = self.text[..self.at].split(|&byte| byte == newline).count();
        format!("line {line}: expected {expected}, found {found}")
    }
}
