//! Which of the user's files a program gets copies of.
//!
//! It gets those that its command or its text names, and then the nearest ones, since the current
//! folder may be a whole home. It gets no case. The copies lie as the originals do, so a path such
//! as `../gen.py` still leads to its file.

use crate::judge::cases::naming::Form;
use crate::judge::cases::{is_a_source, is_a_tools_folder, listing, role_of, starts_with};
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::path::{Component, Path, PathBuf};
use upsolve::languages;
use upsolve::text::read_file_bytes;

/// For the files that nothing names. Each run ends with a look at all of them.
const MOST_FOLDERS: usize = 50;
const MOST_FILES: usize = 300;
const MOST_FILES_OF_A_FOLDER: usize = 100;
const MOST_BYTES: u64 = 16 << 20;
/// A larger program is not searched for the names of files.
const LARGEST_PROGRAM: usize = 8 << 20;

#[derive(Default)]
pub struct Originals {
    pub current: PathBuf,
    /// All the originals lie under it.
    pub top: PathBuf,
    /// Places in a run's folder, with the original of each file.
    pub files: BTreeMap<PathBuf, PathBuf>,
    pub folders: BTreeSet<PathBuf>,
    /// The words of the command that are to name a copy, by their index.
    pub words: Vec<(usize, PathBuf)>,
}

/// A folder to copy from.
struct Start {
    folder: PathBuf,
    only_python: bool,
}

impl Originals {
    /// For a `command` that was built from `source`. Files called `hidden` are left out.
    pub fn of(command: &[String], source: Option<&str>, hidden: &[&str]) -> Originals {
        let current = whole(Path::new("."));
        let on_this_drive = |path: &Path| path.components().next() == current.components().next();
        let (mut named, mut words) = (Vec::new(), Vec::new());
        for (index, word) in command.iter().enumerate() {
            let path = Path::new(word);
            if is_run_as_a_copy(command, index, &current) && on_this_drive(&whole(path)) {
                // A script finds its modules beside its real self.
                let real =
                    path.canonicalize().ok().filter(|_| path.is_symlink() && is_a_source(path));
                words.push((index, real.unwrap_or_else(|| whole(path))));
            } else if index > 0 {
                // It may be a shell's command, a class path or an option with its value.
                let is_gap = |letter: char| letter.is_whitespace() || "=:;<>|&'\"".contains(letter);
                let parts = word
                    .split(is_gap)
                    .chain([&**word])
                    .map(Path::new)
                    .filter(|_| path.is_relative());
                named.extend(parts.filter(|it| it.is_relative() && it.exists()).map(whole));
            }
        }
        named.extend(words.iter().map(|(_, file)| file.clone()));
        let (mut files, folders): (Vec<_>, Vec<_>) = named.into_iter().partition(|it| it.is_file());
        let modules = files.iter().flat_map(|file| languages::local_files(&file.to_string_lossy()));
        let programs = files.iter().cloned().chain(modules).chain(source.map(PathBuf::from));
        let texts = programs.filter_map(|path| read_file_bytes(&path, LARGEST_PROGRAM).ok());
        let mut text = command.join(" ");
        text.extend(texts.map(|bytes| format!(" {}", String::from_utf8_lossy(&bytes))));

        let scripts = files.iter().filter(|file| is_a_script(file));
        let homes = Vec::from_iter(scripts.filter_map(|file| file.parent()).map(Path::to_owned));
        let near = homes.iter().cloned().chain([current.clone()]).chain(folders);
        let mut starts =
            VecDeque::from_iter(near.map(|folder| Start { folder, only_python: false }));
        if text.contains("sys.path") {
            // That is how a script reaches a library that lies above it.
            let above = homes.iter().flat_map(|home| home.ancestors().skip(1).take(2));
            starts.extend(above.map(|folder| Start { folder: folder.into(), only_python: true }));
        }
        let mut folders = nearest(starts, &text, &mut files);
        files.retain(|file| !hidden.iter().any(|name| *file == current.join(name)));
        folders.extend(files.iter().filter_map(|file| file.parent()).map(Path::to_owned));
        Originals { words, ..Originals::laid_out(current, folders, files) }
    }

    /// For one of our own programs, which needs no file.
    pub fn none() -> Originals {
        Originals::laid_out(PathBuf::new(), BTreeSet::new(), Vec::new())
    }

