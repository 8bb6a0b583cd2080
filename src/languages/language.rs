//! What a row in the table of languages says.

use super::build::Build;
use super::built::{Built, Failure};
use super::parts::Parts;
use crate::process::launch::Limits;
use std::path::Path;

pub struct Language {
    /// They match in any case, but an exact match comes first.
    pub extensions: &'static [&'static str],
    pub compile: fn(&Build) -> Result<Built, Failure>,
    /// Finds the user's other files, with no compiler.
    pub parts: fn(&Path) -> Parts,
    /// How to seed a generator with this text from its first argument.
    pub seeding: fn(&[u8]) -> Seeding,
    /// `None` for a language that compiles to machine code.
    pub runtime: Option<Runtime>,
}

/// A line for the user to paste.
pub struct Seeding {
    /// Such as `at the start of main`.
    pub place: &'static str,
    pub line: String,
}

/// An interpreter or a virtual machine.
pub struct Runtime {
    /// The names of its commands, without a version.
    pub commands: &'static [&'static str],
    pub allowance: Allowance,
    /// With less than this it cannot even start.
    pub least_megabytes: u64,
    /// Adds the options that fit a command to its limits.
    pub fit: fn(&mut Vec<String>, Limits),
}

/// More than the usual limits, for a program that is slow or large through no fault of its own.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Who gets it, such as `Java`.
    pub name: &'static str,
    pub seconds: fn(u64) -> u64,
    pub megabytes: fn(u64) -> u64,
}
