//! The commands that may compile one file, and the attempts with them.

use super::compiler::{Compiler, names_no_file};
use super::families::Family;
use super::precompiled::Header;
use super::{headers, typos};
use crate::languages::build::{Build, renamed};
use crate::languages::built::{Built, Failure};
use crate::languages::cache::Made;
use crate::languages::flags::{flags, split, stack_flag, tool, words};
use crate::languages::parts::read;
use crate::languages::standards::{self, AS_GIVEN, Standard, first_that_compiles};
use crate::process::plain_path;
use std::path::Path;

/// The warnings that point at a bug, without those that every contest program has.
const WARNINGS: &str = "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare";
const CHECKS: &str = "-O1 -g -fno-omit-frame-pointer -D_GLIBCXX_DEBUG \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// These need no library.
const TRAPS: &str = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";
const NO_SANITIZERS: &str = "this compiler has no sanitizers, so --debug shows no faulty line";
const SEEDED: &str = include_str!("seeded.c");
/// The options that give a program what a judge would not.
const LOCAL_OPTIONS: [&str; 5] = ["-D", "-I", "-iquote", "-include", "-imacros"];

/// One file, and what its commands have in common.
struct Plan<'a> {
    build: &'a Build<'a>,
    /// The source as the user calls it. On Windows the compiler may need another name.
    shown: &'a str,
    family: &'a Family,
    bytes: Vec<u8>,
    tool: Vec<String>,
    our_flags: Vec<String>,
    own_flags: Vec<String>,
}

pub fn compile(build: &Build, family: &Family) -> Result<Built, Failure> {
    let (shown, build) = (build.source, &Build { source: &plain_path(build.source), ..*build });
    let mut plan = Plan {
        build,
        shown,
        family,
        bytes: read(shown.as_ref()),
        tool: tool(family.compiler_variable, family.usual_compiler),
        our_flags: split(&format!("-DONLINE_JUDGE {WARNINGS}")),
        own_flags: flags(family.flags_variable),
    };
    if build.bundle_of.is_some() {
        drop_local_options(&mut plan.tool);
        drop_local_options(&mut plan.own_flags);
        plan.own_flags.retain(|word| !word.starts_with('@') && !Path::new(word).is_file());
    }
    let lacks_sanitizers = build.options.debug && !plan.has_sanitizers();
    plan.our_flags.extend(split(&match build.options.debug {
        true => format!("{CHECKS} {}", if lacks_sanitizers { TRAPS } else { SANITIZERS }),
        false => "-O2".into(),
    }));
    if cfg!(windows) && String::from_utf8_lossy(&plan.bytes).contains("testlib") {
        // Or else a validator demands CRLF.
        plan.our_flags.push("-DFOR_LINUX".into());
    }

    let (compiler, standards) = plan.known_standards()?;
    let mut given =
        plan.tool.iter().skip_while(|it| !it.starts_with(['-', '@'])).chain(&plan.own_flags);
    let can_follow = given.all(|flag| names_no_file(flag));
    // Those in any branch, since another standard may take another.
    let own = || [vec![shown.into()], headers::parts(shown.as_ref(), family).files].concat();
    let inputs = || {
        let mut inputs = can_follow.then(|| compiler.identity.clone())?;
        inputs.add((
            standards,
            plan.command(&standards[0]),
            build.options.generator.then_some(SEEDED),
        ));
        inputs.add_files(&own()).map(|()| inputs)
    };
    let make = || plan.make(&compiler, standards, can_follow);
    let made = build.cached(inputs, || compiler.slow_inputs(&own()), make);
    let Made { standard, warnings } = made.map_err(|failure| plan.with_hint(failure))?;
    let notes =
        [standards::note(standards, standard), lacks_sanitizers.then(|| NO_SANITIZERS.into())];
    Ok(Built {
        command: vec![build.program(standard)],
        warnings,
        note: notes.into_iter().flatten().reduce(|first, second| format!("{first}; {second}")),
        is_checked: build.options.debug || plan.user_gave("-fsanitize="),
        alias: Path::new(build.source).file_name().map(|name| name.to_string_lossy().into()),
        ..Built::default()
    })
}

fn drop_local_options(words: &mut Vec<String>) {
    let mut is_value = false;
    words.retain(|word| {
        let is_local = is_value || LOCAL_OPTIONS.iter().any(|option| word.starts_with(option));
        is_value = LOCAL_OPTIONS.contains(&word.as_str());
        !is_local
    });
}

impl<'a> Plan<'a> {
    fn user_gave(&self, start: &str) -> bool {
        self.tool.iter().chain(&self.own_flags).any(|word| word.starts_with(start))
    }

