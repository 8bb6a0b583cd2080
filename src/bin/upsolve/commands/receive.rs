//! `upsolve receive`: a folder for each problem that the browser sends.

use super::command::{Command, MISUSE, PASSED};
use super::options::file::{HEADING, NAME, line_of};
use super::options::names::{FILES, STATEMENT_MEMORY, STATEMENT_TIME};
use crate::companion::{self, Page};
use crate::judge::Files;
use crate::judge::cases::{FILE_CAP, listing};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use upsolve::args::Args;
use upsolve::files::write_atomic;
use upsolve::text::{self, counted, printable};
use upsolve::{languages, say, shell, warn};

/// One of those that the extension sends to with no setting.
const PORT: u16 = 10043;
const LONGEST_NAME: usize = 40;

pub const COMMAND: Command = Command {
    name: "receive",
    arguments: "[DIR]",
    summary: "Take problems from the Competitive Companion extension.",
    details: "Click the extension on a problem's or a contest's page. Each problem gets a folder in DIR,\n\
        with its samples and limits. No file is replaced.\n\
        Exit status: 0 when all the problems of one click have come, else 2.",
    options: &[
        ("--port", "N", "(default 10043)"),
        ("--template", "FILE", "a source file, for each folder to start from"),
    ],
    words: 1,
    run,
    error: MISUSE,
};

/// A source file's name and contents.
type Template = (String, Vec<u8>);

fn run(args: &Args) -> Result<u8, String> {
    let home = Path::new(args.words.first().map_or("", String::as_str));
    let template = args.text("--template").map(template).transpose()?;
    let port = args.number("--port", 0..=u16::MAX)?.unwrap_or(PORT);
    let (port, pages) = companion::listen(port).map_err(|error| {
        format!(
            "cannot listen on port {port}: {error}\nChoose another with --port. The extension also \
            sends to 1327, 4244, 6174, 10042, 10045 and 27121."
        )
    })?;
    fs::create_dir_all(home).map_err(|error| format!("cannot make {}: {error}", home.display()))?;
    warn!(
        "Listening on port {port}. Click Competitive Companion on a problem's or a contest's page."
    );
    let mut counts: HashMap<String, usize> = HashMap::new();
    for page in pages
        .iter()
        .filter_map(|page| page.inspect_err(|why| warn!("Refused a request: {why}")).ok())
    {
        save(&page, &folder_for(&page, home), template.as_ref())?;
        let count = counts.entry(page.batch).or_default();
        *count += 1;
        if *count >= page.batch_size {
            break;
        }
    }
    Ok(PASSED)
}

fn template(path: &str) -> Result<Template, String> {
    let ending = Path::new(path).extension().filter(|_| languages::of_source(path).is_some());
    let ending = ending.ok_or(format!("--template: expected a source file, found {path}"))?;
    let name =
        if ending == "java" { "Main.java".into() } else { format!("sol.{}", ending.display()) };
    Ok((name, text::read_file_bytes(path.as_ref(), FILE_CAP)?))
}

/// The start of the problem's options, by which a second click finds its folder.
fn heading(page: &Page) -> String {
    format!(
        "{HEADING}\n# Problem: {}\n# From: {}\n",
        printable(&page.title, 200),
        printable(&page.url, 500)
    )
}

/// The one that the problem has, whatever it is called now, or else one that no other has.
fn folder_for(page: &Page, home: &Path) -> PathBuf {
    let options = |folder: &Path| text::read_file(&folder.join(NAME), FILE_CAP).unwrap_or_default();
    let mut folders =
        listing(&home.join(".")).unwrap_or_default().into_iter().map(|it| home.join(it));
    folders.find(|folder| options(folder).starts_with(&heading(page))).unwrap_or_else(|| {
        let name = folder_name(&page.title);
        let numbered = (2..).map(|number| home.join(format!("{name}-{number}")));
        let is_anothers =
            |folder: &Path| options(folder).starts_with(&format!("{HEADING}\n# Problem: "));
        let mut names = [home.join(&name)].into_iter().chain(numbered);
        names.find(|it| !is_anothers(it) && !it.is_file()).expect("the numbers do not end")
    })
}

/// The letters and digits of a title, as in `A-Theatre-Square`.
fn folder_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(LONGEST_NAME));
    // Windows keeps some names for devices, and `test` would take others for its cases.
    let taken =
        ["", "con", "prn", "aux", "nul", "com", "lpt", "test", "tests", "data", "in", "out"];
    match taken.contains(&name.to_lowercase().trim_end_matches(char::is_numeric)) {
        true => format!("problem-{name}").trim_end_matches('-').into(),
        false => name.trim_end_matches('-').into(),
    }
}

fn save(page: &Page, folder: &Path, template: Option<&Template>) -> Result<(), String> {
    fs::create_dir_all(folder)
        .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    let names = listing(folder)?;
    let write = |name: &str, contents: &[u8]| write_atomic(&folder.join(name), contents);
    let is_free = |name: &str| folder.join(name).symlink_metadata().is_err();
    let (options, mut notes) = options(page);
    if is_free(NAME) {
        write(NAME, options.as_bytes())?;
    }
    let samples = if page.is_interactive { &[] } else { &page.samples[..] };
    for (number, (input, answer)) in (1..).zip(samples) {
        let files = [(format!("{number}.in"), input), (format!("{number}.out"), answer)];
        let is_yours = |(name, text): &&(String, &String)| {
            !is_free(name) && fs::read(folder.join(name)).ok().as_deref() != Some(text.as_bytes())
        };
        if let Some((name, _)) = files.iter().find(is_yours) {
            notes.push(format!("Your {name} stays, though the page's differs."));
            continue;
        }
        let mut missing = files.iter().filter(|(name, _)| is_free(name));
        missing.try_for_each(|(name, text)| write(name, text.as_bytes()))?;
    }
    let sources = Vec::from_iter(names.iter().filter(|name| languages::of_source(name).is_some()));
    let solution = match (template, &sources[..]) {
        (Some((name, contents)), []) => write(name, contents).map(|()| &**name)?,
        (_, [only]) => only,
        (Some((name, _)), _) => name,
        (None, _) => "sol.cpp",
    };
    say!("{}: {}.", printable(&page.title, 100), counted(samples.len(), "sample"));
    notes.iter().for_each(|note| say!("    {note}"));
    say!("    upsolve test {}", shell::quoted(&folder.join(solution).to_string_lossy()));
    Ok(())
}

/// The text of the problem's options, and what the user must see to.
fn options(page: &Page) -> (String, Vec<String>) {
    let (mut text, mut notes) = (heading(page), Vec::new());
    text.extend(page.time.map(|it| line_of(STATEMENT_TIME.0, &it.as_secs_f64().to_string())));
    text.extend(page.megabytes.map(|it| line_of(STATEMENT_MEMORY.0, &it.to_string())));
    let files = page.files.each_ref().map(|name| name.as_deref().unwrap_or("-")).join(",");
    let is_plain = files.chars().all(|letter| letter.is_alphanumeric() || "._-,".contains(letter));
    if page.is_interactive {
        text += "# It is interactive: add --interactor FILE.\n";
        notes.push(
            "It is interactive, so its samples are no cases. It needs an --interactor.".into(),
        );
    } else if is_plain && Files::parse(&files).is_ok() {
        text += &line_of(FILES.0, &files);
    } else if page.files != [None, None] {
        notes.push(format!(
            "It uses files, but {} are no plain names. See --files.",
            text::quote(&files)
        ));
    }
    (text, notes)
}
