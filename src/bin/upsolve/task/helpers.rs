//! Finding and building the programs with which `stress` makes tests: GEN, REF and VALIDATOR.

use super::joined;
use super::options::Options;
use crate::judge::cases::{folder_of, is_a_source, listing, title};
use crate::judge::{Helper, Settings};
use std::path::{Path, PathBuf};
use std::{env, thread};
use upsolve::files::{identity, is_executable};
use upsolve::shell;

const GENERATORS: [&str; 3] = ["gen", "generator", "generate"];
const REFERENCES: [&str; 7] = ["brute", "brut", "bruteforce", "bf", "slow", "naive", "ref"];

pub struct Helpers {
    pub generator: Helper,
    /// A checker or an interactor may need none.
    pub reference: Option<Helper>,
    pub validator: Option<Helper>,
}

impl Helpers {
    pub fn all(&self) -> impl Iterator<Item = &Helper> {
        [&self.generator].into_iter().chain(&self.reference).chain(&self.validator)
    }
}

pub struct HelperPaths {
    generator: String,
    reference: Option<String>,
}

impl HelperPaths {
    pub fn build(&self, options: &Options, settings: Settings) -> Result<Helpers, String> {
        let helper = |role: &'static str, path: &Option<String>| {
            path.as_ref().map(|path| Helper::new(role, path, settings)).transpose()
        };
        thread::scope(|scope| {
            let reference = scope.spawn(|| helper("REF", &self.reference));
            let validator = scope.spawn(|| helper("VALIDATOR", &options.validator));
            Ok(Helpers {
                generator: Helper::new(
                    "GEN",
                    &self.generator,
                    Settings { generator: true, ..settings },
                )?,
                reference: joined(reference)?.map(|it| it.with_files(options.files.clone())),
                validator: joined(validator)?,
            })
        })
    }
}

/// Those that the options name, or else those that lie beside the solution.
pub fn paths_of_helpers(options: &Options) -> Result<HelperPaths, String> {
    let generator = match &options.generator {
        Some(path) => Some(path.clone()),
        None => beside(options, &GENERATORS)
            .map_err(|it| format!("expected one GEN, found {it}. Choose with --gen FILE."))?,
    };
    let reference = match &options.reference {
        Some(path) => Some(path.clone()),
        // A slow solution of an interactive problem talks too, so it is no REF.
        None if options.no_reference || options.interactor.is_some() => None,
        None => beside(options, &REFERENCES)
            .map_err(|it| format!("expected one REF, found {it}. Choose with --ref FILE."))?,
    };
    let lacks_a_reference = reference.is_none() && !options.no_reference && !options.has_a_jury();
    match generator {
        Some(generator) if !lacks_a_reference => Ok(HelperPaths { generator, reference }),
        _ => Err(what_to_type(options, generator.is_none(), lacks_a_reference)),
    }
}

/// The programs in the solution's folder, and those in the current one.
fn neighbours(options: &Options) -> Vec<Vec<PathBuf>> {
    let solution = options.solution().unwrap_or(Path::new(""));
    let mut folders = vec![folder_of(solution), Path::new(".")];
    folders.dedup_by_key(|folder| identity(folder));
    let programs = |folder: &Path| {
        let paths = listing(folder).unwrap_or_default().into_iter().map(|name| folder.join(name));
        let others = paths.filter(|path| {
            (is_a_source(path) || is_executable(path)) && identity(path) != identity(solution)
        });
        others.map(|path| path.strip_prefix(".").unwrap_or(&path).to_owned()).collect()
    };
    folders.into_iter().map(programs).collect()
}

/// The program with one of these `names`. For `b.cpp`, `gen_b` and `b_gen` come before `gen`. The
/// error lists those that are equally good.
fn beside(options: &Options, names: &[&str]) -> Result<Option<String>, String> {
    let own = options.solution().map(title).unwrap_or_default();
    let with_its_title = |name: &&str| {
        ["_", "-", ""].map(|gap| [format!("{name}{gap}{own}"), format!("{own}{gap}{name}")])
    };
    let mut its_own = Vec::from_iter(names.iter().flat_map(with_its_title).flatten());
    // `brute` is not `brut` for problem E.
    its_own.retain(|name| !names.contains(&&**name));
    let folders = neighbours(options);
    for names in [its_own, names.iter().map(|name| name.to_string()).collect()] {
        for programs in &folders {
            let mut found = Vec::from_iter(programs.iter().filter(|it| names.contains(&title(it))));
            // An executable beside a source file is an old build of it.
            if found.iter().any(|path| is_a_source(path)) {
                found.retain(|path| is_a_source(path));
            }
            let mut found = Vec::from_iter(found.iter().map(|path| path.display().to_string()));
            match found.len() {
                0 => {}
                1 => return Ok(found.pop()),
                _ => return Err(found.join(" and ")),
            }
        }
    }
    Ok(None)
}

fn what_to_type(options: &Options, lacks_a_generator: bool, lacks_a_reference: bool) -> String {
    let typed = Vec::from_iter(env::args().skip(2).map(|word| shell::quoted(&word))).join(" ");
    let (mut missing, mut more) = (Vec::new(), String::new());
    if lacks_a_generator {
        missing.push("a GEN such as gen.py");
        more += "--gen FILE ";
    }
    if lacks_a_reference {
        missing.push("a REF such as brute.cpp");
        more += "--ref FILE ";
    }
    let mut message = format!("expected {}, found none.", missing.join(" and "));
    let sources = neighbours(options).concat().into_iter().filter(|path| is_a_source(path));
    let sources = Vec::from_iter(sources.map(|path| path.display().to_string())).join(", ");
    if !sources.is_empty() {
        message +=
            &format!(" The other source files are: {}.", upsolve::text::printable(&sources, 500));
    }
    message += &format!("\nName yours:\n    upsolve stress {more}{typed}");
    if lacks_a_reference {
        let more = more.replace("--ref FILE", "--no-ref");
        message +=
            &format!("\nOr look only for a crash or a TLE:\n    upsolve stress {more}{typed}");
    }
    message
}

/// For a WA by comparison, where a checker lies beside the solution.
pub fn checker_hint(options: &Options) -> Option<String> {
    if options.has_a_jury() || options.problem.is_some() {
        return None;
    }
    let checker =
        beside(options, &["checker", "check"]).map_or(Some("FILE".into()), |found| found)?;
    Some(format!("If many outputs are right, add --checker {}", shell::quoted(&checker)))
}
