//! Java. The file and its classes may have any names.

use super::build::{Build, renamed};
use super::built::{Built, Failure};
use super::cache::Made;
use super::flags::words;
use super::inputs::Inputs;
use super::language::{Allowance, Language, Runtime, Seeding};
use super::parts::{Parts, folder_of, paths_in, read, real};
use super::scan::{self, Syntax};
use crate::process::launch::Limits;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const JAVA: Language = Language {
    extensions: &["java"],
    compile,
    parts,
    seeding,
    runtime: Some(Runtime {
        commands: &["java"],
        allowance: Allowance {
            name: "Java",
            seconds: |usual| 2 * usual + 1,
            megabytes: |usual| 2 * usual + 64,
        },
        least_megabytes: 40,
        fit,
    }),
};

/// What the JVM takes beside the heap, once its compiler is at work.
const OVERHEAD_MEGABYTES: u64 = 48;
/// For javac: messages in English, a quick start, and no file in `/tmp`.
const TOOL_FLAGS: [&str; 4] =
    ["-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Xss64m"];
/// As on a judge, whatever the user's locale: in a German one, a half is `0,5`.
const PROPERTIES: [&str; 8] = [
    "-DONLINE_JUDGE=true",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.language.format=en",
    "-Duser.country.format=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
const KINDS: [&str; 4] = ["class", "interface", "enum", "record"];

fn seeding(_: &[u8]) -> Seeding {
    Seeding {
        place: "at the start of main(String[] args), and draw from it",
        line: "java.util.Random random = new java.util.Random(Long.parseLong(args[0]));".into(),
    }
}

fn compile(build: &Build) -> Result<Built, Failure> {
    // Our own folder keeps a list from being empty, which would mean the current folder.
    let list = |paths: Vec<PathBuf>| {
        let paths = paths.into_iter().filter(|_| build.bundle_of.is_none());
        let list = env::join_paths([build.products().into()].into_iter().chain(paths));
        list.unwrap_or(build.products().into()).to_string_lossy().into_owned()
    };
    let (classes, sources) =
        (list(paths_in("CLASSPATH")), list(source_folders(build.source.as_ref())));
    let bytes = read(build.source.as_ref());
    let (file, class) = names(&bytes);
    // javac refuses a byte that is not UTF-8, even in a comment.
    let copy = build.write(&file, &String::from_utf8_lossy(&bytes))?;
    // A class file that lies beside its source may be stale, and is not there when we run.
    let paths =
        ["-cp", &classes, "-sourcepath", &sources, "-Xprefer:source", "-d", &build.products()];
    let javac =
        words(&[&["javac"], &TOOL_FLAGS[..], &paths, &["-encoding", "UTF-8", &copy]].concat());
    let make =
        || Ok(Made { warnings: renamed(build.run(&javac), &copy, build.source)?, standard: 0 });
    let warnings = build.cached(|| inputs(build), || Some(Inputs::default()), make)?.warnings;
    let message = format!("{} has no class with a main method", build.source);
    let class = class.ok_or(Failure { message, refused: true })?;
    let mut command = words(&[&["java"], &PROPERTIES[..], &["-cp", &classes, &class]].concat());
    if build.options.debug {
        command.insert(1, "-ea".into());
    }
    Ok(Built { command, warnings, alias: Some(file), ..Built::default() })
}

fn inputs(build: &Build) -> Option<Inputs> {
    if !paths_in("CLASSPATH").is_empty() || env::var_os("JDK_JAVAC_OPTIONS").is_some() {
        return None;
    }
    // The launcher answers this without starting a JVM.
    let version = build.run(&words(&["javac", "-J-fullversion"])).ok()?;
    let mut inputs = Inputs::of_compiler(&words(&["javac"]), &version);
    inputs.add(["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"].map(env::var_os));
    inputs.add_files(&[build.source])?;
    inputs.add_files(&parts(build.source.as_ref()).files)?;
    Some(inputs)
}

/// The name that the file must have, which is its public class's, and the class to start.
fn names(bytes: &[u8]) -> (String, Option<String>) {
    let words = scan::texts(&scan::tokens(bytes, Syntax::Java));
    let (mut package, mut public, mut inside, mut mains) = (String::new(), "Main", vec![], vec![]);
    for statement in words.split_inclusive(|word| [";", "{", "}"].contains(word)) {
        let has = |part: &[&str]| statement.windows(part.len()).any(|words| words == part);
        match statement {
            ["package", name @ .., ";"] => package = name.concat() + ".",
            [.., "}"] => drop(inside.pop()),
            [.., "{"] => {
                let class = statement.windows(2).find(|pair| KINDS.contains(&pair[0]));
                if inside.is_empty() && has(&["public"]) {
                    public = class.map_or(public, |pair| pair[1]);
                }
                // Only the newest JVMs start a `main` that is not static or takes nothing.
                if has(&["void", "main", "("]) && (has(&["String"]) || has(&["(", ")"])) {
                    mains.push((!has(&["static"]) || !has(&["String"]), inside.join("$")));
                }
                inside.push(class.map_or("", |pair| pair[1]));
            }
            _ => {}
        }
    }
    mains.sort_by_key(|(is_new, it)| (*is_new, it != "Main", it != public, it.contains('$')));
    // Those also take a `main` outside any class.
    let main = mains.first().map(|(_, class)| if class.is_empty() { public } else { class });
    (format!("{public}.java"), main.map(|class| package + class))
}

/// A heap that fits the limit makes the JVM collect its garbage before that counts against it.
fn fit(command: &mut Vec<String>, limits: Limits) {
    let mut flags = words(&PROPERTIES);
    flags.retain(|flag| !command.contains(flag));
    // Ours could contradict those of a user who tunes the JVM.
    let is_tuned = command.iter().any(|word| word.starts_with("-X"));
    if let Some(limit) = limits.megabytes().filter(|_| !is_tuned) {
        let heap = (limit - limit / 16).saturating_sub(OVERHEAD_MEGABYTES).max(8);
        flags.push(format!("-Xmx{heap}m"));
        flags.push(format!("-Xms{}m", heap.min(32)));
        // A small young generation leaves most of the heap for one large array.
        flags.push(format!("-Xmn{}m", (heap / 8).clamp(2, 16)));
        flags.push(format!("-Xss{}m", (limit / 4).clamp(8, 1024)));
        flags.extend(words(&["-XX:+UseSerialGC", "-XX:-UsePerfData"]));
    }
    command.splice(1..1, flags);
}

/// Where javac looks for the classes that a file uses.
fn source_folders(source: &Path) -> Vec<PathBuf> {
    [vec![real(folder_of(source)), real(Path::new("."))], paths_in("CLASSPATH")].concat()
}

/// javac finds a class or a package by its name, so a file counts if its name is mentioned.
fn parts(source: &Path) -> Parts {
    let mut parts = Parts { bundles: vec![read(source)], ..Parts::default() };
    let (mut names, mut declared) = (BTreeSet::new(), BTreeSet::new());
    let mut learn = |file: &Path, names: &mut BTreeSet<String>| {
        let bytes = read(file);
        let words = scan::texts(&scan::tokens(&bytes, Syntax::Java));
        names.extend(words.iter().map(|word| word.to_string()));
        let own = words.windows(2).filter(|pair| KINDS.contains(&pair[0]));
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        // An array called `A` does not need the solution to problem A.
        let is_needed =
            !declared.contains(&name) && !words.windows(2).any(|it| it == ["void", "main"]);
        declared.extend(own.map(|pair| pair[1].to_owned()));
        is_needed
    };
    learn(source, &mut names);
    loop {
        let mut found =
            Vec::from_iter(source_folders(source).iter().flat_map(|it| named_files(it, &names)));
        found.retain(|file| *file != real(source) && !parts.files.contains(file));
        if found.is_empty() {
            return parts;
        }
        for file in found {
            parts.add(&file, learn(&file, &mut names));
        }
    }
}

fn named_files(folder: &Path, names: &BTreeSet<String>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let named =
        paths.filter(|it| names.contains(&*it.file_stem().unwrap_or_default().to_string_lossy()));
    let files = BTreeSet::from_iter(named).into_iter().flat_map(|path| match path.extension() {
        None => named_files(&path, names),
        Some(end) => Vec::from_iter((end == "java").then(|| real(&path))),
    });
    files.collect()
}
