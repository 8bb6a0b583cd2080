//! # Connect Four (ZOJ 3047)
//!
//! Judge a 7 × 7 position: is it impossible, is it won, or is it won within the next two moves?
//!
//! Each player's pieces are one `u64`, with a byte to a row. The eighth bit of a row stays clear,
//! so that no line wraps round the edge.
//!
//! ```text
//! 16 17 18 19 20 21 22 (23)      A step along a line is a shift:
//!  8  9 10 11 12 13 14 (15)      1 across, 8 up, 7 and 9 on the diagonals.
//!  0  1  2  3  4  5  6  (7)
//! ```
//!
//! A few shifts then find every four at once, and a few more find every *threat*: a cell that
//! would complete a four. A move changes none of the other player's threats but the one it fills,
//! so looking two moves ahead needs no search, only masks.
//!
//! O(1) time and memory per board. Caps: 10,000,000 boards, 64 MB in a line.

/// A bit for each cell.
type Cells = u64;

const SIZE: usize = 7;
const BOTTOM_ROW: Cells = 0x7F;
const BOARD: Cells = 0x007F_7F7F_7F7F_7F7F;
const UP: u32 = 8;
const DIRECTIONS: [u32; 4] = [1, UP - 1, UP, UP + 1];

const IMPOSSIBLE: &str = "Impossible\n";
const NEITHER: &str = "Neither Wins\n";

pub fn main() {
    run(|input, out| {
        for _ in 0..input.number("the number of boards", 0, 10_000_000)? {
            let mut star = Player { pieces: 0, wins: "* Wins\n" };
            let mut nought = Player { pieces: 0, wins: "o Wins\n" };
            for _ in 0..SIZE {
                let row = input.word(SIZE, parse_row);
                let row = row.ok_or_else(|| input.expected("a row of 7 from x, * and o"))?;
                star.pieces = (star.pieces << UP) | row.stars;
                nought.pieces = (nought.pieces << UP) | row.noughts;
            }
            // The counts tell whose turn it is.
            let stars = star.pieces.count_ones();
            let noughts = nought.pieces.count_ones();
            out.push_str(if stars == noughts {
                judge(star, nought)
            } else if stars == noughts + 1 {
                judge(nought, star)
            } else {
                IMPOSSIBLE
            });
        }
        Ok(())
    });
}

struct Player {
    pieces: Cells,
    /// The verdict if they win.
    wins: &'static str,
}

/// The verdict when `last` has just moved and it is the turn of `next`.
fn judge(next: Player, last: Player) -> &'static str {
    let filled = next.pieces | last.pieces;
    let covered = filled >> UP; // The cells that have a piece above them.
    let some_piece_floats = covered & !filled != 0;
    if some_piece_floats || has_four(next.pieces) {
        return IMPOSSIBLE;
    }
    if has_four(last.pieces) {
        // The game ends at the first four, so one piece on top must have made them all.
        let just_won = each(last.pieces & !covered).any(|piece| !has_four(last.pieces & !piece));
        return if just_won { last.wins } else { IMPOSSIBLE };
    }
    // The lowest empty cell of each column.
    let moves = ((filled << UP) | BOTTOM_ROW) & !filled & BOARD;
    if threats(next.pieces) & moves != 0 {
        return next.wins;
    }
    let danger = threats(last.pieces);
    // A move takes its own cell from the other player, and opens the one above it.
    let replies_to = |played: Cells| (moves & !played) | (played << UP);
    let every_move_loses = each(moves).all(|played| danger & replies_to(played) != 0);
    if moves != 0 && every_move_loses { last.wins } else { NEITHER }
}

fn has_four(pieces: Cells) -> bool {
    DIRECTIONS.iter().any(|step| {
        let pairs = pieces & (pieces >> step);
        pairs & (pairs >> (2 * step)) != 0
    })
}

/// The cells, filled or not, where one more piece makes a four.
fn threats(pieces: Cells) -> Cells {
    let mut found = 0;
    for step in DIRECTIONS {
        // The cells that have a piece so many steps before them, or after them.
        let before = |steps: u32| pieces << (steps * step);
        let after = |steps: u32| pieces >> (steps * step);
        found |= before(1) & before(2) & (before(3) | after(1));
        found |= after(1) & after(2) & (after(3) | before(1));
    }
    found & BOARD
}

/// Each of `cells` as a mask of its own.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

struct Row {
    stars: Cells,
    noughts: Cells,
}

/// Looks each letter up, since a branch on it would be mispredicted. A letter marks the low bit of
/// one of three bytes, and each later letter shifts the marks up by one:
///
/// ```text
///  strays  noughts   stars
/// .0000000 .0000011 .0101000      the row x*x*xoo
/// ```
fn parse_row(letters: &[u8]) -> Option<Row> {
    const STAR: Cells = 1;
    const NOUGHT: Cells = 1 << 8;
    const STRAY: Cells = 1 << 16;
    static MARKS: [Cells; 256] = {
        let mut marks = [STRAY; 256];
        marks[b'*' as usize] = STAR;
        marks[b'o' as usize] = NOUGHT;
        marks[b'O' as usize] = NOUGHT;
        marks[b'x' as usize] = 0;
        marks[b'X' as usize] = 0;
        marks
    };
    let marks = letters.iter().fold(0, |marks, &letter| (marks << 1) | MARKS[letter as usize]);
    (marks < STRAY).then_some(Row { stars: marks & BOTTOM_ROW, noughts: marks >> 8 })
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
