//! GEN, which may take its seed from an argument, from standard input or from the clock.

use crate::judge::cases::FILE_CAP;
use crate::judge::{Helper, as_judged};
use upsolve::languages;
use upsolve::process::End;
use upsolve::text::read_file_bytes;

/// A generator has a fixed seed if its input changes fewer times in so many seeds. One change
/// proves nothing, since `srand(time(0))` makes one every second.
const CHANGES: usize = 3;
const SEEDS_TO_DIFFER: usize = 40;
/// Stands for the seed among GEN's arguments.
const SEED: &str = "{seed}";

/// An input, or how GEN crashed, as with `rand() % 0`. That costs only its seed.
pub type Generated = Result<Vec<u8>, String>;

pub struct Generator {
    helper: Helper,
    arguments: Vec<String>,
}

impl Generator {
    /// If `arguments` have no place for the seed, it comes last.
    pub fn new(helper: Helper, arguments: &str) -> Generator {
        let last = (!arguments.contains(SEED)).then_some(SEED);
        let arguments = arguments.split_whitespace().chain(last).map(String::from).collect();
        Generator { helper, arguments }
    }

    /// What it prints. If that is nothing, and it writes a file such as `in.txt`, that file.
    pub fn input(&self, seed: u64) -> Result<Generated, String> {
        let (seed, mut folder) = (seed.to_string(), self.helper.folder()?);
        folder.launch.command.extend(self.arguments.iter().map(|word| word.replace(SEED, &seed)));
        folder.launch.environment.push((languages::SEED_VARIABLE.into(), seed.clone()));
        let run = self.helper.run_in(&folder, format!("{seed}\n").as_bytes())?;
        let failure = || format!("with seed {seed}: {}", self.helper.blame("failed", &run));
        match run.end {
            End::Exited(0) => {}
            End::Exited(_) | End::Signalled(_) => return Ok(Err(failure())),
            _ => return Err(failure()),
        }
        let written =
            if run.stdout.trim_ascii().is_empty() { folder.written() } else { Vec::new() };
        let written = written.iter().filter(|name| !name.ends_with(".pyc"));
        Ok(Ok(as_judged(&match written.min_by_key(|name| !name.to_lowercase().contains("in")) {
            Some(file) => read_file_bytes(&folder.current.join(file), FILE_CAP)?,
            None => run.stdout,
        })))
    }

    /// Says what to change if it always crashes, or always prints the same.
    pub fn try_out(&self, seed: u64) -> Result<(), String> {
        let (mut last, mut inputs, mut changes) = (None, 0, 0);
        for turn in 0..10 * SEEDS_TO_DIFFER {
            match self.input(seed.wrapping_add(turn as u64))? {
                Ok(input) => {
                    changes += usize::from(last.is_some_and(|last| last != input));
                    (last, inputs) = (Some(input), inputs + 1);
                }
                Err(crash) if inputs == 0 && turn + 1 == SEEDS_TO_DIFFER => {
                    return Err(format!(
                        "{crash}\nSo it did with each seed from {seed} on. Its arguments are: {}. \
                        If it takes others, give them as in --gen-args \"5 {SEED} 100\".",
                        self.arguments.join(" ")
                    ));
                }
                Err(_) => {}
            }
            if changes == CHANGES {
                return Ok(());
            } else if inputs == SEEDS_TO_DIFFER {
                break;
            }
        }
        let what = match changes {
            0 if last.unwrap_or_default().trim_ascii().is_empty() => "nothing",
            0 => "the same input",
            _ => "the same few inputs",
        };
        let line = languages::seeding(&self.helper.path).filter(|_| what != "nothing");
        let line = line
            .map_or(String::new(), |it| format!(" Put this line {}:\n    {}", it.place, it.line));
        Err(format!(
            "{} printed {what} for {inputs} seeds, from seed {seed} on. It must print an input \
            that depends on its first argument, and not on the clock.{line}",
            self.helper.title
        ))
    }
}
