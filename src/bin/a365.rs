//! # 新井字遊戲, the new tic-tac-toe (ZeroJudge a365)
//!
//! Two players take turns to remove one stone, or two that are neighbours on a line. Whoever takes
//! the last stone loses. Does the first player win?
//!
//! ```text
//!     A   B
//! C   D   E   F        A position is 12 bits, with A the lowest.
//! G   H   I   J
//!     K   L
//! ```
//!
//! There are only 4,096 positions, so all are solved before any is read. A position is won if some
//! move leads to a lost one. Few are lost, so it is cheapest to work backward: go through the
//! positions in rising order, and from each lost one put stones back and mark the result as won.
//!
//! What remains is parsing. Eight digits are read as one `u64`, and one multiplication gathers
//! their low bits into a byte.
//!
//! O(1) time per board. Caps: 1,000,000 boards in a block, 64 MB of input.

const CELLS: usize = 12;
const LINES: [&[u8]; 4] = [b"ADHK", b"BEIL", b"CDEF", b"GHIJ"];

pub fn main() {
    let wins = solve_every_position();
    run(|input, out| {
        while input.more() {
            let finished = out.len();
            for _ in 0..input.number("the number of boards", 1, 1_000_000)? {
                match input.word("a board of 0 and 1 with a stone on it", CELLS, parse_board) {
                    Ok(board) => out.push(if wins[board] { '1' } else { '0' }),
                    Err(fault) => {
                        out.truncate(finished);
                        return Err(fault);
                    }
                }
            }
            out.push('\n');
        }
        Ok(())
    });
}

/// For each position, whether the player to move wins.
fn solve_every_position() -> [bool; 1 << CELLS] {
    let stone = |cell: u8| 1 << (cell - b'A');
    let pairs = LINES.iter().flat_map(|line| line.windows(2)).map(|p| stone(p[0]) | stone(p[1]));
    let moves: Vec<usize> = (b'A'..=b'L').map(stone).chain(pairs).collect();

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

fn parse_board(digits: &[u8]) -> Option<usize> {
    // The two reads overlap in E to H, which does no harm.
    let board = eight_bits(&digits[..8])? | eight_bits(&digits[4..])? << 4;
    Some(board).filter(|&board| board != 0)
}

fn eight_bits(digits: &[u8]) -> Option<usize> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(digits);
    let bits = u64::from_le_bytes(bytes) ^ (ONES * b'0' as u64);
    // The factor's byte 7 - i moves bit 8i to bit 56 + i.
    (bits & !ONES == 0).then_some((bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize)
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
