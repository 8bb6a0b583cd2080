//! The failure that `stress` saves is valid. What it makes smaller by the format is only a guess.

use super::scripts::{REF, WRONG, expect, folder, stress, text, upsolve};
use crate::common::in_parallel;

/// Whether a list keeps a statement's promise.
type Promise = fn(&[u64]) -> bool;

/// Promises that no format shows, each with how its GEN makes item `i` of 40 from a random `r`.
const PROMISES: [(&str, Promise); 4] = [
    ("r", |list| list.len() >= 5),
    ("i % 3 ? 7 : r", |list| {
        list.iter().any(|it| 2 * list.iter().filter(|other| *other == it).count() > list.len())
    }),
    ("i < 40 ? r : 14 - sum % 7", |list| list.iter().sum::<u64>() % 7 == 0),
    ("i < 40 ? r : 23", |list| (2..30).all(|d| list.iter().any(|it| it % d != 0))),
];

fn generator(item: &str) -> String {
    format!(
        r#"awk -v x="$1" 'BEGIN {{ print 40; for (i = 1; i <= 40; i++) {{
        x = (x * 7919 + 13) % 10007; r = 1 + x % 20; r = {item}
        sum += r; printf "%d%s", r, i < 40 ? " " : "\n" }} }}'"#
    )
}

#[test]
fn the_saved_case_keeps_a_promise_that_cannot_be_learnt() {
    keep(&PROMISES[..1]);
}

#[test]
#[ignore = "a long sweep"]
fn the_saved_case_keeps_the_other_promises() {
    keep(&PROMISES[1..]);
}

fn keep(promises: &[(&str, Promise)]) {
    in_parallel(promises, |(promise, is_valid)| {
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
#[ignore = "a long sweep"]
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
#[ignore = "a long sweep"]
fn a_validator_that_refuses_the_way_still_gets_the_small_input() {
    let valid = "read n; [ $n = 40 ] || [ $n -le 2 ]";
    let scratch = folder(&[("gen", &generator("r")), ("valid", valid)]);
    expect(&stress(&scratch, "wrong --validator valid --save bug.in"), 1, &[]);
    assert_eq!(text(&scratch, "bug.in"), "1\n13\n");
}

#[test]
#[ignore = "a long sweep"]
fn a_guess_is_out_if_ref_fails_or_gives_up_or_the_verdict_changes() {
    let unless_short = |what: &str, then: &str| {
        format!("read n; [ $n -lt 4 ] && {{ {what}; }}; {{ echo $n; cat; }} | {then}")
    };
    let cases = [("ref", "exit 1", REF), ("ref", "echo -1; exit", REF), ("wrong", "exit 1", WRONG)];
    in_parallel(cases, |(name, what, then)| {
        let scratch = folder(&[("gen", &generator("r")), (name, &unless_short(what, then))]);
        let ran = stress(&scratch, "wrong --save bug.in");
        assert!(text(&scratch, "bug.guess").starts_with("4\n"), "{what}: {ran:?}");
    });
}

#[test]
#[ignore = "a long sweep"]
fn an_unclear_format_gives_the_smallest_generated_failure() {
    // 5n + 3 numbers follow n, which is no formula that we know.
    let scratch = folder(&[("gen", "n=$((9 - $1 % 8)); echo $n; echo $(seq $((5 * n + 3)))")]);
    expect(&stress(&scratch, "wrong --save bug.in"), 1, &["The format is not clear"]);
    assert_eq!(text(&scratch, "bug.in"), "2\n1 2 3 4 5 6 7 8 9 10 11 12 13\n");
}
