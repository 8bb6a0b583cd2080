//! Running compilers.

use super::built::{Failure, Options};
use super::cache::{Cache, Made};
use super::inputs::Inputs;
use crate::process::End;
use crate::process::launch::{Launch, Limits};
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;
use std::{env, fs, thread};

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// What a compiler says when the fault is its own or the machine's.
const MISHAPS: [&str; 4] =
    ["internal compiler error", "Killed signal", "No space left on device", "error: linker `"];
/// They lead a compiler to files that a judge does not have.
const LOCAL_VARIABLES: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "RUSTFLAGS"];

/// A source file to compile, and a folder of ours for all that comes of it.
#[derive(Clone, Copy, Default)]
pub struct Build<'a> {
    pub source: &'a str,
    pub folder: &'a str,
    pub options: Options,
    /// The user's file, if `source` is its bundle and is to see none of the user's others.
    pub bundle_of: Option<&'a str>,
}

/// The end of a compiler's run: what it printed, which is warnings if it succeeded.
pub type Said = Result<String, Failure>;

/// Gives a file the name that the user knows it by.
pub fn renamed(said: Said, ours: &str, theirs: &str) -> Said {
    let said = said.map_err(|it| Failure { message: it.message.replace(ours, theirs), ..it })?;
    Ok(said.replace(ours, theirs))
}

impl Build<'_> {
    /// A path in our folder.
    pub fn path(&self, name: &str) -> String {
        format!("{}{MAIN_SEPARATOR}{name}", self.folder)
    }

    /// Writes a file in our folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> Result<String, String> {
        let path = self.path(name);
        let folder = Path::new(&path).parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| format!("cannot write {path}: {error}"))?;
        Ok(path)
    }

    pub fn run(&self, command: &[String]) -> Said {
        self.run_in(None, COMPILE_TIME, command)
    }

    pub fn run_in(&self, folder: Option<&Path>, time: Duration, command: &[String]) -> Said {
        let mut launch =
            Launch::new(command.into(), Limits { wall: Some(time), ..Limits::default() });
        launch.folder = folder.map(Path::to_owned);
        // Its temporary files then go with our folder, even after Ctrl-C.
        launch
            .environment
            .extend(["TMPDIR", "TMP", "TEMP"].map(|it| (it.into(), self.folder.into())));
        if self.bundle_of.is_some() {
            launch.environment.extend(LOCAL_VARIABLES.map(|name| (name.into(), String::new())));
        }
        let cannot_start =
            |error| format!("cannot start {}: {error}. Is it installed?", command[0]);
        let run = launch.run(b"", 64 << 20).map_err(cannot_start)?;
        let said =
            String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).replace("\r\n", "\n");
        match run.end {
            End::Exited(0) => Ok(said),
            end => Err(Failure {
                message: format!("compilation failed: {} {end}\n{}", command[0], said.trim_end()),
                refused: matches!(end, End::Exited(_))
                    && !MISHAPS.iter().any(|it| said.contains(it)),
            }),
        }
    }

    pub fn cache(&self) -> Option<Cache> {
        Cache::open(self.folder.as_ref())
    }

    /// Where a compiler puts what is to be kept.
    pub fn products(&self) -> String {
        self.path("made")
    }

    /// The executable in one of the standards that are tried.
    pub fn program(&self, standard: usize) -> String {
        format!("{}{MAIN_SEPARATOR}attempt{standard}{}", self.products(), env::consts::EXE_SUFFIX)
    }

    /// Fills the folder of [`products`](Self::products) from the cache, or else by `compile`.
    /// `inputs` and `slow_inputs` give `None` if they cannot name them all, and the cache is then
    /// left alone. A new text need not wait for the slow ones.
    pub fn cached(
        &self,
        inputs: impl Fn() -> Option<Inputs>,
        slow_inputs: impl Fn() -> Option<Inputs> + Sync,
        compile: impl FnOnce() -> Result<Made, Failure>,
    ) -> Result<Made, Failure> {
        let products = self.products();
        fs::create_dir_all(&products).map_err(|error| format!("no temporary folder: {error}"))?;
        let cache = self.cache().filter(|_| self.bundle_of.is_none());
        let Some((cache, before)) = cache.and_then(|cache| Some((cache, inputs()?))) else {
            return compile();
        };
        if let Some(made) =
            cache.load(before.key(), || Some(slow_inputs()?.key()), products.as_ref())
        {
            return Ok(made);
        }
        let (made, slow) = thread::scope(|scope| {
            let slow = scope.spawn(&slow_inputs);
            (compile(), slow.join().ok().flatten())
        });
        let made = made?;
        // Of a file that was edited meanwhile, nobody knows which text the compiler read.
        if inputs().is_some_and(|after| after.key_with_dates() == before.key_with_dates())
            && let Some((slow, after)) = slow.zip(slow_inputs())
            && after.key_with_dates() == slow.key_with_dates()
        {
            cache.store(before.key(), slow.key(), &made, products.as_ref());
        }
        Ok(made)
    }
}
