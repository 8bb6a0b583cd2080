//! Putting the user's own headers in the place of their `#include`s.
//!
//! Every `#if` stays, for the judge's compiler to decide. So a guarded header is left out only
//! where it is sure to have come before, and `#pragma once` becomes a guard.

use super::compiler::EVERYTHING;
use super::families::Family;
use crate::languages::flags::{flags, tool};
use crate::languages::parts::{MOST_EXPANSIONS, Parts, folder_of, paths_in, read, real};
use crate::languages::scan::{self, Syntax, Token, texts};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub fn parts(source: &Path, family: &Family) -> Parts {
    let expand = |answers_has_include| {
        let mut expansion = Expansion {
            quote_folders: folders_after("-iquote", family),
            folders: own_folders(family),
            answers_has_include,
            macros: HashSet::from(["ONLINE_JUDGE".into()]),
            ..Expansion::default()
        };
        expansion.file(&real(source));
        expansion
    };
    // `__has_include` may hide a debugging header from the judge, or ask for a library that the
    // program cannot do without. Only the compiler can tell which.
    let (as_written, answered) = (expand(false), expand(true));
    Parts { bundles: vec![as_written.text, answered.text], ..as_written.parts }
}

/// The folders that the user's flags name, as in `-I lib` or `-Ilib`.
fn folders_after(option: &str, family: &Family) -> Vec<PathBuf> {
    let words = [tool(family.compiler_variable, ""), flags(family.flags_variable)].concat();
    let named =
        words.iter().enumerate().filter_map(|(at, word)| match word.strip_prefix(option)? {
            "" => words.get(at + 1).map(PathBuf::from),
            folder => Some(folder.into()),
        });
    named.collect()
}

fn own_folders(family: &Family) -> Vec<PathBuf> {
    let mut folders = folders_after("-I", family);
    folders.extend(["CPATH", family.path_variable].into_iter().flat_map(paths_in));
    // Some people list the system's folders there too.
    folders.retain(|it| !["stdio.h", "cstdio"].iter().any(|name| it.join(name).exists()));
    folders
}

#[derive(Default)]
struct Expansion {
    quote_folders: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    /// Whether `__has_include` of a header of the user's becomes `1`.
    answers_has_include: bool,
    text: Vec<u8>,
    parts: Parts,
    expansions: usize,
    /// The files that we are inside.
    open: Vec<PathBuf>,
    /// The branches of `#if`s that we are inside, other than guards.
    branches: Vec<Branch>,
    /// The guarded headers that have come in those branches or outside any, with their guards.
    done: Vec<(PathBuf, String)>,
    /// What is defined on a judge, as far as we know.
    macros: HashSet<String>,
    /// A header whose guard is among these may count a second time.
    undefined: HashSet<String>,
}

struct Branch {
    /// The length of `done` at its start.
    done_before: usize,
    /// Whether a judge takes it, and whether it takes an earlier branch of the same `#if`.
    is_taken: bool,
    follows_taken: bool,
}

impl Expansion {
    fn file(&mut self, path: &Path) {
        let bytes = read(path);
        let tokens = scan::tokens(&bytes, Syntax::C);
        let lines = Vec::from_iter(scan::lines(&tokens));
        let guard = guard_of(&lines).filter(|&name| !self.macros.contains(name));
        let is_once = |line: &[Token]| texts(line) == ["#", "pragma", "once"];
        let number = self.parts.files.iter().position(|file| file == path);
        let once = number.filter(|_| lines.iter().any(|line| is_once(line)));
        let once = once.map(|number| format!("BUNDLED_HEADER_{number}"));
        self.done.extend(guard.or(once.as_deref()).map(|name| (path.to_owned(), name.to_owned())));
        self.open.push(path.to_owned());
        if let Some(name) = &once {
            self.text.extend(format!("#ifndef {name}\n#define {name}\n").bytes());
        }
        let mut copied = 0;
        let inside = if guard.is_some() { &lines[2..lines.len() - 1] } else { &lines };
        for &line in inside.iter().filter(|line| line[0].text == "#") {
            let mut cut = |tokens: &[Token], text: &mut Vec<u8>| {
                text.extend(&bytes[copied..tokens[0].span.start]);
                copied = tokens[tokens.len() - 1].span.end;
            };
            match texts(line)[1..] {
                ["pragma", "once"] if once.is_some() => cut(line, &mut self.text),
                ["include", ..] => {
                    let Some(header) = self.find(&line[2..], path) else { continue };
                    let is_needed = self.branches.iter().all(|branch| branch.is_taken);
                    if header != self.open[0] {
                        self.parts.add(&header, is_needed);
                    }
                    let mut done = self.done.iter().filter(|it| !self.undefined.contains(&it.1));
                    if done.any(|(file, _)| *file == header) {
                        cut(line, &mut self.text);
                    } else if !self.open.contains(&header) && self.expansions < MOST_EXPANSIONS {
                        self.expansions += 1;
                        cut(line, &mut self.text);
                        self.file(&header);
                    }
                }
                ref words => self.follow(words),
            }
            let asks = self.answers_has_include && texts(line).get(1) != Some(&"include");
            for question in line.split_inclusive(|token| token.text == ")").filter(|_| asks) {
                if let Some(at) = question.iter().position(|it| it.text == "__has_include")
                    && let [_, _, name @ .., _] = &question[at..]
                    && self.find(name, path).is_some()
                {
                    cut(&question[at..], &mut self.text);
                    self.text.push(b'1');
                }
            }
        }
        self.text.extend(&bytes[copied..]);
        self.open.pop();
        if !self.open.is_empty() && !self.text.ends_with(b"\n") {
            self.text.push(b'\n');
        }
        if once.is_some() {
            self.text.extend(b"#endif\n");
        }
    }

