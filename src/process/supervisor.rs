//! The small process that stands between a tool and a program on Unix.
//!
//! ```text
//! tool ── socket ── supervisor ── program ── its descendants
//! ```
//!
//! It exists for two reasons. The kernel counts the memory of whoever forks a program toward that
//! program's peak, so the forking process must be small. And however the tool ends, by Ctrl-C or
//! even `kill -9`, its end of the socket closes, and the supervisor then kills what it started.
//!
//! The supervisor writes two lines: `started` or the reason why not, and then the outcome.

use super::{End, Limits, Outcome, Pipes, spawn_piped, sys, tree};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

const ARGUMENT: &str = "--internal-supervisor";
const STARTED: &str = "started";
const CHECK_EVERY: Duration = Duration::from_millis(4);

/// The tool's side.
pub struct Handle {
    supervisor: Child,
    socket: BufReader<UnixStream>,
}

pub fn spawn(command: &[String], limits: Limits) -> io::Result<(Handle, Pipes)> {
    let (ours, theirs) = UnixStream::pair()?;
    // The link still leads to this binary after a rebuild has replaced its file.
    let own =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut launch = Command::new(own);
    // One start at a time, so that no other supervisor inherits this socket. Passing it on in the
    // child instead would take a `fork`, which is far slower than std's `posix_spawn`.
    static STARTING: Mutex<()> = Mutex::new(());
    let starting = STARTING.lock();
    let descriptor = sys::pass_on(&theirs)?;
    let micros = limits.time.map_or(0, |time| time.as_micros() as u64);
    let numbers = [descriptor as u64, micros, limits.memory.unwrap_or(0)];
    // Its own process group keeps the terminal's Ctrl-C from it, so that it can clean up.
    launch.arg(ARGUMENT).args(numbers.map(|n| n.to_string())).args(command).process_group(0);
    let started = spawn_piped(&mut launch);
    drop((theirs, starting));
    let (supervisor, pipes) = started?;
    let mut handle = Handle { supervisor, socket: BufReader::new(ours) };
    match handle.line()? {
        line if line == STARTED => Ok((handle, pipes)),
        reason => Err(io::Error::other(reason)),
    }
}

impl Handle {
    pub fn stop(&self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
    }

    pub fn wait(mut self) -> io::Result<Outcome> {
        let line = self.line()?;
        decode(&line).ok_or_else(|| io::Error::other(line))
    }

    fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        match self.socket.read_line(&mut line)? {
            0 => Err(io::Error::other("the process that supervised the program was killed")),
            _ => Ok(line.trim_end().to_owned()),
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.stop();
        let _ = self.supervisor.wait();
    }
}

fn encode(outcome: Outcome) -> String {
    let (kind, number) = match outcome.end {
        End::Exited(status) => ("exited", status),
        End::Signalled(signal) => ("signalled", signal),
        End::OutOfTime => ("time", 0),
        End::OutOfMemory => ("memory", 0),
        End::Stopped => ("stopped", 0),
    };
    format!("{kind} {number} {} {}", outcome.time.as_micros(), outcome.peak_memory.unwrap_or(0))
}

fn decode(line: &str) -> Option<Outcome> {
    let [kind, number, micros, peak] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let end = match kind {
        "exited" => End::Exited(number.parse().ok()?),
        "signalled" => End::Signalled(number.parse().ok()?),
        "time" => End::OutOfTime,
        "memory" => End::OutOfMemory,
        "stopped" => End::Stopped,
        _ => return None,
    };
    let time = Duration::from_micros(micros.parse().ok()?);
    Some(Outcome { end, time, peak_memory: peak.parse().ok().filter(|&peak| peak > 0) })
}

/// The supervisor's side.
pub fn run_if_asked() {
    if std::env::args_os().nth(1).is_none_or(|first| first != ARGUMENT) {
        return;
    }
    let args = crate::args::from_env().unwrap_or_default();
    let [_, descriptor, micros, bytes, program, arguments @ ..] = &args[..] else { return };
    let Some(socket) = descriptor.parse().ok().and_then(sys::inherited_socket) else { return };
    let limit = |number: &str| number.parse().ok().filter(|&number: &u64| number > 0);
    let limits = Limits { time: limit(micros).map(Duration::from_micros), memory: limit(bytes) };
    let report = supervise(Command::new(program).args(arguments), limits, &socket);
    let line = report.map_or_else(|error| error.to_string(), encode) + "\n";
    let _ = (&socket).write_all(line.as_bytes());
    std::process::exit(0);
}

/// Why the watcher killed the program, and the most memory that it saw in use.
static KILLED_FOR: OnceLock<End> = OnceLock::new();
static SEEN_MEMORY: AtomicU64 = AtomicU64::new(0);

fn supervise(
    command: &mut Command,
    limits: Limits,
    mut socket: &UnixStream,
) -> io::Result<Outcome> {
    sys::adopt_orphans();
    sys::forbid_core_files();
    if let Some(bytes) = limits.memory {
        sys::set_stack(command, bytes);
    }
    let watched = socket.try_clone()?;
    let start = Instant::now();
    let program = command.process_group(0).spawn()?.id();
    sys::release_standard_streams();
    let _ = socket.write_all(format!("{STARTED}\n").as_bytes());
    std::thread::spawn(move || {
        KILLED_FOR.get_or_init(|| watch(watched, limits, start));
        tree::kill(program);
    });

    let ended = sys::wait_for(program);
    let (time, killed_for) = (start.elapsed(), KILLED_FOR.get().copied());
    tree::kill_and_reap(program);
    let (status, peak) = ended?;
    let peak = peak.max(SEEN_MEMORY.load(Relaxed));
    let end = match (killed_for, status.code()) {
        (Some(End::Stopped), Some(code)) => End::Exited(code),
        (Some(End::Stopped), None) if status.signal() != Some(sys::SIGKILL) => {
            End::Signalled(status.signal().unwrap_or(0))
        }
        (Some(cause), _) => cause,
        // A program can pass a limit and end between two checks.
        _ if limits.memory.is_some_and(|limit| peak > limit) => End::OutOfMemory,
        _ if limits.time.is_some_and(|limit| time > limit) => End::OutOfTime,
        (None, Some(code)) => End::Exited(code),
        (None, None) => End::Signalled(status.signal().unwrap_or(0)),
    };
    Ok(Outcome { end, time, peak_memory: Some(peak) })
}

/// Returns when the program must be killed.
fn watch(mut socket: UnixStream, limits: Limits, start: Instant) -> End {
    if limits.time.is_some() || limits.memory.is_some() {
        let _ = socket.set_read_timeout(Some(CHECK_EVERY));
    }
    loop {
        use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
        match socket.read(&mut [0]) {
            Err(error) if matches!(error.kind(), Interrupted | TimedOut | WouldBlock) => {}
            _ => return End::Stopped,
        }
        if let Some(limit) = limits.memory {
            let used = tree::resident_bytes();
            SEEN_MEMORY.fetch_max(used, Relaxed);
            if used > limit {
                return End::OutOfMemory;
            }
        }
        if limits.time.is_some_and(|limit| start.elapsed() > limit) {
            return End::OutOfTime;
        }
    }
}
