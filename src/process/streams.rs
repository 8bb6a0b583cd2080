//! A program's input and output.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const STDERR_START: usize = 8 << 20;
const STDERR_END: usize = 32 << 10;

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// [`Pipes`], of a program whose input may be a file.
pub struct Streams {
    pub stdin: Option<ChildStdin>,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Streams {
    pub fn take_from(child: &mut Child) -> Streams {
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        Streams { stdin: child.stdin.take(), stdout, stderr }
    }
}

/// A file with `contents`, open for reading. It is removed at once, so no crash leaves it behind.
pub fn nameless_file(contents: &[u8]) -> io::Result<File> {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    loop {
        let name = format!("upsolve-input-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let path = std::env::temp_dir().join(name);
        let mut writer = match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        let reader = File::open(&path);
        fs::remove_file(&path)?;
        return writer.write_all(contents).and(reader);
    }
}

/// Reads `source` to its end, and keeps the first 8 MB and the last 32 KB.
pub fn start_and_end(mut source: impl Read) -> Vec<u8> {
    let mut read = |size: usize| {
        let mut bytes = Vec::new();
        let _ = source.by_ref().take(size as u64).read_to_end(&mut bytes);
        bytes
    };
    let (start, mut end) = (read(STDERR_START), Vec::new());
    loop {
        match read(STDERR_END) {
            more if more.is_empty() => return [start, end].concat(),
            more => end.extend(more),
        }
        end.drain(..end.len().saturating_sub(STDERR_END));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_first_and_last_words() {
        let kept = start_and_end(format!("hello{}farewell", "x".repeat(9 << 20)).as_bytes());
        assert!(
            kept.len() == 8224 << 10 && kept.starts_with(b"hello") && kept.ends_with(b"farewell")
        );
    }
}
