//! Running other people's programs: limits, measurements, and nothing left behind. No sandbox.
//!
//! On Unix each program runs under a supervisor, which is the tool's own binary started again. So
//! a tool that uses this module calls [`init`] first in `main`.
//!
//! Each file imports only from those below it:
//!
//! ```text
//! launch                the one way in which a program is started
//! unix/ or windows/     the back end: `spawn`, its `Handle`, Ctrl-C and the terminal
//! watch                 when a program has passed a limit
//! record, streams       `Run` and `End`; the program's input and output
//! limits
//! ```

pub mod launch;
mod limits;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;
mod record;
mod streams;
mod watch;

pub use platform::{
    MISSING, before_exit, catch_interrupt, enable_escape_codes, init, interrupted,
    keep_from_interrupt, plain_path,
};
pub use record::End;
