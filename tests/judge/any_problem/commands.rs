//! The options, the messages and the files, with shell scripts for programs.

use super::scripts::{REF, folder, stress, upsolve};
use crate::common::has;

#[test]
fn source_files_are_built() {
    if has("g++") && has("python3") {
        let scratch = folder(&[]);
        scratch.write("g.py", "import sys\nprint(int(sys.argv[1]) % 50, 7)");
        scratch.write("r.cpp", "#include <cstdio>\nint main() { int a, b; if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\", a + b); }");
        let ran = upsolve(&scratch, "stress --gen g.py --ref r.cpp r.cpp --cases 3");
        assert_eq!(ran.status, Some(0), "{ran:?}");
        scratch.write("r.cpp", "not C++");
        let ran = upsolve(&scratch, "stress --gen g.py --ref r.cpp wrong");
        assert!(ran.status == Some(2) && ran.stderr.contains("REF: "), "{ran:?}");
    }
}

#[test]
fn a_failure_of_the_users_other_programs_is_named_as_theirs() {
    for (name, script, option, said) in [
        ("gen", "echo oops >&2; exit 1", "", &["each seed from 1", "GEN (gen) failed", "oops"][..]),
        ("gen", "echo 1; echo 5", "", &["GEN (gen) printed the same input", "seed 1"]),
        ("gen", "echo 1; echo $(($1 / 30))", "", &["the same few inputs", "clock"]),
        ("gen", "yes 1", "", &["GEN (gen) failed", "more than 32 MB"]),
        ("ref", "kill -SEGV $$", "", &["seed 1", "REF (ref) failed", "SIGSEGV"]),
        ("ref", "yes", "", &["REF (ref) failed", "more than 32 MB"]),
        ("it", "exit 3", "--checker it ", &["seed 1", "CHECKER (it) gave no verdict", "status 3"]),
        ("it", "yes", "--checker it ", &["CHECKER (it) failed", "more than 32 MB"]),
        (
            "it",
            "echo 'Traceback (most recent call last):' >&2; exit 1",
            "--checker it ",
            &["CHECKER (it) failed"],
        ),
        ("it", "exit 43", "--validator it ", &["seed 1", "VALIDATOR (it) refused"]),
    ] {
        let ran = stress(&folder(&[(name, script), ("right", REF)]), &format!("{option}right"));
        assert!(
            ran.status == Some(2) && said.iter().all(|part| ran.stderr.contains(part)),
            "{script}: {ran:?}"
        );
    }
}

#[test]
fn a_checker_gets_testlibs_arguments_and_a_tolerance_forgives_rounding() {
    let at_most = "[ $(cat \"$2\") -le $(cat \"$3\") ] && [ $(wc -l <\"$1\") -eq 2 ] || { echo too much >&2; exit 1; }";
    let scratch = folder(&[
        ("check", at_most),
        ("more", "echo 999"),
        ("real", &format!("echo $({REF}).0004")),
    ]);
    assert_eq!(stress(&scratch, "--checker check wrong").status, Some(0));
    let ran = stress(&scratch, "--checker check more");
    assert!(ran.status == Some(1) && ran.stdout.contains("WA   CHECKER says: too much"), "{ran:?}");
    assert_eq!(stress(&scratch, "--tolerance 1e-3 real").status, Some(0));
    assert_eq!(stress(&scratch, "--tolerance 1e-9 real").status, Some(1));
}

#[test]
fn a_folder_of_cases_runs_in_natural_order_however_it_was_saved() {
    let scratch = folder(&[("any", r#"grep -qx "[035]" "$2""#)]);
    scratch.write("data/secret/10.in", "1\n13\n");
    scratch.write("data/secret/10.ans", "13\n");
    scratch.write("data/secret/9.in", "\u{feff}2\r\n1\u{a0}2");
    scratch.write("data/secret/9.out", "\u{feff}3\r\n");
    scratch.write("data/invalid_input/bad.in", "x\n");
    scratch.write("data/sample/a.in", "1\n5\n");
    scratch.write("data/sample/a.ans", "5\n");
    let ran = upsolve(&scratch, "test --data data wrong");
    let rows = ran
        .stdout
        .lines()
        .take(3)
        .map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" "));
    assert_eq!(Vec::from_iter(rows), ["AC sample/a", "AC secret/9", "WA secret/10"], "{ran:?}");
    assert_eq!(ran.status, Some(1));
    for args in ["ref", "--checker any wrong", "--only sample wrong", "--only secret/9 -- ./wrong"]
    {
        assert_eq!(
            upsolve(&scratch, &format!("test --data data {args}")).status,
            Some(0),
            "{args}"
        );
    }
}

#[test]
fn misuse_is_explained() {
    let scratch = folder(&[]);
    scratch.write("half/1.in", "1\n1\n");
    scratch.write("none/notes.txt", "");
    for (args, said) in [
        ("stress --gen gen ref", "--ref FILE"),
        ("stress --gen gen --ref ref", "expected a PROGRAM"),
        ("stress --gen gen --ref ref poker wrong", "PROGRAM alone"),
        ("stress --gen gne --ref ref wrong", "GEN: cannot open gne"),
        ("stress --gen gen --ref ref --checker ref --tolerance 0.1 wrong", "found both"),
        ("stress poker --checker ref", "a problem of your own"),
        ("test poker --tolerance 0.1", "a problem of your own"),
        ("test --data half wrong", "is missing"),
        ("test --data none wrong", "found none"),
        ("test --data nowhere wrong", "cannot read nowhere"),
    ] {
        let ran = upsolve(&scratch, args);
        assert!(ran.status == Some(2) && ran.stderr.contains(said), "{args}: {ran:?}");
    }
}
