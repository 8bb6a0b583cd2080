//! What the game asks on a terminal, and never through a pipe. `script` makes the terminal.

use crate::common::{self, Scratch};
use crate::console::{assert_says, played};
use crate::rules::Temper;
use crate::stage::*;
use std::fs;
use std::process::Command;

const QUESTION: &str = "Quit without saving?";

/// What the terminal shows when `keys` are typed ahead, in `scratch`. `None` without `script`.
fn on_terminal(scratch: &Scratch, options: &str, keys: &str) -> Option<String> {
    common::has("script").then(|| {
        // The time limit only turns a hang into a failure.
        let mut command = Command::new("timeout");
        command.args(["120", "script", "-qec", &format!("\"$CASTLE\" {options}"), "/dev/null"]);
        command
            .env("CASTLE", common::binary("castle"))
            .env("SHELL", "/bin/sh")
            .env("NO_COLOR", "1");
        let ran = common::run_command(command.current_dir(&scratch.0), keys);
        assert_eq!(ran.status, Some(0), "{}", ran.stdout);
        ran.stdout.replace('\r', "")
    })
}

/// A folder with the save `doomed`, in which the player dies when the round ends.
fn doomed() -> Scratch {
    let (mut stage, scratch) = (Stage::new("witch"), Scratch::new());
    let harpy = stage.add("harpy");
    (stage.0[harpy].skill, stage.0[harpy].temper) = (100, Temper::Aggressive);
    scratch.write("doomed", crate::save::write(&stage.acting(1)));
    scratch
}

#[test]
fn quit_asks_only_when_progress_would_be_lost() {
    let rows = [
        ("look\nmap\ndance\nquit\n", 0),
        ("stay\nsave game\nquit\n", 0),
        ("save game\nstay\nload game\nquit\n", 0),
        ("stay\nquit\nY\n", 1),
        ("save game\nstay\nquit\nquit\n", 1),
        ("stay\nsave no/such/folder\nquit\nyes\n", 1),
        ("stay\nquit\nperhaps\nyes\n", 2),
        ("stay\nquit\nno\nquit\n\nquit\nyes\n", 3),
        ("stay\n\x04\x04", 1),
    ];
    // All at once, since `script` waits a quarter of a second in each.
    std::thread::scope(|scope| {
        for (keys, questions) in rows {
            scope.spawn(move || {
                let Some(shown) = on_terminal(&Scratch::new(), "--seed 1", keys) else { return };
                assert_eq!(shown.matches(QUESTION).count(), questions, "{shown}");
            });
        }
    });
}

#[test]
fn saving_at_the_question_quits_only_if_the_save_is_made() {
    let scratch = Scratch::new();
    scratch.write("notes", "mine");
    let keys = "stay\nquit\nsave notes\nno\nend\nquit\nsave game\n";
    let Some(shown) = on_terminal(&scratch, "--seed 1", keys) else { return };
    assert!(shown.ends_with("Saved to game.\n"), "{shown}");
    assert_says(&fs::read_to_string(scratch.path("game")).unwrap(), "round 2 moving");
}

#[test]
fn after_a_death_a_save_comes_back_without_the_step_that_was_under_way() {
    let scratch = doomed();
    let keys = "north\na\nload missing\nload\nsave again\nquit\n";
    let Some(shown) = on_terminal(&scratch, "--load doomed", keys) else { return };
    assert_eq!(shown.matches("Type load to go back to doomed, again for a new").count(), 3);
    assert_says(&shown, "Not loaded: missing");
    assert_eq!(fs::read(scratch.path("again")).unwrap(), fs::read(scratch.path("doomed")).unwrap());
}

#[test]
fn after_a_death_a_new_game_keeps_the_size_the_hero_and_a_given_seed() {
    let scratch = doomed();
    let keys = "load doomed\nend\nagain\nsave new\nquit\n";
    let Some(shown) = on_terminal(&scratch, "--seed 8", keys) else { return };
    assert_says(&shown, "Robin the witch, shut in a castle of 5 by 5 rooms (seed 8)");
    let fresh = crate::save::write(&generated(5, 8, kind("witch")));
    assert_eq!(fs::read_to_string(scratch.path("new")).unwrap(), fresh);
}

#[test]
fn a_piped_game_is_asked_nothing() {
    assert!(played(&["--seed", "1"], "stay\nquit\nno\n").ends_with("act> quit\n"));
    let scratch = doomed();
    let output = played(&["--load", &scratch.path("doomed")], "end\nagain\n");
    assert!(output.ends_with("You lost in round 1.\n"));
}
