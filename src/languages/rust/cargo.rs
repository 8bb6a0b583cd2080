//! Building a file with its package's dependencies.
//!
//! Cargo would write in the user's folder, and builds only the files that are a package's targets.
//! So it gets a package of ours, in the cache, with the user's dependencies and the file as its one
//! binary. All of the user's packages share it, so a crate is built once, not for each contest.

use super::manifest::{Library, Package, dependency_in, toml_path};
use super::modules::files_of;
use crate::languages::build::{Build, renamed};
use crate::languages::built::{Built, Failure};
use crate::languages::flags::{stack_flag, words};
use crate::languages::inputs::Inputs;
use crate::languages::parts::real;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

const NAME: &str = "upsolve-attempt";
/// The first build may have dozens of crates to fetch and compile.
const TIME: Duration = Duration::from_secs(30 * 60);

/// `version` is what rustc says of itself.
pub fn compile(build: &Build, package: &Package, version: &str) -> Result<Built, Failure> {
    let home = build.cache().map(|cache| cache.folder.join("cargo"));
    let (home, _lock) = (home.into_iter().chain([build.path("cargo").into()]))
        .find_map(|home: PathBuf| lock(&home).ok().map(|lock| (home, lock)))
        .ok_or("no temporary folder for cargo".to_owned())?;
    let cannot_write = |error| format!("cannot write in {}: {error}", home.display());
    let source = real(build.source.as_ref());
    fs::write(home.join("Cargo.toml"), manifest(build, package, &source)).map_err(cannot_write)?;
    if let Ok(versions) = fs::read(package.root.join("Cargo.lock")) {
        fs::write(home.join("Cargo.lock"), versions).map_err(cannot_write)?;
    }

    // The user's settings could move the binary, unless we name its folder and its platform.
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
    let (profile, folder) =
        if build.options.debug { ("dev", "debug") } else { ("release", "release") };
    let (ours, target) =
        (format!("{}/Cargo.toml", home.display()), format!("{}/target", home.display()));
    let common = ["--quiet", "--color=never", "--manifest-path", &ours, "--target-dir", &target];
    let cargo = |verb: &str, rest: &[&str]| {
        let command = [&["cargo", verb, "--target", host, "--profile", profile], &common[..], rest];
        // Cargo and rustup find the user's settings from the current folder.
        build.run_in(Some(&package.folder), TIME, &words(&command.concat()))
    };

    // Cargo goes by dates, and misses a file that was replaced by an older one.
    let mut crates = vec![(NAME.to_owned(), source.clone())];
    if build.bundle_of.is_none() {
        add_libraries(package.libraries(), &mut crates);
        add_libraries(package.patches().chain(Library::at(&package.folder)), &mut crates);
    }
    for (name, root) in crates {
        let (record, mut inputs) = (home.join(format!("{name}.{profile}.seen")), Inputs::default());
        let now = files_of(&root).and_then(|files| inputs.add_files(&files));
        let now = now.map(|()| inputs.key_with_dates().to_string());
        if now.is_none() || fs::read_to_string(&record).ok() != now {
            // This fails for an optional library that is off, and then no record is made.
            let is_clean = cargo("clean", &["--package", &name]).is_ok();
            fs::write(record, now.filter(|_| is_clean).unwrap_or_default())
                .map_err(cannot_write)?;
        }
    }

    let stack = stack_flag(build.options.stack_megabytes, host.ends_with("-msvc"));
    let stack = stack.map(|flag| format!("-Clink-arg={flag}"));
    let said = cargo("rustc", &Vec::from_iter(stack.iter().flat_map(|flag| ["--", flag])));
    let warnings =
        renamed(said, &source.to_string_lossy(), build.source).map_err(|failure| Failure {
            refused: failure.refused && failure.message.contains("could not compile"),
            ..failure
        })?;
    let program = build.path(&format!("attempt{EXE_SUFFIX}"));
    fs::copy(format!("{target}/{host}/{folder}/{NAME}{EXE_SUFFIX}"), &program)
        .map_err(|error| format!("cannot copy what cargo has built: {error}"))?;
    Ok(Built {
        command: vec![program],
        warnings,
        is_checked: build.options.debug,
        ..Built::default()
    })
}

/// Waits for any other build in `home`, as cargo itself would.
fn lock(home: &Path) -> std::io::Result<File> {
    fs::create_dir_all(home)?;
    let file = File::create(home.join("lock"))?;
    file.lock().map(|()| file)
}

/// Adds the package's name and the root file of each, and of those that it needs.
fn add_libraries(
    libraries: impl IntoIterator<Item = Library>,
    crates: &mut Vec<(String, PathBuf)>,
) {
    for Library { package, source, .. } in libraries {
        if !crates.iter().any(|(_, known)| *known == source) {
            crates.push((package.name(), source));
            add_libraries(package.libraries(), crates);
        }
    }
}

/// A bundle gets only the dependencies that a judge may have: those from crates.io.
fn manifest(build: &Build, package: &Package, source: &Path) -> String {
    let is_bundle = build.bundle_of.is_some();
    let is_local = |name| ["path", "git"].iter().any(|field| package.field(name, field).is_some());
    let own = package.settings.iter().filter(|(key, _)| match dependency_in(key) {
        Some((name, _)) => !(is_bundle && is_local(name)),
        None => key.starts_with("package.edition") || !is_bundle && key.starts_with("features."),
    });
    let shared = package.root_settings.iter().filter(|(key, _)| {
        ["workspace.package.edition", "workspace.dependencies."]
            .iter()
            .any(|it| key.starts_with(it))
            || !is_bundle && key.starts_with("patch.")
    });
    let mut text = format!(
        "package.name = '{NAME}'\npackage.version = '0.0.0'\nworkspace.members = []\n\
        bin = [{{ name = '{NAME}', path = {} }}]\n\
        profile.dev = {{ opt-level = 1, incremental = false }}\n",
        toml_path(source)
    );
    for (key, value) in own.chain(shared).filter(|(_, value)| !value.is_empty()) {
        text += &format!("{key} = {value}\n");
    }
    if !is_bundle && Library::at(&package.folder).is_some() {
        text +=
            &format!("dependencies.'{}'.path = {}\n", package.name(), toml_path(&package.folder));
    }
    text
}
