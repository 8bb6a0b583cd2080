//! All that a report needs of one game. The results file holds the same.

use crate::bots::TIMED_OUT;
use crate::formats::record;
use crate::referee::Played;
use crate::rules::{SEATS, Seat};
use crate::words;
use std::cmp::Reverse;
use std::fmt;
use std::time::Duration;
use upsolve::text::{counted, printable};

/// Stands for a line break, so that a game fits on one line of the results file.
pub const LINE_BREAK: &str = "⏎";
const CRASH_LINES: usize = 10;
const CRASH_LINE_LENGTH: usize = 200;

pub struct Summary {
    /// From 0.
    pub game: usize,
    /// Equal for games that went the same way, turn for turn.
    pub fingerprint: u64,
    pub seats: Vec<Finish>,
}

/// How one seat fared.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    pub rank: u8,
    pub score: u32,
    pub slowest_answer: Duration,
    /// On which turn and why.
    pub forfeit: Option<String>,
    /// The last lines of its standard error, if the bot crashed or ran out of time.
    pub last_words: Option<String>,
}

/// A bot's time in one seat of one game. The worse sorts first, and of two as bad the earlier.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outing {
    /// The rank and the score, or `None` for a forfeit.
    result: Option<(Reverse<u8>, u32)>,
    pub game: usize,
    pub seat: Seat,
    pub fingerprint: u64,
    pub finish: Finish,
}

impl Finish {
    pub fn is_a_crash(&self) -> bool {
        self.last_words.is_some()
            && self.forfeit.as_ref().is_some_and(|why| !why.contains(TIMED_OUT))
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.forfeit {
            Some(forfeit) => f.write_str(forfeit),
            None => write!(f, "ranked {} with {}", self.rank, counted(self.score, "point")),
        }
    }
}

impl Summary {
    pub fn new(game: usize, played: &Played) -> Summary {
        let end = played.history.latest();
        let ranking = end.ranking();
        let finish = |seat: usize| Finish {
            rank: 1 + ranking.iter().take_while(|&&ahead| ahead != seat).count() as u8,
            score: end.players[seat].score as u32,
            slowest_answer: Duration::from_micros(played.slowest_answers[seat].as_micros() as u64),
            forfeit: words::forfeit(end, seat),
            last_words: played.fell_silent[seat].then(|| last_lines(&played.logs[seat])),
        };
        let fingerprint = fingerprint(&record::write(&played.history));
        Summary { game, fingerprint, seats: (0..SEATS).map(finish).collect() }
    }

    pub fn outing(&self, seat: Seat) -> Outing {
        let finish = self.seats[seat].clone();
        let result = finish.forfeit.is_none().then_some((Reverse(finish.rank), finish.score));
        Outing { result, game: self.game, seat, fingerprint: self.fingerprint, finish }
    }
}

fn last_lines(log: &str) -> String {
    let lines: Vec<_> = log.trim_end().lines().collect();
    let last = lines[lines.len().saturating_sub(CRASH_LINES)..].iter();
    Vec::from_iter(last.map(|line| printable(line, CRASH_LINE_LENGTH))).join(LINE_BREAK)
}

/// FNV-1a. Results files hold these numbers, and std's hashes may change between its releases.
pub fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
