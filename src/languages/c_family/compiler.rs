//! Asking a compiler about itself and about a file, with the flags that it is going to get.

use crate::languages::build::{Build, Said};
use crate::languages::built::Failure;
use crate::languages::flags::words;
use crate::languages::inputs::{Inputs, files_in_rule, stamp};
use crate::languages::parts::read;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

/// GCC's header that includes all others, and ours for a library that has none.
pub const EVERYTHING: &str = "bits/stdc++.h";
pub const OUR_EVERYTHING: &str = include_str!("everything.h");
/// With these, the same files may give another program.
const UNSTEADY: [&str; 4] = ["__has_include", "__TIME__", "__DATE__", "__TIMESTAMP__"];

pub struct Compiler<'a> {
    pub build: &'a Build<'a>,
    /// With its flags, but no file.
    pub command: Vec<String>,
    /// As `-x` calls it.
    language: &'static str,
    /// Where it looks for headers.
    folders: Vec<PathBuf>,
    /// The flags that give it our `<bits/stdc++.h>`, if it needs that.
    pub supplied: Vec<String>,
    /// Its version, and the flags as they reach it through any wrapper.
    pub identity: Inputs,
    /// What [`headers`](Self::headers) has found.
    headers: OnceLock<Option<Vec<PathBuf>>>,
    start: SystemTime,
}

impl<'a> Compiler<'a> {
    /// Has it preprocess an empty file aloud, which fails if it does not know a flag.
    pub fn ask(
        build: &'a Build,
        command: Vec<String>,
        language: &'static str,
    ) -> Result<Self, Failure> {
        let said = build
            .run(&[&command[..], &words(&["-v", "-w", "-E", "-x", language, "-"])].concat())?;
        let indented = said.lines().filter_map(|line| line.strip_prefix(' '));
        let folders = Vec::from_iter(indented.map(PathBuf::from).filter(|path| path.is_dir()));
        let mut supplied = Vec::new();
        if language == "c++" && !folders.iter().any(|it| it.join(EVERYTHING).is_file()) {
            build.write(&format!("supplied/{EVERYTHING}"), OUR_EVERYTHING)?;
            supplied = words(&["-idirafter", &build.path("supplied")]);
        }
        // Clang names the current folder, but one precompiled header serves them all.
        let facts = said.split(" -").filter(|option| !option.contains("-compilation-dir="));
        let identity = Inputs::of_compiler(&command, &String::from_iter(facts));
        Ok(Compiler {
            build,
            command,
            language,
            folders,
            supplied,
            identity,
            headers: OnceLock::new(),
            start: SystemTime::now(),
        })
    }

    pub fn lacks_everything(&self) -> bool {
        !self.supplied.is_empty()
    }

    /// Runs it on one file, with no warnings.
    pub fn run(&self, file: &str, flags: &[&str]) -> Said {
        let rest = words(&[&["-w", "-x", self.language], flags, &[file]].concat());
        self.build.run(&[self.command.clone(), self.supplied.clone(), rest].concat())
    }

    /// The headers that the source includes, in order. This takes a fifteenth of a compilation.
    pub fn headers(&self) -> Option<&[PathBuf]> {
        let list = || {
            let (Build { source, folder, .. }, rule) = (self.build, self.build.path("rule"));
            self.run(source, &["-M", "-MF", &rule]).ok()?;
            let mut headers = files_in_rule(&fs::read_to_string(rule).ok()?)?;
            headers.retain(|it| !Path::new(source).ends_with(it) && !it.starts_with(folder));
            Some(headers)
        };
        self.headers.get_or_init(list).as_deref()
    }

    /// What goes into the program beside the user's `own` files.
    pub fn slow_inputs(&self, own: &[PathBuf]) -> Option<Inputs> {
        let (mut inputs, headers) = (Inputs::default(), self.headers()?);
        inputs.add_files(headers)?;
        // The compilation may have begun, and have read an earlier text.
        let is_old = |file: &PathBuf| {
            file.metadata().and_then(|it| it.modified()).is_ok_and(|it| it <= self.start)
        };
        headers.iter().all(is_old).then_some(())?;
        let strays =
            headers.iter().filter(|it| !self.folders.iter().any(|all| it.starts_with(all)));
        let own = Vec::from_iter(own.iter().chain(strays));
        // GCC reads the user's own precompiled header in a file's place.
        own.iter().for_each(|it| inputs.add(stamp(format!("{}.gch", it.display()).as_ref())));
        let text =
            String::from_iter(own.iter().map(|it| String::from_utf8_lossy(&read(it)).into_owned()));
        if UNSTEADY.iter().any(|name| text.contains(name)) {
            inputs.add(self.run(self.build.source, &["-E", "-P"]).ok()?);
        }
        (!text.contains(".incbin")).then_some(inputs)
    }
}

/// Whether a flag is known to bring no file into the build, other than as a header.
pub fn names_no_file(flag: &str) -> bool {
    const PLAIN: &str =
        "-D -U -O -g -std -m -I -isystem -iquote -idirafter -include -pedantic -static";
    let starts = |list: &str| list.split(' ').any(|start| flag.starts_with(start));
    let mentions = |list: &str| list.split(' ').any(|part| flag.contains(part));
    match flag {
        "-lm" | "-s" | "-w" | "-pipe" | "-pthread" | "-ansi" => true,
        _ if starts(PLAIN) => true,
        _ if starts("-Wl, -Wp, -Wa,") => mentions("-stack, -stack= -stack_size, stack-size="),
        _ if starts("-W -f") => !mentions("plugin profile module list="),
        // Such as the folder after `-I`.
        _ => !starts("- @") && !Path::new(flag).is_file(),
    }
}
