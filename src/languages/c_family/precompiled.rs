//! `<bits/stdc++.h>` with the lines above it, precompiled once for each compiler and set of flags.
//!
//! No run waits for it. One that finds it missing or stale does without, and leaves a process
//! behind that makes it and ends. Its entry in the cache is three files:
//!
//! ```text
//! KEY.h        the text, which the compiler is told to include
//! KEY.h.gch    what the compiler finds beside that, and reads instead
//! KEY.lock     held while it is made; then it has the seal, which tells whether it still holds
//! ```

use super::compiler::{Compiler, EVERYTHING, OUR_EVERYTHING};
use crate::languages::build::{Build, Said, renamed};
use crate::languages::cache::{Cache, mark_used};
use crate::languages::flags::words;
use crate::languages::inputs::{Inputs, stamp};
use crate::languages::scan::{self, Syntax};
use crate::temporary::Folder;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::time::Duration;

const ARGUMENT: &str = "--internal-precompile";
/// In the lock file, if it could not be made. A full disk then costs the time only once an hour.
const FAILED: &str = "failed";
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);
const LONGEST_MAKING: Duration = Duration::from_secs(15 * 60);

/// The directives above the include, without comments, and the include's line. It is `None` if
/// anything else comes first, or if the include is under an `#if`.
fn lines_above(bytes: &[u8]) -> Option<(String, usize)> {
    let (mut above, mut depth) = (String::new(), 0);
    for line in scan::lines(&scan::tokens(bytes, Syntax::C)) {
        let (start, end) = (line[0].span.start, line[line.len() - 1].span.end);
        match scan::texts(line)[..] {
            ["#", "include", ref name @ ..] => {
                let is_it = name.concat().trim_matches(['<', '>', '"']) == EVERYTHING;
                let number = 1 + bytes[..start].iter().filter(|&&byte| byte == b'\n').count();
                return (is_it && depth == 0).then_some((above, number));
            }
            ["#", "if" | "ifdef" | "ifndef", ..] => depth += 1,
            ["#", "endif", ..] => depth -= 1,
            ["#", "define" | "undef" | "elif" | "else", ..] => {}
            ["#", "pragma", "GCC", "optimize" | "optimise" | "target", ..] => {}
            ["#", "pragma", "GCC", "diagnostic", "ignored", ..] => {}
            ["#", "pragma", "comment" | "warning" | "region", ..] => {}
            _ => return None,
        }
        above += &format!("{}\n", str::from_utf8(&bytes[start..end]).ok()?);
    }
    None
}

pub struct Header<'a> {
    compiler: &'a Compiler<'a>,
    above: String,
    /// The line of the source that asks for it.
    line: usize,
    cache: Cache,
    key: u64,
}

impl<'a> Header<'a> {
    /// The header that a source with this text could use.
    pub fn for_source(compiler: &'a Compiler, text: &[u8]) -> Option<Self> {
        let (above, line) = lines_above(text)?;
        let mut inputs = compiler.identity.clone();
        inputs.add((&above, OUR_EVERYTHING));
        Some(Header { compiler, above, line, cache: compiler.build.cache()?, key: inputs.key() })
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.cache.path(self.key, extension)
    }

    /// A hash of its own dates, which starts the seal.
    fn own_dates(&self) -> String {
        dates(&["h", "h.gch"].map(|extension| self.path(extension))).to_string()
    }

    /// It goes on with the number of the headers in it, and a hash of theirs.
    fn seal(&self, headers: &[PathBuf]) -> String {
        format!("{} {} {}", self.own_dates(), headers.len(), dates(headers))
    }

    fn state(&self) -> String {
        fs::read_to_string(self.path("lock")).unwrap_or_default()
    }

    /// Whether it is made of the first headers that the source includes, as they are now.
    fn holds(&self, seal: &str) -> bool {
        let count = seal.split(' ').nth(1).and_then(|count| count.parse().ok());
        let first = count.and_then(|count| self.compiler.headers()?.get(..count));
        first.is_some_and(|headers| self.seal(headers) == seal)
    }

    /// Compiles with it. This is `None` if it is not made, turns out stale, or may be at fault.
    pub fn attempt(&self, command: &[String]) -> Option<Said> {
        let seal = self.state();
        seal.starts_with(&self.own_dates()).then(|| mark_used(&self.path("lock")))?;
        let (build, path) = (self.compiler.build, self.path("h").to_str()?.to_owned());
        let said = build.run(&[command, &words(&["-include", &path])].concat());
        let is_suspect = said.as_ref().is_err_and(|it| {
            let blames_it =
                ["PCH", "precompiled", ".gch"].iter().any(|word| it.message.contains(word));
            blames_it || !it.refused || !it.message.contains(&format!("{}:", build.source))
        });
        if is_suspect || !self.holds(&seal) {
            return None;
        }
        if self.compiler.lacks_everything() {
            return Some(renamed(said, &path, EVERYTHING));
        }
        // Clang has it included from a first line.
        let said =
            renamed(said, &format!("{}:1:\nIn file included from {path}", build.source), &path);
        let include = format!("{path}:{}", 1 + self.above.lines().count());
        Some(renamed(said, &include, &format!("{}:{}", build.source, self.line)))
    }

