//! A bot that runs as a process.
//!
//! A thread talks to the bot, since that can block. The judge waits for it in short slices, and
//! between them empties the bot's standard error.

use super::log::Log;
use super::stopwatch::{SLICE, Stopwatch};
use super::tap::Tap;
use crate::formats::protocol;
use crate::rules::Reply;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use upsolve::process::launch::{Launch, Limits, Pipes, Running};
use upsolve::process::{self, End};

const START_UP: Duration = Duration::from_secs(1);
/// How long a bot may take to exit by itself once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);
/// The talking thread times each answer. The judge waits this much longer, for that thread's sake.
const THREAD_DELAY: Duration = Duration::from_millis(50);
const MAX_LINE: usize = 64 << 10;
const SIGKILL: i32 = 9;
/// How the reason for a time-out starts. Results files hold it.
pub const TIMED_OUT: &str = "no answer within";

pub struct Response {
    pub reply: Reply,
    pub time: Duration,
    /// Whether the bot ended, closed its output or ran out of time, without an answer.
    pub fell_silent: bool,
}

pub struct Program {
    /// `None` once it has been killed.
    running: Option<Running>,
    /// `None` once its input has been closed.
    turns: Option<Sender<String>>,
    lines: Receiver<(Vec<u8>, Duration)>,
    stderr: Tap,
    game_log: Log<{ 16 << 10 }>,
    turn_log: Log<{ 2 << 10 }>,
    start_up: Duration,
}

impl Program {
    pub fn start(command: &[String], greeting: String) -> io::Result<Program> {
        let (running, pipes) = Launch::new(command.into(), Limits::default()).start()?;
        Program::connect(Some(running), pipes, greeting)
    }

    fn connect(running: Option<Running>, pipes: Pipes, greeting: String) -> io::Result<Program> {
        let Pipes { stdin, stdout, stderr } = pipes;
        let (turns, turns_to_send) = mpsc::channel();
        let (lines_read, lines) = mpsc::channel();
        let talker = move || talk(stdin, stdout, &greeting, turns_to_send, lines_read);
        thread::Builder::new().spawn(talker)?;
        Ok(Program {
            running,
            turns: Some(turns),
            lines,
            stderr: Tap::new(stderr)?,
            game_log: Log::default(),
            turn_log: Log::default(),
            start_up: START_UP,
        })
    }

    pub fn ask(&mut self, turn: String, time_limit: Duration) -> Response {
        let limit = time_limit + std::mem::take(&mut self.start_up);
        let _ = self.turns.as_ref().map(|turns| turns.send(turn));
        let Some((line, time)) = self.await_line(limit) else {
            self.kill();
            let reason = format!("{TIMED_OUT} {} s", limit.as_secs_f64());
            return Response { reply: Reply::Missing(reason), time: limit, fell_silent: true };
        };
        let reply = if line.len() > MAX_LINE {
            Reply::Missing(format!("the answer is a line of more than {MAX_LINE} bytes"))
        } else if !line.is_empty() {
            protocol::reply(&line)
        } else {
            Reply::Missing(self.cause_of_silence())
        };
        Response { reply, time, fell_silent: line.is_empty() }
    }

    /// Why the bot's output has ended.
    fn cause_of_silence(&mut self) -> String {
        match (self.await_exit(), self.kill()) {
            // Our own kill cannot be told from one that came first.
            (true, Some(End::Stopped | End::Signalled(SIGKILL))) => {
                "the bot was killed without an answer, as happens when memory runs out".to_owned()
            }
            (_, Some(End::Stopped) | None) => {
                "the bot closed its output without an answer".to_owned()
            }
            (_, Some(end)) => format!("the bot {end} without an answer"),
        }
    }

    /// The bot's next line and how long it took, unless that is more than `limit`.
    fn await_line(&mut self, limit: Duration) -> Option<(Vec<u8>, Duration)> {
        let mut watch = Stopwatch::start();
        while watch.read() <= limit + THREAD_DELAY && !process::interrupted() {
            let heard = self.lines.recv_timeout(SLICE);
            self.read_stderr();
            if let Ok((line, time)) = heard {
                // The thread's clock is the finer, but it runs on while the judge is stopped.
                let time = time.min(watch.read());
                return (time <= limit).then_some((line, time));
            }
        }
        None
    }

    /// Tells whether more may come.
    fn read_stderr(&mut self) -> bool {
        let Some(bytes) = self.stderr.read() else { return false };
        self.game_log.add(&bytes);
        self.turn_log.add(&bytes);
        true
    }

    /// What is kept of the standard error that has been read since the last call.
    pub fn recent_log(&mut self) -> String {
        self.turn_log.take()
    }

    /// Gives the bot a moment to exit, and tells whether it did: its standard error then closes.
    fn await_exit(&mut self) -> bool {
        let mut watch = Stopwatch::start();
        while self.read_stderr() && watch.read() < TIME_TO_EXIT {
            thread::sleep(SLICE / 10);
        }
        !self.read_stderr()
    }

    fn kill(&mut self) -> Option<End> {
        let running = self.running.take()?;
        running.stop();
        running.finish().ok().map(|run| run.end)
    }

    /// Closes the bot's input, gives it a moment to exit, and kills what is left of it. Returns what
    /// is kept of all its standard error.
    pub fn dismiss(&mut self) -> String {
        self.turns = None;
        self.await_exit();
        self.running = None;
        self.read_stderr();
        self.game_log.take()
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::process::{Command, Stdio};

    /// Gives a script all the time it needs for a first answer, which shows that it is running, and
    /// then asks again with a short limit. Returns that reply and the script's standard error.
    fn second_reply(script: &str) -> (Reply, String) {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).stdin(Stdio::piped());
        let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let pipes = Pipes {
            stdin: child.stdin.take().unwrap(),
            stdout: child.stdout.take().unwrap(),
            stderr: child.stderr.take().unwrap(),
        };
        let mut program = Program::connect(None, pipes, String::new()).unwrap();
        let first = program.ask(String::new(), Duration::from_secs(3600)).reply;
        assert_eq!(first, Reply::Answer([0, 5, 5, 0, 0, 0, 0]));
        let second = program.ask(String::new(), Duration::from_millis(10));
        assert!(second.fell_silent, "the report shows its last words");
        child.kill().unwrap();
        child.wait().unwrap();
        (second.reply, program.dismiss())
    }

    fn timed_out() -> Reply {
        Reply::Missing("no answer within 0.01 s".to_owned())
    }

    #[test]
    fn a_later_answer_gets_no_extra_second_and_needs_its_line_end() {
        let script = r"printf '0 5 5 0 0 0 0\n0 5 5 0 0 0 0'; read -r never";
        assert_eq!(second_reply(script).0, timed_out());
    }

    #[test]
    fn an_endless_flood_of_standard_error_does_not_keep_the_judge_waiting() {
        let script = "yes | head -c 200000 >&2; echo 0 5 5 0 0 0 0; exec yes 3>&1 >&2";
        let (reply, log) = second_reply(script);
        assert_eq!(reply, timed_out());
        assert!(log.contains("bytes left out") && log.len() < 40_000);
    }
}
