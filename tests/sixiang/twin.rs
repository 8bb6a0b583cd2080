//! The two bots' shared reader, and the sample bot's C++ twin.

use crate::common::{Scratch, has, project, project_text, run, run_command};
use std::fs;
use std::process::Command;

#[test]
fn the_twin_plays_the_sample_bots_moves() {
    if !has("g++") {
        return;
    }
    let scratch = Scratch::new();
    let (twin, record) = (scratch.path("twin"), scratch.path("record"));
    let mut compiler = Command::new("g++");
    compiler.arg("-std=c++98").arg(project("src/cpp/sixiang_bot.cpp")).args(["-o", &twin]);
    let ran = run_command(&mut compiler, "");
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);

    let twin = format!("'{twin}'");
    for seed in 0..24 {
        let rival = ["builtin:random", "builtin:greedy", "builtin:sprinter"][seed % 3];
        let record_of = |bot: &str| {
            let mut bots = [bot, rival, bot, "builtin:random"];
            bots.rotate_left(seed % 4);
            let seed = format!("--seed={seed}");
            let options = ["play", &seed, "--random-map", "--time-limit=60", "--record", &record];
            let ran = run("sixiang_judge", &[&options[..], &bots].concat(), "");
            assert!(ran.status == Some(0) && !ran.stdout.contains("forfeited"), "{ran:?}");
            fs::read_to_string(&record).unwrap()
        };
        assert_eq!(record_of(&twin), record_of("builtin:sample"), "seed {seed}");
    }
}

/// What seat 1 is sent up to its first turn.
fn first_turn() -> String {
    let player = |cell| format!("1 {cell} 63 0 0 16 16 16 16 0 0 0 0 0 100000 0 0 0 0 0\n");
    let map = project_text("tests/data/sixiang_judge/version1/arena.map");
    format!("1\n{map}1\n{}", ["5 5", "5 12", "12 12", "12 5"].map(player).concat())
}

#[test]
fn a_bots_input_may_be_saved_by_any_editor() {
    let clean = first_turn();
    for bot in ["sixiang_bot", "sixiang_champion"] {
        let answer = run(bot, &[], &clean).stdout;
        assert_eq!(answer.split(' ').count(), 7);
        for saved in [
            format!("\u{feff}\n{}\x1a", clean.replace('\n', " \r\n\r\n")),
            clean.replace(' ', "\u{a0}\t\u{3000}"),
            clean.trim_end().to_owned(),
        ] {
            let ran = run(bot, &[], saved);
            assert_eq!((ran.status, &ran.stdout), (Some(0), &answer));
        }
    }
}

#[test]
fn a_bot_names_the_line_and_the_cause_of_bad_input() {
    let clean = first_turn();
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with = |old: &str, new: &str| clean.replacen(old, new, 1).into_bytes();
    for (input, message) in [
        (utf16, "line 1: expected UTF-8 text, found other bytes: save the input as UTF-8"),
        ("voilà\n".into(), "line 1: expected a seat from 1 to 4, found \"voilà\""),
        ("1\n".into(), "line 2: expected 16 letters, each Y, G, B or R, found the end of the"),
        ("7".repeat(100_000).into(), "line 1: expected a line of at most 64 KB"),
        (with("1 5 12 63", "1 5 12 x"), "line 20: expected a player's 21 integers"),
        (with("1 5 12 63", "2 5 12 63"), "line 20: expected a player who starts with 0 or 1"),
    ] {
        for bot in ["sixiang_bot", "sixiang_champion"] {
            let ran = run(bot, &[], &input);
            assert!(ran.status == Some(2) && ran.stderr.starts_with(message), "{ran:?}");
        }
    }
    for illegal in ["1 5 5 63", "1 5 17 63", "1 5 12 0"] {
        let ran = run("sixiang_champion", &[], with("1 5 12 63", illegal));
        assert!(ran.stderr.starts_with("line 20: expected a legal player"), "{ran:?}");
    }
}
