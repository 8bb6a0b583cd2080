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
        let (mut midpoints, mut sets) = (vec![0; MAX_LETTERS + 1], vec![0; MAX_LETTERS]);
        while input.more() {
            let start = *input;
            let (ink, letters) = draw(&input.text[input.at..], &mut midpoints);
            input.at += letters;
            if input.more_on_line() {
                return Err(input.expected("a line of up to 1,000,000 letters from UDLRud"));
            }
            let digit = ink.digit(&mut sets);
            out.push(digit.ok_or_else(move || start.expected("ink that forms a digit"))?);
            out.push('\n');
        }
        Ok(())
    });
}

struct Ink<'a> {
    midpoints: &'a [Point],
    first: Point,
    last: Point,
}

/// Follows the pen to the first byte that is not one of its letters, and counts the letters.
#[inline(never)] // Alone, its loops have the registers to themselves.
fn draw<'a>(text: &[u8], room: &'a mut [Point]) -> (Ink<'a>, usize) {
    let text = &text[..text.len().min(room.len())];
    let mut letters = text.iter().map(|&letter| (letter, HALF_STEP[letter as usize]));
    let (mut pen, mut steps, mut first, mut last) = (0, 0, Point::MAX, Point::MIN);
    'lowered: while let Some((letter, half_step)) = letters.next() {
        if half_step != 0 {
            pen += half_step;
            (room[steps], first, last) = (pen, first.min(pen), last.max(pen));
            (pen, steps) = (pen + half_step, steps + 1);
        } else if letter == b'u' {
            for (letter, half_step) in letters.by_ref() {
                match half_step {
                    0 if letter == b'd' => break,
                    0 if letter != b'u' => break 'lowered,
                    _ => pen += 2 * half_step,
                }
            }
        } else if letter != b'd' {
            break;
        }
    }
    (Ink { midpoints: &room[..steps], first, last }, text.len() - letters.len() - 1)
}

impl Ink<'_> {
    /// `sets` is all zero before, and again after a success.
    fn digit(&self, sets: &mut [u8]) -> Option<char> {
        self.midpoints.first()?;
        // A midpoint has one odd coordinate: x on a level step, y on an upright one.
        let corner = self.last + if self.last & RIGHT == 0 { DOWN } else { RIGHT };
        let from_corner = |point| ((corner - point) as u32, ((corner - point) >> 32) as u32);
        let length = (from_corner(self.first).1 + 1) / 4;
        let (side, sets) = (2 * length, sets.get_mut(..length as usize)?);
        for &midpoint in self.midpoints {
            let mut mark = |segment: u8, offset: u32| {
                sets.get_mut(offset as usize / 2).map(|set| *set |= 1 << segment)
            };
            match from_corner(midpoint) {
                (0, y) => mark(1, y).or_else(|| mark(4, y - side)),
                (x, y) if x == side => mark(2, y).or_else(|| mark(5, y - side)),
                (x, 0) => mark(0, x),
                (x, y) if y == side => mark(3, x),
                (x, y) if y == 2 * side => mark(6, x),
                _ => None,
            }?;
        }
        let set = *sets.first()?;
        let whole = sets.iter_mut().all(|other| std::mem::take(other) == set);
        let digit = DIGITS.iter().position(|&digit| digit == set).filter(|_| whole)?;
        char::from_digit(digit as u32, 10)
    }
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

    /// Skips blanks, and tells whether anything follows on this line.
    fn more_on_line(&mut self) -> bool {
        loop {
            match self.text[self.at] {
                b'\n' | b'\r' => return false,
                byte if is_blank(byte) => self.at += 1,
                _ => return self.more(),
            }
        }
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
