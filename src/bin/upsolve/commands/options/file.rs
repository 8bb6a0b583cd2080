//! A problem's file of options. It holds them as they are typed, with paths from its own folder.

use super::names::{FOR_ONE_RUN, GEN_ARGS, INTERACTOR, PATHS, SAVE, SEED, clash, is_among};
use crate::commands::command::{Command, parse_options};
use crate::commands::{stress, test};
use crate::judge::cases::folder_of;
use crate::task::{Given, Options};
use std::path::{Path, PathBuf};
use upsolve::args::Args;
use upsolve::files::{identity, write_atomic};
use upsolve::text::{self, quote};

/// For every solution in its folder.
pub const NAME: &str = "upsolve.options";
/// The first line of those that we write. A file without it is of version 1 too.
pub const HEADING: &str = "# upsolve options, version 1";
const MOST_BYTES: usize = 1 << 20;

/// An option's name, and its value or nothing.
type Pair = (String, String);

/// Where options for `solution` may be. The later file wins.
pub fn places(solution: Option<&Path>) -> Vec<PathBuf> {
    let folders = solution.and_then(Path::parent).unwrap_or(Path::new("")).join(NAME);
    [folders].into_iter().chain(solution.map(|it| it.with_extension("options"))).collect()
}

/// The files of the first program that has any. No other program may have one of its own.
pub fn of_programs(programs: &[Given]) -> Result<Vec<PathBuf>, String> {
    let mut first: Vec<PathBuf> = Vec::new();
    for program in programs {
        let mut files = places(program.file());
        files.retain(|file| file.exists());
        files.dedup();
        let has =
            |files: &[PathBuf], file: &Path| files.iter().any(|it| identity(it) == identity(file));
        if first.iter().all(|file| has(&files, file)) {
            first = files;
        } else if !files.iter().all(|file| has(&first, file)) {
            return Err("the programs have different files of options. Test one at a time.".into());
        }
    }
    Ok(first)
}

/// `typed`, with the options of `files` that `command` takes and that no later one replaces.
pub fn under(typed: &Args, files: &[PathBuf], command: &Command) -> Result<Args, String> {
    let mut options = typed.options.clone();
    for file in files.iter().rev() {
        let later = options.clone();
        for (number, (_, pairs)) in (1..).zip(read(file)?) {
            for (name, mut value) in pairs {
                if !is_among(&name, command.options) || is_replaced(&name, &later) {
                    continue;
                } else if is_among(&name, &PATHS) {
                    value = file.with_file_name("").join(value).to_string_lossy().into();
                    if name != SAVE.0 && !Path::new(&value).exists() {
                        return Err(format!(
                            "{}: line {number}: {name}: there is no {value}",
                            file.display()
                        ));
                    }
                }
                options.push((name, value));
            }
        }
    }
    Ok(Args { options, ..Args::default() })
}

fn is_replaced(name: &str, later: &[Pair]) -> bool {
    // A convention is that of the checker which it was given with.
    let name = if name == "--convention" && later.iter().all(|it| it.0 != name) {
        "--checker"
    } else {
        name
    };
    // Without its interactor a problem is another one, so that clash is left to be refused.
    later.iter().any(|(other, _)| other == name || clash(other, name) && name != INTERACTOR.0)
}

/// Each line, with its options.
fn read(file: &Path) -> Result<Vec<(String, Vec<Pair>)>, String> {
    let text = text::read_file(file, MOST_BYTES)?;
    let line = |(number, line): (usize, &str)| match options_on(line) {
        Ok(pairs) => Ok((line.to_owned(), pairs)),
        Err(cause) => Err(format!("{}: line {number}: {cause}", file.display())),
    };
    (1..).zip(text.lines()).map(line).collect()
}

fn options_on(line: &str) -> Result<Vec<Pair>, String> {
    if line.starts_with(HEADING.trim_end_matches('1')) && line.trim_end() != HEADING {
        return Err(format!(
            "expected version 1, found {}. It needs a newer upsolve.",
            quote(line)
        ));
    }
    let args = parse_options(
        &words_of(line)?,
        &[test::COMMAND.options, stress::COMMAND.options].concat(),
    )?;
    if let Some(word) =
        args.words.first().map(String::as_str).or(args.after_dashes.as_ref().map(|_| "--"))
    {
        return Err(format!("expected an option, found {}", quote(word)));
    } else if let Some((name, _)) = args.options.iter().find(|it| is_among(&it.0, &FOR_ONE_RUN)) {
        return Err(format!("{name} is for one run, so it has to be typed"));
    }
    super::parse(&args)?;
    Ok(args.options)
}

/// Quotes of either kind keep blanks, and `#` starts a comment. A backslash is only itself.
fn words_of(line: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut open) = (Vec::new(), None::<String>, None);
    for letter in line.chars().chain([' ']) {
        match (letter, open) {
            _ if open == Some(letter) => open = None,
            ('"' | '\'', None) => {
                open = Some(letter);
                word.get_or_insert_default();
            }
            ('#', None) if word.is_none() => break,
            (_, None) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    open.map_or(Ok(words), |mark| Err(format!("expected a closing {mark}")))
}

/// One option on a line, which reads back as it is.
pub fn line_of(name: &str, value: &str) -> String {
    let value = value.replace(['\n', '\r'], " ");
    let is_plain = (!value.is_empty() || name != GEN_ARGS.0)
        && !value.starts_with('-')
        && !value.contains(|it: char| it.is_whitespace() || "\"'#".contains(it));
    match is_plain {
        true => format!("{name} {value}").trim_end().to_owned() + "\n",
        false => format!("{name}=\"{}\"\n", value.replace('"', "\"'\"'\"")),
    }
}

/// Adds the `typed` options to the solution's own file, and tells its path.
pub fn remember(typed: &Args, options: &Options) -> Result<PathBuf, String> {
    let file = places(options.solution()).pop().expect("there is always a place");
    let mut new = typed.options.clone();
    // With a seed kept, every later search would be the same.
    new.retain(|(name, _)| !is_among(name, &FOR_ONE_RUN) && name != SEED.0);
    if new.is_empty() {
        return Err("--remember: expected an option to remember, such as --tolerance 1e-6".into());
    }
    let earlier = if file.exists() { read(&file)? } else { vec![(HEADING.into(), Vec::new())] };
    let mut text = String::new();
    for (line, pairs) in earlier {
        let kept = Vec::from_iter(pairs.iter().filter(|(name, _)| !is_replaced(name, &new)));
        if kept.len() == pairs.len() {
            text += &(line + "\n");
        } else {
            text += &format!("# Replaced: {line}\n");
            text.extend(kept.iter().map(|(name, value)| line_of(name, value)));
        }
    }
    for (name, value) in &new {
        let path = is_among(name, &PATHS).then(|| from_folder(folder_of(&file), value));
        text += &line_of(name, path.as_ref().unwrap_or(value));
    }
    write_atomic(&file, text.as_bytes()).map(|()| file)
}

/// The way to `path` from `folder`, so that the two can move together.
fn from_folder(folder: &Path, path: &str) -> String {
    if Path::new(path).is_absolute() || identity(folder) == identity(Path::new(".")) {
        return path.into();
    }
    let (folder, path) = (identity(folder), identity(path.as_ref()));
    let shared = folder.iter().zip(&path).take_while(|(own, other)| own == other).count();
    let up = folder.iter().skip(shared).map(|_| "..".as_ref());
    let way = PathBuf::from_iter(up.chain(path.iter().skip(shared))).display().to_string();
    if way.is_empty() { ".".into() } else { way }
}