    fn laid_out(current: PathBuf, folders: BTreeSet<PathBuf>, files: Vec<PathBuf>) -> Originals {
        let top = current.ancestors().find(|top| folders.iter().all(|it| it.starts_with(top)));
        let mut all = Originals { top: top.unwrap_or(&current).into(), ..Originals::default() };
        for folder in folders.iter().chain([&current]) {
            all.folders.extend(all.place_of(folder).ancestors().map(Path::to_owned));
        }
        all.files = files.into_iter().map(|file| (all.place_of(&file), file)).collect();
        Originals { current, ..all }
    }

    /// Where the copy of `original` lies in a run's folder.
    pub fn place_of(&self, original: &Path) -> PathBuf {
        let below = original.strip_prefix(&self.top).unwrap_or(Path::new(""));
        Path::new("run").components().chain(below.components()).collect()
    }
}

/// Whether a word of the command is a program of the user's. An interpreter, or a program that we
/// built, runs where it is.
fn is_run_as_a_copy(command: &[String], index: usize, current: &Path) -> bool {
    let path = Path::new(&command[index]);
    let is_near = path.is_relative() || path.starts_with(current);
    match index {
        _ if !path.is_file() => false,
        1.. => is_a_script(path),
        // A bare name is looked up on the PATH.
        0 if path.components().count() == 1 => false,
        0 if is_a_script(path) => is_near || command.len() == 1,
        0 => path.is_relative() && (command.len() == 1 || path.parent() == Some(Path::new("."))),
    }
}

fn is_a_script(file: &Path) -> bool {
    is_a_source(file) || starts_with(file, &[b"#!"])
}

/// A name such as `exp_table.txt` may be a case's, and may as well be that of data.
fn is_a_case(file: &Path, is_named: bool) -> bool {
    role_of(file).is_some_and(|role| match role.form {
        Form::Text => false,
        Form::Word => {
            !is_named
                || role
                    .key
                    .rsplit('/')
                    .next()
                    .is_some_and(|it| it == "*" || it.contains(char::is_numeric))
        }
        _ => true,
    })
}

/// `path` from the root, with no `.` or `..` in it.
fn whole(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => {
                whole = whole.canonicalize().ok().filter(|_| whole.is_symlink()).unwrap_or(whole);
                whole.pop();
            }
            _ => whole.push(part),
        }
    }
    whole
}

/// The words of `text` that may name a file, such as `table.txt`, or a module, such as `table`.
fn names_in(text: &str) -> HashSet<&str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter));
    words.flat_map(|word| word.split('.').chain([word])).collect()
}

/// Adds to `files`, breadth first from `starts`, and returns the folders that it looked in.
fn nearest(mut starts: VecDeque<Start>, text: &str, files: &mut Vec<PathBuf>) -> BTreeSet<PathBuf> {
    let (mut folders, mut bytes) = (BTreeSet::new(), 0);
    let (mut below, names) = (VecDeque::new(), names_in(text));
    while let Some(Start { folder, only_python }) = starts.pop_front().or_else(|| below.pop_front())
        && folders.len() < MOST_FOLDERS
    {
        if !folders.insert(folder.clone()) {
            continue;
        }
        let most_files = MOST_FILES.min(files.len() + MOST_FILES_OF_A_FOLDER);
        for name in listing(&folder).unwrap_or_default() {
            let path = folder.join(&name);
            let module = name.strip_suffix(".py").or(name.strip_suffix(".class"));
            let module = module.and_then(|module| module.split('$').next());
            let is_named = names.contains(module.unwrap_or(&name));
            // A bare word such as `log` names a file only in quotes or in a path.
            let is_quoted =
                || ["\"", "'", "/"].iter().any(|it| text.contains(&format!("{it}{name}")));
            let is_named = is_named && (name.contains('.') || path.is_dir() || is_quoted());
            // No program reads a source file that has to be compiled.
            let is_of_use =
                name.ends_with(".py") || !only_python && (is_named || !is_a_source(&path));
            match path.metadata() {
                Ok(about) if about.is_dir() && !is_a_tools_folder(&path) => {
                    let start = Start { folder: path, only_python };
                    if is_named { below.push_front(start) } else { below.push_back(start) }
                }
                Ok(about) if about.is_file() && is_of_use => {
                    let fits = files.len() < most_files && bytes + about.len() <= MOST_BYTES;
                    if (is_named || fits) && !is_a_case(&path, is_named) {
                        bytes += if is_named { 0 } else { about.len() };
                        files.push(path);
                    }
                }
                _ => {}
            }
        }
    }
    folders
}
