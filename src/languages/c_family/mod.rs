//! C and C++, of today and of 2008.
//!
//! ```text
//! plan           the commands for one file, and the attempts with them
//! precompiled    <bits/stdc++.h>, made once
//! typos          when no older standard need be tried
//! headers        the user's own, and the bundle with them
//! compiler       what a compiler says of itself and of a file
//! families       what sets the two languages apart
//! ```

mod compiler;
mod families;
mod headers;
mod plan;
mod precompiled;
mod typos;

pub use precompiled::precompile_if_asked;

use super::language::{Language, Seeding};
use super::scan::{self, Syntax};
use families::{C_FAMILY, CPP_FAMILY};

pub const C: Language = Language {
    extensions: &["c"],
    compile: |build| plan::compile(build, &C_FAMILY),
    parts: |source| headers::parts(source, &C_FAMILY),
    seeding,
    runtime: None,
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    compile: |build| plan::compile(build, &CPP_FAMILY),
    parts: |source| headers::parts(source, &CPP_FAMILY),
    seeding,
    runtime: None,
};

fn seeding(text: &[u8]) -> Seeding {
    let words = scan::texts(&scan::tokens(text, Syntax::C));
    let is_engine = |word| ["mt19937", "mt19937_64", "default_random_engine"].contains(&word);
    let line = match words
        .windows(2)
        .find(|pair| is_engine(pair[0]) && pair[1].starts_with(char::is_alphabetic))
    {
        _ if words.iter().any(|word| word.contains("testlib")) => {
            "registerGen(argc, argv, 1);".into()
        }
        Some([_, engine]) => format!("{engine}.seed(atoi(argv[1]));"),
        _ => "srand(atoi(argv[1]));".into(),
    };
    let place = "in int main(int argc, char** argv), after any other seed \
        and before the first random number";
    Seeding { place, line }
}
