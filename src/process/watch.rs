//! When a running program has passed a limit, by the same rules on every platform.

use super::limits::Limits;
use super::record::{End, Run};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_millis(4);
/// A check that was slow, as of many processes, is followed by a longer pause.
const LONGEST_PAUSE: Duration = Duration::from_millis(40);
/// How many times the wall clock's limit a program may take that only lacks a free core.
const PATIENCE: u32 = 10;
/// How many checks past that limit must find a program idle. One may meet it waiting on a pipe.
const IDLE_CHECKS: u32 = 10;

/// What a program and its descendants have taken so far. Zero stands for what is not known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// In resident bytes.
    pub peak_memory: u64,
}

/// A program and its descendants, as a platform sees them while they run.
pub trait Processes {
    /// A peak that is not above `known_peak` need not be exact.
    fn usage(&mut self, known_peak: u64) -> Usage;

    /// Whether any of them is at work, or waits only for a core or a disk.
    fn are_busy(&mut self) -> bool;
}

pub enum Event {
    /// The program has ended by itself.
    Ended,
    /// The tool wants its end.
    Stop,
}

pub struct Watch {
    limits: Limits,
    start: Instant,
    wall_time: Duration,
    usage: Usage,
    idle_checks: u32,
}

impl Watch {
    /// Starts the wall clock.
    pub fn start(limits: Limits) -> Watch {
        let (wall_time, usage) = Default::default();
        Watch { limits, start: Instant::now(), wall_time, usage, idle_checks: 0 }
    }

    /// Returns why the program must be killed, or nothing once it has ended by itself.
    pub fn follow(
        &mut self,
        events: &Receiver<Event>,
        processes: &mut impl Processes,
    ) -> Option<End> {
        let mut pause = if self.limits == Limits::default() { Duration::MAX } else { CHECK_EVERY };
        loop {
            let event = events.recv_timeout(pause);
            self.wall_time = self.start.elapsed();
            match event {
                Ok(Event::Ended) => return None,
                Ok(Event::Stop) | Err(RecvTimeoutError::Disconnected) => return Some(End::Stopped),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(end) = self.passed_limit(processes) {
                return Some(end);
            }
            pause = (2 * (self.start.elapsed() - self.wall_time)).clamp(CHECK_EVERY, LONGEST_PAUSE);
        }
    }

    fn passed_limit(&mut self, processes: &mut impl Processes) -> Option<End> {
        if self.limits.cpu.is_some() || self.limits.memory.is_some() {
            self.note(processes.usage(self.usage.peak_memory));
        }
        let is_late = |times: u32| self.limits.wall.is_some_and(|it| self.wall_time / times > it);
        self.idle_checks += u32::from(is_late(1) && !processes.are_busy());
        let has_waited = self.idle_checks >= IDLE_CHECKS || is_late(PATIENCE);
        self.excess().or(has_waited.then_some(End::OutOfTime))
    }

    pub fn note(&mut self, usage: Usage) {
        self.usage.cpu_time = self.usage.cpu_time.max(usage.cpu_time);
        self.usage.peak_memory = self.usage.peak_memory.max(usage.peak_memory);
    }

    fn excess(&self) -> Option<End> {
        let is_slow = match self.limits.cpu {
            Some(limit) => self.usage.cpu_time > limit,
            None => self.limits.wall.is_some_and(|limit| self.wall_time > limit),
        };
        match self.limits.memory.is_some_and(|limit| self.usage.peak_memory > limit) {
            true => Some(End::OutOfMemory),
            false => is_slow.then_some(End::OutOfTime),
        }
    }

    /// `end` is why the program was killed, or else how it ended by itself.
    pub fn into_record(self, end: End) -> Run {
        let end = match end {
            // A program can pass a limit and end between two checks.
            End::Exited(_) | End::Signalled(_) => self.excess().unwrap_or(end),
            _ => end,
        };
        Run::new(end, self.limits, self.wall_time, self.usage.cpu_time, self.usage.peak_memory)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Pretended {
        usage: Usage,
        busy: bool,
    }

    impl Processes for Pretended {
        fn usage(&mut self, _known_peak: u64) -> Usage {
            self.usage
        }

        fn are_busy(&mut self) -> bool {
            self.busy
        }
    }

    #[test]
    fn the_wall_clock_is_patient_only_with_a_busy_program() {
        // The limits are 2 s of CPU time, and so 6 s by the wall clock, and 64 MB.
        for (wall_seconds, cpu_millis, megabytes, busy, end) in [
            (5, 2000, 64, false, None),
            (1, 2001, 64, true, Some(End::OutOfTime)),
            (1, 2000, 65, true, Some(End::OutOfMemory)),
            (7, 0, 1, false, Some(End::OutOfTime)),
            (59, 1000, 1, true, None),
            (61, 1000, 1, true, Some(End::OutOfTime)),
        ] {
            let mut watch = Watch::start(Limits::new(Duration::from_secs(2), Some(64)));
            watch.wall_time = Duration::from_secs(wall_seconds);
            let cpu_time = Duration::from_millis(cpu_millis);
            let usage = Usage { cpu_time, peak_memory: megabytes << 20 };
            let found = (0..100).find_map(|_| watch.passed_limit(&mut Pretended { usage, busy }));
            assert_eq!(found, end, "{wall_seconds} s, {usage:?}");
        }
    }

    #[test]
    fn with_no_cpu_limit_the_wall_clock_ends_even_a_busy_program() {
        let mut watch = Watch::start(Limits { wall: Some(CHECK_EVERY), ..Limits::default() });
        let mut program = Pretended { usage: Usage::default(), busy: true };
        assert_eq!(watch.passed_limit(&mut program), None);
        watch.wall_time = 2 * CHECK_EVERY;
        assert_eq!(watch.passed_limit(&mut program), Some(End::OutOfTime));
    }
}
