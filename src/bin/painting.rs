//! # Painting (ZOJ 3050)
//!
//! A pen's moves draw one seven-segment digit, at any size and in any order. Which digit?
//!
//! Record the midpoint of each inked step. The box around them gives the digit's top left corner,
//! and its size too, since every digit is two segments high. All ink must then lie on five *lines*:
//! three level and two upright. From the left or the top, a line's first segment is its *near* one,
//! and its second is its *far* one.
//!
//! ```text
//!   ┌─near─┐        Keep, for each distance along a line, the set of lines that are inked there.
//! near    near      Retracing a stroke changes nothing.
//!   ├─near─┤
//!  far    far       A digit has one set at all the near distances, and one at all the far ones.
//!   └─near─┘        Those two sets tell which digit it is.
//! ```
//!
//! O(n) time and memory for n letters. Caps: 1,000,000 letters in a case, 64 MB in a line.

const MAX_LETTERS: usize = 1_000_000;

pub fn main() {
    run(|input, out| {
        // Memory that every case works in.
        let mut room = vec![[0, 0]; MAX_LETTERS];
        let mut inked_at = Vec::new();
        while input.has_more() {
            let line = input.line;
            let (letters, ink) = draw(input.rest(), &mut room);
            let digit = input.word(letters, |_| recognise(ink, &mut inked_at));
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

/// `[x, y]`, with y growing downward. The unit is half a step, which makes a midpoint whole:
/// that of a level step has an odd x, and that of an upright step an odd y.
type Point = [i32; 2];

#[derive(Clone, Copy)]
struct Command {
    step: Point,
    moves: bool,
    lowers: bool,
}

/// What each letter does. It is looked up, since a branch on it would be mispredicted.
static COMMANDS: [Option<Command>; 256] = {
    let mut commands = [None; 256];
    commands[b'U' as usize] = Some(Command { step: [0, -1], moves: true, lowers: false });
    commands[b'D' as usize] = Some(Command { step: [0, 1], moves: true, lowers: false });
    commands[b'L' as usize] = Some(Command { step: [-1, 0], moves: true, lowers: false });
    commands[b'R' as usize] = Some(Command { step: [1, 0], moves: true, lowers: false });
    commands[b'u' as usize] = Some(Command { step: [0, 0], moves: false, lowers: false });
    commands[b'd' as usize] = Some(Command { step: [0, 0], moves: false, lowers: true });
    commands
};

/// Follows the commands that `text` starts with. Returns how many there are, and the midpoints of
/// the steps on the paper, which it keeps in `room`.
fn draw<'a>(text: &[u8], room: &'a mut [Point]) -> (usize, &'a [Point]) {
    let text = &text[..text.len().min(MAX_LETTERS)];
    let [mut x, mut y] = [0, 0];
    let mut is_down = true;
    let (mut letters, mut kept) = (0, 0);
    for command in text.iter().map_while(|&letter| COMMANDS[letter as usize].as_ref()) {
        let [dx, dy] = command.step;
        let inks = is_down & command.moves;
        // Every midpoint is written down. If it is no ink, the next one takes its place.
        room[kept] = [x + dx, y + dy];
        kept += usize::from(inks);
        is_down = inks | command.lowers;
        x += 2 * dx;
        y += 2 * dy;
        letters += 1;
    }
    (letters, &room[..kept])
}

/// A bit for each line, and one for ink where no digit has any.
type Lines = u8;
const TOP: Lines = 1 << 0;
const MIDDLE: Lines = 1 << 1;
const BOTTOM: Lines = 1 << 2;
const LEFT: Lines = 1 << 3;
const RIGHT: Lines = 1 << 4;
const STRAY: Lines = 1 << 5;
const BARS: Lines = TOP | MIDDLE | BOTTOM;

/// The level lines and the upright ones, a segment apart.
const LINES: [[Lines; 3]; 2] = [[TOP, MIDDLE, BOTTOM], [LEFT, RIGHT, STRAY]];

/// The lines whose near segments a digit has, and those whose far ones it has.
const DIGITS: [(char, [Lines; 2]); 10] = [
    ('0', [TOP | BOTTOM | LEFT | RIGHT, LEFT | RIGHT]),
    ('1', [LEFT, LEFT]), // The corner is found from the ink, so a 1 stands on the left.
    ('2', [BARS | RIGHT, LEFT]),
    ('3', [BARS | RIGHT, RIGHT]),
    ('4', [MIDDLE | LEFT | RIGHT, RIGHT]),
    ('5', [BARS | LEFT, RIGHT]),
    ('6', [BARS | LEFT, LEFT | RIGHT]),
    ('7', [TOP | RIGHT, RIGHT]),
    ('8', [BARS | LEFT | RIGHT, LEFT | RIGHT]),
    ('9', [BARS | LEFT | RIGHT, RIGHT]),
];

/// The digit that `ink` forms. `inked_at` is only memory to work in.
fn recognise(ink: &[Point], inked_at: &mut Vec<Lines>) -> Option<char> {
    let [mut left, mut top] = *ink.first()?;
    let mut bottom = top;
    for &[x, y] in ink {
        left = left.min(x);
        top = top.min(y);
        bottom = bottom.max(y);
    }
    // The box is rounded outward to whole steps, which are the even numbers.
    let round_down = |at: i32| at - at.rem_euclid(2);
    let (left, top, bottom) = (round_down(left), round_down(top), round_down(bottom + 1));
    let steps_per_segment = (bottom - top) as u32 / 4;
    if steps_per_segment == 0 {
        return None;
    }
    let line_to_line = 2 * steps_per_segment;

    // An entry for each whole step along a line, which is two segments long.
    inked_at.clear();
    inked_at.resize(2 * steps_per_segment as usize, 0);
    for &[x, y] in ink {
        let (x, y) = ((x - left) as u32, (y - top) as u32);
        let is_upright = y % 2 == 1;
        let (along, across) = if is_upright { (y, x) } else { (x, y) };
        if across % line_to_line != 0 {
            return None; // It lies between two lines.
        }
        let line = LINES[usize::from(is_upright)].get((across / line_to_line) as usize)?;
        *inked_at.get_mut(along as usize / 2)? |= line;
    }

    let (near, far) = inked_at.split_at(steps_per_segment as usize);
    let sets = [near[0], far[0]];
    if near.iter().zip(far).any(|(&near, &far)| [near, far] != sets) {
        return None; // Some segment is inked only in part.
    }
    DIGITS.iter().find(|&&(_, its_sets)| its_sets == sets).map(|&(digit, _)| digit)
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
