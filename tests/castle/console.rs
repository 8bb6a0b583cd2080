//! The binary, as a player meets it.

use crate::common::{self, Ran, Scratch};
use crate::rules::{Action, Id, Item};
use crate::stage::*;
use std::fs;

fn castle(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    common::run("castle", args, input)
}

/// The output of a game that must end with status 0.
pub fn played(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let ran = castle(args, input);
    assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
    ran.stdout
}

pub fn sample() -> String {
    common::project("tests/data/castle/saves/version-1.txt").to_str().unwrap().to_owned()
}

/// The output of `commands` in a scene set by hand.
pub fn staged(stage: &Stage, commands: &str) -> String {
    let scratch = Scratch::new();
    played(&["--load", &scratch.write("scene", crate::save::write(&stage.acting(1)))], commands)
}

/// The save that follows `commands`.
pub fn save_after(args: &[&str], commands: &str) -> String {
    let scratch = Scratch::new();
    played(args, format!("{commands}\nsave {}\n", scratch.path("my game")));
    fs::read_to_string(scratch.path("my game")).unwrap()
}

#[track_caller]
pub fn assert_says(output: &str, wanted: &str) {
    assert!(output.contains(wanted), "{wanted:?} is not in:\n{output}");
}

#[test]
fn it_starts_with_no_options_and_no_colour_and_quits_at_the_end_of_input() {
    let output = played(&[], "");
    assert_says(&output, "Robin the amazon, shut in a castle of 7 by 7 rooms");
    assert!(!output.contains('\x1b'));
}

#[test]
fn a_bad_option_is_named_with_status_2() {
    for (args, message) in [
        (&["--size", "1"][..], "--size: expected a number from 2 to 150"),
        (&["--size", "151"], "--size: expected a number from 2 to 150"),
        (&["--as", "dragon"], "amazon, mage, warrior, witch"),
        (&["--name", "two\nlines"], "--name: expected 1 to 60 printable characters"),
        (&["--load", "x", "--seed", "1"], "--seed is for a new game"),
        (&["--load", "no such save"], "no such save: cannot open it"),
        (&["stray"], "found \"stray\""),
    ] {
        let ran = castle(args, "");
        assert_eq!((ran.status, &*ran.stdout), (Some(2), ""));
        assert_says(&ran.stderr, message);
    }
}

#[test]
fn the_scene_the_bag_and_the_map_show_the_sample() {
    let output = played(&["--load", &sample()], "bag\nmap\n");
    for wanted in [
        "row 2, column 3. Exits: north, east, south, west.",
        "the witch: health 21/34, attack 11, defence 2, mana 9, skill 5",
        "1 poison flask, 2 axe, 3 north key, 4 life flask",
        "1 Fenn the aggressive hound: hp 4/12, att 6, def 2, yours 7 rounds",
        "2 Hazel the peaceful amazon: hp 36/36, att 9, def 3\n",
        "3 Ivo the aggressive harpy: hp 8/8, att 6, def 2, charm 10 mana",
        "2 aegis (shield, defence +3)",
        "hum, 1 room south and 1 room east",
        "3 north key (jumps 2 rooms north)",
        "  1  .   .   .  [T]\n  2  .   .  [@]  .\n  3  .   .   .   !\n  4  .   .  [ ]  .\n",
    ] {
        assert_says(&output, wanted);
    }
}

#[test]
fn the_map_of_a_large_castle_has_every_room_seen_and_fits_the_screen() {
    let output =
        played(&["--size", "150", "--seed", "1", "--as", "warrior"], "e\n".repeat(20) + "map\n");
    let map = output.rsplit_once("> map\n").unwrap().1;
    assert_eq!(map.matches('[').count(), 21);
    assert!(map.lines().count() < 8 && map.lines().all(|line| line.len() < 80));
}

