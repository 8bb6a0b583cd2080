//! A broken bot only forfeits, and nothing that it starts outlives the judge.

#![cfg(unix)]

use crate::common::{Ran, Scratch, binary, eventually, has, hearing_ctrl_c, run, run_command};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// Plays a shell script in seat 1, against sample bots.
fn play(script: &str, time_limit: &str) -> Ran {
    let scratch = Scratch::new();
    let (bot, record) =
        (format!("sh '{}'", scratch.write("bot.sh", script)), scratch.path("record"));
    let ran = run(
        "sixiang_judge",
        &["play", "--seed=1", "--time-limit", time_limit, "--record", &record, &bot],
        "",
    );
    assert_eq!((ran.status, ran.stdout.lines().count()), (Some(0), 4), "{ran:?}");
    assert_eq!(run("sixiang_judge", &[], std::fs::read(record).unwrap()).stdout, ran.stdout);
    ran
}

fn assert_forfeits(script: &str, time_limit: &str, reason: &str) -> Ran {
    let ran = play(script, time_limit);
    assert!(ran.stdout.contains("4. seat 1: 0 points"), "{ran:?}");
    assert_eq!(ran.stdout.matches("forfeited").count(), 1);
    assert!(ran.stderr.contains(reason), "{:?} lacks {reason:?}", ran.stderr);
    ran
}

fn sample() -> String {
    format!("'{}'", binary("sixiang_bot").display())
}

#[test]
fn each_way_of_breaking_has_its_reason() {
    for (script, reason) in [
        ("exit 3", "exited with status 3 without an answer"),
        ("kill -SEGV $$", "was killed by SIGSEGV"),
        ("kill -KILL $$", "was killed without an answer, as happens when memory runs out"),
        ("exec >&-; sleep 600", "closed its output"),
        ("echo hello", "\"hello\" is not seven integers"),
        ("echo", "\"\" is not seven integers"),
        ("yes 0 5 5 0 0 0 0 0", "is not seven integers"),
        ("echo 0 5 5 2147483648 0 0 0", "not a 32-bit integer"),
        (r"printf '0 5 5 0 0 0 \377\n'", "0 \u{fffd}\" is not seven integers"),
        (r"printf '\033[2J\rx\n'", r"\u{1b}[2J\rx"),
        ("cat /dev/zero", "a line of more than 65536 bytes"),
    ] {
        assert_forfeits(script, "30", reason);
    }
}

/// This bot never answers, so no machine is too slow or too fast. Cases in which a bot must do
/// something first are unit tests in `bots/program.rs`, which can give each answer its own limit.
#[test]
#[ignore = "it waits for the wall clock"]
fn the_first_answer_gets_a_second_more() {
    assert_forfeits("sleep 600", "0.1", "no answer within 1.1 s");
}

#[test]
fn spare_lines_are_the_next_answers_even_from_a_bot_that_never_reads() {
    for script in ["yes 0 5 5 0 0 0 0", r"printf '\357\273\277'; yes 0 5 5 0 0 0 0 | head -n 64"] {
        assert!(!play(script, "30").stdout.contains("forfeited"));
    }
}

#[test]
fn a_flood_of_standard_error_is_cut_in_the_middle() {
    let ran = assert_forfeits(
        "{ echo first words; yes | head -c 20000000; echo last words; } >&2",
        "30",
        "bytes left out",
    );
    assert!(ran.stderr.contains("first words") && ran.stderr.contains("last words"));
    assert!(ran.stderr.len() < 40_000);
}

#[test]
fn input_prints_what_the_seat_was_sent_whether_or_not_the_bot_crashed() {
    // Seat 1 forfeits for its fourth answer in one game, and plays to its end in the other.
    for answers in [3, 64] {
        let scratch = Scratch::new();
        let (sent, record) = (scratch.path("sent"), scratch.path("record"));
        let script = format!(
            "n=0; while read -r line; do echo \"$line\" >> '{sent}'; n=$((n + 1))
             if [ $n -gt 17 ] && [ $((n % 5)) = 2 ]; then
                 [ $n -gt $((17 + 5 * {answers})) ] && kill -SEGV $$; echo 0 5 5 0 0 0 0
             fi; done"
        );
        let bot = format!("sh '{}'", scratch.write("bot.sh", script));
        let args = ["play", "--seed=1", "--time-limit=30", "--record", &record, &bot];
        assert_eq!(run("sixiang_judge", &args, "").stderr.contains("SIGSEGV"), answers == 3);
        let printed = run("sixiang_judge", &["input", &record, "1"], "").stdout;
        assert_eq!(printed, std::fs::read_to_string(sent).unwrap());
    }
}

