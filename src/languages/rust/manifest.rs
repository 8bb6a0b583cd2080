//! What a `Cargo.toml` says. Cargo itself judges whether it is valid.

use crate::languages::parts::{read, real};
use crate::languages::scan::{self, Syntax, unquoted};
use std::path::{Path, PathBuf};

/// A key in full, such as `dependencies.proconio.version`, and its value in TOML.
pub type Setting = (String, String);

pub struct Package {
    pub folder: PathBuf,
    pub settings: Vec<Setting>,
    /// The folder of its workspace, or else its own, and the settings there.
    pub root: PathBuf,
    pub root_settings: Vec<Setting>,
}

/// A package on the user's disk that another can use.
pub struct Library {
    /// As the other's code calls it.
    pub name: String,
    pub package: Package,
    pub source: PathBuf,
}

impl Package {
    /// The package that a file lies in.
    pub fn around(file: &Path) -> Option<Package> {
        Package::at(real(file).ancestors().find(|folder| folder.join("Cargo.toml").is_file())?)
    }

    fn at(folder: &Path) -> Option<Package> {
        let settings = settings_in(folder);
        value(&settings, "package.name")?;
        let mut above = folder.ancestors().map(|root| (root, settings_in(root)));
        let root = above.find(|(_, all)| all.iter().any(|(key, _)| key.starts_with("workspace")));
        let (root, root_settings) = root.unwrap_or_else(|| (folder, settings.clone()));
        Some(Package { folder: folder.into(), settings, root: root.into(), root_settings })
    }

    pub fn name(&self) -> String {
        value(&self.settings, "package.name").unwrap_or_default()
    }

    pub fn dependencies(&self) -> Vec<&str> {
        let names = self.settings.iter().filter_map(|(key, _)| Some(dependency_in(key)?.0));
        let mut names = Vec::from_iter(names);
        names.dedup();
        names
    }

    /// A field of a dependency, such as `path`, which the workspace may give.
    pub fn field(&self, dependency: &str, field: &str) -> Option<String> {
        let own = |field| {
            self.settings.iter().find(|(key, _)| dependency_in(key) == Some((dependency, field)))
        };
        let shared = format!("workspace.dependencies.{dependency}.{field}");
        let inherited = || own("workspace").and_then(|_| value(&self.root_settings, &shared));
        own(field).map(|(_, value)| unquoted(value)).or_else(inherited)
    }

    /// Its dependencies that have a path.
    pub fn libraries(&self) -> Vec<Library> {
        let library = |name: &str| {
            let library = Library::at(&real(self.field(name, "path")?.as_ref()))?;
            let is_renamed = library.package.name() != name;
            Some(if is_renamed {
                Library { name: name.replace('-', "_"), ..library }
            } else {
                library
            })
        };
        self.dependencies().into_iter().filter_map(library).collect()
    }

    /// The libraries that stand in for crates of a registry.
    pub fn patches(&self) -> impl Iterator<Item = Library> {
        let paths = self
            .root_settings
            .iter()
            .filter(|it| it.0.starts_with("patch.") && it.0.ends_with(".path"));
        paths.filter_map(|(_, path)| Library::at(&real(unquoted(path).as_ref())))
    }
}

impl Library {
    pub fn at(folder: &Path) -> Option<Library> {
        let package = Package::at(folder)?;
        let name = value(&package.settings, "lib.name").unwrap_or(package.name()).replace('-', "_");
        let source =
            folder.join(value(&package.settings, "lib.path").unwrap_or("src/lib.rs".into()));
        source.is_file().then_some(Library { name, package, source })
    }
}

/// The dependency that a key is about, and the rest of the key.
pub fn dependency_in(key: &str) -> Option<(&str, &str)> {
    let for_a_target = || Some(key.strip_prefix("target.")?.split_once(".dependencies.")?.1);
    let rest = key.strip_prefix("dependencies.").or_else(for_a_target)?;
    let (name, field) = rest.split_once('.').unwrap_or((rest, ""));
    Some((name.trim_matches('"'), field))
}

pub fn toml_path(path: &Path) -> String {
    format!("\"{}\"", path.display().to_string().replace('\\', r"\\").replace('"', "\\\""))
}

fn value(settings: &[Setting], key: &str) -> Option<String> {
    settings.iter().find(|setting| setting.0 == key).map(|setting| unquoted(&setting.1))
}

/// Each path becomes absolute. A table's header is a setting with an empty value.
fn settings_in(folder: &Path) -> Vec<Setting> {
    let bytes = read(&folder.join("Cargo.toml"));
    let mut tokens = scan::tokens(&bytes, Syntax::Python).into_iter().peekable();
    // The header that we are under and the inline tables that we are in, each with a final dot.
    let mut tables = vec![String::new()];
    let (mut settings, mut key) = (Vec::new(), String::new());
    while let Some(token) = tokens.next() {
        match token.text {
            "[" | "," => {}
            "]" if key.is_empty() => {}
            "]" => {
                tables = vec![format!("{key}.")];
                settings.push((std::mem::take(&mut key), String::new()));
            }
            "}" => drop(tables.pop()),
            "=" if tokens.next_if(|next| next.text == "{").is_some() => {
                tables.push(std::mem::take(&mut key) + ".")
            }
            "=" => {
                let key = tables.concat() + &std::mem::take(&mut key);
                let (mut value, mut depth) = (String::new(), 0);
                let ends = |next: &scan::Token| next.starts_line || [",", "}"].contains(&next.text);
                while let Some(part) = tokens.next_if(|next| depth > 0 || !ends(next)) {
                    depth += i32::from(part.text == "[") - i32::from(part.text == "]");
                    value += part.text;
                }
                if key.ends_with(".path") {
                    value = toml_path(&folder.join(unquoted(&value)));
                }
                settings.push((key, value));
            }
            part => key += part,
        }
    }
    settings
}
