//! What the tools (`upsolve`, `sixiang_judge` and `castle`) share. No submission imports it.

#![deny(unsafe_code)]

pub mod args;
pub mod files;
pub mod languages;
pub mod process;
pub mod rng;
pub mod shell;
pub mod temporary;
pub mod term;
pub mod text;