#[test]
#[ignore = "it waits for the wall clock"]
fn time_in_which_the_judge_was_stopped_does_not_count() {
    // Once it has its first turn, the bot stops the judge for longer than the 1.5 seconds allowed.
    let bot = "sh -c 'head -n 22 > /dev/null; kill -s STOP $JUDGE; sleep 1.7
        yes 0 5 5 0 0 0 0 | head -n 64; kill -s CONT $JUDGE'";
    let mut judge = Command::new("sh");
    judge.args(["-c", r#"JUDGE=$$ exec "$0" play --seed=1 --time-limit=0.5 "$1""#]);
    let ran = run_command(judge.arg(binary("sixiang_judge")).arg(bot), "");
    assert!(ran.status == Some(0) && !ran.stdout.contains("forfeited"), "{ran:?}");
}

#[test]
fn the_bare_path_of_a_program_may_hold_spaces_and_quotes() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(binary("sixiang_bot"), scratch.path("Li's bot")).unwrap();
    let mut judge = Command::new(binary("sixiang_judge"));
    judge.current_dir(&scratch.0).args(["play", "--seed=1", "--time-limit", "30", "Li's bot"]);
    let ran = run_command(judge.arg(scratch.path("Li's bot")), "");
    assert!(ran.status == Some(0) && !ran.stdout.contains("forfeited"), "{ran:?}");
}

#[test]
fn the_command_that_a_tournament_prints_replays_the_forfeit() {
    let scratch = Scratch::new();
    let bot = "sh -c 'echo \"$0\"' '$(not run)'";
    let ran =
        run("sixiang_judge", &["tournament", "--seed=1", "--games=4", "--time-limit=30", bot], "");
    let start = "Bot 1's worst game: in game 1, seat ";
    let mut lines = ran.stdout.lines().skip_while(|line| !line.starts_with(start));
    let forfeit = &lines.next().unwrap()[start.len() + 1..];
    assert!(forfeit.contains("\"$(not run)\" is not seven integers"));
    let mut shell = Command::new("sh");
    let replay = run_command(shell.current_dir(&scratch.0).args(["-c", lines.next().unwrap()]), "");
    assert!(replay.stderr.contains(forfeit), "{replay:?}");
}

/// A script that starts a grandchild, writes both their ids to `ids`, and goes on with `rest`.
fn with_grandchild(ids: &str, rest: &str) -> String {
    let detach = if cfg!(target_os = "linux") { "setsid" } else { "" };
    format!("{detach} sleep 600 &\necho $$ $! > '{ids}.new'; mv '{ids}.new' '{ids}'\n{rest}")
}

fn are_gone(ids: &str) -> bool {
    let is_gone = |id| run_command(Command::new("sh").args(["-c", "kill -0 $0", id]), "").status;
    std::fs::read_to_string(ids).unwrap().split_whitespace().all(|id| is_gone(id) != Some(0))
}

#[test]
fn nothing_outlives_the_game() {
    for rest in ["exit".to_owned(), format!("{}; trap '' TERM; sleep 600", sample())] {
        let scratch = Scratch::new();
        play(&with_grandchild(&scratch.path("ids"), &rest), "30");
        assert!(are_gone(&scratch.path("ids")));
    }
}

#[test]
fn nothing_outlives_a_signal_to_the_judge() {
    if !has("perl") {
        return;
    }
    // The signal goes to the judge's process group, as a terminal sends Ctrl-C.
    for signal in ["INT", "KILL"] {
        let scratch = Scratch::new();
        let ids = scratch.path("ids");
        let script = scratch.write("bot.sh", with_grandchild(&ids, "trap '' INT; sleep 600"));
        let mut judge = hearing_ctrl_c("sixiang_judge");
        judge.args(["play", "--time-limit", "5", &format!("sh '{script}'")]).process_group(0);
        let mut judge = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| std::path::Path::new(&ids).exists()));
        let kill = format!("kill -s {signal} -- -{}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().code(), None, "SIG{signal} ends the judge");
        assert!(eventually(|| are_gone(&ids)));
    }
}
