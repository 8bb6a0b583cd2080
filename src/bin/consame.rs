//! # Continuous Same Game (ZOJ 3048)
//!
//! Keep removing the largest group of equal blocks, and let the rest fall. What is the score?
//!
//! Flooding every group after every move is the slow part, and nearly all groups are tiny. So sort
//! them by size with bit masks first. The board is sliced into *planes*, one for each bit of the
//! colour, and a plane has a `u32` for each column. A few XORs then give the *links* between equal
//! neighbours. Call a block with two links or more *inner*.
//!
//! ```text
//! o─o       o─I─o       o─I─I─o    o─I─o       A *large* group, of four or more, has two linked
//! a pair    a triple                 o         inner blocks, or a block with three links.
//! ```
//!
//! Only the large groups are flooded to find their size. When there is none, the first block of
//! any triple is the move, and failing that the first of any pair.
//!
//! O(m) mask operations per move for m columns, plus the floods. Caps: 32 rows and columns,
//! colours 1 to 9, 64 MB in a line.

use std::cmp::Reverse;

const MAX_SIDE: usize = 32;
const COLOUR_BITS: usize = 4;

pub fn main() {
    run(|input, out| {
        while input.has_more() {
            let rows = input.number("the number of rows", 1, MAX_SIDE as i64)?;
            let width = input.number("the number of columns", 1, MAX_SIDE as i64)? as usize;
            let mut board = Board { planes: [EMPTY; COLOUR_BITS], width };
            for _ in 0..rows {
                let added = input.word(width, |row| board.add_below(row));
                added.ok_or_else(|| input.expected(&format!("{width} digits from 1 to 9")))?;
            }
            *out += &format!("{}\n", board.play());
        }
        Ok(())
    });
}

/// A set of blocks. There is an empty column on each side, so that every real one has neighbours.
///
/// ```text
/// height 1    . # . .
/// height 0    . # # .       is [0, 0b11, 0b01, 0, ...]
/// column      0 1 2 3
/// ```
type Blocks = [u32; MAX_SIDE + 2];
const EMPTY: Blocks = [0; MAX_SIDE + 2];

/// Of two places, the greater comes first in reading order: it is higher, or else further left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    height: u32,
    column: Reverse<usize>,
}

/// Of two groups, the greater is removed first: it is larger, or else it is read first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    size: u32,
    first: Place,
}

/// Plane k has bit k of each block's colour. Colour 0 is no block.
struct Board {
    planes: [Blocks; COLOUR_BITS],
    /// The number of columns that are left.
    width: usize,
}

impl Board {
    /// Pushes a row in from below, and fails if it has something that is not a colour.
    fn add_below(&mut self, row: &[u8]) -> Option<()> {
        for (k, plane) in self.planes.iter_mut().enumerate() {
            for (column, digit) in plane[1..].iter_mut().zip(row) {
                // The low four bits of an ASCII digit are its value.
                *column = (*column << 1) | u32::from((digit >> k) & 1);
            }
        }
        row.iter().all(|digit| matches!(digit, b'1'..=b'9')).then_some(())
    }

    /// Plays to the end, and returns the score.
    fn play(&mut self) -> u32 {
        let mut score = 0;
        loop {
            let links = Links::of(self);
            let Place { height, column: Reverse(column) } = match links.next_move() {
                Some(place) => place,
                None => return score,
            };
            let mut group = EMPTY;
            let size = links.flood(column, 1 << height, &mut group).size;
            score += size * (size - 1);
            self.remove(&group, column);
        }
    }

    /// Removes `group`, which has a block in `column`.
    fn remove(&mut self, group: &Blocks, mut column: usize) {
        // Go from its right end, so that closing a column moves none that is still to come.
        while group[column + 1] != 0 {
            column += 1;
        }
        while group[column] != 0 {
            self.close_gaps(column, group[column]);
            column -= 1;
        }
    }