    /// Unless it is ready.
    pub fn make_in_the_background(&self) {
        let Some(own) = std::env::current_exe().ok().filter(|_| !self.holds(&self.state())) else {
            return;
        };
        let mut maker = Command::new(own);
        maker.args([ARGUMENT, &format!("{}#include <{EVERYTHING}>\n", self.above)]);
        maker.args(&self.compiler.command);
        maker.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // The user's temporary folder may not last as long.
        maker.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.cache.folder)));
        crate::process::keep_from_interrupt(&mut maker);
        if let Ok(mut maker) = maker.spawn() {
            std::thread::spawn(move || maker.wait());
        }
    }

    /// Unless another process is at it, has just done it, or has lately failed.
    fn make_once(&self) -> Option<()> {
        let mut options = File::options();
        let mut lock = options.read(true).write(true).create(true).open(self.path("lock")).ok()?;
        lock.try_lock().ok()?;
        let state = io::read_to_string(&lock).unwrap_or_default();
        let age = lock.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
        let headers = self.compiler.headers()?;
        if state == self.seal(headers) || state == FAILED && age < RETRY_AFTER {
            return None;
        }
        let mut record = |state: &str| {
            lock.rewind().and_then(|()| lock.write_all(state.as_bytes())).ok()?;
            lock.set_len(state.len() as u64).ok()
        };
        // This takes the lock file's room on the disk before the header can fill that.
        record("making")?;
        let is_made = self.make(headers).is_some();
        if !is_made {
            let _ = fs::remove_file(self.path("h.gch"));
        }
        record(&if is_made { self.seal(headers) } else { FAILED.into() })?;
        self.cache.trim();
        Some(())
    }

    fn make(&self, headers: &[PathBuf]) -> Option<()> {
        let (compiler, path, product) = (self.compiler, self.path("h"), self.path("h.gch"));
        let before = dates(headers);
        let include = format!("#include <{EVERYTHING}>\n");
        let include = if compiler.lacks_everything() { OUR_EVERYTHING } else { &include };
        let text = &format!("{}{include}", self.above);
        // The source has the lines above the include once more, after the header. That must change
        // no macro, as a `#define min` would that the library has undone.
        let macros = |text: &str| {
            let said =
                compiler.run(&compiler.build.write("macros.h", text).ok()?, &["-E", "-dM"]).ok()?;
            Some(BTreeSet::from_iter(said.lines().map(String::from)))
        };
        if !self.above.is_empty() && macros(text)? != macros(&format!("{text}{}", self.above))? {
            return None;
        }
        let _ = fs::remove_file(&product);
        fs::write(&path, text).ok()?;
        // With no core to spare, the user's next build goes first, so this may take long.
        let nice = words(if cfg!(unix) { &["nice"] } else { &[] });
        let rest =
            words(&["-w", "-c", "-x", "c++-header", path.to_str()?, "-o", product.to_str()?]);
        let command = [nice, compiler.command.clone(), rest].concat();
        compiler.build.run_in(None, LONGEST_MAKING, &command).ok()?;
        File::options().write(true).open(product).ok()?.sync_all().ok()?;
        (dates(headers) == before).then_some(())
    }
}

fn dates(files: &[PathBuf]) -> u64 {
    let mut inputs = Inputs::default();
    files.iter().for_each(|file| inputs.add((file, stamp(file))));
    inputs.key()
}

/// Makes a header and exits, if this process was started for that.
pub fn precompile_if_asked() {
    if let [first, text, command @ ..] = &crate::args::from_env().unwrap_or_default()[..]
        && first == ARGUMENT
    {
        precompile(text, command);
        process::exit(0);
    }
}

fn precompile(text: &str, command: &[String]) -> Option<()> {
    let folder = Folder::new().ok()?;
    let build = Build { folder: folder.path.to_str()?, ..Build::default() };
    let build = Build { source: &build.write("source", text).ok()?, ..build };
    let compiler = Compiler::ask(&build, command.into(), "c++").ok()?;
    Header::for_source(&compiler, text.as_bytes())?.make_once()
}

#[test]
fn only_comments_macros_and_some_pragmas_may_come_before_the_include() {
    let local = "#ifdef LOCAL\n#define A 1\n#endif\n";
    for (before, wanted) in [
        ("// mine\r\n\r\n/* #define A\n*/ ", Some(("", 4))),
        ("#pragma GCC optimize(\"O3\") // fast\n", Some(("#pragma GCC optimize(\"O3\")\n", 2))),
        (local, Some((local, 4))),
        ("#pragma pack(push, 1)\n", None),
        ("#include <vector>\n", None),
        ("int a;\n", None),
        ("#if 0\n", None),
        ("// goes on \\\n", None),
        ("/*/ ", None),
    ] {
        let found = lines_above(format!("{before}#include<bits/stdc++.h>\n").as_bytes());
        assert_eq!(found, wanted.map(|(above, line)| (above.into(), line)), "{before}");
    }
}
