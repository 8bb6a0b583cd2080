//! The supervisor's descendants. Only Linux lists them; elsewhere the process group has to do.

use super::sys;
use std::fs;
use std::time::{Duration, Instant};

fn descendants() -> Vec<u32> {
    let mut found = vec![std::process::id()];
    let mut next = 0;
    while let Some(parent) = found.get(next) {
        for thread in fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            found.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
        }
        next += 1;
    }
    found.split_off(1)
}

/// The private memory of all descendants, plus their libraries, which they share, counted once.
pub fn resident_bytes() -> u64 {
    let (mut private, mut shared) = (0, 0);
    for id in descendants() {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
        let kilobytes = |field: &str| {
            let rest = status.lines().find_map(|line| line.strip_prefix(field));
            rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0u64)
        };
        private += kilobytes("RssAnon:");
        shared = shared.max(kilobytes("RssFile:") + kilobytes("RssShmem:"));
    }
    (private + shared) << 10
}

/// Kills the program and its process group.
pub fn kill(program: u32) {
    sys::kill_group(program);
    sys::kill_process(program);
}

/// After the program's end: kills whatever it left, in its group or not, until nothing remains.
pub fn kill_and_reap(program: u32) {
    sys::kill_group(program);
    // A process that may not be killed (one under `sudo`, say) must not make us wait for ever.
    let start = Instant::now();
    while sys::reap_and_has_children() && start.elapsed() < Duration::from_secs(5) {
        descendants().into_iter().for_each(sys::kill_process);
        std::thread::sleep(Duration::from_micros(200));
    }
}
