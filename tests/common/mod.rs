//! What the integration tests share: running a binary, and a scratch folder.

#![allow(dead_code)] // Each test crate uses a different part.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

/// A path inside the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// One of the project's binaries, as built for the tests.
pub fn binary(name: &str) -> PathBuf {
    let own = std::env::current_exe().unwrap();
    own.ancestors().nth(2).unwrap().join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// Keeps what a tool builds out of the user's cache. All tests share this one, which saves time.
pub fn with_test_cache(command: &mut Command) -> &mut Command {
    if command.get_envs().all(|(name, _)| name != "XDG_CACHE_HOME") {
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    }
    command
}

#[derive(Debug)]
pub struct Ran {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(name: &str, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run_command(Command::new(binary(name)).args(args), input)
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = with_test_cache(command).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// An empty folder with a space in its name, removed on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("scratch {}-{number}", std::process::id());
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = std::fs::remove_dir_all(&path);
        std::fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }

    pub fn path(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, with its folders, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        std::fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Waits until `condition` holds, and tells whether it did within 20 seconds.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    })
}

/// `work` on each item, on all cores, so that a long test does not end up running alone.
pub fn in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let left = Mutex::new(Vec::from_iter(items).into_iter().enumerate());
    let take = || left.lock().unwrap().next();
    let worker = || Vec::from_iter(std::iter::from_fn(take).map(|(at, item)| (at, work(item))));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results = std::thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(worker)));
        Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().unwrap()))
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The names in the judge's table of problems.
pub fn problems() -> Vec<&'static str> {
    static LISTED: OnceLock<String> = OnceLock::new();
    let listed = LISTED.get_or_init(|| run("upsolve", &["list"], "").stdout);
    assert!(!listed.is_empty());
    listed.lines().filter_map(|line| line.split(' ').next()).collect()
}

/// The text of a file inside the project.
pub fn project_text(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap()
}

/// The input of a problem's sample, or of its last if it has several.
pub fn sample(problem: &str) -> String {
    let files = project(&format!("tests/data/{problem}")).read_dir().unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let name = names.filter(|name| name.starts_with("sample") && name.ends_with(".in")).max();
    project_text(&format!("tests/data/{problem}/{}", name.unwrap()))
}

/// Compiles Rust `source` quickly, in `scratch`, and returns the program's path.
pub fn compile(scratch: &Scratch, name: &str, source: &str) -> String {
    let source = scratch.write(&format!("{name}.rs"), source);
    let program = scratch.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX));
    let flags = ["--edition=2021", "-Cdebug-assertions=off", "-Awarnings", &source, "-o", &program];
    let ran = run_command(Command::new("rustc").args(flags), "");
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    program
}

/// Compiles a twin, right or wrong, to `program`. The headers of C++98 take half the time to read.
pub fn compile_twin(source: &str, program: &str) {
    let flags = ["-ansi", "-O1", "-x", "c++", "-", "-o", program];
    let ran = run_command(Command::new("g++").args(flags), source);
    assert_eq!(ran.status, Some(0), "{program}: {}", ran.stderr);
}

/// The variable that names the temporary folder.
pub const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// `upsolve`, to be run in `scratch`, which is its temporary folder too.
pub fn upsolve_in(scratch: &Scratch) -> Command {
    let mut command = Command::new(binary("upsolve"));
    command.current_dir(&scratch.0).env(TEMPORARY, &scratch.0);
    command
}

/// One of the project's binaries, with Ctrl-C as on a terminal. All that a script starts with `&`
/// ignores Ctrl-C, and neither std nor `sh` can undo that for a child. This needs `perl`.
pub fn hearing_ctrl_c(name: &str) -> Command {
    let mut command = Command::new("perl");
    command.args(["-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV"]).arg(binary(name));
    command
}

pub fn run_upsolve(scratch: &Scratch, args: &[&str]) -> Ran {
    run_command(upsolve_in(scratch).args(args), "")
}

/// Whether `program` is installed. If not, the test says that it is skipped, or fails in CI.
pub fn has(program: &str) -> bool {
    let mut command = Command::new(program);
    // Windows has a `python` that only says where to get one.
    let asked = command.arg("--version").stdin(Stdio::null()).output();
    available(program, asked.is_ok_and(|it| it.status.success()))
}

/// [`has`], for a need that the caller has looked for itself.
pub fn available(need: &str, found: bool) -> bool {
    if !found {
        assert!(std::env::var_os("CI").is_none(), "CI needs {need}");
        // Straight to stderr, since the harness hides what `eprintln!` says in a passing test.
        let _ = writeln!(std::io::stderr(), "skipped: a test that needs {need}");
    }
    found
}

/// Python without a launcher and without `site`, which can be most of the time of a short run.
pub fn quick_python() -> String {
    let ask = ["-c", "import sys; print(sys.executable)"];
    match run_command(Command::new(PYTHON).args(ask), "").stdout.trim() {
        path if path.is_empty() || path.contains(' ') => format!("{PYTHON} -S"),
        path => format!("{path} -S"),
    }
}
