//! Duels, and tournaments that are broken off.

use crate::common::{Ran, run};

pub fn judge(args: &[&[&str]]) -> Ran {
    run("sixiang_judge", &args.concat(), "")
}

fn verdict(ran: &Ran) -> &str {
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran.stdout.lines().last().unwrap()
}

/// A report's words without the slowest answers, which are the only figures that a clock decides.
pub fn untimed(report: &str) -> Vec<Vec<&str>> {
    // A command that replays a game ends with the run's own results file.
    let lines = report.lines().map(|line| line.split_inclusive(".html").next().unwrap_or(""));
    let mut lines = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace())));
    for row in lines.iter_mut().skip(3).take_while(|row| !row.is_empty()) {
        row.remove(if report.contains("games   first") { 9 } else { 5 });
    }
    lines
}

#[test]
fn a_duel_stops_early_at_a_clear_difference_however_many_jobs_it_has() {
    let duel = ["duel", "--seed=1", "--random-map"];
    let ran = judge(&[&duel, &["builtin:greedy", "builtin:random"]]);
    assert!(verdict(&ran).starts_with("stronger: bot 1's lead in mean rank is +"));
    assert!(ran.stdout.split(' ').next().unwrap().parse::<u32>().unwrap() < 100);
    let serial = judge(&[&duel, &["builtin:greedy", "builtin:random", "--jobs=1"]]);
    assert_eq!(untimed(&serial.stdout), untimed(&ran.stdout));
    assert!(verdict(&judge(&[&duel, &["builtin:random", "builtin:greedy"]])).starts_with("weaker"));
}

#[test]
fn a_duel_plays_whole_pairs_and_swapping_the_seats_cancels_luck() {
    let ran = judge(&[&["duel", "--games=21", "--random-map", "builtin:greedy", "builtin:greedy"]]);
    assert!(ran.stdout.starts_with("20 games"));
    assert!(verdict(&ran).starts_with("undecided: bot 1's lead in mean rank is +0.000"));
}

#[test]
fn a_duels_lead_is_that_of_its_games_replayed_one_by_one() {
    let duel = ["duel", "--seed=2", "--random-map", "builtin:turtle", "builtin:greedy"];
    let mut lead = 0.0;
    for game in 1..=8 {
        let ran = judge(&[&duel, &["--game", &game.to_string()]]);
        for (rank, line) in (1..).zip(ran.stdout.lines()) {
            let is_new = ran.stderr.contains(&format!("{} bot 1", &line[3..10]));
            lead += f64::from(if is_new { -rank } else { rank }) / 16.0;
        }
    }
    assert!(verdict(&judge(&[&duel, &["--games=8"]])).contains(&format!(" is {lead:+.3} ")));
}

#[cfg(unix)]
mod with_scripts {
    use super::*;
    use crate::common::{Scratch, binary, eventually, run_command};
    use std::fs;
    use std::process::{Command, Stdio};

    const ARGS: [&str; 6] =
        ["tournament", "--seed=1", "--games=6", "--jobs=1", "--time-limit=600", "sh bot.sh"];

