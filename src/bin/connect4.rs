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
//! O(1) time and memory per board. Cap: 64 MB of input.

const SIZE: usize = 7;
const BOTTOM_ROW: u64 = 0x7F;
const BOARD: u64 = 0x007F_7F7F_7F7F_7F7F;
const UP: u32 = 8;
const DIRECTIONS: [u32; 4] = [1, UP - 1, UP, UP + 1];

pub fn main() {
    run(|input, out| {
        for _ in 0..input.number("the number of boards", 0, 10_000_000)? {
            let (mut stars, mut noughts) = (0, 0);
            for _ in 0..SIZE {
                let row = input.word("a row of x, * and o", SIZE, parse_row)?;
                stars = stars << UP | row.0;
                noughts = noughts << UP | row.1;
            }
            out.push_str(judge(stars, noughts));
        }
        Ok(())
    });
}

fn judge(stars: u64, noughts: u64) -> &'static str {
    let (star, nought) = ((stars, "* Wins\n"), (noughts, "o Wins\n"));
    let filled = stars | noughts;
    let floats = filled >> UP & !filled != 0;
    let ((next, next_wins), (last, last_wins)) =
        match stars.count_ones().checked_sub(noughts.count_ones()) {
            Some(0) if !floats => (star, nought),
            Some(1) if !floats => (nought, star),
            _ => return "Impossible\n",
        };
    if has_four(next) {
        return "Impossible\n";
    }
    if has_four(last) {
        let on_top = last & !(filled >> UP);
        let just_won = cells(on_top).any(|cell| !has_four(last ^ cell));
        return if just_won { last_wins } else { "Impossible\n" };
    }
    let moves = (filled << UP | BOTTOM_ROW) & !filled & BOARD;
    if threats(next) & moves != 0 {
        return next_wins;
    }
    let danger = threats(last);
    let loses = |cell| danger & (moves ^ cell | cell << UP) != 0;
    if moves != 0 && cells(moves).all(loses) { last_wins } else { "Neither Wins\n" }
}

fn has_four(pieces: u64) -> bool {
    DIRECTIONS.iter().any(|step| {
        let pairs = pieces & pieces >> step;
        pairs & pairs >> (2 * step) != 0
    })
}

/// The cells, filled or not, where one more piece makes a four.
fn threats(pieces: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (|n| pieces << (n * step), |n| pieces >> (n * step));
        before(1) & before(2) & (before(3) | after(1))
            | after(1) & after(2) & (after(3) | before(1))
    };
    DIRECTIONS.iter().fold(0, |found, &step| found | along(step)) & BOARD
}

/// Each cell of `set` as a mask of its own.
fn cells(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        Some(lowest).filter(|&cell| cell != 0)
    })
}

/// The row's stars and noughts. A letter sets a bit in one of three bytes: star, nought or stray.
fn parse_row(row: &[u8]) -> Option<(u64, u64)> {
    static LETTERS: [u32; 256] = {
        let mut letters = [1 << 16; 256];
        (letters[b'x' as usize], letters[b'X' as usize]) = (0, 0);
        (letters[b'o' as usize], letters[b'O' as usize]) = (1 << 8, 1 << 8);
        letters[b'*' as usize] = 1;
        letters
    };
    let bits = row.iter().fold(0, |bits, &letter| 2 * bits + LETTERS[letter as usize]) as u64;
    (bits >> 16 == 0).then_some((bits & BOTTOM_ROW, bits >> 8))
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
