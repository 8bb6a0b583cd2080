//! # Painting (ZOJ 3050)
//!
//! A pen's moves draw one seven-segment digit, at any size and in any order. Which digit?
//!
//! Record the midpoint of each inked step. Every digit inks its top row and its bottom right
//! corner, so the first and the last midpoint in reading order give the digit's place and the
//! length of its segments. Each midpoint then falls at some offset along one segment.
//!
//! ```text
//!  ─ 6 ─
//! 5     4       Keep, for each offset, the set of segments that are inked there.
//!  ─ 3 ─        Retracing a stroke changes nothing. The ink is a digit if all
//! 2     1       offsets have the same set, and that set is a digit's.
//!  ─ 0 ─
//! ```
//!
//! A point is one integer, y · 2³² + x in half steps, so a move is one addition and reading order
//! is plain `<`.
//!
//! O(n) time and memory for n letters. Caps: 1,000,000 letters in a line, 64 MB of input.

const MAX_LETTERS: usize = 1_000_000;
const DIGITS: [u8; 10] = [
    0b1110111, 0b0010010, 0b1011101, 0b1011011, 0b0111010, 0b1101011, 0b1101111, 0b1010010,
    0b1111111, 0b1111011,
];

type Point = i64;
const RIGHT: Point = 1;
const DOWN: Point = 1 << 32;

/// Half of each letter's move, or 0 if it is no move.
static HALF_STEP: [Point; 256] = {
    let mut steps = [0; 256];
    (steps[b'L' as usize], steps[b'R' as usize]) = (-RIGHT, RIGHT);
    (steps[b'U' as usize], steps[b'D' as usize]) = (-DOWN, DOWN);
    steps
};

pub fn main() {
    run(|input, out| {
        let (mut ink, mut segments) = (vec![0; MAX_LETTERS], vec![0; MAX_LETTERS]);
        while input.more() {
            let start = *input;
            let rest = &input.text[input.at..];
            let (letters, steps) = draw(&rest[..rest.len().min(MAX_LETTERS)], &mut ink);
            input.at += letters;
            if input.more_on_line() {
                return Err(input.expected("one word of U, D, L, R, u and d, 1,000,000 at most"));
            }
            let digit = recognise(&ink[..steps], &mut segments);
            out.push(digit.ok_or_else(|| start.expected("ink that forms a digit"))?);
            out.push('\n');
        }
        Ok(())
    });
}

/// Follows the pen as far as `text` has its letters, and puts the midpoints into `ink`.
/// Returns how many letters and how many midpoints there were.
fn draw(text: &[u8], ink: &mut [Point]) -> (usize, usize) {
    let (mut pen, mut steps, mut lowered) = (0, 0, true);
    for (at, &letter) in text.iter().enumerate() {
        let half_step = HALF_STEP[letter as usize];
        if half_step != 0 {
            if lowered {
                ink[steps] = 2 * pen + half_step;
                steps += 1;
            }
            pen += half_step;
        } else if letter == b'u' || letter == b'd' {
            lowered = letter == b'd';
        } else {
            return (at, steps);
        }
    }
    (text.len(), steps)
}

fn recognise(ink: &[Point], segments: &mut [u8]) -> Option<char> {
    let (mut first, mut last) = (*ink.first()?, ink[0]);
    for &midpoint in ink {
        (first, last) = (first.min(midpoint), last.max(midpoint));
    }
    // A midpoint has one odd coordinate: x on a level step, y on an upright one.
    let corner = last + if last & RIGHT == 0 { DOWN } else { RIGHT };
    let from_corner = |point: Point| ((corner - point) as u32, ((corner - point) >> 32) as u32);
    let side = (from_corner(first).1 + 1) / 4 * 2;
    let segments = segments.get_mut(..side as usize / 2).filter(|all| all.len() <= ink.len())?;
    for &midpoint in ink {
        let (segment, offset) = match from_corner(midpoint) {
            (0, y) if y < side => (1, y),
            (0, y) => (4, y - side),
            (x, 0) => (0, x),
            (x, y) if y == side => (3, x),
            (x, y) if y == 2 * side => (6, x),
            (x, y) if x == side && y < side => (2, y),
            (x, y) if x == side => (5, y - side),
            _ => return None,
        };
        *segments.get_mut(offset as usize / 2)? |= 1 << segment;
    }
    // Taking the sets leaves them empty for the next case.
    let set = *segments.first()?;
    let whole = segments.iter_mut().all(|other| std::mem::take(other) == set);
    let digit = DIGITS.iter().position(|&digit| digit == set).filter(|_| whole)?;
    Some((b'0' + (digit as u8 & 15)) as char)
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
    let mut input = Input { text: &text, at: 0 };
    let mut fault = match read {
        Err(error) => Some(format!("cannot read the input: {error}")),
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

/// From tab to space, which takes in the line ends and Ctrl-Z.
fn is_blank(byte: &u8) -> bool {
    (b'\t'..=b' ').contains(byte)
}

#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a [u8],
    at: usize,
}

impl Input<'_> {
    /// Skips blanks, and tells whether anything follows.
    fn more(&mut self) -> bool {
        while self.text.get(self.at).map_or(false, is_blank) {
            self.at += 1;
        }
        self.at < self.text.len()
    }

    /// Skips blanks, and tells whether anything follows on this line.
    fn more_on_line(&mut self) -> bool {
        loop {
            match self.text.get(self.at) {
                None | Some(b'\n' | b'\r') => return false,
                Some(byte) if is_blank(byte) => self.at += 1,
                Some(_) => return true,
            }
        }
    }

    /// The fault of finding the next word where `what` should be.
    #[cold]
    fn expected(mut self, what: &str) -> String {
        self.more();
        let word = self.text[self.at..].iter().take_while(|byte| !is_blank(byte)).take(60);
        let found = match self.text {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=127, 0, ..] | [0, 1..=127, ..] => {
                "UTF-16 text: save it as UTF-8".into()
            }
            _ if self.at == self.text.len() => "the end of the input".into(),
            _ => format!("{:?}", String::from_utf8_lossy(&word.copied().collect::<Vec<_>>())),
        };
        self.fault(what, &found)
    }

    fn fault(self, expected: &str, found: &str) -> String {
        let newline = if self.text.contains(&b'\n') { b'\n' } else { b'\r' };
        let line = self.text[..self.at].split(|&byte| byte == newline).count();
        format!("line {line}: expected {expected}, found {found}")
    }
}