    /// The judge, in a folder with a `bot.sh` that runs `event` as its third game starts.
    fn with_event(scratch: &Scratch, event: &str) -> Command {
        let sample = binary("sixiang_bot");
        let count = format!("echo >> starts; if [ $(wc -l < starts) = 3 ]; then {event}; fi");
        scratch.write("bot.sh", format!("{count}; exec '{}'", sample.display()));
        let mut judge = Command::new("sh");
        judge.args(["-c", r#"JUDGE=$$ exec "$0" "$@""#]).arg(binary("sixiang_judge"));
        judge.args(ARGS).current_dir(&scratch.0);
        judge
    }

    fn unbroken() -> String {
        run_command(&mut with_event(&Scratch::new(), ":"), "").stdout
    }

    #[test]
    fn ctrl_c_prints_the_table_so_far_and_the_same_command_goes_on() {
        let scratch = Scratch::new();
        let mut judge = with_event(&scratch, "kill -s INT $JUDGE; sleep 600");
        let broken = run_command(judge.args(["--results", "results.csv"]), "");
        assert!(broken.status == Some(130) && broken.stderr.starts_with("seed 1\n"), "{broken:?}");
        assert!(broken.stdout.starts_with("2 games") && !broken.stdout.contains("forfeited"));
        assert_eq!(untimed(&run_command(&mut judge, "").stdout), untimed(&unbroken()));
        assert_eq!(fs::read_to_string(scratch.path("starts")).unwrap().len(), 3 + 4);
    }

    #[test]
    fn ctrl_c_writes_the_worst_game_so_far() {
        let [broken, short] = [Scratch::new(), Scratch::new()];
        let mut judge = with_event(&broken, "kill -s INT $JUDGE; sleep 600");
        assert_eq!(run_command(judge.arg("--html=worst"), "").status, Some(130));
        run_command(with_event(&short, ":").args(["--html=worst", "--games=2"]), "");
        assert_eq!(fs::read(broken.path("worst")).unwrap(), fs::read(short.path("worst")).unwrap());
    }

    #[test]
    fn a_second_run_on_the_same_results_file_stops_and_the_first_goes_on() {
        let scratch = Scratch::new();
        let judge = binary("sixiang_judge");
        let second =
            format!("'{}' tournament --results=r.csv builtin:random 2> said", judge.display());
        let first = run_command(with_event(&scratch, &second).arg("--results=r.csv"), "");
        assert_eq!(untimed(&first.stdout), untimed(&unbroken()));
        assert!(
            fs::read_to_string(scratch.path("said")).unwrap().contains("in use by another run")
        );
        assert_eq!(fs::read_to_string(scratch.path("r.csv")).unwrap().lines().count(), 1 + 6);
    }

    #[test]
    fn a_run_stops_when_another_program_saves_over_its_results_file() {
        let scratch = Scratch::new();
        let mut judge = with_event(&scratch, "head -n 1 r.csv > saved; mv saved r.csv");
        let stopped = run_command(judge.arg("--results=r.csv"), "");
        assert!(
            stopped.status == Some(2) && stopped.stderr.contains("another program has changed")
        );
        assert_eq!(untimed(&run_command(&mut judge, "").stdout), untimed(&unbroken()));
    }

    #[test]
    fn a_bot_that_is_missing_for_a_moment_is_waited_for() {
        let scratch = Scratch::new();
        let mut judge = with_event(&scratch, "mv bot.sh away");
        let stderr = fs::File::create(scratch.path("stderr")).unwrap();
        let judge = judge.stdout(Stdio::piped()).stderr(stderr).spawn().unwrap();
        assert!(eventually(|| fs::read_to_string(scratch.path("stderr"))
            .unwrap()
            .contains("waiting")));
        fs::rename(scratch.path("away"), scratch.path("bot.sh")).unwrap();
        let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(untimed(&report), untimed(&unbroken()));
    }

    #[test]
    fn a_first_crash_is_shown_even_after_another_forfeit() {
        let scratch = Scratch::new();
        let mut judge = with_event(&scratch, ":");
        scratch.write("bot.sh", "if mkdir once; then echo nonsense; else seq 100 >&2; exit 3; fi");
        let report = run_command(&mut judge, "").stdout;
        assert!(report.contains("Bot 1's worst game: in game 1,"), "{report}");
        assert!(report.contains("Bot 1's first crash: in game 2,"), "{report}");
        assert!(report.contains("ended with:\n  | 91\n") && report.contains("  | 100\n\n"));
    }

    #[test]
    fn no_cell_of_a_results_file_starts_with_a_users_text() {
        let scratch = Scratch::new();
        std::os::unix::fs::symlink(binary("sixiang_bot"), scratch.path("=1+1,\"井\"\n")).unwrap();
        let mut judge = with_event(&scratch, "echo @SUM >&2; exit");
        let report = run_command(judge.args(["--results=results.csv", "=1+1,\"井\"\n"]), "").stdout;
        let results = fs::read_to_string(scratch.path("results.csv")).unwrap();
        assert_eq!(results.matches(r##","#2 =1+1,""井""\n","##).count(), 6);
        assert!(results.contains(r#","stderr: @SUM""#));
        assert_eq!(run_command(&mut judge, "").stdout, report);
    }
}