    /// Lets the blocks of `column` fall into `gaps`, and closes the column if none is left.
    fn close_gaps(&mut self, column: usize, mut gaps: u32) {
        while gaps != 0 {
            // What is below the lowest gap stays. The rest falls by one, the other gaps too.
            let stays = (1 << gaps.trailing_zeros()) - 1;
            let fall = |blocks: u32| (blocks & stays) | ((blocks >> 1) & !stays);
            for plane in &mut self.planes {
                plane[column] = fall(plane[column]);
            }
            gaps = fall(gaps);
        }
        if self.planes.iter().all(|plane| plane[column] == 0) {
            for plane in &mut self.planes {
                plane.copy_within(column + 1.., column);
            }
            self.width -= 1;
        }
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
            let mut filled = 0;
            let mut unlike_above = 0;
            let mut unlike_right = 0;
            for plane in &board.planes {
                filled |= plane[column];
                unlike_above |= plane[column] ^ (plane[column] >> 1);
                unlike_right |= plane[column] ^ plane[column + 1];
            }
            links.up[column] = filled & !unlike_above;
            links.right[column] = filled & !unlike_right;
        }
        links
    }

    fn columns(&self) -> std::ops::Range<usize> {
        1..self.width + 1
    }

    /// The first block of the group to remove.
    fn next_move(&self) -> Option<Place> {
        // The blocks with at least one link, at least two, and at least three.
        let mut linked = EMPTY;
        let mut inner = EMPTY;
        let mut junctions = EMPTY;
        for column in self.columns() {
            let (up, down) = (self.up[column], self.up[column] << 1);
            let (left, right) = (self.right[column - 1], self.right[column]);
            linked[column] = up | down | left | right;
            inner[column] = (up & down) | (left & right) | ((up | down) & (left | right));
            junctions[column] = (up & down & (left | right)) | (left & right & (up | down));
        }
        // Some block of every large group. And if there is none, all the blocks of the triples.
        let mut large = EMPTY;
        let mut triples = EMPTY;
        for column in self.columns() {
            let linked_to_inner = self.above_or_below(column, inner[column])
                | (self.right[column] & inner[column + 1])
                | (self.right[column - 1] & inner[column - 1]);
            large[column] = junctions[column] | (inner[column] & linked_to_inner);
            triples[column] = inner[column] | linked_to_inner;
        }
        if large != EMPTY {
            self.largest(&large).map(|group| group.first)
        } else if triples != EMPTY {
            first(&triples)
        } else {
            first(&linked)
        }
    }

    /// The greatest of the groups that have one of `blocks`.
    fn largest(&self, blocks: &Blocks) -> Option<Group> {
        let mut largest = None;
        let mut seen = EMPTY;
        for column in self.columns() {
            while blocks[column] & !seen[column] != 0 {
                let start = 1 << top(blocks[column] & !seen[column]);
                largest = largest.max(Some(self.flood(column, start, &mut seen)));
            }
        }
        largest
    }

    /// All that is linked to the `blocks` of `column` and not yet `seen`, which it adds to `seen`.
    fn flood(&self, column: usize, mut blocks: u32, seen: &mut Blocks) -> Group {
        while self.above_or_below(column, blocks) & !blocks != 0 {
            blocks |= self.above_or_below(column, blocks);
        }
        seen[column] |= blocks;
        let first = Place { height: top(blocks), column: Reverse(column) };
        let mut group = Group { size: blocks.count_ones(), first };
        let sides = [(column - 1, self.right[column - 1]), (column + 1, self.right[column])];
        for (next_column, links) in sides {
            let reached = blocks & links & !seen[next_column];
            if reached != 0 {
                let beyond = self.flood(next_column, reached, seen);
                group.size += beyond.size;
                group.first = group.first.max(beyond.first);
            }
        }
        group
    }

    /// The blocks of `column` that are linked up or down to one of its `blocks`.
    fn above_or_below(&self, column: usize, blocks: u32) -> u32 {
        let below = self.up[column] & (blocks >> 1);
        let above = (self.up[column] & blocks) << 1;
        above | below
    }
}

/// The height of the highest of a column's `blocks`, of which there must be one.
fn top(blocks: u32) -> u32 {
    u32::BITS - 1 - blocks.leading_zeros()
}

/// The first of `blocks` in reading order.
fn first(blocks: &Blocks) -> Option<Place> {
    let heights = blocks.iter().fold(0, |all, column| all | column);
    let height = (heights != 0).then(|| top(heights))?;
    let column = blocks.iter().position(|column| column >> height != 0)?;
    Some(Place { height, column: Reverse(column) })
}

// The input reader, a copy of src/masters/reader.rs.

