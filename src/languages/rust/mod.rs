//! Rust.
//!
//! ```text
//! cargo       building a file that has dependencies
//! modules     the user's own, and the bundle with them
//! manifest    what a Cargo.toml says
//! ```

mod cargo;
mod manifest;
mod modules;

use super::build::Build;
use super::built::{Built, Failure};
use super::cache::Made;
use super::flags::{flags, split, stack_flag, words};
use super::inputs::{Inputs, files_in_rule};
use super::language::{Language, Seeding};
use super::parts::read;
use super::standards::{self, AS_GIVEN, Standard, first_that_compiles};
use manifest::{Library, Package};
use std::fs;

pub const RUST: Language =
    Language { extensions: &["rs"], compile, parts: modules::parts, seeding, runtime: None };

const EDITIONS: &[Standard] = &[
    Standard { name: "Rust 2021", flags: "--edition=2021" },
    Standard { name: "Rust 2024", flags: "--edition=2024" },
    Standard { name: "Rust 2015", flags: "--edition=2015" },
];
const CHECKS: &str = "-Copt-level=1 -g -Cdebug-assertions -Coverflow-checks";

fn seeding(_: &[u8]) -> Seeding {
    Seeding {
        place: "at the start of main, and seed with it",
        line: "let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();".into(),
    }
}

fn compile(build: &Build) -> Result<Built, Failure> {
    // This also tells which toolchain rustup picks here and now.
    let version = build.run(&words(&["rustc", "-vV"])).map_err(|failure| failure.message)?;
    let source = build.bundle_of.unwrap_or(build.source).as_ref();
    let package = Package::around(source).filter(|package| {
        let uses = |own: Library| modules::parts(source).files.contains(&own.source);
        !package.dependencies().is_empty() || Library::at(&package.folder).is_some_and(uses)
    });
    match package {
        None => rustc(build, &version),
        Some(package) if build.bundle_of.is_none() => cargo::compile(build, &package, &version),
        Some(package) => rustc(build, &version).or_else(|_| {
            let note =
                "it uses crates from crates.io, so it needs a judge that has them, as AtCoder does";
            Ok(Built { note: Some(note.into()), ..cargo::compile(build, &package, &version)? })
        }),
    }
}

fn rustc(build: &Build, version: &str) -> Result<Built, Failure> {
    let own_flags = if build.bundle_of.is_none() { flags("RUSTFLAGS") } else { Vec::new() };
    let mut command = words(&["rustc", "--crate-name=attempt", build.source]);
    command.extend(split(if build.options.debug { CHECKS } else { "-Copt-level=3" }));
    let stack = stack_flag(build.options.stack_megabytes, version.contains("-msvc"));
    command.extend(stack.map(|flag| format!("-Clink-arg={flag}")));
    command.extend_from_slice(&own_flags);
    let editions =
        if own_flags.iter().any(|it| it.starts_with("--edition")) { AS_GIVEN } else { EDITIONS };
    let run = |edition: &Standard, rest: &[&str]| {
        build.run(&[&command[..], &split(edition.flags), &words(rest)].concat())
    };
    let inputs = || {
        let path = build.path("rule");
        editions.iter().find(|edition| run(edition, &["--emit=dep-info", "-o", &path]).is_ok())?;
        let rule = fs::read_to_string(path).ok()?;
        let (files, mut inputs) = (files_in_rule(&rule)?, Inputs::of_compiler(&command, version));
        inputs.add_files(&files)?;
        inputs.add(Vec::from_iter(rule.lines().filter(|line| line.starts_with("# env-dep:"))));
        inputs.add((editions, std::env::var_os("RUSTC_BOOTSTRAP")));
        // It does not list a library, or what the assembler reads.
        let text = String::from_utf8_lossy(&Vec::from_iter(files.iter().flat_map(|it| read(it))))
            .into_owned();
        let reads_more = ["#[link", ".incbin", ".include "].iter().any(|mark| text.contains(mark));
        (!reads_more && !own_flags.iter().any(|flag| may_name_a_file(flag))).then_some(inputs)
    };
    let attempt = |index: usize| run(&editions[index], &["-o", &build.program(index)]);
    let Made { standard, warnings } = build.cached(
        inputs,
        || Some(Inputs::default()),
        || first_that_compiles(editions, attempt, |_| false),
    )?;
    let (command, note) = (vec![build.program(standard)], standards::note(editions, standard));
    Ok(Built { command, warnings, note, is_checked: build.options.debug, ..Built::default() })
}

fn may_name_a_file(flag: &str) -> bool {
    ["-L", "-l", "@", "--extern", "--sysroot"].iter().any(|start| flag.starts_with(start))
        || ["link", "profile", ".json"].iter().any(|part| flag.contains(part))
}
