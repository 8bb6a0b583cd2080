//! The first bot's worst game, from a duel's command to the turn on its page.

#![cfg(unix)]

use crate::common::{Ran, Scratch, binary, compile, project_text, run, run_command};
use std::cmp::Reverse;
use std::fs;
use std::process::Command;

fn judge(scratch: &Scratch, args: &[&[&str]]) -> Ran {
    let mut judge = Command::new(binary("sixiang_judge"));
    let ran = run_command(judge.args(args.concat()).current_dir(&scratch.0), "");
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran
}

fn text(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

/// By `r.csv` alone: the bot's worst game, its seat, and the start of its line in the standings.
fn worst(scratch: &Scratch, bot: &str) -> (u32, usize, String) {
    let mut outings = Vec::new();
    for row in text(scratch, "r.csv").lines().skip(1) {
        let cells = Vec::from_iter(row.split(','));
        let number = |cell: &str| cell.parse::<u32>().unwrap();
        for (seat, own) in (1..).zip(cells[5..].chunks(6)).filter(|(_, own)| own[0].contains(bot)) {
            outings.push((Reverse(number(own[1])), number(own[2]), number(cells[3]), seat));
        }
    }
    let (Reverse(rank), score, game, seat) = outings.into_iter().min().unwrap();
    (game, seat, format!("{rank}. seat {seat}: {score} point"))
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn the_link_of_a_duel_opens_a_random_bots_worst_game_as_it_was_played() {
    let scratch = Scratch::new();
    compile(&scratch, "dice", &project_text("tests/data/sixiang_judge/dice_bot.rs"));
    let duel = ["duel", "--games=8", "--time-limit=600", "--results=r.csv", "./dice", "./dice"];
    let files = ["--html=最差 #1%.html", "--record=record"];
    let report = judge(&scratch, &[&duel, &files]).stdout;
    let ((game, seat, standing), (other_game, ..)) = (worst(&scratch, "#1"), worst(&scratch, "#2"));
    assert!(report.contains(&format!("Bot 1's worst game: in game {game}, seat {seat} ranked")));
    assert!(report.contains(&format!("Bot 2's worst game: in game {other_game},")), "{report}");

    // The results file knows a game by the FNV-1a hash of its record.
    let (record, results) = (text(&scratch, "record"), text(&scratch, "r.csv"));
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let course = record.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    assert!(results.contains(&format!(",{game},x{course:016x},")));
    assert!(run("sixiang_judge", &[], &record).stdout.contains(&standing));

    let command = between(&report, "Bot 1's worst game", "\n\n").lines().nth(1).unwrap();
    let replay = run_command(Command::new("sh").args(["-c", command]).current_dir(&scratch.0), "");
    assert!(replay.stderr.contains("this replay differs from the game in the results file"));

    // The same command again has no new game, and must not lose the only copy of that one.
    let again = judge(&scratch, &[&duel, &files]).stdout;
    assert!(again.contains("No file is written") && text(&scratch, "record") == record, "{again}");
    assert_eq!(text(&scratch, "r.csv"), results);

    let link = report.lines().last().unwrap().trim();
    let Some(page) = crate::page::open(&scratch, link, &[]) else { return };
    // This bot never shields, so its life is all that counts. Each frame lists four players.
    let lives = between(&page, "application/json", "</script>").split("\"life\":").skip(seat);
    let life = |rest: &str| rest.split(',').next().unwrap().parse::<i32>().unwrap();
    let lives = Vec::from_iter(lives.step_by(4).map(life));
    let turn = (1..lives.len()).min_by_key(|&turn| lives[turn] - lives[turn - 1]).unwrap();
    let was_hit = lives[turn - 1] - lives[turn] > 1;
    let turn = if was_hit { turn } else { lives.iter().position(|&life| life == 0).unwrap() };
    assert_eq!(
        between(&page, "id=\"counter\">", "<"),
        format!("Turn {turn} of {}", lives.len() - 1)
    );
    assert_eq!(lives.len() - 1, record.lines().count() - 16);
}

#[test]
fn a_game_of_an_earlier_run_is_written_if_it_repeats() {
    let scratch = Scratch::new();
    let games = ["tournament", "--games=12", "--random-map", "--results=r.csv", "builtin:greedy"];
    let report = judge(&scratch, &[&games, &["--seed=1", "--record=first"]]).stdout;
    assert!(!report.contains("Bot 2's"), "a built-in bot has no author to tell");
    judge(&scratch, &[&games, &["--record=second"]]);

    let (game, _, standing) = worst(&scratch, "#1");
    let replay = judge(&scratch, &[&games, &["--record=third", &format!("--game={game}")]]);
    assert!(replay.stdout.contains(&standing) && replay.stderr.contains("turn for turn"));
    let [first, second, third] = ["first", "second", "third"].map(|name| text(&scratch, name));
    assert!(first == second && second == third);

    for (options, said) in [("--game=13", "lacks game 13"), ("--time-limit=2", "another tourn")] {
        let ran = judge(&scratch, &[&games, &["--seed=1", "--game=1", options]]);
        assert!(ran.stderr.contains("not compared") && ran.stderr.contains(said), "{ran:?}");
    }
}

#[test]
fn a_forfeit_is_the_worst_and_the_link_leads_to_its_turn() {
    let scratch = Scratch::new();
    // It stands still, which loses too. In its second game it then answers nonsense.
    let script = "read -r seat; cell=$(echo 5 5,5 12,12 12,12 5 | cut -d, -f$seat); echo >> starts
        yes 0 $cell 0 0 0 0 | head -n $([ $(wc -l < starts) = 2 ] && echo 3 || echo 64); echo $$";
    scratch.write("bot.sh", script);
    let games = ["tournament", "--seed=1", "--jobs=1", "--time-limit=600", "--results=r.csv"];
    let report = judge(&scratch, &[&games, &["--games=4", "--html=first", "sh bot.sh"]]).stdout;
    let results = text(&scratch, "r.csv");
    let turn = between(&results, "forfeited on turn ", ":");
    assert!(
        report.contains("\nGame 2 as it was played.") && report.ends_with(&format!("#{turn}\n"))
    );

    // Game 2 cannot be had again, and no file holds it: the next best is this run's worst.
    let report = judge(&scratch, &[&games, &["--games=5", "--html=second", "sh bot.sh"]]).stdout;
    assert!(
        report.contains("Game 2 is from an earlier run") && report.contains("Game 5 as it was")
    );
}

#[test]
fn a_time_out_comes_with_its_last_words_and_hides_no_crash() {
    let scratch = Scratch::new();
    let stored = project_text("tests/data/sixiang_judge/version1/results.csv");
    let crash = "the bot exited with status 0 without an answer";
    scratch.write("r.csv", stored.replacen(crash, "no answer within 1 s", 1));
    let bots = ["builtin:greedy", "sh -c 'echo oops >&2'"];
    let report = judge(&scratch, &[&["tournament", "--games=4", "--results=r.csv"], &bots]).stdout;
    assert!(between(&report, "no answer within 1 s", "\n\n").ends_with("| oops"), "{report}");
    assert!(report.contains("Bot 2's first crash: in game 2,"), "{report}");
}
