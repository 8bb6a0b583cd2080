//! The options that the commands share.

use crate::formats::{self, map};
use crate::maps::{self, MapChoice};
use crate::referee::Conditions;
use std::path::Path;
use std::time::Duration;
use upsolve::args::Args;
use upsolve::text;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);

/// Parses a command's arguments. What follows `--` counts as words.
pub fn parse(raw: &[String], valued: &[&str], flags: &[&str]) -> Result<Args, String> {
    let mut args = Args::parse(raw, valued, flags)?;
    args.words.extend(args.after_dashes.take().unwrap_or_default());
    Ok(args)
}

/// Parses the options of a command that plays, and those in `more`.
pub fn parse_for_games(raw: &[String], more: &[&str]) -> Result<Args, String> {
    let shared = ["--seed", "--map", "--time-limit", "--record", "--html"];
    parse(raw, &[more, &shared].concat(), &["--random-map"])
}

pub fn seed(args: &Args) -> Result<Option<u64>, String> {
    args.number("--seed", 0..=u64::MAX)
}

pub fn conditions(args: &Args) -> Result<Conditions, String> {
    let map = match (args.text("--map"), args.flag("--random-map")) {
        (Some(_), true) => return Err("give --map or --random-map, not both".to_owned()),
        (Some(path), false) => MapChoice::Fixed(read_file(path, map::read)?.into()),
        (None, true) => MapChoice::Random,
        (None, false) => MapChoice::Fixed(maps::default().into()),
    };
    Ok(Conditions { map, time_limit: args.seconds("--time-limit")?.unwrap_or(DEFAULT_TIME_LIMIT) })
}

/// The arguments that give a replay the same [`conditions`], and the results to compare with.
pub fn for_a_replay(args: &Args) -> Vec<&str> {
    let valued = ["--map", "--time-limit", "--results"].map(|name| Some([name, args.text(name)?]));
    let flag = args.flag("--random-map").then_some("--random-map");
    valued.into_iter().flatten().flatten().chain(flag).collect()
}

pub fn read_file<T>(path: &str, read: fn(&str) -> Result<T, text::LineError>) -> Result<T, String> {
    let text = text::read_file(Path::new(path), formats::MAX_BYTES)?;
    read(&text).map_err(|error| format!("{path}: {error}"))
}