    /// MinGW takes the flags, but has no library to link.
    fn has_sanitizers(&self) -> bool {
        let Ok(empty) = self.build.write("empty", "int main(void) { return 0; }\n") else {
            return true;
        };
        let rest = words(&["-x", self.family.name, &empty, "-o", &format!("{empty}.exe")]);
        self.build.run(&[self.tool.clone(), split(SANITIZERS), rest].concat()).is_ok()
    }

    /// The standards to try, from the newest that the compiler knows.
    fn known_standards(&self) -> Result<(Compiler<'a>, &'a [Standard]), String> {
        let standards = if self.user_gave("-std=") { AS_GIVEN } else { self.family.standards };
        let mut command = Vec::new();
        for (index, standard) in standards.iter().enumerate() {
            command =
                [&self.tool[..], &self.our_flags, &split(standard.flags), &self.own_flags].concat();
            match Compiler::ask(self.build, command.clone(), self.family.name) {
                Ok(compiler) => return Ok((compiler, &standards[index..])),
                Err(failure) if !failure.refused => return Err(failure.message),
                Err(_) => {}
            }
        }
        // It refuses even an empty file in the oldest standard, so the user's file is not to blame.
        // We ask once more, for its complaint without the chatter.
        command.extend(words(&["-E", "-x", self.family.name, "-"]));
        self.build.run(&command)?;
        Err(format!("{} does not take the options of GCC and clang", self.tool[0]))
    }

    /// The command up to the source. More files in its language may follow.
    fn command(&self, standard: &Standard) -> Vec<String> {
        let mut command = [&self.tool[..], &self.our_flags, &split(standard.flags)].concat();
        command.extend(stack_flag(self.build.options.stack_megabytes, false));
        [command, words(&["-x", self.family.name, self.build.source])].concat()
    }

    fn make(
        &self,
        compiler: &Compiler,
        standards: &[Standard],
        can_follow: bool,
    ) -> Result<Made, Failure> {
        let build = self.build;
        // A header that the flags include would come twice.
        let may_precompile = can_follow && self.family.name == "c++" && !self.user_gave("-include");
        let header = may_precompile.then(|| Header::for_source(compiler, &self.bytes)).flatten();
        let mut last = compiler.supplied.clone();
        // With no file after it, clang warns of this flag.
        if self.own_flags.iter().any(|word| Path::new(word).is_file()) {
            last.extend(words(&["-x", "none"]));
        }
        // The user's flags come last, where they override ours and libraries are linked.
        last.extend([self.own_flags.clone(), words(&["-lm", "-o"])].concat());
        let make_with = |extras: &[String]| {
            let attempt = |index: usize| {
                let mut command = [&self.command(&standards[index]), extras, &last].concat();
                command.push(build.program(index));
                // Nobody reads the errors of the later ones, so they may stop at the first.
                command.extend((index > 0).then(|| "-Wfatal-errors".into()));
                let said =
                    header.as_ref().filter(|_| index == 0).and_then(|it| it.attempt(&command));
                renamed(said.unwrap_or_else(|| build.run(&command)), build.source, self.shown)
            };
            let text = String::from_utf8_lossy(&self.bytes);
            let is_typo = |errors: &str| typos::is_certain(errors, self.shown, &text);
            first_that_compiles(standards, attempt, |it| self.family.name == "c++" && is_typo(it))
        };
        let seeded = build.options.generator.then(|| make_with(&self.seeded()?).ok()).flatten();
        let made = seeded.map_or_else(|| make_with(&[]), Ok);
        // Only now, so that it takes no core from this build.
        header.iter().for_each(Header::make_in_the_background);
        made
    }

    /// For a generator, what makes it follow the seed.
    fn seeded(&self) -> Option<Vec<String>> {
        let mut extras = vec![self.build.write("seeded", SEEDED).ok()?];
        if !cfg!(target_os = "macos") {
            // Our functions then win over those of a static library.
            extras.push("-Wl,--allow-multiple-definition".into());
        }
        Some(extras)
    }

    fn with_hint(&self, mut failure: Failure) -> Failure {
        let is_missing = |line: &str| {
            line.contains("fatal error: ")
                && (line.contains("No such file") || line.contains("file not found"))
        };
        if self.build.bundle_of.is_none() && failure.message.lines().any(is_missing) {
            let variable = self.family.flags_variable;
            failure.message +=
                &format!("\nIf that header is in a library of yours, set {variable}=-IFOLDER.");
        }
        failure
    }
}
