//! The supervisor's descendants, as Linux shows them in `/proc`.

use super::sys;
use crate::process::limits::Limits;
use crate::process::watch::{Processes, Usage};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// What this platform cannot do, as a sentence for the user.
pub const MISSING: Option<&str> = None;

/// The unit of the times in `stat`.
const TICK: Duration = Duration::from_millis(10);
/// In the flags of a process that was forked and has not started another program.
const ONLY_FORKED: u64 = 0x40;

/// Some of the fields in a `stat` file.
struct Stat {
    /// `R` if it runs or could, and `D` if it waits for a disk or for a child of `vfork`.
    state: char,
    parent: u32,
    flags: u64,
    /// Its own CPU time, and that of the children which it has reaped.
    ticks: u64,
}

impl Stat {
    fn in_folder(folder: &Path) -> Option<Stat> {
        // The second field is a name, which may hold spaces, brackets and bytes that are no text.
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields = Vec::from_iter(text.rsplit_once(')')?.1.split_whitespace());
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Stat {
            state: fields.first()?.chars().next()?,
            parent: number(4)? as u32,
            flags: number(9)?,
            ticks: (14..=17).map(number).sum::<Option<u64>>()?,
        })
    }

    fn of(id: u32) -> Option<Stat> {
        Stat::in_folder(Path::new(&format!("/proc/{id}")))
    }
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn threads(id: u32) -> impl Iterator<Item = PathBuf> {
    entries(&format!("/proc/{id}/task"))
}

fn listed_children(parent: u32) -> Vec<u32> {
    let lists = threads(parent).flat_map(|thread| fs::read_to_string(thread.join("children")));
    String::from_iter(lists).split_whitespace().flat_map(str::parse).collect()
}

/// The slow way, for a kernel that lists no children: every process is asked for its parent.
fn searched_children() -> impl Fn(u32) -> Vec<u32> {
    let ids = entries("/proc").filter_map(|folder| folder.file_name()?.to_str()?.parse().ok());
    let all = Vec::from_iter(ids.filter_map(|id| Some((id, Stat::of(id)?.parent))));
    move |wanted| all.iter().filter(|(_, parent)| *parent == wanted).map(|(id, _)| *id).collect()
}

fn descend(root: u32, children: impl Fn(u32) -> Vec<u32>) -> Vec<u32> {
    let (mut found, mut next) = (children(root), 0);
    while let Some(&parent) = found.get(next) {
        found.extend(children(parent));
        next += 1;
    }
    found
}

/// The processes that descend from us at this moment, each parent before its children.
fn descendants() -> Vec<u32> {
    static LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    match *LISTED {
        true => descend(std::process::id(), listed_children),
        false => descend(std::process::id(), searched_children()),
    }
}

pub struct Descendants;

impl Processes for Descendants {
    fn usage(&mut self, known_peak: u64) -> Usage {
        // What is reaped comes first, so that a process which ends meanwhile is not counted twice.
        let (reaped, ids) = (sys::reaped_cpu_time(), descendants());
        let ticks = ids.iter().filter_map(|&id| Stat::of(id)).map(|stat| stat.ticks as u32).sum();
        Usage { cpu_time: reaped + TICK * ticks, peak_memory: peak_memory(&ids, known_peak) }
    }

    fn are_busy(&mut self) -> bool {
        let threads = descendants().into_iter().flat_map(threads);
        threads.filter_map(|thread| Stat::in_folder(&thread)).any(|stat| "RD".contains(stat.state))
    }
}

/// The larger of `known` and their resident bytes, with shared pages counted once.
fn peak_memory(ids: &[u32], known: u64) -> u64 {
    let sizes = |file: &str| Vec::from_iter(ids.iter().map(|&id| Sizes::of(id, file)));
    let statuses = sizes("status");
    let libraries = statuses.iter().filter_map(|status| status.get("RssFile:")).max();
    let libraries = libraries.unwrap_or(0);
    let data = Vec::from_iter(statuses.iter().map(|status| status.data("Rss").unwrap_or(0)));
    let at_most = libraries + data.iter().sum::<u64>();
    if ids.len() == 1 || at_most <= known {
        return at_most.max(known);
    }
    // A share of each page is slow to find, since the kernel must visit them all.
    let shares = || -> u64 {
        let owners = ids.iter().zip(&data).filter(|(id, _)| !borrows_memory(**id));
        let share = |(&id, &whole): (&u32, &u64)| match Sizes::of(id, "smaps_rollup") {
            rollup if rollup.0.is_empty() && Sizes::of(id, "status").data("Rss").is_some() => whole,
            rollup => rollup.data("Pss_").or(rollup.get("Pss:")).unwrap_or(0),
        };
        owners.map(share).sum()
    };
    // The shares grow if a process ends while we count, so the lower of two counts holds.
    known.max(libraries + shares().min(shares()))
}

/// Whether this is a child of `vfork`, which lives in its parent's memory for now.
fn borrows_memory(id: u32) -> bool {
    let forked = Stat::of(id).filter(|stat| stat.flags & ONLY_FORKED != 0);
    let waits = |thread: PathBuf| Stat::in_folder(&thread).is_some_and(|stat| stat.state == 'D');
    forked.is_some_and(|stat| threads(stat.parent).any(waits))
}

/// A file of lines such as `RssAnon: 120 kB`.
struct Sizes(String);

impl Sizes {
    fn of(id: u32, file: &str) -> Sizes {
        let bytes = fs::read(format!("/proc/{id}/{file}")).unwrap_or_default();
        Sizes(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// In bytes.
    fn get(&self, field: &str) -> Option<u64> {
        let rest = self.0.lines().find_map(|line| line.strip_prefix(field))?;
        Some(rest.split_whitespace().next()?.parse::<u64>().ok()? << 10)
    }

    /// What belongs to no file.
    fn data(&self, prefix: &str) -> Option<u64> {
        Some(self.get(&format!("{prefix}Anon:"))? + self.get(&format!("{prefix}Shmem:"))?)
    }
}

/// The link still leads to this binary after a rebuild has replaced its file.
pub fn own_binary() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub fn prepare(_program: &mut Command, _limits: Limits) {
    sys::adopt_orphans();
}

/// After the program's end: kills whatever it left, in its group or not, until nothing remains.
pub fn kill_the_rest() {
    // A process that may not be killed (one under `sudo`, say) must not make us wait for ever.
    let start = Instant::now();
    while sys::reap_and_has_children() && start.elapsed() < Duration::from_secs(5) {
        descendants().into_iter().for_each(sys::kill_process);
        std::thread::sleep(Duration::from_micros(200));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    #[test]
    fn a_grandchild_is_found_without_the_kernels_lists() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "sh -c 'echo $$; read line'; exit"]);
        let mut shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let inner = BufReader::new(shell.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let found = descend(std::process::id(), searched_children());
        shell.wait().unwrap();
        assert_eq!(found, [shell.id(), inner.parse().unwrap()]);
    }
}
