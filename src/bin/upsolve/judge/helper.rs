//! A program that the user brings to stand for a part of the problem, such as GEN or CHECKER.

use super::attempt::{Attempt, Files};
use super::limits::Settings;
use super::program::Program;
use super::run_folder::RunFolder;
use super::verdict::ending;
use std::time::Duration;
use upsolve::process::End;
use upsolve::process::launch::Run;
use upsolve::text::printable;

/// The most that a helper may print, or a program whose answer's length is not known.
pub const OUTPUT_CAP: usize = 32 << 20;
const LEAST_TIME: Duration = Duration::from_secs(20);
const LEAST_MEGABYTES: u64 = 2560;

pub struct Helper {
    /// Such as `REF`.
    pub role: &'static str,
    pub path: String,
    /// Such as `REF (slow.py)`.
    pub title: String,
    program: Program,
}

impl Helper {
    /// It gets ten times the limits of the program under test, which are `settings`.
    pub fn new(role: &'static str, path: &str, settings: Settings) -> Result<Helper, String> {
        let limits = settings.limits(None);
        let settings = Settings {
            given_time: Some(LEAST_TIME.max(10 * limits.time())),
            given_megabytes: limits.megabytes().map(|limit| LEAST_MEGABYTES.max(10 * limit)),
            generator: settings.generator,
            ..Settings::default()
        };
        let program = Program::from_file(path, settings)
            .map_err(|error| format!("{role}: {}", error.message))?;
        let title = format!("{role} ({})", printable(path, 200));
        Ok(Helper { role, path: path.into(), title, program })
    }

    pub fn with_files(self, files: Option<Files>) -> Helper {
        let files = files.map(|files| Files { are_optional: true, ..files });
        Helper { program: self.program.with_files(files), ..self }
    }

    /// A folder of its own, for one run.
    pub fn folder(&self) -> Result<RunFolder<'_>, String> {
        self.program.folder(self.program.limits())
    }

    pub fn run_in(&self, folder: &RunFolder, input: &[u8]) -> Result<Run, String> {
        folder.run(input, OUTPUT_CAP).map_err(|error| self.cannot_run(&error))
    }

    /// Its attempt at `input` as a solution, if that ends well within its limit and `time`.
    pub fn answer(&self, input: &[u8], time: Option<Duration>) -> Result<Attempt, String> {
        let limits = self.program.limits().hurried(time.unwrap_or(Duration::MAX));
        let attempt = self.program.attempt(input, limits, OUTPUT_CAP);
        let attempt = attempt.map_err(|error| self.cannot_run(&error))?;
        if attempt.has_ended_well() {
            return Ok(attempt);
        }
        let is_slow = attempt.run.end == End::OutOfTime && time.is_none();
        let advice = attempt.advice.or(is_slow.then(|| "It needs smaller inputs.".into()));
        let advice = advice.map_or(String::new(), |advice| format!("\n{advice}"));
        Err(self.blame("failed", &attempt.run) + &advice)
    }

    fn cannot_run(&self, error: &str) -> String {
        format!("{} failed: {error}", self.title)
    }

    /// Says that it `did` something, how it ended, and its last words.
    pub fn blame(&self, did: &str, run: &Run) -> String {
        let how = match run.end {
            End::Stopped => format!("printed more than {} MB", OUTPUT_CAP >> 20),
            _ => ending(run),
        };
        let stderr = run.stderr_text();
        let said: Vec<&str> = stderr.trim_end().lines().collect();
        let last_words = said[said.len().saturating_sub(10)..].iter();
        let last_words = last_words.map(|line| format!("\n    {}", printable(line, 300)));
        format!("{} {did}: it {how}{}", self.title, String::from_iter(last_words))
    }
}
