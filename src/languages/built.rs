//! What a caller asks of a build, and what it gets.

use crate::temporary::Folder;

/// How a source file is to be built.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Whether to add checks at run time.
    pub debug: bool,
    /// Whether its clocks and sources of chance are to follow [`SEED_VARIABLE`].
    pub generator: bool,
    /// The memory limit, for the platforms where the linker sets the size of the stack.
    pub stack_megabytes: Option<u64>,
}

/// In the environment of each run of a generator, in decimal.
pub const SEED_VARIABLE: &str = "UPSOLVE_SEED";

#[derive(Default)]
pub struct Built {
    /// It works from any current folder.
    pub command: Vec<String>,
    /// Variables that the command needs.
    pub environment: Vec<(String, String)>,
    /// What the compiler said.
    pub warnings: String,
    /// What else the user should know of the build, in a few words with no full stop.
    pub note: Option<String>,
    /// Whether it has checks that cost time and memory.
    pub is_checked: bool,
    /// The source's name in a crash report, if not its own.
    pub alias: Option<String>,
    /// Holds what the compiler made.
    pub folder: Option<Folder>,
}

pub struct Failure {
    pub message: String,
    /// Whether the compiler ran and refused the file. Otherwise the file is not to blame.
    pub refused: bool,
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure { message, refused: false }
    }
}

impl From<Failure> for String {
    fn from(failure: Failure) -> String {
        failure.message
    }
}
