//! # Unix Robots (ZOJ 3052)
//!
//! Robots step toward you, and are wrecked when they meet each other or a heap. Do you survive?
//!
//! A robot walks diagonally to one of the four axes through you, and then along it. So the plane
//! falls into four sectors that never meet. In one sector, call a robot's distance along the axis
//! its *ring*, the place where it joins the axis its *entry*, and its diagonal its *lane*.
//!
//! ```text
//!                 R        R has ring 4 and entry 2.
//!             /            Each tick lowers every ring by one,
//! you . . e . . . .        so only robots of one ring can meet.
//! ```
//!
//! 1. A heap in a lane stops all that is behind it. Sorting by lane finds those robots.
//! 2. Take the rest ring by ring, nearest first. A robot that joins the axis at or beyond the
//!    nearest heap on it is wrecked. Of a ring's other robots, the one that joins first walks on
//!    and meets the next at its entry, which makes a new nearest heap. They pair off like that, and
//!    one that is left over catches you.
//!
//! O(n log n) time and O(n) memory for n things. Caps: 100,000 robots and as many heaps,
//! coordinates within ±1,000,000,000, 64 MB of input.

use std::collections::HashSet;

const MAX_COUNT: i64 = 100_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

pub fn main() {
    run(|input, out| {
        let mut sectors: [Vec<Thing>; 4] = Default::default();
        let mut walkers = Vec::new();
        while input.more() {
            let start = *input;
            sectors.iter_mut().for_each(Vec::clear);
            read_case(input, |x, y, is_heap| {
                let (sector, thing) = Thing::at(x, y, is_heap);
                sectors[sector].push(thing);
                (x, y) != (0, 0)
            })?;
            sectors.iter_mut().for_each(|things| things.sort_unstable());
            if sectors.iter().any(|things| things.windows(2).any(|two| two[0].meets(two[1]))) {
                // Read the case again, slowly, to name the line.
                let mut taken = HashSet::new();
                read_case(&mut { start }, |x, y, _| taken.insert((x, y)))?;
            }
            let safe = sectors.iter().all(|things| is_safe(things, &mut walkers));
            out.push_str(if safe { "YES\n" } else { "NO\n" });
        }
        Ok(())
    });
}

/// A robot or a heap, packed so that things sort by lane and then by ring:
/// `entry (31 bits) | side of the axis (1) | ring (31) | is a heap (1)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Thing(u64);

impl Thing {
    /// The sector of a place, as seen from you, and the thing there.
    fn at(x: i64, y: i64, is_heap: bool) -> (usize, Thing) {
        let (axis, along, across) = if x.abs() >= y.abs() { (0, x, y) } else { (2, y, x) };
        let (ring, entry) = (along.unsigned_abs(), along.unsigned_abs() - across.unsigned_abs());
        let lane = entry << 1 | (across < 0) as u64;
        (axis + (along < 0) as usize, Thing(lane << 32 | ring << 1 | is_heap as u64))
    }

    fn entry(self) -> u32 {
        (self.0 >> 33) as u32
    }

    fn lane(self) -> u64 {
        self.0 >> 32
    }

    fn ring(self) -> u32 {
        self.0 as u32 >> 1
    }

    fn is_heap(self) -> bool {
        self.0 & 1 == 1
    }

    fn meets(self, other: Thing) -> bool {
        self.0 >> 1 == other.0 >> 1
    }
}

/// Whether no robot among one sector's sorted `things` reaches you.
fn is_safe(things: &[Thing], walkers: &mut Vec<Thing>) -> bool {
    let (mut nearest_heap, mut blocked_lane) = (u32::MAX, None);
    walkers.clear();
    for &thing in things {
        if thing.is_heap() && thing.entry() == thing.ring() {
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
    // By rising ring, and in a ring by falling entry: the order in which they join the axis.
    walkers.sort_unstable_by_key(|robot| (robot.ring() as u64) << 32 | !robot.entry() as u64);
    let mut ring_on_axis = None;
    for robot in walkers {
        match ring_on_axis {
            _ if robot.entry() >= nearest_heap => {}
            None => ring_on_axis = Some(robot.ring()),
            Some(ring) if ring == robot.ring() => {
                (ring_on_axis, nearest_heap) = (None, robot.entry())
            }
            Some(_) => return false,
        }
    }
    ring_on_axis.is_none()
}

/// Hands `place` each robot and heap, as seen from you. It tells whether that cell was free.
fn read_case(
    input: &mut Input,
    mut place: impl FnMut(i64, i64, bool) -> bool,
) -> Result<(), String> {
    let you = read_position(input)?;
    for (what, is_heap) in [("the number of robots", false), ("the number of heaps", true)] {
        for _ in 0..input.number(what, 0, MAX_COUNT)? {
            let (x, y) = read_position(input)?;
            if !place(x - you.0, y - you.1, is_heap) {
                return Err(
                    input.fault("distinct positions", &format!("{} {} again", { x }, { y }))
                );
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn read_position(input: &mut Input) -> Result<(i64, i64), String> {
    let x = input.number("a coordinate x", -MAX_COORDINATE, MAX_COORDINATE)?;
    Ok((x, input.number("a coordinate y", -MAX_COORDINATE, MAX_COORDINATE)?))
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
