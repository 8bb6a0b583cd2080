//! How a source file in each language becomes a command.

use std::fs;
use std::path::Path;
use std::time::Duration;
use upsolve::process::{self, End, Limits};
use upsolve::text::decode_lossy;

/// Compiles a source file into a folder, and returns the command that runs the result.
pub type Compiler = fn(source: &str, folder: &str, Limits) -> Result<Vec<String>, String>;

const LANGUAGES: [(&[&str], Compiler); 5] = [
    (&["rs"], rust),
    (&["c"], c),
    (&["cpp", "cc", "cxx"], cpp),
    (&["py"], python),
    (&["java"], java),
];

pub fn compiler_for(path: &str) -> Option<Compiler> {
    let extension = Path::new(path).extension()?.to_ascii_lowercase();
    let language = LANGUAGES.iter().find(|(ends, _)| ends.iter().any(|end| *end == extension));
    language.map(|(_, compiler)| *compiler)
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// Runs a compiler. The error holds what it printed.
fn build(command: &[&str]) -> Result<(), String> {
    let limits = Limits { time: Some(Duration::from_secs(120)), memory: None };
    let run = process::run(&words(command), b"", limits, 1 << 20)
        .map_err(|error| format!("cannot start {}: {error}. Is it installed?", command[0]))?;
    match run.outcome.end {
        End::Exited(0) => Ok(()),
        end => {
            let said = decode_lossy(&run.stdout) + &decode_lossy(&run.stderr);
            Err(format!("compilation failed: {} {end}\n{}", command[0], said.trim_end()))
        }
    }
}

/// Builds an executable, with a compiler that takes `-o`.
fn native(command: &[&str], folder: &str) -> Result<Vec<String>, String> {
    let program = format!("{folder}/attempt{}", std::env::consts::EXE_SUFFIX);
    build(&[command, &["-o", &program]].concat()).map(|()| vec![program])
}

fn rust(source: &str, folder: &str, _: Limits) -> Result<Vec<String>, String> {
    let edition = |edition| {
        native(&["rustc", "-O", "--edition", edition, "--crate-name", "attempt", source], folder)
    };
    edition("2021").or_else(|errors| edition("2024").map_err(|_| errors))
}

/// The program that an environment variable names, or else the usual one.
fn tool(variable: &str, usual: &str) -> String {
    std::env::var(variable).ok().filter(|name| !name.is_empty()).unwrap_or(usual.to_owned())
}

fn c(source: &str, folder: &str, _: Limits) -> Result<Vec<String>, String> {
    native(&[&tool("CC", "gcc"), "-O2", "-DONLINE_JUDGE", source, "-lm"], folder)
}

fn cpp(source: &str, folder: &str, _: Limits) -> Result<Vec<String>, String> {
    let standard =
        |flag| native(&[&tool("CXX", "g++"), "-O2", "-DONLINE_JUDGE", flag, source], folder);
    standard("-std=gnu++20").or_else(|errors| standard("-std=gnu++11").map_err(|_| errors))
}

fn python(source: &str, folder: &str, _: Limits) -> Result<Vec<String>, String> {
    // This finds syntax errors, and the real interpreter: a launcher such as pyenv's is slow.
    const PREPARE: &str = "import sys\n\
        sys.tracebacklimit = 0\n\
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n\
        open(sys.argv[2], 'w', encoding='utf-8').write(sys.executable)";
    let (launcher, note) = (
        tool("PYTHON", if cfg!(windows) { "python" } else { "python3" }),
        format!("{folder}/interpreter"),
    );
    build(&[&launcher, "-c", PREPARE, source, &note])?;
    Ok(words(&[&fs::read_to_string(note).unwrap_or(launcher), "-B", source]))
}

fn java(source: &str, folder: &str, limits: Limits) -> Result<Vec<String>, String> {
    let text = upsolve::text::read_file(Path::new(source), 16 << 20)?;
    // javac wants a public class in a file of its name, and judges want it to be `Main`.
    let public =
        |line| name_after("public class ", line).or(name_after("public final class ", line));
    let copy = format!("{folder}/{}.java", text.lines().find_map(public).unwrap_or("Main"));
    fs::write(&copy, &text).map_err(|error| format!("cannot write {copy}: {error}"))?;
    build(&["javac", "-encoding", "UTF-8", "-d", folder, &copy])
        .map_err(|said| said.replace(&copy, source))?;

    let package = text.lines().find_map(|line| name_after("package ", line)).unwrap_or_default();
    let classes = fs::read_dir(Path::new(folder).join(package.replace('.', "/")));
    let classes = classes.into_iter().flatten().flatten().map(|entry| entry.path());
    let main =
        classes.filter(|class| has_main(class)).min_by_key(|class| !class.ends_with("Main.class"));
    let main = main.ok_or(format!("{source} has no class with a main method"))?;
    let class = format!("{package}.{}", main.file_stem().unwrap_or_default().display());
    let stack = format!("-Xss{}m", limits.memory.map_or(64, |bytes| bytes >> 20).clamp(1, 1024));
    // A small first heap, or the garbage that the JVM does not bother to collect would count.
    let flags = ["-Xms16m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
    Ok(words(
        &[&["java", &stack], &flags[..], &["-cp", folder, class.trim_start_matches('.')]].concat(),
    ))
}

/// The Java name that follows `start` at the start of `line`.
fn name_after<'a>(start: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix(start)?.trim_start();
    rest.split(|letter: char| !letter.is_alphanumeric() && !"_$.".contains(letter)).next()
}

fn has_main(class: &Path) -> bool {
    const NAME: &[u8] = b"\x01\x00\x04main"; // As a class file spells it.
    fs::read(class).is_ok_and(|bytes| bytes.windows(NAME.len()).any(|window| window == NAME))
}
