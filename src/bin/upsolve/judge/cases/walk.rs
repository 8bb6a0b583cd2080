//! Looking through a user's folders.

use super::naming::{Form, Part, Role, role, side};
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use upsolve::languages;

/// A folder of cases with more files than this is some other folder.
const MOST_FILES: usize = 200_000;
/// So many entries of any other folder get a look.
const MOST_LOOKS: usize = 300;
/// How a program starts: a script, and one for Linux, Windows or macOS.
const PROGRAMS: [&[u8]; 5] =
    [b"#!/", b"\x7fELF", b"MZ\x90", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
/// Where a Kattis package keeps the tests of its own validators.
const FOR_VALIDATORS: [&str; 4] =
    ["invalid_input", "invalid_answer", "invalid_output", "valid_output"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    /// The folder itself, with its `in` and `out`.
    Top,
    All,
}

pub fn listing(folder: &Path) -> Result<BTreeSet<String>, String> {
    let entries =
        folder.read_dir().map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    Ok(entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
}

/// The folder that `file` is in, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether a tool keeps its own files there, which may be many.
pub fn is_a_tools_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    ["target", "node_modules", "__pycache__"].contains(&&*name)
        || [".", "upsolve-build-"].iter().any(|start| name.starts_with(start))
        || folder.join("pyvenv.cfg").exists()
}

pub fn starts_with(file: &Path, starts: &[&[u8]]) -> bool {
    let mut start = Vec::new();
    file.is_file()
        && File::open(file).and_then(|file| file.take(8).read_to_end(&mut start)).is_ok()
        && starts.iter().any(|known| start.starts_with(known))
}

/// A compiler's `a.out` is no answer, and the program built from `1234.cpp` no input.
pub fn is_a_program(file: &Path) -> bool {
    starts_with(file, &PROGRAMS)
}

pub fn is_a_source(file: &Path) -> bool {
    languages::of_source(&file.to_string_lossy()).is_some()
}

/// The role of `file` by its name, and its folder's.
pub fn role_of(file: &Path) -> Option<Role> {
    let mut names = Vec::from_iter(file.iter().rev().take(2).map(|name| name.to_string_lossy()));
    names.reverse();
    role(&names.join("/")).filter(|_| !is_a_program(file))
}

pub fn looks_like_a_case(file: &Path) -> bool {
    role_of(file).is_some_and(|role| role.form != Form::Text)
}

/// What lies under a folder, by paths from there with `/` in them. Hidden files are left out.
#[derive(Default)]
pub struct Tree {
    pub files: Vec<String>,
    pub depth: Depth,
    /// Folders that may have cases, each with why it was not entered.
    pub skipped: Vec<(String, &'static str)>,
    /// The folders that were too deep.
    pub below: Vec<String>,
}

impl Tree {
    pub fn of(root: &Path, depth: Depth) -> Result<Tree, String> {
        let (mut tree, mut waiting) = (Tree { depth, ..Tree::default() }, vec![String::new()]);
        // A link that leads to one of these would go in a circle.
        let real_root = root.canonicalize().unwrap_or_default();
        let mut seen: HashSet<PathBuf> = real_root.ancestors().map(Path::to_owned).collect();
        while let Some(inner) = waiting.pop() {
            let names = listing(&if inner.is_empty() { root.into() } else { root.join(&inner) })?;
            let has_sides = names.iter().any(|name| side(name) == Some(Part::Input));
            let is_a_package = names.contains("secret") || names.contains("sample");
            for name in names.iter().filter(|name| !name.starts_with('.')) {
                let path = format!("{inner}{name}");
                let whole = root.join(&path);
                let is_a_side = has_sides && side(name).is_some() || !inner.is_empty();
                if !name.contains('.') && is_out_of_reach(&whole) {
                    tree.skipped.push((path, "its name is too long, or no UTF-8"));
                } else if !whole.is_dir() {
                    tree.files.push(path);
                } else if depth == Depth::Top && !is_a_side {
                    tree.below.push(path);
                } else if is_a_package && FOR_VALIDATORS.contains(&name.trim_end_matches('s')) {
                    tree.skipped.push((path, "for the package's validators"));
                } else if seen.insert(whole.canonicalize().unwrap_or(whole)) {
                    waiting.push(path + "/");
                }
            }
            if tree.files.len() > MOST_FILES {
                let root = root.display();
                return Err(format!("expected at most {MOST_FILES} files in {root}, found more"));
            }
        }
        Ok(tree)
    }
}

/// A file that has been deleted since it was listed is not.
fn is_out_of_reach(listed: &Path) -> bool {
    listed.symlink_metadata().is_err_and(|error| {
        let is_misspelt = listed.to_string_lossy().contains(char::REPLACEMENT_CHARACTER);
        is_misspelt || error.kind() != ErrorKind::NotFound
    })
}

/// Whether a case is among the nearest files under `folder`.
pub fn seems_to_hold_cases(folder: &Path) -> bool {
    let (mut waiting, mut looks) = (VecDeque::from([folder.to_owned()]), 0);
    while let Some(path) = waiting.pop_front().filter(|_| looks < MOST_LOOKS) {
        looks += 1;
        if !path.is_dir() && looks_like_a_case(&path) {
            return true;
        } else if path.is_dir() && !is_a_tools_folder(&path) {
            let entries = path.read_dir().into_iter().flatten().flatten();
            waiting.extend(entries.take(MOST_LOOKS).map(|entry| entry.path()));
        }
    }
    false
}
