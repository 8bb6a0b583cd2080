//! # Whirlwind (ZOJ 3054)
//!
//! You chase an enemy, and must keep them within reach for T1 of the T2 seconds that you spin.
//! Once, you may halve their speed for T3 seconds. Can you kill?
//!
//! Follow the gap between you. It changes at one rate while they are slowed and at another while
//! they are not, and the signs of the two rates tell when to slow them.
//!
//! - The gap never grows: slow them at once. They must be in reach T1 before the spin ends.
//! - It never shrinks: slow them at once. They must still be in reach at time T1.
//! - It shrinks only while they are slowed. If they start out of reach, slow them at once. If not,
//!   wait until they are on the rim, so that the least of the gain is lost to a gap of zero.
//!
//! ```text
//! gap
//!  R ┤    /\      /       In reach: the wait, the T3 seconds,
//!  D ┤  /    \  /         and the time that they need to get out again.
//!  0 ┼─────────────── time
//! ```
//!
//! Ties are common, so nothing is divided: distances are doubled, which makes half a speed whole,
//! and each comparison of times is multiplied through by its speeds.
//!
//! O(1) time and memory per case. Caps: values up to 1,000,000, 64 MB of input.

const MAX_VALUE: i64 = 1_000_000;

pub fn main() {
    run(|input, out| {
        for _ in 0..input.number("the number of cases", 0, 10_000_000)? {
            let chase = Chase {
                gap: 2 * input.number("the distance D", 0, MAX_VALUE)?,
                reach: 2 * input.number("the reach R", 0, MAX_VALUE)?,
                needed: input.number("the time T1", 1, MAX_VALUE)?,
                spin: input.number("the time T2", 0, MAX_VALUE)?,
                slow: input.number("the time T3", 0, MAX_VALUE)?,
                own_speed: 2 * input.number("the speed V1", 0, MAX_VALUE)?,
                enemy_speed: 2 * input.number("the speed V2", 0, MAX_VALUE)?,
            };
            if chase.kills() { out.push_str("yes\n") } else { out.push_str("no\n") }
        }
        Ok(())
    });
}

/// Distances and speeds are doubled.
struct Chase {
    gap: i64,
    reach: i64,
    needed: i64,
    spin: i64,
    slow: i64,
    own_speed: i64,
    enemy_speed: i64,
}

impl Chase {
    fn kills(&self) -> bool {
        let Chase { gap, reach, needed, spin, slow, own_speed, enemy_speed } = *self;
        // How fast the gap grows at their full speed, and how fast it shrinks at half.
        let (growth, gain) = (enemy_speed - own_speed, own_speed - enemy_speed / 2);
        let gap_at = |time: i64| gap - gain * time.min(slow) + growth * (time - slow).max(0);
        if needed > spin {
            false
        } else if growth <= 0 {
            gap_at(spin - needed) <= reach
        } else if gain <= 0 {
            gap_at(needed) <= reach
        } else if gap <= reach {
            // Besides the slowed time: the wait for the rim, and the regaining of what they lost.
            reach - gap + reach.min(gain * slow) >= growth * (needed - slow)
        } else {
            // They come into reach at `outside / gain`, and leave it at `slow + inside / growth`.
            let (outside, inside) = (gap - reach, reach - gap_at(slow).max(0));
            outside <= gain * slow.min(spin - needed)
                && gain * (inside + growth * (slow - needed)) >= growth * outside
        }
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
