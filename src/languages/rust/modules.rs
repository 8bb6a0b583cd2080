//! Putting a Rust file's modules in the place of their `mod x;`.
//!
//! A library of the user's becomes one more module, at the end. A path that starts with its name,
//! or with `crate` inside it, then goes through that module.

use super::manifest::{Library, Package};
use crate::languages::parts::{MOST_EXPANSIONS, Parts, folder_of, read, real};
use crate::languages::scan::{self, Syntax, unquoted};
use std::path::{Path, PathBuf};

pub fn parts(source: &Path) -> Parts {
    let mut libraries = Vec::new();
    if let Some(package) = Package::around(source) {
        libraries.extend(package.libraries().into_iter().chain(Library::at(&package.folder)));
    }
    let mut expansion = Expansion::default();
    let program = expansion.of_crate(&real(source), None, &libraries);
    let modules = expansion.modules.into_iter().flat_map(|module| module.text);
    Parts { bundles: vec![program.text.into_iter().chain(modules).collect()], ..expansion.parts }
}

/// The files of one crate, or `None` if it takes rustc to name them all.
pub fn files_of(root: &Path) -> Option<Vec<PathBuf>> {
    let mut expansion = Expansion::default();
    expansion.parts.add(root, true);
    expansion.of_crate(root, None, &[]);
    (!expansion.is_partial).then_some(expansion.parts.files)
}

#[derive(Default)]
struct Expansion {
    parts: Parts,
    /// Whether a macro or a `cfg_attr` names a file.
    is_partial: bool,
    /// The libraries that were named so far.
    modules: Vec<Crate>,
    /// The files that we are inside.
    open: Vec<PathBuf>,
    expansions: usize,
    /// Whether we are under a `cfg` that a judge may well lack.
    is_optional: bool,
}

#[derive(Default)]
struct Crate {
    /// That of its module, if it is a library.
    name: Option<String>,
    text: Vec<u8>,
    /// `#[macro_export]` puts these at the root of the whole bundle.
    macros: Vec<String>,
}

impl Expansion {
    fn of_crate(&mut self, root: &Path, name: Option<String>, libraries: &[Library]) -> Crate {
        let mut whole = Crate { name, ..Crate::default() };
        self.file(root, folder_of(root), &mut whole, libraries);
        whole
    }

