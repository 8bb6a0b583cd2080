//! Command-line arguments: `--name VALUE`, `--name=VALUE`, flags, words, and what follows `--`.

use crate::text::quote;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

/// The program's arguments, without its own name.
pub fn from_env() -> Result<Vec<String>, String> {
    let not_utf8 = |arg| format!("expected an argument in UTF-8, found {arg:?}");
    std::env::args_os().skip(1).map(|arg| arg.into_string().map_err(not_utf8)).collect()
}

/// Whether `-h` or `--help` stands before any `--`.
pub fn wants_help(raw: &[String]) -> bool {
    raw.iter().take_while(|arg| *arg != "--").any(|arg| arg == "-h" || arg == "--help")
}

/// The message for a mistyped name: `unknown problem "pokr". The problems are: ...`.
pub fn unknown(what: &str, found: &str, names: &[&str]) -> String {
    match names {
        [] => format!("unknown {what} {}. There are no {what}s here.", quote(found)),
        _ => format!("unknown {what} {}. The {what}s are: {}", quote(found), names.join(", ")),
    }
}

#[derive(Debug, Default)]
pub struct Args {
    /// The arguments that are not options, up to `--`.
    pub words: Vec<String>,
    /// All that follows `--`, if it is there.
    pub after_dashes: Option<Vec<String>>,
    /// Each name with its value, which is empty for a flag.
    pub options: Vec<(String, String)>,
}

impl Args {
    /// `valued` and `flags` name the options, dashes included. Of a repeated one the last counts.
    pub fn parse(raw: &[String], valued: &[&str], flags: &[&str]) -> Result<Args, String> {
        let mut args = Args::default();
        let mut raw = raw.iter();
        while let Some(arg) = raw.next() {
            let (name, joined) = arg.split_once('=').map_or((&**arg, None), |(n, v)| (n, Some(v)));
            if arg == "--" {
                args.after_dashes = Some(raw.by_ref().cloned().collect());
            } else if arg == "-" || !arg.starts_with('-') {
                args.words.push(arg.clone());
            } else if flags.contains(&arg.as_str()) {
                args.options.push((arg.clone(), String::new()));
            } else if valued.contains(&name) {
                let is_a_value = |next: &&str| !next.starts_with("--") || next.contains([' ', '{']);
                let next = || raw.next().map(String::as_str).filter(is_a_value);
                let value = joined.or_else(next).ok_or(format!("{name} needs a value"))?;
                args.options.push((name.to_owned(), value.to_owned()));
            } else {
                return Err(unknown("option", arg, &[valued, flags, &["--help"]].concat()));
            }
        }
        Ok(args)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let parse = |value: &str| {
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (low, high) = (range.start(), range.end());
                format!("{name}: expected a number from {low} to {high}, found {}", quote(value))
            })
        };
        self.text(name).map(parse).transpose()
    }

    /// A time in seconds, from a millisecond to a day.
    pub fn seconds(&self, name: &str) -> Result<Option<Duration>, String> {
        Ok(self.number(name, 0.001..=86_400.0)?.map(Duration::from_secs_f64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Args, String> {
        let raw: Vec<String> = line.split(' ').map(String::from).collect();
        Args::parse(&raw, &["--seed", "--limit"], &["--all"])
    }

    #[test]
    fn options_mix_with_words_until_the_dashes() {
        let args = parse("a --seed 7 b --limit=0.5 --all -- c --seed").unwrap();
        assert_eq!(args.words, ["a", "b"]);
        assert_eq!(args.number("--seed", 0..=9), Ok(Some(7)));
        assert_eq!(args.seconds("--limit"), Ok(Some(Duration::from_millis(500))));
        assert!(args.flag("--all"));
        assert_eq!(args.after_dashes.unwrap(), ["c", "--seed"]);
    }

    #[test]
    fn mistakes_are_named() {
        assert!(parse("--sed 1").unwrap_err().contains("--seed, --limit, --all"));
        assert_eq!(parse("--seed --all").unwrap_err(), "--seed needs a value");
        for bad in ["nan", "inf", "-1", "0", "soon"] {
            assert!(parse(&format!("--limit {bad}")).unwrap().seconds("--limit").is_err());
        }
    }
}