#[test]
fn things_are_chosen_by_number_or_name_in_any_case() {
    let mut stage = Stage::new("witch");
    stage.add("hound");
    let beast = stage.add("beast");
    stage.give(ME, &[Item::AXE, Item::POISON]);
    stage.lay(&[Item::LIFE, Item::MANA, Item::LIFE]);
    let scratch = Scratch::new();
    let scene = scratch.write("scene", crate::save::write(&stage.acting(1)));
    for (action, commands) in [
        (
            Action::Attack(beast),
            &["attack 2", "ATTACK Beast", "attack extra2 the beast", " a  bea "][..],
        ),
        (Action::Charm(Id(1)), &["charm 1", "Charm the HOUND"]),
        (Action::Take { spot: 0 }, &["take 1", "take life", "pick up Life Flask"]),
        (Action::Drop { slot: 0 }, &["drop 1", "drop weapon"]),
        (
            using_on(1, beast),
            &["use 2 on 2", "use 2 2", "use poison flask beast", "Use Poison On Extra2"],
        ),
    ] {
        let mut game = stage.acting(1);
        game.act(action).unwrap();
        for command in commands {
            assert_eq!(
                save_after(&["--load", &scene], command),
                crate::save::write(&game),
                "{command}"
            );
        }
    }
}

#[test]
fn a_mistake_is_explained_and_costs_nothing() {
    for (command, answer) in [
        ("dance", "\"dance\" is no command. Try n, e, s, w,"),
        ("go up", "Go where? Try north,"),
        ("tunnel", "Only some corners have a tunnel. Exits: north,"),
        ("take flask", "Which one? Try: take 1 (mana flask), take 3 (life flask)"),
        ("take 9", "There is no \"9\" to choose. Try: take 1 (mana flask),"),
        ("take all", "Your bag holds only 4 things."),
        ("attack ivo", "one attack or poisoning a round. Type end"),
        ("fight ivo", "one attack or poisoning a round. Type end"),
        ("fight", "Which one? Try: fight 2 (Hazel the amazon), fight 3"),
        ("look dragon", "No character or thing here is called \"dragon\"."),
        ("help dance", "\"dance\" is no command."),
        ("charm", "That costs 10 mana, and you have 9."),
        ("charm hazel", "Humans cannot be charmed."),
        ("use life on 2", "only yourself or a creature that you have charmed"),
        ("use key", "A key works once a round."),
        ("save", "Name the file"),
        ("save no/such/folder", "Not saved: cannot write no/such/folder"),
        ("load no such save", "Not loaded: no such save: cannot open it"),
    ] {
        let args = ["--load", &sample()];
        assert_says(&played(&args, command), answer);
        assert_eq!(save_after(&args, command), fs::read_to_string(sample()).unwrap());
    }
}

#[test]
fn moving_again_ends_the_round() {
    let args = ["--load", &sample()];
    assert_eq!(save_after(&args, "w\ngo SOUTH"), save_after(&args, "end\nwest\nend\ns"));
}

#[test]
fn take_all_fills_the_bag() {
    let mut stage = Stage::new("mage");
    stage.lay(&Item::GEAR);
    assert_says(&staged(&stage, "take all"), "1 dagger, 2 sword, 3 axe, 4 buckler\nFloor  1 aegis");
}

#[test]
fn winning_and_dying_end_the_game_with_status_0() {
    let mut stage = Stage::new_at("mage", at(5, 5));
    assert!(staged(&stage, "take key\nuse key\nlook\n").ends_with("You won in round 1.\n"));
    let harpy = stage.add("harpy");
    (stage.0[harpy].skill, stage.0[harpy].temper) = (100, crate::rules::Temper::Aggressive);
    assert!(staged(&stage, "end\nlook\n").ends_with("You lost in round 1.\n"));
}

#[test]
fn a_loaded_game_goes_on_to_the_same_bytes() {
    let args = ["--seed", "5", "--as", "Warrior", "--name", "Ána María 花"];
    let commands = ["n", "take", "attack 1", "e", "take", "end", "s", "attack 1", "w", "stay"];
    let whole = save_after(&args, &commands.join("\n"));
    assert_says(&whole, "warrior Ána María 花\n");
    let scratch = Scratch::new();
    for cut in 0..commands.len() {
        let (before, after) = (commands[..cut].join("\n"), commands[cut..].join("\n"));
        let saved = save_after(&args, &before).replace('\n', "\r\n");
        let path = scratch.write("half way", format!("\u{feff}{saved}"));
        assert_eq!(save_after(&["--load", &path], &after), whole);
        assert_eq!(save_after(&[], &format!("load \"{path}\"\n{after}")), whole);
    }
}

