//! Python 3, or whichever `PYTHON` names.

use super::build::Build;
use super::built::{Built, Failure, Options};
use super::flags::{tool, words};
use super::language::{Allowance, Language, Runtime, Seeding};
use super::parts::{Parts, folder_of, paths_in, read, real};
use super::scan::{self, Syntax};
use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

pub const PYTHON: Language = Language {
    extensions: &["py"],
    compile,
    parts,
    seeding,
    runtime: Some(Runtime {
        commands: &["python", "pypy", "py"],
        allowance: Allowance {
            name: "Python",
            seconds: |usual| 3 * usual + 2,
            megabytes: |usual| 2 * usual + 64,
        },
        least_megabytes: 0,
        fit: |_, _| {},
    }),
};

/// Finds syntax errors, and the real interpreter: a launcher such as pyenv's is slow. It is valid
/// in Python 2 as well.
const PREPARE: &str = "import sys\n\
    sys.tracebacklimit = 0\n\
    path = sys.executable\n\
    with open(sys.argv[2], 'wb') as note: \
    note.write(path if isinstance(path, bytes) else path.encode('utf-8'))\n\
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

fn seeding(_: &[u8]) -> Seeding {
    Seeding {
        place: "before the first random number, in place of any other seed",
        line: "import random, sys; random.seed(int(sys.argv[1]))".into(),
    }
}

/// The real interpreter, once a launcher has been asked.
static INTERPRETER: OnceLock<String> = OnceLock::new();

/// There is nothing to cache: the preparation is one start of Python, without its `site` module.
fn compile(build: &Build) -> Result<Built, Failure> {
    let launcher = || tool("PYTHON", if cfg!(windows) { "python" } else { "python3" });
    let mut command = INTERPRETER.get().map_or_else(launcher, |real| vec![real.clone()]);
    let note = build.path("interpreter");
    let prepare = words(&["-S", "-c", PREPARE, build.source, &note]);
    let prepared = build.run(&[command.clone(), prepare].concat());
    // Without the note no Python ran, as when a launcher lacks the version that it is to start.
    let real = std::fs::read_to_string(note);
    let warnings = prepared.map_err(|it| Failure { refused: it.refused && real.is_ok(), ..it })?;
    // Arguments may be the launcher's own, so with any the launcher stays.
    if let ([launcher], Ok(real)) = (&mut command[..], real) {
        *launcher = INTERPRETER.get_or_init(|| real).clone();
    }
    for (index, word) in command.iter_mut().enumerate() {
        if word.contains(path::is_separator) && index == 0 || index > 0 && Path::new(word).is_file()
        {
            *word = absolute(word);
        }
    }
    command.push("-B".into());
    let folders = env::join_paths(paths_in("PYTHONPATH")).unwrap_or_default();
    let mut environment = vec![("PYTHONPATH".into(), folders.to_string_lossy().into())];
    if cfg!(windows) && env::var_os("PYTHONIOENCODING").is_none() {
        // Or else it reads and writes in the system's code page.
        environment.push(("PYTHONIOENCODING".into(), "utf-8".into()));
    }
    command.extend(starter(build.options).into_iter().flat_map(|code| ["-c".into(), code]));
    if build.options.generator {
        // Or else a set of strings has another order in each run.
        environment.push(("PYTHONHASHSEED".into(), "0".into()));
    }
    command.push(absolute(build.source));
    Ok(Built { command, environment, warnings, ..Built::default() })
}

/// The code that runs the file, if that cannot be left to Python.
fn starter(options: Options) -> Option<String> {
    let mut code = include_str!("start.py").to_owned();
    if options.generator {
        code += concat!(include_str!("seeded.py"), "follow_the_seed()\n");
    }
    // On Windows only a new thread can have a larger stack, and Python allows it under 256 MB.
    match options.stack_megabytes.filter(|_| cfg!(windows)) {
        Some(megabytes) => Some(code + &format!("run_with_stack({})", megabytes.min(255) << 20)),
        None => options.generator.then(|| code + "run()"),
    }
}

/// A link stays, since Python finds its virtual environment by the name that starts it.
fn absolute(path: &str) -> String {
    path::absolute(path).unwrap_or(path.into()).display().to_string()
}

fn parts(source: &Path) -> Parts {
    let mut parts = Parts { bundles: vec![read(source)], ..Parts::default() };
    let source = real(source);
    let folders = [vec![folder_of(&source).to_owned()], paths_in("PYTHONPATH")].concat();
    let mut waiting = vec![(source.clone(), true)];
    while let Some((file, is_needed)) = waiting.pop() {
        for (module, is_sure) in imports(&read(&file)) {
            // Each dot at the start of a name leads up a folder, and each later one down.
            let name = module.trim_start_matches('.');
            let places = match module.len() - name.len() {
                0 => folders.clone(),
                dots => Vec::from_iter(file.ancestors().nth(dots).map(Path::to_owned)),
            };
            let name = PathBuf::from_iter(name.split('.'));
            let steps = name.ancestors().filter(|it| !it.as_os_str().is_empty());
            let stems = steps.flat_map(|step| places.iter().map(move |place| place.join(step)));
            let files =
                stems.flat_map(|stem| [stem.join("__init__.py"), stem.with_extension("py")]);
            for found in files.filter(|it| it.is_file() && *it != source) {
                if parts.add(&found, is_needed && is_sure) {
                    waiting.push((found, is_needed && is_sure));
                }
            }
        }
    }
    let skipped = |file: &PathBuf| format!("it may import {}, which a judge lacks", file.display());
    Parts { note: parts.files.first().map(skipped), ..parts }
}

/// The names that a file imports, in full, and whether each is outside any `if` and `try`.
fn imports(bytes: &[u8]) -> Vec<(String, bool)> {
    let tokens = scan::tokens(bytes, Syntax::Python);
    // The lines that the current one is under: the indent of each, and whether it may be skipped.
    let (mut imports, mut blocks) = (Vec::new(), Vec::<(usize, bool)>::new());
    for line in scan::lines(&tokens) {
        let words = scan::texts(line);
        let before = bytes[..line[0].span.start].iter().rev();
        let indent = before.take_while(|byte| b" \t".contains(byte)).count();
        let is_choice = ["if", "elif", "try"].contains(&words[0]) && !words.contains(&"__name__");
        blocks.retain(|&(outer, _)| outer < indent);
        blocks.push((indent, is_choice));
        let is_sure = blocks.iter().all(|&(_, is_choice)| !is_choice);
        for statement in words.split(|word| [";", ":"].contains(word)) {
            let Some(at) = statement.iter().position(|&word| word == "import") else { continue };
            let mut package = statement[at.min(1)..at].concat();
            if !package.is_empty() && !package.ends_with('.') {
                package.push('.');
            }
            for item in statement[at + 1..].split(|&word| word == ",") {
                let name =
                    item.iter().take_while(|&&word| word != "as").filter(|it| !"()".contains(*it));
                imports.push((package.clone() + &String::from_iter(name.copied()), is_sure));
            }
        }
    }
    imports
}
