//! Small generators, with what must be learnt from them. Whole problems are in `tests/judge`.

use super::*;
use std::ops::RangeInclusive;
use upsolve::rng::Rng;

/// It is also given a size from 6 to 12.
type Generator = fn(&mut Rng, i64) -> String;

fn learn(generate: Generator, given: Option<&str>) -> Option<Rules> {
    let sample = |seed: i64| generate(&mut Rng::new(seed as u64), 6 + seed % 7);
    let samples = Vec::from_iter((0..200).map(sample));
    Rules::learn(&Vec::from_iter(samples.iter().map(String::as_str)), given, &|| false)
}

fn line(values: impl IntoIterator<Item = i64>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(" ") + "\n"
}

fn counted(values: Vec<i64>) -> String {
    line([values.len() as i64]) + &line(values)
}

fn lines(n: i64, make: impl FnMut(i64) -> String) -> String {
    line([n]) + &String::from_iter((0..n).map(make))
}

fn random(rng: &mut Rng, n: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..n).map(|_| rng.range(range.clone())).collect()
}

fn sorted(mut values: Vec<i64>) -> Vec<i64> {
    values.sort();
    values
}

/// A generator, an input that keeps its rules, and one that breaks them. `/` ends a line.
#[rustfmt::skip]
const LEARNT: &[(Generator, &str, &str)] = &[
    (|r, n| line([n]) + &line(random(r, n - 1, 50..=99)), "3/50 50", "3/50 50 50"),
    (|r, n| lines(n, |y| line(random(r, y + 1, 50..=99))), "2/50/50 50", "2/50 50/50"),
    (|r, n| lines(r.range(1..=4), |_| counted(random(r, n, 50..=99))), "1/2/50 50", "1/1/50"),
    (|r, n| counted(random(r, n - 3, 50..=99)), "3/50 50 50", "2/50 50"),
    (|r, n| lines(n, |_| if r.chance(1, 2) { "ask\n".into() } else { format!("add {}\n", r.range(1..=99)) }), "2/ask/add 1", "2/ask 1/add"),
    (|r, n| line([n, r.range(1..=n)]) + &line(random(r, n, 50..=99)), "2 2/50 50", "2 3/50 50"),
    (|r, n| lines(n, |_| line(sorted(random(r, 2, 1..=n)))), "2/1 2/2 2", "2/2 1/2 2"),
    (|r, n| line([n]) + &line((1..n).map(|child| r.range(1..=child))), "3/1 2", "3/2 1"),
    (|r, n| counted(sorted(random(r, n, 50..=99))), "2/60 70", "2/70 60"),
    (|r, n| counted(random(r, n, 1..=1 << 40)), "2/3 2", "2/2 2"),
    (|r, n| lines(n, |_| line([r.range(1..=9)]).replace('\n', "") + &"0".repeat(r.below(30)) + "\n"), "2/10/9", "2/01/9"),
    // A last line that looks like the list's own is told from them by its range.
    (|r, n| lines(n, |_| line(random(r, 2, 1..=3))) + &line(random(r, 2, 70..=79)), "2/1 1/1 1/70 70", "2/70 70/1 1/1 1"),
    // Cases up to `0 0`, whose first lines look like their others.
    (|r, n| String::from_iter((0..r.range(1..=3)).map(|_| format!("{n} ") + &lines(r.range(1..=9), |_| line(random(r, 2, 1..=n))))) + "0 0\n", "2 1/1 2/0 0", "2 1/1 3/0 0"),
];

#[test]
fn samples_yield_their_rules() {
    for &(generate, valid, invalid) in LEARNT {
        let rules = learn(generate, None).expect(valid);
        let allows = |text: &str| {
            read(&rules.format, &text.replace('/', "\n")).is_some_and(|it| rules.hold(&it))
        };
        assert!(allows(valid) && !allows(invalid), "{valid}, not {invalid}");
    }
}

#[test]
fn a_count_by_an_unknown_formula_gives_no_rules() {
    let words: Generator = |r, n| line([n]) + &line(random(r, n * n / 2, 50..=99));
    let lines: Generator =
        |r, n| line([n]) + &line(random(r, n * n / 2, 50..=99)).replace(' ', "\n");
    assert!(learn(words, None).is_none() && learn(lines, None).is_none());
}

fn shrink(rules: &Rules, mut best: String, fails: impl Fn(&str) -> bool) -> String {
    while let Some((_, smaller)) = rules.smaller(&best, 0, &|| false).find(|(_, it)| fails(it)) {
        best = smaller;
    }
    best
}

#[test]
fn a_given_input_keeps_its_values_and_a_slow_reference_gets_each_hundredth() {
    let given = counted([vec![50; 12_345], vec![-777], vec![50; 7654]].concat()) + "\n\n";
    let mut rules = learn(|r, n| counted(random(r, n, 1..=99)), Some(&given)).unwrap();
    rules.has_slow_reference = true;
    let fails = |input: &str| input.len() < 1000 && input.contains("-777");
    let best = shrink(&rules, given, fails);
    assert_eq!(best.len(), "2\n1 -777\n".len(), "{best}");
    rules.loosen();
    assert_eq!(shrink(&rules, best, fails), "1\n-777\n");
}

#[test]
fn a_constant_number_of_cases_does_not_bound_their_values() {
    let mut rules = learn(|r, _| lines(30, |_| line([r.range(1..=30)])), None).unwrap();
    rules.take_lines_for_cases();
    let failing = lines(30, |case| line([case + 1]));
    assert_eq!(shrink(&rules, failing, |input| input.contains("\n27\n")), "1\n27\n");
}
