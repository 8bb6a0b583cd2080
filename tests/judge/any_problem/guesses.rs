//! The failure that `stress` saves is valid. What it makes smaller by the format is only a guess.

use super::scripts::{REF, WRONG, expect, folder, stress, text, upsolve};
use crate::common::in_parallel;

/// Each has a promise that no format shows: GEN, and whether numbers keep the promise.
const PROMISES: [(&str, fn(&[u64]) -> bool); 4] = [
    ("n = 60", |list| list.len() >= 5),
    ("n = 30 + x % 9; v = \"i > n / 3 ? 7 : r\"", |list| {
        list.iter().any(|it| 2 * list.iter().filter(|other| *other == it).count() > list.len())
    }),
    ("n = 40; v = \"sum\"", |list| list.iter().sum::<u64>() % 7 == 0),
    ("n = 35; v = \"coprime\"", |list| (2..30).all(|d| list.iter().any(|it| it % d != 0))),
];

fn generator(promise: &str) -> String {
    format!(
        r#"awk -v x="$1" 'BEGIN {{ {promise}; print n; for (i = 1; i <= n; i++) {{
        x = (x * 7919 + 13) % 10007; r = 1 + x % 20
        if (v ~ /7/ && i > n / 3) r = 7
        if (v == "sum" && i == n) r = 14 - s % 7
        if (v == "coprime" && i == n) r = 23
        s += r; printf "%d%s", r, i < n ? " " : "\n" }} }}'"#
    )
}

#[test]
fn the_saved_case_keeps_promises_that_cannot_be_learnt() {
    in_parallel(PROMISES, |(promise, is_valid)| {
        let scratch = folder(&[("gen", &generator(promise))]);
        let ran = stress(&scratch, "wrong --save bug.in");
        expect(
            &ran,
            1,
            &["is in bug.out\n\nA smaller guess. It may break a promise", "--validator"],
        );
        let numbers = |name| {
            Vec::from_iter(text(&scratch, name).split_whitespace().skip(1).flat_map(str::parse))
        };
        assert!(is_valid(&numbers("bug.in")), "{promise}: {ran:?}");
        assert!(numbers("bug.guess").len() <= 3, "{promise}: {ran:?}");
        expect(&upsolve(&scratch, "test ref"), 0, &["Passed 1 of 1.\n"]);
        expect(&upsolve(&scratch, "test wrong --input bug.guess"), 1, &["WA   bug.guess"]);
    });
}

#[test]
fn the_shortest_failure_that_gen_prints_needs_no_guess() {
    let scratch =
        folder(&[("gen", "n=$((20 - $1 % 19)); echo $n; echo $(seq $((14 - n)) 13 | tr -d -)")]);
    let ran = stress(&scratch, "wrong --save bug.in");
    assert_eq!(
        (text(&scratch, "bug.in"), text(&scratch, "bug.out")),
        ("2\n12 13\n".into(), "25\n".into())
    );
    assert!(!ran.stdout.contains("guess") && !scratch.0.join("bug.guess").exists(), "{ran:?}");
}

#[test]
fn a_validator_has_the_last_word_either_way() {
    for (validator, count) in [("read n; [ $n -ge 5 ] && exit 42", "5\n"), ("exit 0", "1\n")] {
        let scratch = folder(&[("valid", validator)]);
        let ran = stress(&scratch, "--validator valid wrong --save bug.in");
        assert!(ran.status == Some(1) && text(&scratch, "bug.in").starts_with(count), "{ran:?}");
        assert!(!ran.stdout.contains("uess"), "{ran:?}");
    }
}

/// It takes the lengths that GEN makes, and 1 and 2. No single cut leads there.
#[test]
fn a_validator_that_refuses_the_way_still_gets_the_small_input() {
    let valid = "read n; [ $n = 60 ] || [ $n -le 2 ]";
    let scratch = folder(&[("gen", &generator("n = 60")), ("valid", valid)]);
    expect(&stress(&scratch, "wrong --validator valid --save bug.in"), 1, &[]);
    assert_eq!(text(&scratch, "bug.in"), "1\n13\n");
}

#[test]
fn a_guess_is_out_if_ref_fails_or_gives_up_or_the_verdict_changes() {
    let unless_short = |what: &str, then: &str| {
        format!("read n; [ $n -lt 4 ] && {{ {what}; }}; {{ echo $n; cat; }} | {then}")
    };
    let cases = [("ref", "exit 1", REF), ("ref", "echo -1; exit", REF), ("wrong", "exit 1", WRONG)];
    in_parallel(cases, |(name, what, then)| {
        let scratch = folder(&[("gen", &generator("n = 40")), (name, &unless_short(what, then))]);
        let ran = stress(&scratch, "wrong --save bug.in");
        assert!(text(&scratch, "bug.guess").starts_with("4\n"), "{what}: {ran:?}");
    });
}

#[test]
fn an_unclear_format_gives_the_smallest_generated_failure() {
    // 5n + 3 numbers follow n, which is no formula that we know.
    let scratch = folder(&[("gen", "n=$((9 - $1 % 8)); echo $n; echo $(seq $((5 * n + 3)))")]);
    expect(&stress(&scratch, "wrong --save bug.in"), 1, &["The format is not clear"]);
    assert_eq!(text(&scratch, "bug.in"), "2\n1 2 3 4 5 6 7 8 9 10 11 12 13\n");
}