    /// `folder` is where its modules lie.
    fn file(&mut self, path: &Path, folder: &Path, into: &mut Crate, libraries: &[Library]) {
        let bytes = read(path);
        let tokens = scan::tokens(&bytes, Syntax::Rust);
        let words = scan::texts(&tokens);
        self.open.push(path.to_owned());
        // For each open brace, the folder of its modules if it is that of a `mod`.
        let mut braces: Vec<Option<PathBuf>> = Vec::new();
        let (mut copied, mut statement) = (0, 0);
        // The macros of the library that a `use` at the root is about.
        let mut at_hand: Vec<String> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let before = &words[statement..at];
            let mut replace = |new: &str| {
                into.text.extend(&bytes[copied..token.span.start]);
                into.text.extend(new.bytes());
                copied = token.span.end;
            };
            let inline = braces.iter().flatten().last();
            let is_optional = |outer| outer || before.contains(&"cfg") && !before.contains(&"not");
            let place = |name: &str| match path_attribute(before) {
                Some(given) => inline.map_or(folder_of(path), |it| it).join(given),
                None => inline.map_or(folder, |it| it).join(name.trim_start_matches("r#")),
            };
            match (before, &words[at..]) {
                ([.., "extern", "crate"], _) => {}
                ([.., "mod", name] | [.., "mod", "r", "#", name], ["{", ..]) => {
                    braces.push(Some(place(name)))
                }
                (_, ["{", ..]) => braces.push(None),
                (_, ["}", ..]) => drop(braces.pop()),
                ([.., "mod", "$", _], [";", ..]) => self.is_partial = true,
                ([.., "mod", _], [";", ..])
                    if before.contains(&"cfg_attr") && before.contains(&"path") =>
                {
                    self.is_partial = true
                }
                ([.., "mod", name] | [.., "mod", "r", "#", name], [";", ..]) => {
                    let place = place(name);
                    let (file, below) = match path_attribute(before) {
                        Some(_) => (place.clone(), folder_of(&place)),
                        None if place.join("mod.rs").is_file() => (place.join("mod.rs"), &*place),
                        None => (place.with_extension("rs"), &*place),
                    };
                    let file = real(&file);
                    if file.is_file()
                        && !self.open.contains(&file)
                        && self.expansions < MOST_EXPANSIONS
                    {
                        self.expansions += 1;
                        replace(" {\n");
                        let outer = self.is_optional;
                        self.is_optional = is_optional(outer);
                        self.parts.add(&file, !self.is_optional);
                        self.file(&file, below, into, libraries);
                        self.is_optional = outer;
                        into.text.extend(b"\n}");
                    }
                }
                (_, [kind @ ("include" | "include_str" | "include_bytes"), "!", _, name, ..]) => {
                    let file = folder_of(path).join(unquoted(name));
                    self.is_partial |= *kind == "include" || !file.is_file();
                    if file.is_file() {
                        self.parts.add(&real(&file), !is_optional(self.is_optional));
                    }
                    // An absolute path would work here, even in an empty folder, and on no judge.
                    if Path::new(&unquoted(name)).is_absolute() {
                        replace("compile_error");
                    }
                }
                ([.., "macro_rules", "!"], [name, ..]) if before.contains(&"macro_export") => {
                    into.macros.push(name.to_string())
                }
                (_, ["crate", "::", ..]) => {
                    into.name.iter().for_each(|name| replace(&format!("crate::{name}")))
                }
                // To import it would define it twice.
                (_, [name, "," | "}" | ";", ..]) if at_hand.iter().any(|it| it == name) => {
                    replace(&format!("{name} as _"))
                }
                (_, ["extern", "crate", name, ";", ..]) => {
                    if let Some(library) = libraries.iter().find(|it| it.name == *name) {
                        self.module_for(library, is_optional(self.is_optional));
                        replace(&format!("use crate::{name} as _"));
                        copied = tokens[at + 2].span.end;
                    }
                }
                ([.., "::" | "." | "$"], _) => {}
                (_, [name, "::", ..]) | ([.., "use"], [name, "as", ..]) => {
                    if let Some(library) = libraries.iter().find(|it| it.name == *name) {
                        let is_root = self.open.len() == 1 && inline.is_none();
                        let macros = self.module_for(library, is_optional(self.is_optional));
                        if is_root && before.ends_with(&["use"]) {
                            at_hand = macros;
                        }
                        replace(&format!("crate::{name}"));
                    }
                }
                _ => {}
            }
            if [";", "{", "}"].contains(&token.text) {
                statement = at + 1;
            }
            if token.text == ";" {
                at_hand.clear();
            }
        }
        into.text.extend(&bytes[copied..]);
        self.open.pop();
    }

    /// Makes a module of a library, unless that is done. Returns the macros that it exports.
    fn module_for(&mut self, library: &Library, is_optional: bool) -> Vec<String> {
        let Library { name, package, source } = library;
        self.parts.add(source, !is_optional);
        let known = self.modules.iter().find(|module| module.name.as_ref() == Some(name));
        if known.is_some() || self.open.contains(source) {
            return known.map_or(Vec::new(), |module| module.macros.clone());
        }
        let mut module = self.of_crate(source, Some(name.clone()), &package.libraries());
        let start = format!("\n#[allow(unused)]\npub mod {name} {{\n");
        let exports =
            String::from_iter(module.macros.iter().map(|it| format!("\npub use crate::{it};")));
        module.text = [start.as_bytes(), &module.text, exports.as_bytes(), b"\n}\n"].concat();
        let macros = module.macros.clone();
        self.modules.push(module);
        macros
    }
}

/// The file or folder of `#[path = "..."]`, among the words before a module.
fn path_attribute(before: &[&str]) -> Option<String> {
    let attribute = before.windows(4).find(|words| words[..3] == ["[", "path", "="])?;
    Some(unquoted(attribute[3]))
}
