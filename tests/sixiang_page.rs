//! The replay page in a real browser: the `chromium` on PATH.

#![cfg(unix)]

mod common;

use common::{Scratch, project, run, run_command};
use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

const MARKUP: &str = "</script><!--<img src=x onerror=alert(1)><b>&amp;{game}";

/// What `drive.js` reports, or `None` without a browser.
fn drive(scratch: &Scratch, page: &str) -> Option<HashMap<String, String>> {
    if Command::new("chromium").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI must have chromium on PATH");
        eprintln!("skipped: no chromium on PATH");
        return None;
    }
    let driver = fs::read_to_string(project("tests/data/sixiang_judge/browser/drive.js")).unwrap();
    let page = format!("{}<script>{driver}</script>", fs::read_to_string(page).unwrap());
    let page = scratch.write("driven.html", page);
    let is_root = fs::metadata(&page).unwrap().uid() == 0;
    let mut chromium = Command::new("chromium");
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", scratch.path("profile")))
        .args(["--virtual-time-budget=10000", "--dump-dom", &format!("file://{page}")]);
    let ran = run_command(&mut chromium, "");
    let text = ran.stdout.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let seen: HashMap<String, String> =
        pairs.map(|(name, value)| (name.into(), value.into())).collect();
    assert!(seen.contains_key("home"), "the driver did not finish: {ran:?}");
    assert_eq!((seen.get("error"), &*seen["markup"], &*seen["requests"]), (None, "0", "0"));
    Some(seen)
}

#[test]
fn the_controls_work_and_the_page_shows_each_turn() {
    // On water, seat 1 closes in on seat 2, entangles it, and hits it with a mirror.
    let turns = format!(
        "1 0 5 6 0 0 0 0\n2 0 5 11 0 0 0 0\n3 forfeit {MARKUP}\n4 forfeit\n\
         1 1 5 8 0 0 0 0\n2 0 5 9 0 0 0 0\n1 0 5 8 0 1 1 0\n2 0 5 9 0 0 0 0\n\
         1 0 5 8 0 1 0 0\n2 forfeit\n1 forfeit\n"
    );
    let scratch = Scratch::new();
    let record = scratch.write("record", "BBBBBBBBBBBBBBBB\n".repeat(16) + &turns);
    let page = scratch.path("page.html");
    assert_eq!(run("sixiang_judge", &["view", &record, "--html", &page], "").status, Some(0));
    let Some(seen) = drive(&scratch, &page) else { return };

    for (name, value) in [
        ("cells", "256"),
        ("symbols", "256"),
        ("score lines", "4"),
        ("reach", "9"),
        ("step", "Turn 1 of 11"),
        ("arrows", "Turn 2 of 11"),
        ("back", "Turn 1 of 11"),
        ("played", "Turn 3 of 11"),
        ("home", "Turn 0 of 11"),
        ("body 0", "4"),
        ("body 4", "2"),
        ("mirror 5", "1"),
        ("velocity 7", "1"),
        ("entangle 7", "1"),
        ("star 8", "0"),
        ("star 9", "1"),
        ("mirror 9", "0"),
    ] {
        assert_eq!(seen[name], value, "{name}");
    }
    for (name, part) in [
        ("story 3", MARKUP),
        ("story 7", "Seat 1's entangle hits seat 2 for 4, leaving 58 life."),
        ("story 9", "Seat 1's mirror hits seat 2 for 16, leaving 41 life."),
        ("story 11", "1. seat 1: 0 points"),
        ("players 7", "life 61, score 4"),
        ("players 7", "water 22"),
        ("players 7", "cooldown: mirror 3, entangle 5, shield 0"),
        ("players 7", "velocity (0, 1)"),
        ("players 7", "entangled, injury 3"),
    ] {
        assert!(seen[name].contains(part), "{name}: {:?} lacks {part:?}", seen[name]);
    }
}

#[test]
fn a_bots_name_stays_text() {
    let scratch = Scratch::new();
    let (bot, page) = (format!("echo '{MARKUP}'"), scratch.path("page.html"));
    assert_eq!(
        run("sixiang_judge", &["play", "--seed=1", "--html", &page, &bot], "").status,
        Some(0)
    );
    if let Some(seen) = drive(&scratch, &page) {
        assert_eq!(seen["name"], bot);
    }
}
