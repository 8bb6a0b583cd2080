//! The record of a run.

use super::limits::Limits;
use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

/// How a run ended, and what the program printed.
#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub limits: Limits,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// In bytes, where the platform can tell.
    pub peak_memory: Option<u64>,
    pub stdout: Vec<u8>,
    /// Of a long one, the first 8 MB and the last 32 KB. A crash is reported last.
    pub stderr: Vec<u8>,
}

impl Run {
    /// With no output yet. A `peak` of zero is one that is not known.
    pub(super) fn new(end: End, limits: Limits, wall: Duration, cpu: Duration, peak: u64) -> Run {
        let (stdout, stderr, peak_memory) = (Vec::new(), Vec::new(), (peak > 0).then_some(peak));
        Run { end, limits, cpu_time: cpu, wall_time: wall, peak_memory, stdout, stderr }
    }

    pub fn time_taken(&self) -> Duration {
        self.cpu_time.max(self.wall_time)
    }

    pub fn stderr_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stderr)
    }
}

/// The first cause of a program's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    OutOfMemory,
    /// We stopped it: on request, or for too much output.
    Stopped,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            End::Exited(status) if cfg!(windows) => f.write_str(&exit_on_windows(status)),
            End::Exited(status) => write!(f, "exited with status {status}"),
            End::Signalled(signal) => write!(f, "was killed by {}", signal_name(signal)),
            End::OutOfTime => write!(f, "passed the time limit"),
            End::OutOfMemory => write!(f, "passed the memory limit"),
            End::Stopped => write!(f, "was stopped"),
        }
    }
}

/// Windows has no signals. A crash is an exit with the code of its exception.
fn exit_on_windows(status: i32) -> String {
    let crash = match status as u32 {
        3 => return "exited with status 3, as an abort or a failed assert does".to_owned(),
        0x4000_0015 | 0xC000_0409 => "an abort",
        0x8000_0003 => "a breakpoint",
        0xC000_0005 => "an access violation",
        0xC000_001D => "an illegal instruction",
        0xC000_007B | 0xC000_0135 | 0xC000_0139 => "a DLL that is missing or does not fit",
        0xC000_0094 => "a division by zero",
        0xC000_0095 => "an overflow in a division",
        0xC000_00FD => "a stack overflow",
        0xC000_0374 => "a corrupted heap",
        0xC000_0000..0xC100_0000 => "an exception",
        _ => return format!("exited with status {status}"),
    };
    format!("crashed with {crash} (status {status:#X})")
}

fn signal_name(signal: i32) -> String {
    let bus_error = if cfg!(target_os = "linux") { 7 } else { 10 };
    let name = match signal {
        1 => "SIGHUP",
        2 => "SIGINT",
        3 => "SIGQUIT",
        4 => "SIGILL (illegal instruction)",
        5 => "SIGTRAP",
        6 => "SIGABRT (abort)",
        8 => "SIGFPE (arithmetic error, such as division by zero)",
        9 => "SIGKILL",
        11 => "SIGSEGV (invalid memory access)",
        13 => "SIGPIPE",
        14 => "SIGALRM",
        15 => "SIGTERM",
        24 => "SIGXCPU",
        25 => "SIGXFSZ",
        _ if signal == bus_error => "SIGBUS (invalid memory access)",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named() {
        for (status, said) in [
            (-1073741819, "crashed with an access violation (status 0xC0000005)"),
            (-1073741571, "crashed with a stack overflow (status 0xC00000FD)"),
            (-1073741676, "crashed with a division by zero (status 0xC0000094)"),
            (-1073740791, "crashed with an abort (status 0xC0000409)"),
            (-1, "exited with status -1"),
        ] {
            assert_eq!(exit_on_windows(status), said);
        }
    }
}
