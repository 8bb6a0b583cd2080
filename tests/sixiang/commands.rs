//! The judge's commands, as a user runs them.

use crate::common::{Ran, Scratch, binary, project, run};
use std::fs;

fn judge(args: &[&str]) -> Ran {
    run("sixiang_judge", args, "")
}

fn stored(name: &str) -> String {
    project("tests/data/sixiang_judge/version1").join(name).to_str().unwrap().to_owned()
}

fn text(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn assert_refused(ran: Ran, cause: &str) {
    assert_eq!((ran.status, &*ran.stdout), (Some(2), ""), "{ran:?}");
    assert!(ran.stderr.contains(cause), "{:?} lacks {cause:?}", ran.stderr);
}

#[test]
fn a_record_and_a_map_of_version_1_still_open() {
    let scratch = Scratch::new();
    let refereed = run("sixiang_judge", &[], text(&stored("game.record")));
    assert_eq!(refereed.stdout, text(&stored("game.standings")));

    let (page, record) = (scratch.path("page.html"), scratch.path("record"));
    assert_eq!(judge(&["view", &stored("game.record"), "--html", &page]).status, Some(0));
    assert!(text(&page).contains("no answer within 1 s"));

    assert_eq!(
        judge(&["play", "--map", &stored("arena.map"), "--record", &record]).status,
        Some(0)
    );
    assert!(text(&record).starts_with(&text(&stored("arena.map"))));
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let record = text(&stored("game.record"));
    let utf16 = format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaced = record.replace(' ', " \t\u{a0}").replace('\n', " \r\n\r\n  ");
    for bytes in [utf16, spaced.into_bytes(), record.trim_end().into()] {
        assert_eq!(run("sixiang_judge", &[], bytes).stdout, text(&stored("game.standings")));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_cause() {
    let map = text(&stored("arena.map"));
    let idle = "1 0 5 5 0 0 0 0\n2 0 5 12 0 0 0 0\n3 0 12 12 0 0 0 0\n4 0 12 5 0 0 0 0\n";
    let all_forfeit = "1 forfeit\n2 forfeit\n3 forfeit\n4 forfeit\n";
    let wood = "GGGGGGGGGGGGGGGG\n".repeat(16);
    for (record, line, cause) in [
        (String::new(), 1, "row 1 of the map"),
        (map.replacen('\n', "Y\n", 1), 1, "found 17 letters"),
        (map.replacen('\n', "\nx", 1), 2, "found 'x'"),
        (map.clone(), 17, "turn 1 by seat 1 or 2 or 3 or 4, found the end"),
        (format!("{map}\n5 forfeit\n"), 18, "a seat from 1 to 4"),
        (format!("{map}1 0 5 5 0 0 0\n"), 17, "seven integers"),
        (format!("{map}1 0 5 5 0 0 0 0.0\n"), 17, "seven integers"),
        (format!("{map}1 forfeited\n"), 17, "seven integers"),
        (format!("{map}1 0 5 5 0 0 0 0\n1 forfeit\n"), 18, "not due"),
        (format!("{map}1 -\n"), 17, "survives upkeep"),
        (wood + &idle.repeat(64), 16 + 4 * 63 + 1, "dies in upkeep"),
        (format!("{map}{all_forfeit}1 -\n"), 21, "the game ended on turn 4"),
    ] {
        let ran = run("sixiang_judge", &[], record);
        assert!(ran.stderr.contains(&format!("line {line}: ")), "{ran:?}");
        assert_refused(ran, cause);
    }
}

#[test]
fn in_a_record_seven_illegal_integers_are_a_forfeit_and_no_error() {
    let turns = "1 2 5 5 0 0 0 0\n2 0 5 12 99999999999 0 0 0\n3 forfeit\n4 0 0 0 0 0 0 0\n";
    let ran = run("sixiang_judge", &[], text(&stored("arena.map")) + turns);
    assert_eq!(ran.stdout.matches("forfeited").count(), 4, "{ran:?}");
}

#[test]
fn a_seed_repeats_its_game_and_the_record_replays_to_the_same_standings() {
    let scratch = Scratch::new();
    let play = |seed: &str| {
        let ran = judge(&["play", "--seed", seed, "--record", &scratch.path("record")]);
        assert_eq!((ran.status, ran.stderr), (Some(0), format!("seed {seed}\n")));
        (ran.stdout, text(&scratch.path("record")))
    };
    let (standings, record) = play("7");
    assert_eq!(standings.lines().count(), 4);
    assert_eq!(run("sixiang_judge", &[], &record).stdout, standings);
    assert_eq!(play("7").1, record);
    assert_ne!(play("8").1, record);
}

#[test]
fn the_built_in_bots_play_as_the_programs_do() {
    let [sample, champion] = ["sixiang_bot", "sixiang_champion"].map(binary);
    let options = ["play", "--seed", "3", "--time-limit", "30"];
    let programs = [champion.to_str().unwrap(), sample.to_str().unwrap()];
    let standings = judge(&[&options[..], &programs].concat()).stdout;
    assert_eq!(standings, judge(&[&options[..], &["builtin:champion"]].concat()).stdout);
    assert!(standings.starts_with("1. seat 1") && !standings.contains("forfeited"), "{standings}");
}

#[test]
fn the_bots_refuse_bad_input_with_its_line() {
    let greeting = format!("1\n{}", text(&stored("arena.map")));
    for bot in ["sixiang_bot", "sixiang_champion"] {
        assert_eq!(run(bot, &[], &greeting).status, Some(0));
        assert_refused(run(bot, &[], "5\n"), "line 1: expected a seat");
        assert_refused(run(bot, &[], "1\n\nYGBR\n"), "line 3: expected 16 letters");
        assert_refused(
            run(bot, &[], format!("{greeting}1\n1 5 5\n")),
            "line 19: expected a player",
        );
    }
}

#[test]
fn usage_errors_name_their_cause() {
    for (args, cause) in [
        (&["ploy"][..], "unknown command"),
        (&["play", "a", "b", "c", "d", "e"], "at most 4 bots"),
        (&["play", "./no-such-bot"], "cannot start the bot \"./no-such-bot\""),
        (&["play", ""], "empty"),
        (&["play", "bot 'x"], "never closed"),
        (&["play", "builtin:champ"], "builtin:champion"),
        (&["play", "--time-limit", "0"], "--time-limit"),
        (&["play", "--map", "no-such-map"], "no-such-map: cannot open"),
        (&["play", "--map", &stored("game.record")], "line 17: expected the end of the map"),
        (&["view", &stored("game.record")], "--html"),
        (&["input", &stored("game.record")], "RECORD SEAT"),
        (&["input", &stored("game.record"), "0"], "a seat from 1 to 4"),
        (&["duel", "builtin:sample"], "two bots"),
        (&["duel", "--games=1", "builtin:sample", "builtin:sample"], "--games"),
        (&["tournament"], "at least one BOT"),
        (&["tournament", "./no-such-bot"], "cannot start"),
        (&["tournament", "--games", "0", "builtin:sample"], "--games"),
        (&["tournament", "--game", "1", "builtin:sample"], "--seed"),
        (&["tournament", "--html=x", "--results=x", "builtin:sample"], "would replace"),
        (&["tournament", "--game=1", "--results=no-such", "builtin:sample"], "cannot read no-such"),
    ] {
        assert_refused(judge(args), cause);
    }
}

#[test]
fn an_output_never_replaces_an_input_or_the_other_output() {
    let scratch = Scratch::new();
    let record = scratch.write("record", text(&stored("game.record")));
    assert_refused(judge(&["view", &record, "--html", &record]), "would replace");
    assert_refused(
        judge(&["play", "--record", &record, &format!("sh '{record}'")]),
        "would replace",
    );
    assert_eq!(text(&record), text(&stored("game.record")));

    scratch.write("folder/file", "");
    let (new, same) = (scratch.path("new"), scratch.path("folder/../new"));
    assert_refused(judge(&["play", "--record", &new, "--html", &same]), "would replace");
    assert!(!fs::exists(new).unwrap());
}

#[test]
fn an_output_replaces_only_its_own_kind_and_is_checked_before_the_game() {
    let scratch = Scratch::new();
    for (earlier, replaced_by) in [
        (String::new(), &["--record", "--html"][..]),
        (text(&stored("game.record")), &["--record"]),
        (text(&stored("short-game.html")), &["--html"]),
        (text(&stored("arena.map")), &[]),
        ("print('my bot')\n".to_owned(), &[]),
        ("<!DOCTYPE html>\n<title>Sixiang replay</title>My notes".to_owned(), &[]),
    ] {
        for option in ["--record", "--html"] {
            let path = scratch.write("file", &earlier);
            let play = || judge(&["play", option, &path]);
            if replaced_by.contains(&option) {
                assert_eq!([play().status, play().status], [Some(0); 2]);
                assert_ne!(text(&path), earlier);
            } else {
                assert_refused(play(), "it exists and is not a");
                assert_eq!(text(&path), earlier);
            }
        }
    }
    assert_refused(judge(&["play", "--record", &scratch.path("no/folder")]), "cannot write");
}

/// A tournament's rows, split into words, without the slowest answer.
fn rows(report: &str) -> Vec<Vec<&str>> {
    let rows = report.lines().skip(3).take_while(|line| !line.is_empty());
    rows.map(|row| row.split_whitespace().take(9).collect()).collect()
}

#[test]
fn a_tournament_reports_what_its_games_show_when_replayed_one_by_one() {
    let tournament = ["tournament", "--seed", "1", "--random-map", "builtin:greedy"];
    let with = |more: &[&str]| judge(&[&tournament[..], more].concat());
    let (mut ranks, mut scores, mut seats) = (Vec::new(), 0.0, [0; 4]);
    for game in 1..=8 {
        let ran = with(&["--game", &game.to_string()]);
        let seat = ran.stderr.lines().position(|line| line.contains("bot 1")).unwrap();
        let lines = ran.stdout.lines().map(|line| Vec::from_iter(line.split(' ')));
        let (rank, words) =
            (1..).zip(lines).find(|(_, w)| w[2] == format!("{}:", seat + 1)).unwrap();
        ranks.push(rank);
        scores += words[3].parse::<f64>().unwrap();
        seats[seat] += 1;
    }
    assert_eq!(seats, [2; 4]);

    let (serial, parallel) =
        (with(&["--games=8", "--jobs=1"]), with(&["--games=8", "--jobs=9999"]));
    assert_eq!(rows(&serial.stdout), rows(&parallel.stdout));
    assert!(parallel.stderr.contains("--jobs is lowered"));
    let firsts = ranks.iter().filter(|&&rank| rank == 1).count() as f64;
    let row = &rows(&serial.stdout)[0];
    assert_eq!(row[2], format!("{:.1}%", firsts * 12.5));
    assert_eq!(row[6], format!("{:.2}", f64::from(ranks.iter().sum::<i32>()) / 8.0));
    assert_eq!(row[7], format!("{:.1}", scores / 8.0));
}

#[test]
fn more_than_four_bots_share_the_games_evenly() {
    let ran = judge(&[&["tournament", "--seed=1"][..], &["builtin:random"; 6]].concat());
    assert!(ran.stdout.starts_with("102 games"));
    assert_eq!(Vec::from_iter(rows(&ran.stdout).iter().map(|row| row[1])), ["68"; 6]);
}

/// The quick sample is the champion's win in `the_built_in_bots_play_as_the_programs_do`.
#[test]
#[ignore = "a long sweep"]
fn the_champion_beats_the_greedy_bot() {
    let bots = ["builtin:champion", "builtin:greedy", "builtin:greedy", "builtin:greedy"];
    let ran =
        judge(&[&["tournament", "--seed=1", "--games=4", "--random-map"][..], &bots].concat());
    let row = &rows(&ran.stdout)[0];
    assert!(["75.0%", "100.0%"].contains(&row[2]) && row[8] == "0", "{}", ran.stdout);
}
