//! # 新井字遊戲, the new tic-tac-toe (ZeroJudge a365)
//!
//! Two players take turns to remove one stone, or two that are neighbours on a line. Whoever takes
//! the last stone loses. Does the first player win?
//!
//! ```text
//!     A   B
//! C   D   E   F        A position is 12 bits, with A the highest,
//! G   H   I   J        so a board is its position in binary.
//!     K   L
//! ```
//!
//! There are only 4,096 positions, so all are solved before any is read. A position is won if some
//! move leads to a lost one. Few are lost, so it is cheapest to work backward: go through the
//! positions in rising order, and from each lost one put stones back and mark the result as won.
//!
//! O(1) time per board. Caps: 1,000,000 boards in a block, 64 MB in a line.

const CELLS: usize = 12;
const LINES: [&[u8]; 4] = [b"ADHK", b"BEIL", b"CDEF", b"GHIJ"];

pub fn main() {
    let wins = solve_every_position();
    run(|input, out| {
        // A block's line is printed only when it is whole.
        let mut line = String::new();
        while input.has_more() {
            // After a count that is too low comes a board, which must not pass for the next count.
            if input.rest().get(..CELLS).and_then(parse_board).is_some() {
                return Err(input.expected("the number of boards"));
            }
            line.clear();
            for _ in 0..input.number("the number of boards", 1, 1_000_000)? {
                let board = input.word(CELLS, parse_board);
                let board = board.ok_or_else(|| input.expected("12 digits 0 or 1, not all 0"))?;
                line.push(if wins[board] { '1' } else { '0' });
            }
            out.push_str(&line);
            out.push('\n');
        }
        Ok(())
    });
}

/// For each position, whether the player to move wins.
fn solve_every_position() -> [bool; 1 << CELLS] {
    let stone = |cell: u8| 1 << (b'L' - cell);
    let mut moves: Vec<usize> = (b'A'..=b'L').map(stone).collect();
    for line in LINES {
        moves.extend(line.windows(2).map(|pair| stone(pair[0]) | stone(pair[1])));
    }

    let mut wins = [false; 1 << CELLS];
    wins[0] = true; // The other player has just taken the last stone.
    for position in 1..wins.len() {
        if !wins[position] {
            for &taken in moves.iter().filter(|&&taken| position & taken == 0) {
                wins[position | taken] = true;
            }
        }
    }
    wins
}

/// The position that 12 digits stand for, if it has a stone.
fn parse_board(digits: &[u8]) -> Option<usize> {
    let mut board = 0;
    for four in digits.chunks_exact(4) {
        board = (board << 4) | parse_four([four[0], four[1], four[2], four[3]])?;
    }
    (board != 0).then_some(board)
}

/// Four binary digits at once, since reading is nearly all the work. As the bytes of one number,
/// and in base 256, they are multiplied by 8 4 2 1 as on paper:
///
/// ```text
///    d    c    b    a        The digits abcd, with the first in the lowest byte.
///  × 8    4    2    1        The highest byte of the product is 8a + 4b + 2c + d,
///                            and no byte below it is large enough to carry.
/// ```
fn parse_four(digits: [u8; 4]) -> Option<usize> {
    // `0` and `1` differ only in their lowest bit, so any other bit that is left is a fault.
    let bits = u32::from_le_bytes(digits) ^ u32::from_le_bytes(*b"0000");
    let value = bits.wrapping_mul(0x08_04_02_01) >> 24;
    (bits & !0x01_01_01_01 == 0).then_some(value as usize)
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