/// Lets `solve` answer standard input. Prints the answers, then the fault if there was one.
fn run(solve: impl FnOnce(&mut Input, &mut String) -> Result<(), String>) {
    use std::io::{ErrorKind::BrokenPipe, Write};
    // Skipping the last blank of a block reads the next, so start with a block of one blank.
    let mut input = Input { text: " ".into(), at: 0, line: 1, is_last_block: false };
    input.skip_blanks();
    let mut out = String::new();
    let solved = solve(&mut input, &mut out);
    match (solved, std::io::stdout().write_all(out.as_bytes())) {
        (Err(fault), _) => fail(&fault),
        _ if input.has_more() => fail(&input.expected("the end of the input")),
        (_, Err(error)) if error.kind() != BrokenPipe => fail(&format!("cannot write: {error}")),
        _ => {}
    }
}

fn fail(fault: &str) -> ! {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{fault}");
    std::process::exit(2)
}

/// Standard input, a block of whole lines at a time. The next word starts at byte `at`, on `line`.
struct Input {
    text: String,
    at: usize,
    line: usize,
    is_last_block: bool,
}

impl Input {
    /// From the next word to the end of the block.
    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn has_more(&self) -> bool {
        self.at < self.text.len()
    }

    /// Takes the next word, if it has `width` bytes and `parse` accepts them.
    #[inline(always)]
    fn word<T>(&mut self, width: usize, parse: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let value = parse(self.rest().get(..width)?)?;
        if let [blank @ (b' ' | b'\n'), b'!'..=b'~', ..] = self.rest()[width..] {
            // The usual case, quickly: one blank, and then a word.
            self.line += usize::from(blank == b'\n');
            self.at += width + 1;
        } else if self.text.get(self.at + width..)?.starts_with(|next| !is_blank(next)) {
            return None; // The word goes on.
        } else {
            self.at += width;
            self.skip_blanks();
        }
        Some(value)
    }

    #[allow(dead_code)]
    #[inline(always)]
    fn number(&mut self, what: &str, min: i64, max: i64) -> Result<i64, String> {
        let rest = self.rest();
        let start = usize::from(rest.starts_with(b"-"));
        let (mut end, mut size) = (start, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(end) {
            if size >= i64::MAX / 10 {
                break; // It would overflow, and is out of range already.
            }
            size = 10 * size + i64::from(digit - b'0');
            end += 1;
        }
        let number = if start == 0 { size } else { -size };
        let is_allowed = end > start && (min..=max).contains(&number);
        let taken = self.word(end, |_| is_allowed.then_some(number));
        taken.ok_or_else(|| self.expected(&format!("{what} from {min} to {max}")))
    }

    /// The fault of finding the next word where `what` should be.
    fn expected(&self, what: &str) -> String {
        let found = match self.text[self.at..].split(is_blank).next() {
            Some("") | None => "the end of the input".into(),
            Some(word) => format!("{:?}", word.chars().take(60).collect::<String>()),
        };
        format!("line {}: expected {what}, found {found}", self.line)
    }

    /// Moves to the next word. A line ends in LF, CRLF or CR.
    fn skip_blanks(&mut self) {
        let mut previous = ' ';
        while let Some(blank) = self.text[self.at..].chars().next().filter(|&it| is_blank(it)) {
            self.line += usize::from(blank == '\r' || (blank == '\n' && previous != '\r'));
            self.at += blank.len_utf8();
            previous = blank;
            if !self.has_more() && !self.is_last_block {
                self.refill().unwrap_or_else(|why| fail(&format!("line {}: {why}", self.line)));
            }
        }
    }

    /// Reads 64 KB and then the rest of that line, so that no word is cut in two.
    fn refill(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        use std::io::{BufRead, Read};
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.is_last_block = std::io::stdin().take(64 << 10).read_to_end(&mut bytes)? < 64 << 10;
        let end = if !bytes.contains(&b'\n') && bytes.contains(&b'\r') { b'\r' } else { b'\n' };
        let lines = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == end).count();
        let mut rest_of_line = std::io::stdin().lock().take(64 << 20);
        if !self.is_last_block && rest_of_line.read_until(end, &mut bytes)? == 64 << 20 {
            self.line += lines(&bytes);
            return Err("expected under 64 MB in a line, found more".into());
        }
        self.text = String::from_utf8(bytes).map_err(|error| {
            self.line += lines(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            "expected UTF-8 text, found other bytes: save the input as UTF-8"
        })?;
        self.at = 0;
        Ok(())
    }
}

/// White space, a byte-order mark or Ctrl-Z.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
}
