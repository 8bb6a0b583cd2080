//! A program that is ready to run: a command, or a source file that we have built.

use super::attempt::{Attempt, Files};
use super::crash::Source;
use super::limits::Settings;
use super::run_folder::{Originals, RunFolder, RunFolders};
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};
use upsolve::languages::{self, Built, Failure, Options, Runtime};
use upsolve::process::launch::{Launch, Limits};
use upsolve::temporary::Folder;

/// Settings for a crash report that shows the faulty line. A leak is no fault on a judge.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub struct Program {
    launch: Launch,
    /// What its compiler said.
    pub warnings: String,
    /// Its limits, in words.
    pub allowed: String,
    /// What else its user should know of how it was built, in a few words.
    pub note: Option<String>,
    pub source: Option<Source>,
    /// Whether `--debug` would add checks to it.
    pub lacks_checks: bool,
    /// Whether its runtime alone takes more than the memory limit.
    pub cannot_fit: bool,
    files: Option<Files>,
    is_ours: bool,
    /// Made when first needed.
    run_folders: OnceLock<Result<RunFolders, String>>,
    /// Holds what the compiler made.
    _folder: Option<Folder>,
}

impl Program {
    /// One of the project's own binaries, under exactly these limits.
    pub fn ours(command: Vec<String>, limits: Limits) -> Program {
        Program {
            launch: Launch::new(command, limits),
            warnings: String::new(),
            allowed: String::new(),
            note: None,
            source: None,
            lacks_checks: false,
            cannot_fit: false,
            files: None,
            is_ours: true,
            run_folders: OnceLock::new(),
            _folder: None,
        }
    }

    /// A user's command, which must not be empty.
    pub fn from_command(command: Vec<String>, settings: Settings) -> Program {
        let runtime = languages::runtime_of(&command[0]);
        let note = settings
            .debug
            .then(|| "--debug adds no checks to a command, only to a source file".into());
        Program::under(
            settings,
            runtime,
            Built { command, note, is_checked: settings.debug, ..Built::default() },
        )
    }

    fn from_source(source: &str, settings: Settings) -> Result<Program, Failure> {
        let Settings { debug, generator, .. } = settings;
        let stack_megabytes = settings.stack(debug).map(|bytes| bytes >> 20);
        let mut built = languages::build(source, Options { debug, generator, stack_megabytes })?;
        let runtime = languages::of_source(source).and_then(|language| language.runtime.as_ref());
        let own_name = || Path::new(source).file_name().unwrap_or_default().display().to_string();
        let name = built.alias.take().unwrap_or_else(own_name);
        Ok(Program {
            source: Some(Source { path: source.into(), name }),
            lacks_checks: runtime.is_none() && !built.is_checked,
            ..Program::under(settings, runtime, built)
        })
    }

    /// Builds a source file, or takes an executable as it is.
    pub fn from_file(path: &str, settings: Settings) -> Result<Program, Failure> {
        if languages::of_source(path).is_some() {
            return Program::from_source(path, settings);
        }
        let hint = if path.contains(' ') { ". Give a file, not a command" } else { "" };
        fs::metadata(path).map_err(|error| format!("cannot open {path}: {error}{hint}"))?;
        if Path::new(path).is_dir() {
            return Err(format!(
                "expected a program, found the folder {path}. Name its source file."
            )
            .into());
        }
        languages::check_runnable(path)?;
        let command = Path::new(".").join(path).to_string_lossy().into();
        Ok(Program::from_command(vec![command], settings))
    }

    /// Compiles `text` as a file called `name`.
    pub fn from_text(name: &str, text: &str, settings: Settings) -> Result<Program, String> {
        let folder = Folder::new()?;
        let path = folder.path.join(name);
        fs::write(&path, text).map_err(|error| format!("cannot write {name}: {error}"))?;
        Ok(Program::from_source(&path.to_string_lossy(), settings)?)
    }

    fn under(settings: Settings, runtime: Option<&Runtime>, built: Built) -> Program {
        let allowance = runtime.map(|runtime| runtime.allowance);
        let allowance = allowance.or(built.is_checked.then_some(languages::DEBUG));
        let mut program = Program {
            warnings: built.warnings,
            allowed: settings.describe(allowance),
            note: built.note,
            is_ours: false,
            _folder: built.folder,
            ..Program::ours(built.command, settings.limits(allowance))
        };
        let launch = &mut program.launch;
        launch.environment.extend(built.environment);
        if let Some(Runtime { fit, least_megabytes: least, allowance, .. }) = runtime {
            fit(&mut launch.command, launch.limits);
            program.cannot_fit = launch.limits.megabytes().is_some_and(|limit| limit < *least);
            if program.cannot_fit {
                let name = allowance.name;
                program.note =
                    Some(format!("{name} alone needs about {least} MB, so raise --memory-limit"));
            }
        } else if built.is_checked {
            launch.limits.stack = settings.stack(true);
        }
        // Of two settings the later wins, so the user's own come after ours.
        launch.environment.extend(SANITIZER_OPTIONS.map(|(name, ours)| {
            (
                name.into(),
                env::var(name).map_or(ours.to_owned(), |theirs| format!("{ours}:{theirs}")),
            )
        }));
        if settings.debug {
            launch.environment.push(("RUST_BACKTRACE".into(), "1".into()));
        }
        program
    }

    /// Makes its attempts read and write these files.
    pub fn with_files(self, files: Option<Files>) -> Program {
        Program { files, ..self }
    }

    /// A folder of its own, for one run.
    pub fn folder(&self, limits: Limits) -> Result<RunFolder<'_>, String> {
        let folders = self.run_folders.get_or_init(|| {
            let source = self.source.as_ref().map(|source| &*source.path);
            let files = self.files.iter().flat_map(|files| [&*files.input, &*files.output]);
            RunFolders::new(match self.is_ours {
                true => Originals::none(),
                false => Originals::of(&self.launch.command, source, &Vec::from_iter(files)),
            })
        });
        let mut launch = Launch { limits, ..self.launch.clone() };
        // From another folder only the whole path leads to it.
        let first = Path::new(&launch.command[0]);
        if first.components().count() > 1
            && let Ok(whole) = std::path::absolute(first)
        {
            launch.command[0] = whole.to_string_lossy().into();
        }
        folders.as_ref()?.lend(launch)
    }

    /// Output past `cap` bytes ends it with `End::Stopped`. An error is our own failure.
    pub fn attempt(&self, input: &[u8], limits: Limits, cap: usize) -> Result<Attempt, String> {
        let folder = self.folder(limits)?;
        match &self.files {
            Some(files) => files.attempt(&folder, input, cap),
            None => Attempt::on_streams(&folder, input, cap),
        }
    }

    /// With the allowance for its language, if it has one.
    pub fn limits(&self) -> Limits {
        self.launch.limits
    }
}
