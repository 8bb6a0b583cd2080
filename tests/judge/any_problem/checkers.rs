//! A user's checker, in each convention.

use super::PATIENCE;
use super::scripts::{expect, folder, smallest, stress, text, upsolve, with_cases};
use crate::common::has;

#[test]
fn a_checker_that_rejects_the_answer_in_the_same_words_is_broken() {
    for (checker, answer, status, said) in [
        ("if then", "5\n", 2, "is broken"),
        ("if then", "", 1, "WA   CHECKER says"),
        ("echo bad $(cat \"$2\"); exit 1", "6\n", 1, "rejects the answer too"),
        ("cmp -s \"$2\" \"$3\"", "6\n", 1, "WA   CHECKER rejects"),
    ] {
        let scratch = with_cases(&[("check", checker)], &[("1\n5\n", answer)]);
        expect(&upsolve(&scratch, "test ref --checker check"), status, &[said]);
    }
}

#[test]
fn a_kattis_checker_reads_the_output_and_leaves_a_message() {
    let checker = r#"[ "$(cat)" = "$(cat "$2")" ] && exit 42
        printf 'on line 1\nnot %s' $(cat "$2") >"${3}judgemessage.txt"; exit 43"#;
    let scratch = with_cases(&[("check", checker), ("yes", "exit 42")], &[("2\n13 1\n", "14\n")]);
    expect(&upsolve(&scratch, "test ref --checker check --convention kattis"), 0, &[]);
    expect(
        &upsolve(&scratch, "test wrong --checker check --convention kattis"),
        1,
        &["CHECKER says: on line 1 / not 14"],
    );
    expect(
        &upsolve(&scratch, "test ref wrong --checker check --convention kattis"),
        1,
        &["not 14"],
    );
    expect(&upsolve(&scratch, "test ref --checker yes"), 2, &["--convention kattis"]);
}

