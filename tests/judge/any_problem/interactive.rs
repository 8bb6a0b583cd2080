//! Interactive problems. The judge names a number, and the program must say it back.

use super::PATIENCE;
use super::scripts::{expect, folder, text, upsolve};
use crate::common::Scratch;

const TESTLIB: &str = r#"read n <"$1"; echo $n; read said
    [ "$said" = $n ] || { echo -1; echo "wanted $n" >&2; exit 1; }"#;
const KATTIS: &str = r#"read n <"$1"; echo $n; read said
    [ "$said" = $n ] && exit 42; echo "wanted $n" >"$3/judgemessage.txt"; exit 43"#;

fn game(program: &str) -> Scratch {
    let scratch = folder(&[
        ("testlib", TESTLIB),
        ("kattis", KATTIS),
        ("writes", r#"cat "$1"; head -n 1 >"$2""#),
        ("deaf", r#"cat "$1""#),
        ("yes", "true"),
        ("crashes", r#"cat "$1"; head -n 1 | grep -q [0-9] || kill -SEGV $$"#),
        ("it", program),
        ("gen", "echo $((50 + $1 % 40))"),
        ("check", r#"echo "read $(cat "$2")"; exit 1"#),
    ]);
    scratch.write("1.in", "7\n");
    scratch
}

#[test]
fn the_verdict_is_the_first_cause_in_both_conventions() {
    for (program, status, said) in [
        ("read n; echo $n", 0, &["AC "][..]),
        ("read n; echo 8", 1, &["WA   INTERACTOR says: wanted 7", "  judge: 7\n    program: 8\n"]),
        ("read n; echo 8; cat >/dev/null; kill -SEGV $$", 1, &["WA   INTERACTOR says"]),
        ("read n; exec yes 8", 1, &["WA   INTERACTOR says"]),
        ("read n; kill -SEGV $$", 1, &["RE   it was killed by SIGSEGV"]),
        ("read n; echo $n; exit 3", 1, &["RE   it exited with status 3"]),
        ("true", 1, &["WA "]),
    ] {
        for options in ["--interactor testlib", "--interactor kattis --convention kattis"] {
            expect(&upsolve(&game(program), &format!("test it {options}")), status, said);
        }
    }
}

#[test]
#[ignore = "it waits for the wall clock"]
fn where_both_sides_wait_the_message_asks_about_flush() {
    let ran = upsolve(&game("read n; read more"), "test it --interactor testlib --time-limit 0.5");
    expect(&ran, 1, &["TLE ", "flush", "judge: 7"]);
}

#[test]
fn something_must_judge_what_the_program_says() {
    let scratch = game("read n; echo $n");
    for (options, status, said) in [
        ("writes --checker check", 1, "CHECKER says: read 7"),
        ("writes", 2, "Add the problem's --checker"),
        ("writes --checker yes", 2, "accepts a spoiled output"),
        ("deaf", 2, "accepts nonsense"),
        ("crashes", 2, "accepts nonsense"),
        ("crashes --checker yes", 2, "accepts a spoiled output"),
        ("testlib --checker yes", 0, "AC "),
    ] {
        expect(&upsolve(&scratch, &format!("test it --interactor {options}")), status, &[said]);
    }
}

#[test]
fn stress_shrinks_an_interactive_failure() {
    let scratch = game("read n; echo $((n < 60 ? n : 0))");
    let ran = upsolve(
        &scratch,
        &format!(
            "stress it --interactor testlib --seed 30 --cases 9 {PATIENCE} --validator yes --save bug.in"
        ),
    );
    expect(&ran, 1, &["The end of the conversation"]);
    assert_eq!(text(&scratch, "bug.in"), "60\n");
}
