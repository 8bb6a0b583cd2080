//! Two programs that talk. We pass their words on, so we know what was said and who ended first.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;
use upsolve::process::End;
use upsolve::process::launch::{Launch, Run, start_and_end};

/// An interactor that rejects often says so first, and the program may crash on that before the
/// interactor has ended. So after a crash it gets this long to end without noticing the crash.
const GRACE: Duration = Duration::from_millis(500);
/// A program that goes on talking to nobody finds its output closed after this many bytes.
const MOST_UNHEARD: usize = 64 << 10;
const KEPT_LINES: usize = 12;
const KEPT_BYTES_OF_A_LINE: usize = 200;

pub struct Conversation {
    pub program: Run,
    /// `None` if the program failed while the interactor still waited for it.
    pub interactor: Option<Run>,
    /// Each says who spoke.
    pub last_lines: String,
}

pub fn hold(program: &Launch, interactor: &Launch) -> io::Result<Conversation> {
    let (jury, jury_pipes) = interactor.start()?;
    let (player, player_pipes) = program.start()?;
    let (log, (jury_ended, jury_has_ended)) = (Mutex::new(Log::default()), mpsc::channel());
    let (program, interactor) = thread::scope(|scope| {
        let player_errors = scope.spawn(|| start_and_end(player_pipes.stderr));
        let jury_errors = scope.spawn(|| start_and_end(jury_pipes.stderr));
        let questions = scope
            .spawn(|| relay("program", player_pipes.stdout, jury_pipes.stdin, MOST_UNHEARD, &log));
        scope.spawn(|| {
            let _still_open =
                relay("judge", jury_pipes.stdout, player_pipes.stdin, usize::MAX, &log);
            let _ = jury_ended.send(());
        });
        let program = player.finish()?;
        let has_a_say = program.end == End::Exited(0) || jury_has_ended.recv_timeout(GRACE).is_ok();
        if !has_a_say {
            jury.stop();
        }
        // Only now does the interactor's input end.
        drop(questions.join());
        let interactor = jury.finish()?;
        let interactor = Run { stderr: jury_errors.join().unwrap_or_default(), ..interactor };
        let program = Run { stderr: player_errors.join().unwrap_or_default(), ..program };
        io::Result::Ok((program, has_a_say.then_some(interactor)))
    })?;
    let last_lines = log.into_inner().unwrap_or_default().text();
    Ok(Conversation { program, interactor, last_lines })
}

/// Passes on all that `speaker` says, and returns the listener's input, still open.
fn relay(
    speaker: &'static str,
    mut from: ChildStdout,
    mut to: ChildStdin,
    most_unheard: usize,
    log: &Mutex<Log>,
) -> ChildStdin {
    let (mut buffer, mut unheard) = ([0; 16 << 10], 0);
    while unheard <= most_unheard
        && let Ok(length @ 1..) = from.read(&mut buffer)
    {
        // What nobody heard would push the end of the conversation out of the log.
        if unheard == 0
            && let Ok(mut log) = log.lock()
        {
            log.add(speaker, &buffer[..length]);
        }
        if to.write_all(&buffer[..length]).is_err() {
            unheard += length;
        }
    }
    to
}

/// The starts of the last lines, each with its speaker.
#[derive(Default)]
struct Log(Vec<(&'static str, Vec<u8>)>);

impl Log {
    fn add(&mut self, speaker: &'static str, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let open = self.0.pop_if(|(last, line)| *last == speaker && !line.ends_with(b"\n"));
            let mut line = open.map_or(Vec::new(), |(_, line)| line);
            line.extend(piece);
            line.truncate(KEPT_BYTES_OF_A_LINE);
            if piece.ends_with(b"\n") && !line.ends_with(b"\n") {
                line.extend(b"...\n");
            }
            self.0.push((speaker, line));
        }
        self.0.drain(..self.0.len().saturating_sub(KEPT_LINES));
    }

    fn text(&self) -> String {
        let line = |(speaker, line): &(&str, Vec<u8>)| {
            format!("{speaker:>7}: {}\n", String::from_utf8_lossy(line).trim_end())
        };
        self.0.iter().map(line).collect()
    }
}
