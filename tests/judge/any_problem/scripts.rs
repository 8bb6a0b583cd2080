//! A folder of shell scripts that stand for a user's programs.

use super::PATIENCE;
use crate::common::{Ran, Scratch, run_upsolve};
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// n and then n numbers up to 20. The answer is their sum, and the attempt leaves out a 13.
/// GEN runs hundreds of times in a test, so it starts no other program.
pub const GEN: &str = r#"{ x=$1; n=$((6 + x % 5)); echo $n; set --
    while [ $# -lt $n ]; do x=$(((x * 7919 + 13) % 10007)); set -- "$@" $((1 + x % 20)); done
    echo "$@"; }"#;
pub const REF: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) s += $i; print s }'";
pub const WRONG: &str =
    "awk 'NR == 2 { for (i = 1; i <= NF; i++) if ($i != 13) s += $i; print s + 0 }'";

/// A folder with `gen`, `ref` and `wrong`, and then these scripts.
pub fn folder(scripts: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [("gen", GEN), ("ref", REF), ("wrong", WRONG)].iter().chain(scripts) {
        let path = scratch.write(name, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    scratch
}

pub fn upsolve(scratch: &Scratch, args: &str) -> Ran {
    run_upsolve(scratch, &Vec::from_iter(args.split(' ')))
}

/// It spends time on a smaller input only if that is to be saved.
pub fn stress(scratch: &Scratch, args: &str) -> Ran {
    let hurry = if args.contains("--save") { "" } else { " --shrink-seconds 0.001" };
    upsolve(
        scratch,
        &format!("stress --gen gen --ref ref --seed 1 --cases 30 {PATIENCE}{hurry} {args}"),
    )
}

pub fn text(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

/// Asserts the status, and that each of `said` is on standard output or standard error.
#[track_caller]
pub fn expect(ran: &Ran, status: i32, said: &[&str]) {
    let has = |part: &&str| ran.stdout.contains(part) || ran.stderr.contains(part);
    assert!(ran.status == Some(status) && said.iter().all(has), "{said:?}: {ran:?}");
}

/// [`folder`], with one case for each of these inputs and answers.
pub fn with_cases(scripts: &[(&str, &str)], cases: &[(&str, &str)]) -> Scratch {
    let scratch = folder(scripts);
    for (number, (input, answer)) in (1..).zip(cases) {
        scratch.write(&format!("{number}.in"), input);
        scratch.write(&format!("{number}.out"), answer);
    }
    scratch
}

pub fn write_all(scratch: &Scratch, files: &[(&str, &str)]) {
    files.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
}

/// Every file under `folder`, with its contents. Links to folders are not followed.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    // The judge's own temporary folders may outlive it by a moment.
    let is_the_users =
        |it: &fs::DirEntry| !it.file_name().to_string_lossy().starts_with("upsolve-build-");
    for entry in folder.read_dir().unwrap().map(Result::unwrap).filter(is_the_users) {
        match entry.file_type().unwrap().is_dir() {
            true => files.extend(contents(&entry.path())),
            false => drop(files.insert(entry.path(), fs::read(entry.path()).unwrap_or_default())),
        }
    }
    files
}

/// The smallest input that `--save bug.in` kept: the guess, or else the failure.
pub fn smallest(scratch: &Scratch) -> String {
    text(scratch, if scratch.0.join("bug.guess").exists() { "bug.guess" } else { "bug.in" })
}