#[test]
fn a_damaged_save_gives_status_2_at_the_start_and_does_no_harm_later() {
    let (scratch, whole) = (Scratch::new(), fs::read_to_string(sample()).unwrap());
    let path = scratch.write("cut", &whole[..100]);
    let ran = castle(&["--load", &path], "");
    assert_eq!(ran.status, Some(2));
    assert_says(&ran.stderr, "cut: line 6: ");
    assert_eq!(save_after(&["--load", &sample()], &format!("load {path}")), whole);
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let scratch = Scratch::new();
    let path = scratch.write("old", "castle save 1\nprecious");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_says(&played(&[], format!("save {path}")), "read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "castle save 1\nprecious");
}

#[test]
fn a_save_never_replaces_a_file_of_another_kind() {
    let scratch = Scratch::new();
    for other in [&b"my notes\n"[..], b"castle save ideas\n", b"castle save 1 is best", b"\xff\0"] {
        let path = scratch.write("notes", other);
        let output = played(&[], format!("save {path}")).replace('\n', " ");
        assert_says(&output, "it exists and is not a saved game");
        assert_eq!(fs::read(&path).unwrap(), other);
    }
}

#[test]
fn a_save_replaces_an_empty_file_or_a_save_from_any_editor() {
    let (scratch, old) = (Scratch::new(), fs::read_to_string(sample()).unwrap());
    let windows = format!("\u{feff}{}", old.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [String::new(), format!("\n {old}"), old[..100].to_owned(), old, windows];
    let new = save_after(&["--seed", "1"], "");
    for earlier in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let path = scratch.write("game", earlier);
        played(&["--seed", "1"], format!("save {path}"));
        assert_eq!(fs::read_to_string(&path).unwrap(), new);
    }
}

#[test]
fn commands_may_be_saved_by_any_editor() {
    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }
    // In UTF-16, one byte of 上 is a line feed.
    let (args, commands) = (["--seed", "5"], "n\n\n# 上 a note\ne\nmap\n");
    let windows = format!("\u{feff}{}", commands.replace('\n', "\r\n"));
    for bytes in [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into_bytes(),
        commands.replace('\n', "\r").into_bytes(),
    ] {
        assert_eq!(played(&args, bytes), played(&args, commands));
    }
}

#[test]
fn a_stray_byte_is_a_mistake_and_an_endless_line_is_refused() {
    let output = played(&[], b"look\nsave caf\xE9\nbag\n");
    for wanted in ["line 2: ", "UTF-8", "of 4 slots are free"] {
        assert_says(&output, wanted);
    }
    let ran = castle(&[], "look\n".to_owned() + &"x".repeat(2 << 20));
    assert_eq!(ran.status, Some(2));
    assert_says(&ran.stderr, "line 2: expected at most 1048576 bytes");
}

/// It also shows that a seed gives the same game on whatever platform the tests run.
#[test]
fn the_manuals_transcript_is_real() {
    let transcript = crate::MANUAL.split_once("$ castle ").unwrap().1.split_once("```").unwrap().0;
    let (args, shown) = transcript.split_once('\n').unwrap();
    let typed = shown.lines().filter_map(|line| Some(line.split_once("> ")?.1.to_owned() + "\n"));
    assert_eq!(played(&Vec::from_iter(args.split(' ')), typed.collect::<String>()), shown);
}

#[test]
fn the_game_quits_when_nobody_reads_its_output() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    let mut command = Command::new(common::binary("castle"));
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(game.stdout.take());
    let mut still_open = game.stdin.take().unwrap();
    assert!(common::eventually(|| still_open.write_all(b"look\n").is_err()));
    assert_eq!(game.wait().unwrap().code(), Some(0));
}
