//! The replay page in a real browser: the `chromium` on PATH.

#![cfg(unix)]

use crate::common::{self, Scratch, project, run, run_command};
use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

const MARKUP: &str = "</script><!--<img src=x onerror=alert(1)><b>&amp;{game}";

/// The page at `address` once its scripts have run, or `None` without a browser.
pub fn open(scratch: &Scratch, address: &str, flags: &[&str]) -> Option<String> {
    if !common::has("chromium") {
        return None;
    }
    let is_root = fs::metadata(&scratch.0).unwrap().uid() == 0;
    let mut chromium = Command::new("chromium");
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .arg("--window-size=1280,800")
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(is_root.then_some("--no-sandbox"))
        .args(flags)
        .arg(format!("--user-data-dir={}", scratch.path("profile")))
        .args(["--virtual-time-budget=10000", "--dump-dom", address]);
    let ran = run_command(&mut chromium, "");
    assert_eq!(ran.status, Some(0), "{ran:?}");
    Some(ran.stdout.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
}

/// What `drive.js` reports.
fn drive(scratch: &Scratch, page: &str, flags: &[&str]) -> Option<HashMap<String, String>> {
    let driver = fs::read_to_string(project("tests/data/sixiang_judge/browser/drive.js")).unwrap();
    let page = format!("{}<script>{driver}</script>", fs::read_to_string(page).unwrap());
    let text = open(scratch, &format!("file://{}", scratch.write("driven.html", page)), flags)?;
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let seen: HashMap<String, String> =
        pairs.map(|(name, value)| (name.into(), value.into())).collect();
    assert!(seen.contains_key("home"), "the driver did not finish: {text}");
    assert_eq!((seen.get("error"), &*seen["markup"], &*seen["requests"]), (None, "0", "0"));
    assert_eq!(seen["labels cover a piece in turns"], "");
    assert_eq!(seen["a sentence is cut off"], "false");
    assert_eq!(seen["a click shows the words"], "true,true");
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
    let Some(seen) = drive(&scratch, &page, &[]) else { return };

    for (name, value) in [
        ("cells", "256"),
        ("symbols", "256"),
        ("score lines", "8"), // Each has a sample in the key.
        ("legend", "16"),
        ("address", "#2"),
        ("space presses a button", "false"),
        ("after space", "Pause"),
        ("focus", "#1"),
        ("double click", "Turn 2 of 11"),
        ("chart", "Turn 11 of 11"),
        ("mouse", "Turn 8 of 11"),
        ("finger", "Turn 9 of 11"),
        ("the focus is in view", "true"),
        ("after Back", "Turn 1 of 11"),
        ("Back returns the focus", "true"),
        ("the focus keeps its keys", "true"),
        ("after those keys", "Turn 1 of 11"),
        (
            "links",
            "forfeited on turn 11 > 11, forfeited on turn 10 > 10, 16 life lost on turn 9 > 9, \
             forfeited on turn 4 > 4, forfeited on turn 3 > 3",
        ),
        ("the slider fits a finger", "true"),
        ("fallen 3", "1"),
        ("fallen 5", "0"),
        ("overflows on a phone", "false"),
        ("words are on the first screen", "true"),
        ("labels have 10 px", "true"),
        ("background", "rgb(255, 255, 255)"),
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
        ("players 3", MARKUP),
        ("standings", &format!("Seat 3: 0 points, forfeited on turn 3: {MARKUP}")),
        ("players 3", "Seat 3life 0,"),
        // All four forfeit. Seat 1 has grown its water four times, and seat 2 three times.
        ("standings", "water 24, fire 16. Wins the tie with seat 2 by more water, 24 to 22."),
        ("standings", "Wins the tie with seat 3 by the later last turn, 4 to 3."),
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
#[ignore = "it starts a browser, as the one above does"]
fn a_bots_name_and_standard_error_stay_text_and_the_dark_theme_is_dark() {
    // The first bot names each turn that it is sent. It shields, stands, and then floods and
    // crashes. The second prints in colour, and is killed before it prints in its sixth turn.
    let skip = "skip() { for _ in $(seq $1); do read -r _; done; }; skip 17\n";
    let first = r#"turn() { read -r number; skip 4; printf 'in turn %s ' $number >&2; }
        turn; echo 0 5 5 0 0 0 1; turn; echo 0 5 5 0 0 0 0; turn
        { seq -s ' ' 100000; echo "$1"; } | tr '\n' ' ' >&2"#;
    let second = r"for n in 1 2 3 4 5; do
        skip 5; printf '\033[31mred\033[0m\n' >&2; seq 9$n >&2; echo 0 5 12 0 0 0 0
        done; skip 5; kill -KILL $$";
    let scratch = Scratch::new();
    let [first, second] = [("1.sh", first), ("2.sh", second)].map(|(name, script)| {
        let path = scratch.write(name, skip.to_owned() + script);
        format!("sh -c '. \"$2\"' sh '{MARKUP}' '{path}'")
    });
    let page = scratch.path("page.html");
    let args =
        ["play", "--seed=1", "--time-limit=30", "--html", &page, &first, &second, "true", "true"];
    assert_eq!(run("sixiang_judge", &args, "").status, Some(0));
    let Some(seen) = drive(&scratch, &page, &["--force-dark-mode"]) else { return };
    assert_eq!(seen["background"], "rgb(22, 23, 27)");
    assert!(seen["name"].contains(MARKUP) && seen["standings"].contains(&seen["name"]));

    let shown = |what: &str, turn: usize| &seen[&format!("{what} {turn}")];
    let turns = Vec::from_iter((0..=11).filter(|&turn| shown("stderr", turn).contains("seat 1")));
    assert_eq!(turns.len(), 3);
    for &turn in &turns {
        assert!(shown("stderr", turn).contains(&format!("seat 1in turn {turn} ")));
    }
    let flood = shown("stderr", turns[2]);
    assert!(flood.len() < 5000 && flood.contains("bytes left out") && flood.contains(MARKUP));
    assert!(seen["lines of stderr"].parse::<u32>().unwrap() > 10);
    // Two upkeeps have passed, and the shield took no hit.
    assert!(shown("story", turns[1]).contains("shield ends, and upkeep leaves 62 life"));
    assert!(shown("players", turns[1]).starts_with("Seat 1life 62,"));

    // Alone at the end, the second bot has turns 9 to 11.
    for turn in [9, 10] {
        assert!(shown("stderr", turn).starts_with("Standard error of seat 2red 1 2 "));
        assert_eq!(shown("scroll", turn), "0");
    }
    let last = shown("stderr", 11);
    assert!(last.contains("seat 2, last in turn 10red") && last.ends_with(" 94 95 "), "{last}");
    assert_eq!((&**shown("scroll", 11), &*seen["a grid wraps"]), ("end", "false"));
}

#[test]
#[ignore = "it starts a browser, as the one above does"]
fn a_label_avoids_a_neighbour_and_a_mirrors_end_is_shown() {
    // Seat 1 goes to the cell above seat 2, casts a mirror and entangles. Then it forfeits.
    // Seat 2 casts a mirror too, which flies until it fades.
    let turns = "1 0 4 6 0 0 0 0\n2 0 5 11 0 0 0 0\n3 forfeit\n4 forfeit\n\
                 1 0 4 8 0 0 0 0\n2 1 5 9 0 0 0 0\n1 1 4 9 0 0 1 0\n2 0 5 9 1 0 0 0\n1 forfeit\n\
                 2 0 5 9 0 0 0 0\n2 0 5 9 0 0 0 0\n2 forfeit\n";
    let scratch = Scratch::new();
    let record = scratch.write("record", "BBBBBBBBBBBBBBBB\n".repeat(16) + turns);
    let page = scratch.path("page.html");
    assert_eq!(run("sixiang_judge", &["view", &record, "--html", &page], "").status, Some(0));
    let Some(seen) = drive(&scratch, &page, &[]) else { return };
    assert_eq!(seen["star 7"], "1");
    assert!(seen["story 9"].ends_with("Seat 1's mirror on (4, 8) vanishes with its owner."));
    // On turn 11 its lifetime is 1, so it will not move again.
    assert_eq!(
        ["velocity 10", "mirror 11", "velocity 11"].map(|name| &seen[name]),
        ["1", "1", "0"]
    );
}
