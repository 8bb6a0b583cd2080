//! Rust.

#[allow(dead_code)]
mod manifest;
#[allow(dead_code)]
mod modules;

use super::build::{Build, Built, Failure, Made, first_that_compiles, flags, names_in, words};
use super::inputs::Inputs;
use super::language::{Language, Seeding};
use super::stack;
use crate::text::decode_lossy;
use std::fs;
use std::path::Path;

pub const RUST: Language =
    Language { extensions: &["rs"], compile, parts: modules::parts, seeding, runtime: None };

const EDITIONS: [&str; 3] = ["--edition=2021", "--edition=2024", "--edition=2015"];
const CHECKS: [&str; 4] = ["-Copt-level=1", "-g", "-Cdebug-assertions", "-Coverflow-checks"];
/// The words with which a file brings in another, or a variable.
const REACHING: [&str; 8] =
    ["mod", "include", "include_str", "include_bytes", "env", "option_env", "link", "incbin"];

fn seeding(_: &str) -> Seeding {
    Seeding {
        place: "at the start of main, and seed with it",
        line: "let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();".into(),
    }
}

fn compile(build: &Build) -> Result<Built, Failure> {
    // This also tells which toolchain rustup picks here and now.
    let version = build.run(&words(&["rustc", "-vV"])).map_err(|failure| failure.message)?;
    let mut command = words(&["rustc", "--crate-name=attempt", build.source]);
    command.extend(words(if build.options.debug { &CHECKS } else { &["-Copt-level=3"] }));
    let stack = stack::linker_flag(build.options.stack_megabytes, version.contains("-msvc"));
    command.extend(stack.map(|flag| format!("-Clink-arg={flag}")));
    command.extend(flags("RUSTFLAGS"));
    let commands = match command.iter().any(|word| word.starts_with("--edition")) {
        true => vec![command],
        false => EDITIONS.map(|edition| [command.clone(), words(&[edition])].concat()).into(),
    };
    let attempt = |index: usize| build.attempt(index, &commands[index]);
    let Made { choice, warnings } = build.cached(
        || inputs(build, &commands, &version),
        || first_that_compiles(commands.len(), attempt, |_| false),
    )?;
    let command = vec![build.program(choice)];
    Ok(Built { command, warnings, is_checked: build.options.debug, ..Built::default() })
}

fn inputs(build: &Build, commands: &[Vec<String>], version: &str) -> Option<Inputs> {
    if flags("RUSTFLAGS").iter().any(|flag| may_name_a_file(flag)) {
        return None;
    }
    let mut inputs = Inputs::default();
    inputs.add(version);
    inputs.add_program("rustc");
    inputs.add_variables(&["RUSTC_BOOTSTRAP"]);
    commands.iter().for_each(|command| inputs.add_command(command, build.folder));
    let text = decode_lossy(&inputs.add_file(Path::new(build.source))?);
    // Without one of these words a file stands alone, and rustc need not be asked.
    let reaches_out = |name: &str| REACHING.contains(&name);
    if !names_in(&text).any(reaches_out) {
        return Some(inputs);
    }
    let list = format!("{}/inputs.d", build.folder);
    let ask = words(&["--emit=dep-info", "-o", &list]);
    commands.iter().find(|command| build.run(&[command, &ask[..]].concat()).is_ok())?;
    // It has a line `FILE:` for each file, and a comment for each variable.
    for line in fs::read_to_string(&list).ok()?.lines() {
        if line.starts_with("# env-dep:") {
            inputs.add(line);
        } else if let Some(file) = line.strip_suffix(':') {
            let text = decode_lossy(&inputs.add_file(Path::new(&file.replace("\\ ", " ")))?);
            // It does not list a library.
            if ["#[link", ".incbin", ".include"].iter().any(|mark| text.contains(mark)) {
                return None;
            }
        }
    }
    Some(inputs)
}

fn may_name_a_file(flag: &str) -> bool {
    ["-L", "-l", "@", "--extern", "--sysroot"].iter().any(|start| flag.starts_with(start))
        || ["link", "profile", ".json"].iter().any(|part| flag.contains(part))
}
