//! The table of languages: how a source file in each becomes a command, and what it is allowed.
//!
//! Each file imports only from those below it:
//!
//! ```text
//! c_family, rust, java, python     the rows of the table
//! language                         what a row says
//! standards                        trying older ones
//! build, built, flags              running compilers
//! cache, inputs                    keeping what they made, for as long as it holds
//! parts, scan                      the user's other files, as a program's text names them
//! ```

mod build;
mod built;
mod c_family;
mod cache;
mod flags;
mod inputs;
mod java;
mod language;
mod parts;
mod python;
mod rust;
mod scan;
mod standards;

pub use built::{Built, Failure, Options, SEED_VARIABLE};
pub use language::{Allowance, Language, Runtime, Seeding};

use crate::process::plain_path;
use crate::temporary::Folder;
use crate::term::Progress;
use crate::text::{quote, read_file_bytes};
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
    compile(of_readable(source)?, source, options, None)
}

fn compile(
    language: &Language,
    source: &str,
    options: Options,
    bundle_of: Option<&str>,
) -> Result<Built, Failure> {
    let folder = Folder::new()?;
    let mut progress = Progress::default();
    progress.show("Compiling...");
    let plain = plain_path(&folder.path.to_string_lossy());
    let built = (language.compile)(&Build { source, folder: &plain, options, bundle_of })?;
    Ok(Built { folder: Some(folder), ..built })
}

/// The program as one file that has compiled alone, and what the user should know of it.
pub fn bundle(source: &str) -> Result<(Vec<u8>, Vec<String>), String> {
    let language = of_readable(source)?;
    let mut parts = (language.parts)(source.as_ref());
    if let Some(file) = parts.needed.first().filter(|_| language.runtime.is_some()) {
        return Err(format!(
            "{source} needs {}, and only C, C++ and Rust can be bundled. Copy that code into it.",
            file.display()
        ));
    }
    let empty = Folder::new()?;
    let path = empty.path.join("bundle").with_extension(language.extensions[0]);
    let (path, mut errors) = (plain_path(&path.to_string_lossy()), String::new());
    parts.bundles.dedup();
    for text in parts.bundles {
        fs::write(&path, &text).map_err(|error| format!("cannot write {path}: {error}"))?;
        match compile(language, &path, Options::default(), Some(source)) {
            Ok(built) => return Ok((text, parts.note.into_iter().chain(built.note).collect())),
            Err(failure) if failure.refused => errors = failure.message,
            Err(failure) => return Err(failure.message),
        }
    }
    // An error of its own is best shown in the user's own lines.
    build(source, Options::default())?;
    let errors = errors.replace(&plain_path(&empty.path.to_string_lossy()), ".");
    Err(format!(
        "{source} compiles here, but not as one file without your files and flags.\n{errors}"
    ))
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

fn of_readable(source: &str) -> Result<&'static Language, String> {
    let language = of_source(source).ok_or_else(|| not_a_source(source))?;
    match fs::metadata(source) {
        Err(error) => return Err(format!("cannot open {source}: {error}")),
        Ok(found) if !found.is_file() => return Err(format!("{source} is not a file")),
        Ok(_) => {}
    }
    match read_file_bytes(source.as_ref(), parts::LARGEST_FILE)?[..] {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            Err(format!("{source} is in UTF-16, which no compiler reads. Save it as UTF-8."))
        }
        _ => Ok(language),
    }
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
    Some((of_source(source)?.seeding)(&parts::read(source.as_ref())))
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
