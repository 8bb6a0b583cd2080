//! The limits of a run, and how they follow from the options and the language.

use std::time::Duration;
use upsolve::languages::{Allowance, DEBUG};
use upsolve::process::launch::Limits;

/// A statement's limit under this many megabytes is meant for the program's data. We measure its
/// code and its libraries too, so we add about what an empty program takes.
const TIGHT_MEGABYTES: u64 = 32;
const OWN_MEGABYTES: u64 = if cfg!(windows) { 12 } else { 4 };

/// What a program is built and run under, before its language is known.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// The problem's limits. An allowance raises them.
    pub statement_time: Duration,
    pub statement_megabytes: u64,
    /// Limits that stay as they are.
    pub given_time: Option<Duration>,
    pub given_megabytes: Option<u64>,
    /// Whether to build with checks at run time.
    pub debug: bool,
    /// Whether to build so that a seed stands for the clock.
    pub generator: bool,
}

impl Settings {
    pub fn limits(self, allowance: Option<Allowance>) -> Limits {
        let (mut time, mut megabytes) = (self.statement_time, self.statement_megabytes);
        if megabytes < TIGHT_MEGABYTES {
            megabytes += OWN_MEGABYTES;
        }
        if let Some(allowance) = allowance {
            time = Duration::from_secs((allowance.seconds)(time.as_secs_f64().ceil() as u64));
            megabytes = (allowance.megabytes)(megabytes);
        }
        Limits::new(
            self.given_time.unwrap_or(time),
            Some(self.given_megabytes.unwrap_or(megabytes)),
        )
    }

    /// The stack of a program in machine code, in bytes.
    pub fn stack(self, is_checked: bool) -> Option<u64> {
        match is_checked && self.given_megabytes.is_none() {
            // Endless recursion must overflow the stack, which shows the line, before it is an MLE.
            true => self.limits(Some(DEBUG)).memory.map(|limit| limit / 4),
            false => self.limits(None).memory,
        }
    }

    /// Such as `8 s and 576 MB for Python`.
    pub fn describe(self, allowance: Option<Allowance>) -> String {
        let limits = self.limits(allowance);
        let (seconds, megabytes) = (limits.time().as_secs_f64(), limits.megabytes().unwrap_or(0));
        match allowance.filter(|_| limits != self.limits(None)) {
            Some(Allowance { name, .. }) => {
                format!("{seconds} s and {megabytes} MB for {}", name.replace("A ", "a "))
            }
            None => format!("{seconds} s and {megabytes} MB"),
        }
    }
}
