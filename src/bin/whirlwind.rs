//! # Whirlwind (ZOJ 3054)
//!
//! You chase an enemy who is D away, and must keep them within the reach R for T1 of the T2 seconds
//! that you spin. Once, you may halve their speed for T3 seconds. Can you kill?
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
//! O(1) time and memory per case. Caps: values up to 1,000,000, 64 MB in a line.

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
            out.push_str(if chase.kills() { "yes\n" } else { "no\n" });
        }
        Ok(())
    });
}

/// Distances and speeds are doubled.
struct Chase {
    gap: i64,
    reach: i64,
    /// The seconds in reach that kill.
    needed: i64,
    /// The seconds that you spin.
    spin: i64,
    /// The seconds that they stay slowed.
    slow: i64,
    own_speed: i64,
    enemy_speed: i64,
}

impl Chase {
    fn kills(&self) -> bool {
        let Chase { gap, reach, needed, spin, slow, own_speed, enemy_speed } = *self;
        // How fast the gap grows at their full speed, and how fast it shrinks at half.
        let growth = enemy_speed - own_speed;
        let gain = own_speed - enemy_speed / 2;
        // The gap if they are slowed at once. It goes below 0 where you would have passed them.
        let gap_at = |time: i64| gap - gain * time.min(slow) + growth * (time - slow).max(0);
        if needed > spin {
            false
        } else if growth <= 0 {
            gap_at(spin - needed) <= reach
        } else if gain <= 0 {
            gap_at(needed) <= reach
        } else if gap <= reach {
            // Besides the slowed time, they run at full speed to the rim twice: while you wait, and
            // to win back what the slowing cost them.
            let won_back = reach.min(gain * slow);
            (reach - gap) + won_back >= growth * (needed - slow)
        } else {
            // They come into reach at `outside / gain`, and leave it at `slow + inside / growth`.
            let outside = gap - reach;
            let inside = reach - gap_at(slow).max(0);
            let come_in_time = outside <= gain * slow.min(spin - needed);
            // slow + inside / growth - outside / gain >= needed
            let stay_long_enough = gain * (inside + growth * (slow - needed)) >= growth * outside;
            come_in_time && stay_long_enough
        }
    }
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
