//! A program's attempt at one input, through its standard streams or through files.

use super::run_folder::RunFolder;
use super::test::as_judged;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use upsolve::process::End;
use upsolve::process::launch::Run;
use upsolve::text::{printable, quote};

/// How Python and Java say that a file or a module is not there.
const NOT_FOUND: [&str; 3] = ["FileNotFound", "NoSuchFile", "ModuleNotFound"];

#[derive(Clone)]
pub struct Attempt {
    pub run: Run,
    /// What it printed or wrote.
    pub output: Vec<u8>,
    /// What to do, if it seems to use other files than the judge does.
    pub advice: Option<String>,
}

impl Attempt {
    /// Output past `cap` bytes ends it with `End::Stopped`.
    pub fn on_streams(folder: &RunFolder, input: &[u8], cap: usize) -> Result<Attempt, String> {
        let run = folder.run(input, cap)?;
        let output = as_judged(&run.stdout);
        let is_silent = output.trim_ascii().is_empty();
        let written = if is_silent { folder.written() } else { Vec::new() };
        let written = written.iter().min_by_key(|name| !name.to_lowercase().contains("out"));
        let lacks_a_file = (is_silent || run.end != End::Exited(0))
            && NOT_FOUND.iter().any(|sign| run.stderr_text().contains(sign));
        let advice = match written.map(|name| printable(name, 100)) {
            Some(name) => Some(format!(
                "It printed nothing, and wrote the file {name}. If the problem uses files, add \
                --files {},{name}",
                input_name_for(&name)
            )),
            None if lacks_a_file => Some(
                "It runs on copies of the nearest files, without the cases. If the problem uses \
                files, add --files IN,OUT"
                    .into(),
            ),
            None => None,
        };
        Ok(Attempt { run, output, advice })
    }

    /// Otherwise its output is not worth a look.
    pub fn has_ended_well(&self) -> bool {
        self.run.end == End::Exited(0)
    }
}

/// What a program that writes the file `output` probably reads.
fn input_name_for(output: &str) -> String {
    let pairs =
        [(".out", ".in"), (".OUT", ".IN"), ("output", "input"), ("OUTPUT", "INPUT"), ("out", "in")];
    let pair = pairs.into_iter().find(|(part, _)| output.contains(part));
    pair.map_or("IN".to_owned(), |(part, other)| output.replacen(part, other, 1))
}

/// The files that stand for standard input and output, as in `cow.in,cow.out`.
#[derive(Clone)]
pub struct Files {
    pub input: String,
    pub output: String,
    /// Whether the standard streams work too. A slow solution is often written for those.
    pub are_optional: bool,
}

/// In place of a name, for a problem that uses only one file.
const STREAM: &str = "-";

impl Files {
    pub fn parse(text: &str) -> Result<Files, String> {
        let is_plain = |name: &str| {
            Path::new(name).file_name().is_some_and(|it| it == name) && !name.contains(',')
        };
        match text.split_once(',').map(|(input, output)| (input.trim(), output.trim())) {
            Some((input, output)) if is_plain(input) && is_plain(output) && input != output => {
                Ok(Files { input: input.into(), output: output.into(), are_optional: false })
            }
            _ => Err(format!(
                "expected two names with no folder, such as cow.in,cow.out, found {}",
                quote(text)
            )),
        }
    }

    /// An output past `cap` bytes counts as stopped.
    pub fn attempt(&self, folder: &RunFolder, input: &[u8], cap: usize) -> Result<Attempt, String> {
        let on_stdin = if self.are_optional || self.input == STREAM { input } else { b"" };
        fs::write(folder.current.join(&self.input), input)
            .map_err(|error| format!("cannot write {}: {error}", self.input))?;
        if self.output == STREAM {
            return Attempt::on_streams(folder, on_stdin, cap);
        }
        // Standard output is only for debugging, so much more of it is no fault.
        let mut run = folder.run(on_stdin, cap.max(1 << 20))?;
        let mut written = Vec::new();
        let file = File::open(folder.current.join(&self.output));
        if file.and_then(|file| file.take(cap as u64 + 1).read_to_end(&mut written)).is_err() {
            let output = if self.are_optional { as_judged(&run.stdout) } else { Vec::new() };
            let advice = output.is_empty().then(|| format!("It wrote no file {}.", self.output));
            return Ok(Attempt { run, output, advice });
        }
        if written.len() > cap {
            run.end = End::Stopped;
        }
        Ok(Attempt { run, output: as_judged(&written), advice: None })
    }
}