    /// The user's header that `"name"` or `<name>` means in the file `from`.
    fn find(&self, name: &[Token], from: &Path) -> Option<PathBuf> {
        let name = texts(name).concat();
        let between = |open, close| Some(name.strip_prefix(open)?.split_once(close)?.0);
        let mut folders = Vec::new();
        if name.starts_with('"') {
            folders.push(folder_of(from).to_owned());
            folders.extend_from_slice(&self.quote_folders);
        }
        // Who has a copy of GCC's header, as on a Mac, means the judge's.
        let name = between('"', '"').or(between('<', '>')).filter(|&name| name != EVERYTHING)?;
        let mut paths = folders.iter().chain(&self.folders).map(|folder| folder.join(name));
        Some(real(&paths.find(|path| path.is_file())?))
    }

    /// Keeps track of branches and macros.
    fn follow(&mut self, directive: &[&str]) {
        match *directive {
            ["define", name, ..] if self.branches.iter().all(|branch| branch.is_taken) => {
                self.macros.insert(name.into());
            }
            ["undef", name] => {
                self.macros.remove(name);
                self.undefined.insert(name.into());
            }
            [word @ ("if" | "ifdef" | "ifndef"), ref condition @ ..] => {
                self.enter(self.holds(condition) != (word == "ifndef"), false)
            }
            [word @ ("elif" | "elifdef" | "elifndef" | "else" | "endif"), ref condition @ ..] => {
                let Some(last) = self.branches.pop() else { return };
                self.done.truncate(last.done_before);
                if word != "endif" {
                    let holds = self.holds(condition) != (word == "elifndef");
                    self.enter(holds, last.is_taken || last.follows_taken);
                }
            }
            _ => {}
        }
    }

    fn enter(&mut self, holds: bool, follows_taken: bool) {
        let is_taken = holds && !follows_taken;
        self.branches.push(Branch { done_before: self.done.len(), is_taken, follows_taken });
    }

    /// A guess at a condition on a judge. The text of a bundle never rests on it.
    fn holds(&self, condition: &[&str]) -> bool {
        let term = |words: &[&str]| {
            let mut names = words.iter().filter(|word| !["!", "(", ")", "defined"].contains(word));
            let value = match (names.next().copied(), names.next()) {
                (Some("__has_include" | "0"), _) => false,
                (Some("1" | "__cplusplus" | "__GNUC__"), None) => true,
                (Some(name), None) => self.macros.contains(name),
                _ => return true,
            };
            value != words.contains(&"!")
        };
        let mut choices = condition.split(|&word| word == "|").filter(|it| !it.is_empty());
        condition.is_empty() || choices.any(|choice| choice.split(|&word| word == "&").all(term))
    }
}

/// The macro of an `#ifndef` that encloses the whole file.
fn guard_of<'a>(lines: &[&[Token<'a>]]) -> Option<&'a str> {
    let [first, second, inside @ .., last] = lines else { return None };
    let name = match texts(first)[..] {
        ["#", "ifndef", name] | ["#", "if", "!", "defined", "(", name, ")"] => name,
        _ => return None,
    };
    let mut depth = 0;
    for line in inside {
        match texts(line)[..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => depth += 1,
            ["#", "else" | "elif" | "endif", ..] if depth == 0 => return None,
            ["#", "endif", ..] => depth -= 1,
            _ => {}
        }
    }
    let is_defined = texts(second).starts_with(&["#", "define", name]);
    (is_defined && texts(last).starts_with(&["#", "endif"])).then_some(name)
}
