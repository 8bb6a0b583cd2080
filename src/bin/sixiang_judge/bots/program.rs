//! A bot that runs as a process.
//!
//! Threads do all that can block: one talks to the bot, and one drains its standard error. The
//! judge only ever waits on a channel, with a time limit.

use super::Response;
use super::log::Log;
use crate::formats::protocol;
use crate::rules::Reply;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use upsolve::process::{self, End, Limits, Pipes, Running};

const START_UP: Duration = Duration::from_secs(1);
/// How long a bot may take to exit by itself once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);
/// The talking thread times each answer. The judge waits this much longer, for that thread's sake.
const THREAD_DELAY: Duration = Duration::from_millis(50);
const MAX_LINE: usize = 64 << 10;

pub struct Program {
    /// `None` once it has been killed.
    running: Option<Running>,
    turns: Sender<String>,
    lines: Receiver<(Vec<u8>, Duration)>,
    log: Receiver<Log>,
    start_up: Duration,
}

impl Program {
    pub fn start(command: &[String], greeting: String) -> io::Result<Program> {
        let (running, Pipes { stdin, stdout, stderr }) =
            process::spawn(command, Limits::default())?;
        let (turns, turns_to_send) = mpsc::channel();
        let (lines_read, lines) = mpsc::channel();
        let (log_read, log) = mpsc::channel();
        let talker = move || talk(stdin, stdout, &greeting, turns_to_send, lines_read);
        thread::Builder::new().spawn(talker)?;
        thread::Builder::new().spawn(move || log_read.send(Log::read(stderr)))?;
        Ok(Program { running: Some(running), turns, lines, log, start_up: START_UP })
    }

    pub fn ask(&mut self, turn: String, time_limit: Duration) -> Response {
        let limit = time_limit + std::mem::take(&mut self.start_up);
        let _ = self.turns.send(turn);
        let heard = self.lines.recv_timeout(limit + THREAD_DELAY).ok();
        let Some((line, time)) = heard.filter(|&(_, time)| time <= limit) else {
            self.kill();
            let reason = format!("no answer within {} s", limit.as_secs_f64());
            return Response { reply: Reply::Missing(reason), time: limit };
        };
        let reply = if line.len() > MAX_LINE {
            Reply::Missing(format!("the answer is a line of more than {MAX_LINE} bytes"))
        } else if !line.is_empty() {
            protocol::reply(&line)
        } else if let Some(end @ (End::Exited(_) | End::Signalled(_))) = self.kill() {
            Reply::Missing(format!("the bot {end} without an answer"))
        } else {
            Reply::Missing("the bot closed its output without an answer".to_owned())
        };
        Response { reply, time }
    }

    fn kill(&mut self) -> Option<End> {
        let running = self.running.take()?;
        running.stop();
        running.wait().ok().map(|outcome| outcome.end)
    }

    /// Closes the bot's input, gives it a moment to exit, and kills what is left of it.
    pub fn dismiss(self) -> Log {
        drop(self.turns);
        // The log is complete when the bot's standard error closes, which is when it exits.
        let log = self.log.recv_timeout(TIME_TO_EXIT);
        drop(self.running);
        log.or_else(|_| self.log.recv_timeout(START_UP)).unwrap_or_default()
    }
}

/// Sends each turn and reads one line for it. An empty one, without `\n`, is the output's end.
fn talk(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    greeting: &str,
    turns: Receiver<String>,
    lines: Sender<(Vec<u8>, Duration)>,
) {
    // A failed write is no fault in itself: the bot may have printed its answers and left.
    let _ = stdin.write_all(greeting.as_bytes());
    let mut stdout = BufReader::new(stdout);
    for turn in turns {
        let _ = stdin.write_all(turn.as_bytes());
        let (sent, mut line) = (Instant::now(), Vec::new());
        let _ = stdout.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line);
        let _ = lines.send((line, sent.elapsed()));
    }
    drop(stdin);
    // Last words must not get the bot a broken pipe before it has saved its work.
    let _ = io::copy(&mut stdout.take(MAX_LINE as u64), &mut io::sink());
}
