//! The table of languages: how a source file in each becomes a command, and what it is allowed.

mod build;
mod c_family;
mod cache;
mod inputs;
mod java;
mod language;
mod parts;
mod python;
mod rust;
mod scan;
mod stack;

pub use build::{Built, Failure, Options, SEED_VARIABLE, source_text};
pub use language::{Allowance, Language, Runtime, Seeding};

use crate::process::plain_path;
use crate::temporary::Folder;
use crate::term::Progress;
use crate::text::quote;
use build::Build;
use std::fs;
use std::path::{Path, PathBuf};

const ALL: [&Language; 5] =
    [&rust::RUST, &c_family::C, &c_family::CPP, &python::PYTHON, &java::JAVA];

/// Sanitizers make a program a few times slower, and hold back freed memory.
pub const DEBUG: Allowance = Allowance {
    name: "A debugging build",
    seconds: |usual| 10 * usual,
    megabytes: |usual| 4 * usual + 512,
};

/// Does the work of one of our helping processes and exits, if this process was started as one.
/// A tool that builds calls it early in `main`, after [`crate::process::init`].
pub fn init() {
    crate::temporary::init();
    c_family::precompile_if_asked();
}

/// Makes a command of a source file. It works for as long as the result lives.
pub fn build(source: &str, options: Options) -> Result<Built, Failure> {
    let language = of_source(source).ok_or_else(|| not_a_source(source))?;
    match fs::metadata(source) {
        Err(error) => return Err(format!("cannot open {source}: {error}").into()),
        Ok(found) if !found.is_file() => return Err(format!("{source} is not a file").into()),
        Ok(_) => {}
    }
    let folder = Folder::new()?;
    let mut progress = Progress::default();
    progress.show("Compiling...");
    let build = Build { source, folder: &plain_path(&folder.path.to_string_lossy()), options };
    let built = (language.compile)(&build)?;
    Ok(Built { folder: Some(folder), ..built })
}

/// The user's own files, other than the source, that a program is made of, as absolute paths.
/// It runs no compiler, and the source need not compile.
pub fn local_files(source: &str) -> Vec<PathBuf> {
    of_source(source).map_or(Vec::new(), |language| (language.parts)(source.as_ref()).files)
}

/// Whether a judge would miss any of the [`local_files`].
pub fn needs_bundle(source: &str) -> bool {
    of_source(source).is_some_and(|language| !(language.parts)(source.as_ref()).needed.is_empty())
}

/// Refuses a file that is in none of our languages, if the system cannot start it either.
pub fn check_runnable(path: &str) -> Result<(), String> {
    let is_runnable = match Path::new(path).extension().and_then(|it| it.to_str()) {
        None => true,
        // On some disks every file is executable.
        Some("go" | "kt") => false,
        Some(end) if cfg!(windows) => ["exe", "bat", "cmd", "com"].contains(&&*end.to_lowercase()),
        Some(_) => crate::files::is_executable(Path::new(path)),
    };
    if is_runnable { Ok(()) } else { Err(not_a_source(path)) }
}

fn not_a_source(path: &str) -> String {
    let example = match Path::new(path).extension().and_then(|it| it.to_str()) {
        Some("kt") => "java -jar mine.jar".into(),
        Some("js") => format!("node {path}"),
        Some("rb") => format!("ruby {path}"),
        Some("sh") => format!("sh {path}"),
        _ => "./mine".into(),
    };
    format!(
        "expected a .rs, .c, .cpp, .py or .java file, found {}.\n\
        Build a program in another language yourself, and end with -- COMMAND, as in: -- {example}",
        quote(path)
    )
}

/// The line that makes a generator take its seed from its first argument.
pub fn seeding(source: &str) -> Option<Seeding> {
    Some((of_source(source)?.seeding)(&source_text(source).unwrap_or_default()))
}

pub fn of_source(path: &str) -> Option<&'static Language> {
    let extension = Path::new(path).extension()?.to_str()?;
    let with = |extension: &str| ALL.into_iter().find(|one| one.extensions.contains(&extension));
    with(extension).or_else(|| with(&extension.to_lowercase()))
}

/// The runtime that a command's first word names, or that runs it as a script.
pub fn runtime_of(program: &str) -> Option<&'static Runtime> {
    let name = Path::new(program).file_stem()?.to_str()?;
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let mut runtimes = ALL.into_iter().filter_map(|language| language.runtime.as_ref());
    let named = runtimes.find(|runtime| runtime.commands.contains(&name));
    named.or_else(|| of_source(program)?.runtime.as_ref())
}
