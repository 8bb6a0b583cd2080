//! # Unix Robots (ZOJ 3052)
//!
//! Robots step toward you, and are wrecked when they meet each other or a heap. Do you survive?
//!
//! A robot walks diagonally to one of the four axes through you, and then along it. So the plane
//! falls into four sectors, one around each axis, whose robots never meet. In one sector, call a
//! robot's distance along the axis its *ring*, the place where it joins the axis its *entry*, and
//! its diagonal its *lane*. Two lanes end at each entry, one from either side.
//!
//! ```text
//! . . . . R        R has ring 4 and entry 2.
//! . . . / .        Each tick lowers every ring by one,
//! @ . e . .        so only robots of one ring can meet.
//! ```
//!
//! 1. A heap in a lane stops all that is behind it. Sorting by lane finds those robots.
//! 2. Take the rest ring by ring, nearest first. A robot that joins the axis at or beyond the
//!    nearest heap on it is wrecked. Of a ring's other robots, the one that joins first walks on
//!    and meets the next at its entry, which makes a new nearest heap. They pair off like that, and
//!    one that is left over catches you.
//!
//! O(n log n) time and O(n) memory for n things. Caps: 100,000 robots and as many heaps,
//! coordinates within ±1,000,000,000, 64 MB in a line.

use std::cmp::Reverse;
use std::collections::HashSet;

const MAX_COUNT: i64 = 100_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

pub fn main() {
    run(|input, out| {
        let mut listed = Vec::new();
        let mut sectors: [Vec<Thing>; 4] = Default::default();
        while input.has_more() {
            let you = read_case(input, &mut listed)?;
            sectors.iter_mut().for_each(Vec::clear);
            for &Listed { place, is_heap, .. } in &listed {
                let (sector, thing) = Thing::at(place.x - you.x, place.y - you.y, is_heap);
                sectors[sector].push(thing);
            }
            sectors.iter_mut().for_each(|things| things.sort_unstable());
            // Sorting brings two things on one cell together, and only then is the line sought.
            if sectors.iter().any(|things| has_shared_cell(things)) {
                name_shared_cell(you, &listed)?;
            }
            let survives = sectors.iter().all(|things| is_safe(things));
            out.push_str(if survives { "YES\n" } else { "NO\n" });
        }
        Ok(())
    });
}

/// A robot or a heap, packed into one number that sorts by lane and then by ring.
///
/// ```text
/// |<---------------- lane ---------------->|
/// | entry (31 bits) | side of the axis (1) | ring (31) | is a heap (1) |
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Thing(u64);

impl Thing {
    /// The sector of a place, as seen from you, and the thing there.
    fn at(x: i64, y: i64, is_heap: bool) -> (usize, Thing) {
        let is_upright = y.abs() > x.abs();
        let (along, across) = if is_upright { (y, x) } else { (x, y) };
        let sector = 2 * usize::from(is_upright) + usize::from(along < 0);
        let ring = along.unsigned_abs();
        let entry = ring - across.unsigned_abs();
        let lane = (entry << 1) | u64::from(across < 0);
        (sector, Thing((lane << 32) | (ring << 1) | u64::from(is_heap)))
    }

    fn entry(self) -> u32 {
        self.lane() >> 1
    }

    fn lane(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn ring(self) -> u32 {
        (self.0 as u32) >> 1
    }

    fn is_heap(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Whether no robot among one sector's sorted `things` reaches you.
fn is_safe(things: &[Thing]) -> bool {
    // Step 1: the robots that get as far as the axis. A lane's things come nearest first.
    let mut walkers = Vec::with_capacity(things.len());
    let mut nearest_heap = u32::MAX;
    let mut blocked_lane = None;
    for &thing in things {
        let is_on_axis = thing.entry() == thing.ring();
        if thing.is_heap() && is_on_axis {
            nearest_heap = thing.ring();
            break; // All that follow enter here or beyond.
        } else if thing.is_heap() {
            blocked_lane = Some(thing.lane());
        } else if blocked_lane != Some(thing.lane()) {
            if thing.entry() == 0 {
                return false; // Its lane leads straight to you.
            }
            walkers.push(thing);
        }
    }

    // Step 2. In a ring, the robot with the farthest entry joins the axis first.
    walkers.sort_unstable_by_key(|robot| (robot.ring(), Reverse(robot.entry())));
    let mut unpaired_ring = None; // That of a robot which walks the axis, and has met none yet.
    for robot in walkers {
        if robot.entry() >= nearest_heap {
            continue; // The heap wrecks it.
        }
        match unpaired_ring {
            None => unpaired_ring = Some(robot.ring()),
            Some(ring) if ring == robot.ring() => {
                unpaired_ring = None;
                nearest_heap = robot.entry();
            }
            Some(_) => return false, // The ring before this one had a robot left over.
        }
    }
    unpaired_ring.is_none()
}

/// Whether one of the sorted `things` is on your cell (ring 0) or on another's, which is forbidden.
fn has_shared_cell(things: &[Thing]) -> bool {
    let cell = |thing: Thing| (thing.lane(), thing.ring());
    things.first().map(|first| first.ring()) == Some(0)
        || things.windows(2).any(|pair| cell(pair[0]) == cell(pair[1]))
}

/// Fails at the first place that is listed twice. Hashing is too slow to be every case's test.
fn name_shared_cell(you: Point, listed: &[Listed]) -> Result<(), String> {
    let mut taken = HashSet::from([you]);
    for &Listed { place, line, .. } in listed {
        if !taken.insert(place) {
            let Point { x, y } = place;
            return Err(format!("line {line}: expected distinct positions, found {x} {y} again"));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    x: i64,
    y: i64,
}

/// A robot or a heap as the input gives it.
struct Listed {
    place: Point,
    is_heap: bool,
    line: usize,
}

/// Fills `listed` with the robots and heaps, and returns your position.
fn read_case(input: &mut Input, listed: &mut Vec<Listed>) -> Result<Point, String> {
    let you = read_point(input)?;
    listed.clear();
    for (what, is_heap) in [("the number of robots", false), ("the number of heaps", true)] {
        for _ in 0..input.number(what, 0, MAX_COUNT)? {
            let line = input.line;
            listed.push(Listed { place: read_point(input)?, is_heap, line });
        }
    }
    Ok(you)
}

fn read_point(input: &mut Input) -> Result<Point, String> {
    let x = input.number("a coordinate x", -MAX_COORDINATE, MAX_COORDINATE)?;
    let y = input.number("a coordinate y", -MAX_COORDINATE, MAX_COORDINATE)?;
    Ok(Point { x, y })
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
