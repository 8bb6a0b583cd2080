//! Problem packages, in the legacy Kattis/ICPC format.

pub mod folder;
mod html;
mod latex;
mod mistakes;
pub mod package;
mod statement;
