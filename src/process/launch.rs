//! How a program is started, and followed to its end.

pub use super::limits::Limits;
pub use super::record::Run;
pub use super::streams::{Pipes, start_and_end};

use super::platform;
use super::record::End;
use super::streams::{Streams, nameless_file};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Stdio;
use std::thread;

/// All that it takes to start a program.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The program and its arguments. No shell reads them.
    pub command: Vec<String>,
    /// Variables to set, on top of our own environment.
    pub environment: Vec<(String, String)>,
    /// Its current folder, if not ours.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
}

impl Launch {
    pub fn new(command: Vec<String>, limits: Limits) -> Launch {
        Launch { command, environment: Vec::new(), folder: None, limits }
    }

    /// Runs it with `input` in a file, as an online judge does. Output past `output_cap` bytes
    /// ends it with [`End::Stopped`].
    pub fn run(&self, input: &[u8], output_cap: usize) -> io::Result<Run> {
        let input = nameless_file(input).map_err(|error| {
            let folder = std::env::temp_dir();
            io::Error::other(format!("cannot write its input in {}: {error}", folder.display()))
        })?;
        let (running, Streams { stdout: mut source, stderr, .. }) = self.start_on(input.into())?;
        thread::scope(|scope| {
            let stderr = scope.spawn(|| start_and_end(stderr));
            let mut stdout = Vec::new();
            source.by_ref().take((output_cap as u64).saturating_add(1)).read_to_end(&mut stdout)?;
            let flooded = stdout.len() > output_cap;
            if flooded {
                running.stop();
            }
            let run = running.finish()?;
            let end = if flooded { End::Stopped } else { run.end };
            Ok(Run { end, stdout, stderr: stderr.join().unwrap_or_default(), ..run })
        })
    }

    /// Starts it with pipes, for a conversation. [`Running::finish`] then gives its [`Run`].
    pub fn start(&self) -> io::Result<(Running, Pipes)> {
        let (running, Streams { stdin, stdout, stderr }) = self.start_on(Stdio::piped())?;
        Ok((running, Pipes { stdin: stdin.expect("it is piped"), stdout, stderr }))
    }

    fn start_on(&self, stdin: Stdio) -> io::Result<(Running, Streams)> {
        if self.command.is_empty() {
            return Err(io::Error::other("the command is empty"));
        }
        let (handle, streams) = platform::spawn(&self.command, self.limits, |command| {
            command.envs(self.environment.iter().cloned());
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        })?;
        Ok((Running(handle), streams))
    }
}

/// A started program. Dropping it kills the program and its descendants, and waits for that.
pub struct Running(platform::Handle);

impl Running {
    /// Asks for the program's end and returns at once. Its pipes then close.
    pub fn stop(&self) {
        self.0.stop();
    }

    /// Waits until the program has ended and its descendants are gone. The record lacks what went
    /// through the pipes.
    pub fn finish(self) -> io::Result<Run> {
        self.0.wait()
    }
}
