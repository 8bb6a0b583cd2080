//! The files that `--record` and `--html` ask for.

use crate::bots::command_line;
use crate::formats::record;
use crate::history::History;
use crate::page;
use std::path::{self, MAIN_SEPARATOR, Path};
use upsolve::args::Args;
use upsolve::files::{FileKind, identity};
use upsolve::text;

/// The whole record is refereed, since a map starts as a record does.
const RECORD: FileKind = FileKind {
    name: "a game record",
    holds: &|bytes| text::decode(bytes).is_ok_and(|text| record::read(&text).is_ok()),
};
const PAGE: FileKind = FileKind { name: "a replay page", holds: &page::is_ours };

pub struct Outputs<'a> {
    record: Option<&'a Path>,
    html: Option<&'a Path>,
}

impl<'a> Outputs<'a> {
    /// Refuses a file that cannot be written, or that would replace a file of another kind, the
    /// other output, or one of `inputs`.
    pub fn new(args: &'a Args, inputs: &[&str]) -> Result<Outputs<'a>, String> {
        let mut in_use: Vec<_> = inputs.iter().map(|path| identity(path.as_ref())).collect();
        let mut checked = |option: &str, kind: FileKind| {
            let Some(path) = args.text(option).map(Path::new) else { return Ok(None) };
            if in_use.contains(&identity(path)) {
                let path = path.display();
                return Err(format!("{option} would replace {path}, which this command also uses"));
            }
            in_use.push(identity(path));
            kind.check(path).map(|()| Some(path))
        };
        Ok(Outputs { record: checked("--record", RECORD)?, html: checked("--html", PAGE)? })
    }

    /// [`Outputs::new`] for a command that plays. Any word of a bot's command may be its script.
    pub fn of_games(args: &'a Args) -> Result<Outputs<'a>, String> {
        let commands = args.words.iter().flat_map(|line| command_line::split(line));
        let words = Vec::from_iter(commands.flatten());
        let files = ["--map", "--results"].into_iter().flat_map(|option| args.text(option));
        Outputs::new(args, &Vec::from_iter(words.iter().map(String::as_str).chain(files)))
    }

    pub fn are_wanted(&self) -> bool {
        self.record.or(self.html).is_some()
    }

    /// Whether a write would replace a file.
    pub fn exist(&self) -> bool {
        self.record.into_iter().chain(self.html).any(Path::is_file)
    }

    /// The record's name, and the address that opens the page on `turn`.
    pub fn links(&self, turn: u32) -> impl Iterator<Item = String> {
        let record = self.record.map(|path| path.display().to_string());
        record.into_iter().chain(self.html.map(|path| format!("{}#{turn}", address(path))))
    }

    /// Tries both files, even if the first fails. `names` are the bots', where they are known.
    pub fn write(&self, history: &History, names: &[String]) -> Result<(), String> {
        let record = self.record.map(|path| RECORD.write(path, record::write(history).as_bytes()));
        let html = self.html.map(|path| PAGE.write(path, page::write(history, names).as_bytes()));
        record.into_iter().chain(html).collect()
    }
}

/// As a browser takes it, and as a terminal knows it for a link.
fn address(file: &Path) -> String {
    let path = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let escape = |&byte: &u8| match char::from(byte) {
        MAIN_SEPARATOR => "/".to_owned(),
        plain if plain.is_ascii_alphanumeric() || "-._:".contains(plain) => plain.to_string(),
        _ => format!("%{byte:02X}"),
    };
    let escaped = String::from_iter(path.as_os_str().as_encoded_bytes().iter().map(escape));
    format!("file:///{}", escaped.strip_prefix('/').unwrap_or(&escaped))
}
