//! # Painting (ZOJ 3050)
//!
//! A pen's moves draw one seven-segment digit, at any size and in any order. Which digit?
//!
//! Record the midpoint of each inked step. The box around them gives the digit's top left corner,
//! and every digit is two segments high. From that corner, cover it with six square tiles, each a
//! segment long. Every segment is then the top or the left edge of one tile.
//!
//! ```text
//! ┌─────┬ · · ·      A midpoint's tile and its direction tell its segment, and its place in
//! │     │            the tile tells its offset along that segment.
//! ├─────┼ · · ·
//! │     │            Keep, for each offset, the set of segments that are inked there. Retracing
//! └─────┴ · · ·      a stroke changes nothing. The ink is a digit if all offsets have the same
//! ·     ·            set, and that set is a digit's.
//! ```
//!
//! O(n) time and memory for n letters. Caps: 1,000,000 letters in a case, 64 MB in a line.

const MAX_LETTERS: usize = 1_000_000;

pub fn main() {
    run(|input, out| {
        // Memory that every case works in.
        let mut ink = Vec::new();
        let mut inked_at_offset = Vec::new();
        while input.has_more() {
            let line = input.line;
            let letters = input.rest().iter().take(MAX_LETTERS).take_while(|&&it| is_letter(it));
            let digit = input.word(letters.count(), |letters| {
                draw(letters, &mut ink);
                recognise(&ink, &mut inked_at_offset)
            });
            let what = "up to 1,000,000 letters of UDLRud that draw a digit";
            let digit = digit.ok_or_else(|| input.expected(what))?;
            if input.has_more() && input.line == line {
                return Err(input.expected("the end of the line"));
            }
            out.push(digit);
            out.push('\n');
        }
        Ok(())
    });
}

fn is_letter(byte: u8) -> bool {
    matches!(byte, b'U' | b'D' | b'L' | b'R' | b'u' | b'd')
}

/// `[x, y]`, with y growing downward. The unit is half a step, which makes a midpoint whole:
/// that of a level step has an odd x, and that of an upright step an odd y.
type Point = [i32; 2];

/// Follows the pen, and fills `ink` with the midpoints of the steps that it takes on the paper.
fn draw(letters: &[u8], ink: &mut Vec<Point>) {
    ink.clear();
    let [mut x, mut y] = [0, 0];
    let mut is_down = true;
    for &letter in letters {
        if letter.is_ascii_lowercase() {
            is_down = letter == b'd';
            continue;
        }
        let dx = i32::from(letter == b'R') - i32::from(letter == b'L');
        let dy = i32::from(letter == b'D') - i32::from(letter == b'U');
        if is_down {
            ink.push([x + dx, y + dy]);
        }
        x += 2 * dx;
        y += 2 * dy;
    }
}

/// A bit for each segment, and one for ink where no digit has any.
type Segments = u8;
const TOP: Segments = 1 << 0;
const MIDDLE: Segments = 1 << 1;
const BOTTOM: Segments = 1 << 2;
const UPPER_LEFT: Segments = 1 << 3;
const LOWER_LEFT: Segments = 1 << 4;
const UPPER_RIGHT: Segments = 1 << 5;
const LOWER_RIGHT: Segments = 1 << 6;
const STRAY: Segments = 1 << 7;

/// By a tile's row and column: its top edge and its left edge.
const EDGES: [[[Segments; 2]; 2]; 3] = [
    [[TOP, UPPER_LEFT], [STRAY, UPPER_RIGHT]],
    [[MIDDLE, LOWER_LEFT], [STRAY, LOWER_RIGHT]],
    [[BOTTOM, STRAY], [STRAY, STRAY]],
];

const LEFT: Segments = UPPER_LEFT | LOWER_LEFT;
const RIGHT: Segments = UPPER_RIGHT | LOWER_RIGHT;
const BARS: Segments = TOP | MIDDLE | BOTTOM;
const DIGITS: [Segments; 10] = [
    LEFT | RIGHT | TOP | BOTTOM,
    LEFT, // The corner is found from the ink, so a 1 stands on the left.
    BARS | UPPER_RIGHT | LOWER_LEFT,
    BARS | RIGHT,
    UPPER_LEFT | MIDDLE | RIGHT,
    BARS | UPPER_LEFT | LOWER_RIGHT,
    BARS | LEFT | LOWER_RIGHT,
    TOP | RIGHT,
    BARS | LEFT | RIGHT,
    BARS | UPPER_LEFT | RIGHT,
];

/// The digit that `ink` forms. `inked_at_offset` is only memory to work in.
fn recognise(ink: &[Point], inked_at_offset: &mut Vec<Segments>) -> Option<char> {
    // The box is rounded outward to whole steps, which are the even numbers.
    let round_down = |at: i32| at - at.rem_euclid(2);
    let left = round_down(ink.iter().map(|&[x, _]| x).min()?);
    let top = round_down(ink.iter().map(|&[_, y]| y).min()?);
    let bottom = round_down(ink.iter().map(|&[_, y]| y).max()? + 1);
    // A tile's side, in half steps like the rest.
    let side = (bottom - top) / 4 * 2;
    if side == 0 {
        return None;
    }

    inked_at_offset.clear();
    inked_at_offset.resize(side as usize / 2, 0);
    for &[x, y] in ink {
        let (x, y) = (x - left, y - top);
        let (column, row) = (x / side, y / side);
        let edges = EDGES.get(row as usize)?.get(column as usize)?;
        let (x_in_tile, y_in_tile) = (x % side, y % side);
        if x_in_tile.min(y_in_tile) != 0 {
            return None; // It is on neither edge.
        }
        let offset = x_in_tile.max(y_in_tile) / 2;
        let is_upright = y % 2 == 1;
        inked_at_offset[offset as usize] |= edges[usize::from(is_upright)];
    }

    let segments = *inked_at_offset.first()?;
    if inked_at_offset.iter().any(|&others| others != segments) {
        return None; // Some segment is inked only in part.
    }
    let digit = DIGITS.iter().position(|&digit| digit == segments)?;
    char::from_digit(digit as u32, 10)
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
