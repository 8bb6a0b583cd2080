//! The solutions and their C++ twins.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod reader;
mod ready_to_paste;
mod twins;

use common::project;

/// The files of a folder whose names have that `end`, without it.
fn names_in(folder: &str, end: &str) -> Vec<String> {
    let files = project(folder).read_dir().expect(folder);
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(names.filter_map(|it| it.strip_suffix(end).map(String::from)));
    assert!(!names.is_empty(), "{folder} has no NAME{end}");
    names.sort();
    names
}

/// Each file in `src/bin` but the bots. Those that the practice judge has are `common::problems`.
fn solutions() -> Vec<String> {
    names_in("src/bin", ".rs").into_iter().filter(|name| !name.starts_with("sixiang_")).collect()
}
