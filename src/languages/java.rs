//! Java. The file and its classes may have any names: `javac` and `javap` tell us which.

use super::build::{Build, Built, Failure, Made, files_in, names_in, source_text, words};
use super::inputs::Inputs;
use super::language::{Allowance, Language, Runtime, Seeding};
use super::parts::{Parts, folder_of, paths_in, read, real};
use super::scan::{self, Syntax};
use crate::process::launch::Limits;
use crate::text::decode_lossy;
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
/// For the JDK's own tools: messages that we can read, a quick start, and no file in `/tmp`.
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
const MISNAMED: &str = "should be declared in a file named ";

fn seeding(_: &str) -> Seeding {
    Seeding {
        place: "at the start of main(String[] args), and draw from it",
        line: "java.util.Random random = new java.util.Random(Long.parseLong(args[0]));".into(),
    }
}

fn compile(build: &Build) -> Result<Built, Failure> {
    let text = source_text(build.source)?;
    let Made { choice, warnings } =
        build.cached(|| inputs(build, &text), || javac(build, &text))?;
    let (file, class) = choice.split_once(' ').unwrap_or_default();
    let mut command =
        words(&[&["java"], &PROPERTIES[..], &["-cp", &build.products(), class]].concat());
    if build.options.debug {
        command.insert(1, "-ea".into());
    }
    Ok(Built { command, warnings, alias: Some(format!("{file}.java")), ..Built::default() })
}

/// Its choice is the name that the file must have, and after a space the class to start.
fn javac(build: &Build, text: &str) -> Result<Made<String>, Failure> {
    let compile_as = |name: &str| {
        let copy = build.write(&format!("{name}.java"), text)?;
        let flags = ["-encoding", "UTF-8", "-d", &build.products(), &copy];
        let said = build.run(&words(&[&["javac"], &TOOL_FLAGS[..], &flags].concat()));
        let _ = fs::remove_file(&copy);
        let as_given = |said: String| said.replace(&copy, build.source);
        said.map(as_given)
            .map_err(|failure| Failure { message: as_given(failure.message), ..failure })
    };
    // A public class must be in a file of its name. If that is not `Main`, javac says what it is.
    let mut name = "Main".to_owned();
    let mut said = compile_as(&name);
    if let Some((_, rest)) = said.as_ref().err().and_then(|it| it.message.split_once(MISNAMED)) {
        name = rest.split(".java").next().unwrap_or_default().to_owned();
        said = compile_as(&name);
    }
    Ok(Made { warnings: said?, choice: format!("{name} {}", main_class(build, &name)?) })
}

fn inputs(build: &Build, text: &str) -> Option<Inputs> {
    let class_path = env::var("CLASSPATH").unwrap_or_default();
    if class_path.contains('*') || env::var_os("JDK_JAVAC_OPTIONS").is_some() {
        return None;
    }
    let mut inputs = Inputs::default();
    inputs.add((build.source, text, &class_path, TOOL_FLAGS));
    inputs.add_variables(&["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"]);
    inputs.add_program("javac");
    // The launcher answers this without starting a JVM.
    inputs.add(build.run(&words(&["javac", "-J-fullversion"])).ok()?);

    // javac looks for a class or a package by its name, so a file counts if its name is mentioned.
    let mut names = BTreeSet::from_iter(names_in(text).map(String::from));
    loop {
        let known = names.len();
        for place in env::split_paths(&class_path).map(|place| Path::new(".").join(place)) {
            if place.is_file() {
                inputs.add_file(&place)?;
            }
            add_named_files(&place, &mut names, &mut inputs)?;
        }
        if names.len() == known {
            return Some(inputs);
        }
    }
}

/// Adds the sources and classes that have one of `names`, and adds to those what they mention.
fn add_named_files(folder: &Path, names: &mut BTreeSet<String>, inputs: &mut Inputs) -> Option<()> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for path in BTreeSet::from_iter(files.map(|file| file.path())) {
        if !names.contains(&*path.file_stem()?.to_string_lossy()) {
            continue;
        }
        match path.extension().and_then(|extension| extension.to_str()) {
            None => add_named_files(&path, names, inputs)?,
            Some("java" | "class") => {
                names.extend(names_in(&decode_lossy(&inputs.add_file(&path)?)).map(String::from))
            }
            Some(_) => {}
        }
    }
    Some(())
}

/// Of the classes that can be started: `Main`, or else the public one, or else an outer one.
fn main_class(build: &Build, public: &str) -> Result<String, Failure> {
    let mut files = files_in(Path::new(&build.products()));
    files.retain(|path| path.extension().is_some_and(|end| end == "class"));
    let mut command = words(&[&["javap"], &TOOL_FLAGS[..]].concat());
    command.extend(files.iter().map(|file| file.to_string_lossy().into_owned()));
    let listing = if files.is_empty() { String::new() } else { build.run(&command)? };

    // For each file in turn, javap lists the members, and then a closing brace.
    let classes = files.iter().zip(listing.split("\n}")).filter_map(|(file, members)| {
        let rank = members.lines().filter_map(rank_as_main).min()?;
        let path = file.strip_prefix(build.products()).ok()?.with_extension("");
        let name = path.file_name()?.to_str()?;
        let order = (rank, name != "Main", name != public, name.contains('$'));
        Some((order, path.to_str()?.replace(std::path::MAIN_SEPARATOR, ".")))
    });
    let message = format!("{} has no class with a main method", build.source);
    let (_, class) = classes.min().ok_or(Failure { message, refused: true })?;
    Ok(class)
}

/// 0 for the classic `main`, and 1 for the forms that only the newest JVMs start.
fn rank_as_main(member: &str) -> Option<u8> {
    let (modifiers, rest) = member.split_once(" void main(")?;
    match rest.split(')').next()? {
        "java.lang.String[]" | "java.lang.String..." => {
            Some(u8::from(!modifiers.contains("public static")))
        }
        "" => Some(1),
        _ => None,
    }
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
        let kinds = ["class", "interface", "enum", "record"];
        let own = words.windows(2).filter(|pair| kinds.contains(&pair[0]));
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
