//! What the user sees of a verdict, and what is saved of a failure.

pub mod explain;
mod failure;
mod lines;
pub mod save;
mod slow_case;

pub use failure::Report;
pub use lines::{cause, code, compilers_warnings, memory, row, stray_white_space, warning};
