//! Sixiang's judge and bots, through their binaries. The rules are tested in the judge's folder.

#[path = "../common/mod.rs"]
mod common;

mod broken_bots;
mod commands;
mod page;
mod results;
mod sources;
mod tournament;
mod twin;
mod worst;