#[test]
fn with_a_checker_stress_needs_no_ref() {
    let scratch = folder(&[("check", r#"[ $(./sum <"$1") = "$(cat "$2")" ]"#)]);
    std::fs::rename(scratch.path("ref"), scratch.path("sum")).unwrap();
    let ran = upsolve(
        &scratch,
        &format!("stress wrong --checker check --seed 1 --cases 30 {PATIENCE} --save bug.in"),
    );
    expect(&ran, 1, &["GEN is gen;"]);
    assert!(smallest(&scratch).contains("13"), "{ran:?}");
    assert!(!scratch.0.join("bug.out").exists());
}

#[test]
fn the_input_on_which_a_checker_fails_is_shown_and_saved() {
    if has("python3") {
        let scratch = folder(&[]);
        scratch.write("check.py", "open('no path')");
        let ran = stress(&scratch, "wrong --checker check.py --save bug.in");
        expect(&ran, 2, &["FileNotFoundError", "Input:\n    7\n", "Output:"]);
        assert!(text(&scratch, "bug.in").starts_with("7\n"));
    }
}

#[test]
fn check_ignores_polygons_options() {
    let scratch = with_cases(&[], &[("DD\n", "1\n")]);
    expect(
        &upsolve(&scratch, "check painting --testset tests --group 1 1.in 1.out 1.out"),
        0,
        &["ok"],
    );
}

#[test]
fn an_output_that_crashes_the_checker_costs_the_other_programs_no_row() {
    let checker = r#"[ "$(cat "$2")" = 14 ] || exit 3"#;
    let scratch = with_cases(&[("check", checker)], &[("2\n13 1\n", "14\n")]);
    expect(
        &upsolve(&scratch, "test wrong ref --checker check"),
        2,
        &["?    wrong", "AC   ref", "status 3"],
    );
}

#[test]
fn a_checker_of_another_convention_passes_nothing_until_that_is_named() {
    for (convention, checker) in [
        ("sinol", r#"cmp -s "$2" "$3" && echo OK || printf 'WRONG\nno sum\n'"#),
        ("sinol", r#"cmp -s "$2" "$3" && echo OK || echo ZLE"#),
        ("sinol", r#"cmp -s "$2" "$3" && echo OK || printf 'OK\nhalf\n50\n'"#),
        ("cms", r#"cmp -s "$2" "$3" && echo 1.0 || echo 0.5"#),
        ("hustoj", r#"[ $(./ref <"$1") = "$(cat "$3")" ]"#),
    ] {
        let scratch = with_cases(&[("check", checker)], &[("2\n13 1\n", "14\n")]);
        for program in ["wrong", "ref"] {
            expect(
                &upsolve(&scratch, &format!("test {program} --checker check")),
                2,
                &["--convention"],
            );
        }
        expect(&stress(&scratch, "wrong --checker check"), 2, &["--convention"]);
        let ran =
            upsolve(&scratch, &format!("test wrong ref --checker check --convention {convention}"));
        expect(&ran, 1, &["WA   wrong", "AC   ref"]);
    }
}

#[test]
fn a_crash_on_a_spoiled_output_is_no_proof_that_a_checker_can_say_no() {
    let checker = r#"grep -qx '[0-9]*' "$2" || exit 3"#;
    let scratch = with_cases(&[("check", checker)], &[("2\n13 1\n", "14\n")]);
    expect(&upsolve(&scratch, "test wrong --checker check"), 2, &["accepts a spoiled output"]);
}

#[test]
fn partial_points_and_a_failed_assert_are_wrong_answers() {
    for (rejection, status, said) in [
        ("echo 'partially correct (0) no sum' >&2", 1, "WA   CHECKER says: partially"),
        ("echo 'partially correct (50) no sum' >&2; exit 50", 1, "WA   CHECKER says: partially"),
        ("echo 'points 0.5' >&2; exit 7", 1, "WA   CHECKER says: points"),
        (
            "echo \"c: c.c:3: main: Assertion 'a == b' failed.\" >&2; kill -ABRT $$",
            1,
            "WA   CHECKER says: c: ",
        ),
        (
            "printf 'Traceback (most recent call last):\n  assert a == b\nAssertionError\n' >&2; exit 1",
            1,
            "a == b",
        ),
        ("kill -SEGV $$", 2, "Output:\n    1\n"),
    ] {
        let checker = format!(r#"cmp -s "$2" "$3" || {{ {rejection}; }}"#);
        let scratch = with_cases(&[("check", &checker)], &[("2\n13 1\n", "14\n")]);
        expect(&upsolve(&scratch, "test wrong --checker check"), status, &[said]);
    }
}

#[test]
fn a_checker_that_rejects_only_a_wrong_form_or_swaps_its_files_passes_nothing() {
    for checker in [
        r#"[ $(wc -w <"$2") = 2 ] || exit 1; cmp -s "$2" "$3" && echo OK || echo NO"#,
        // As for HUSTOJ: the optimum from the second file, and the proof from the third.
        r#"read best _ <"$2"; read count proof <"$3"; [ "$count" = "$best" ] && [ "$proof" = 7 ]"#,
    ] {
        let scratch = with_cases(&[("check", checker)], &[("1 5\n", "1 7\n")]);
        expect(&upsolve(&scratch, "test --checker check -- cat"), 2, &["--convention"]);
    }
}

#[test]
fn a_checker_that_reads_the_answer_judges_nothing_without_one() {
    for checker in
        [r#"cmp -s "$2" "$3""#, r#"for it in $(cat "$3"); do grep -qx $it "$2" || exit 1; done"#]
    {
        let scratch = with_cases(&[("check", checker)], &[("1\n5\n", "5\n")]);
        scratch.write("2.in", "2\n13 1\n");
        expect(&upsolve(&scratch, "test wrong --checker check"), 2, &["?    2", "needs an answer"]);
        expect(&upsolve(&scratch, "stress ref --checker check"), 2, &["needs an answer", "--ref"]);
    }
}

#[test]
fn a_checker_that_takes_any_better_score_raises_no_alarm() {
    let checker = r#"[ "$(cat "$2")" -ge $(cat "$3") ] || exit 1"#;
    let scratch = with_cases(&[("check", checker)], &[("1\n5\n", "5\n")]);
    expect(&upsolve(&scratch, "test ref --checker check"), 0, &["Passed 1 of 1"]);
}
