//! The user's own files that a program is made of, as far as its text tells.

use std::fs;
use std::path::{Path, PathBuf};

pub const LARGEST_FILE: usize = 64 << 20;
/// Files that include each other without guards could take for ever.
pub const MOST_EXPANSIONS: usize = 10_000;

#[derive(Default)]
pub struct Parts {
    /// All but the source itself.
    pub files: Vec<PathBuf>,
    /// Those that a judge would need too, unlike a `debug.h` under `#ifdef LOCAL`.
    pub needed: Vec<PathBuf>,
    /// The ways to write them all as one file, with the best first.
    pub bundles: Vec<Vec<u8>>,
    /// What the user should know of that file.
    pub note: Option<String>,
}

impl Parts {
    /// Tells whether this is news.
    pub fn add(&mut self, file: &Path, is_needed: bool) -> bool {
        let add_to = |list: &mut Vec<PathBuf>| {
            let is_new = !list.iter().any(|known| known == file);
            list.extend(is_new.then(|| file.to_owned()));
            is_new
        };
        add_to(&mut self.files) | (is_needed && add_to(&mut self.needed))
    }
}

/// A source file without its byte-order mark, or nothing if it cannot be read.
pub fn read(path: &Path) -> Vec<u8> {
    let bytes = path.is_file().then(|| crate::text::read_file_bytes(path, LARGEST_FILE).ok());
    let bytes = bytes.flatten().unwrap_or_default();
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec()
}

/// An absolute name without `..`. A linked file keeps its own, since its neighbours are the link's.
pub fn real(path: &Path) -> PathBuf {
    if let Some(name) = path.file_name().filter(|_| path.is_file()) {
        return real(folder_of(path)).join(name);
    }
    let path = Path::new(".").join(path);
    // On Windows a canonical path starts with `\\?\`, which compilers do not take.
    if cfg!(windows) { std::path::absolute(&path) } else { fs::canonicalize(&path) }.unwrap_or(path)
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The entries of a variable such as `PYTHONPATH`.
pub fn paths_in(variable: &str) -> Vec<PathBuf> {
    let list = std::env::var_os(variable).filter(|list| !list.is_empty());
    list.iter().flat_map(std::env::split_paths).map(|path| real(&path)).collect()
}

/// The files in a folder and in those below it.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
