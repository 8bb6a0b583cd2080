//! C and C++, of today and of 2008.
//!
//! ```text
//! plan           the commands for one file, and the attempts with them
//! precompiled    <bits/stdc++.h>, made once
//! compiler       what a compiler says of itself
//! includes       the headers that a file may use
//! dialects       the standards to try, in order
//! typos          when none need be tried
//! ```

mod compiler;
mod dialects;
mod headers;
mod includes;
mod plan;
mod precompiled;
mod typos;

pub use precompiled::precompile_if_asked;

use super::build::{Build, Built, Failure, names_in};
use super::language::{Language, Seeding};
use crate::process::plain_path;
use compiler::EVERYTHING;
use dialects::{C_FAMILY, CPP_FAMILY, Family};
use std::path::Path;

pub const C: Language = Language {
    extensions: &["c"],
    compile: |build| compile(build, &C_FAMILY),
    parts: |source| headers::parts(source, &C_FAMILY),
    seeding,
    runtime: None,
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    compile: |build| compile(build, &CPP_FAMILY),
    parts: |source| headers::parts(source, &CPP_FAMILY),
    seeding,
    runtime: None,
};

fn seeding(text: &str) -> Seeding {
    let words = Vec::from_iter(names_in(text));
    let is_engine = |word| ["mt19937", "mt19937_64", "default_random_engine"].contains(&word);
    let line = match words.windows(2).find(|pair| is_engine(pair[0])) {
        _ if words.contains(&"testlib") => "registerGen(argc, argv, 1);".into(),
        Some([_, engine]) => format!("{engine}.seed(atoi(argv[1]));"),
        _ => "srand(atoi(argv[1]));".into(),
    };
    let place = "in int main(int argc, char** argv), after any other seed \
        and before the first random number";
    Seeding { place, line }
}

/// On Windows the compiler may need another name for the file, which the user is not shown.
fn compile(build: &Build, family: &Family) -> Result<Built, Failure> {
    let plain = plain_path(build.source);
    let as_given = |said: String| said.replace(&plain, build.source);
    match plan::compile(&Build { source: &plain, ..*build }, family) {
        Ok(built) => Ok(Built {
            warnings: as_given(built.warnings),
            note: built.note.map(as_given),
            alias: Path::new(&plain).file_name().map(|name| name.to_string_lossy().into()),
            ..built
        }),
        Err(failure) => Err(Failure { message: as_given(failure.message), ..failure }),
    }
}
