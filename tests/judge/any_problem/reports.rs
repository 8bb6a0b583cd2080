//! Comparing an output with its answer, and what the report shows of it.

use super::scripts::{expect, folder, upsolve, with_cases};
use crate::common::{has, run_command, upsolve_in};

#[test]
fn an_output_gets_no_guess_at_its_encoding() {
    for (printed, answer, status) in [
        (r"1\0", "1\n", 1),
        (r"1\r7\r", "1\n7\n", 1),
        (r"1\n\032", "1\n", 1),
        (r"\377\3761\0", "1\n", 1),
        (r"\357\273\2771\r\n7\r\n", "1\n7\n", 0),
    ] {
        let scratch = with_cases(&[("it", &format!("printf '{printed}'"))], &[("", answer)]);
        expect(&upsolve(&scratch, "test it"), status, &[]);
    }
}

#[test]
fn another_encoding_goes_through_as_it_is() {
    let scratch = folder(&[("bytes", "od -An -tx1 | xargs")]);
    scratch.write("1.in", b"\xC4\xE3\r\n");
    scratch.write("1.out", "c4 e3 0d 0a\n");
    expect(&upsolve(&scratch, "test bytes"), 0, &[]);
    scratch.write("1.out", b"\xC4\xE3\n");
    expect(&upsolve(&scratch, "test -- cat"), 0, &[]);
    scratch.write("1.out", b"\xC4\xE2\n");
    expect(&upsolve(&scratch, "test -- cat"), 1, &[r#"expected "\xC4\xE2", found "\xC4\xE3""#]);
}

#[test]
fn the_answer_itself_always_passes_and_an_invisible_difference_is_shown() {
    for (printed, answer, status, said) in [
        ("a\u{a0}b\u{3000}c\n", "a\u{a0}b\u{3000}c\n", 0, ""),
        ("a\u{a0}b \n1", "\u{feff}a\u{a0}b\r\n1\r\n", 0, ""),
        ("a\rb\x1a", "a\rb\x1a", 0, ""),
        ("a b\n", "a\u{a0}b\n", 0, ""),
        ("a\u{a0}b\n1\n", "a\u{a0}b\n2\n", 1, "line 2: "),
        ("7\u{a0}\n", "7\n", 1, r#"expected "7", found "7\u{a0}""#),
        ("7\n", "\u{200b}7\n", 1, r#"expected "\u{200b}7", found "7""#),
        ("a\tb\n", "a b\n", 1, r#"expected "a b", found "a\tb""#),
    ] {
        let scratch = with_cases(&[], &[("", answer)]);
        scratch.write("printed", printed);
        expect(&upsolve(&scratch, "test -- cat printed"), status, &[said]);
    }
}

#[test]
fn the_looser_comparisons_combine_and_a_wrong_answer_names_the_one_that_would_do() {
    for (output, options) in [
        ("YES\n1.0 2\n", "--compare words"),
        ("yes 1.0\n2\n", "--ignore-case"),
        ("YES 1.0000001\n2\n", "--tolerance 1e-6"),
        ("yes\n1 2\n", "--compare words --ignore-case --tolerance 1e-6"),
    ] {
        let scratch = with_cases(&[], &[(output, "YES 1.0\n2\n")]);
        expect(&upsolve(&scratch, "test -- cat"), 1, &[&format!("  {options} would accept it")]);
        expect(&upsolve(&scratch, &format!("test {options} -- cat")), 0, &[]);
    }
    let scratch = with_cases(&[], &[("1000000008\n", "1000000007\n")]);
    expect(&upsolve(&scratch, "test --tolerance 1e-6 -- cat"), 0, &["both are integers"]);
    let ran = upsolve(&with_cases(&[], &[("1\n", "2\n")]), "test -- cat");
    assert!(!ran.stdout.contains("would accept"), "{ran:?}");
}

#[test]
fn a_difference_late_in_a_long_line_is_shown() {
    let line = |last: &str| format!("{}{last}\n", "1 ".repeat(999));
    let ran = upsolve(&with_cases(&[], &[(&line("8"), &line("9"))]), "test -- cat");
    expect(&ran, 1, &["line 1, word 1000: expected \"9\", found \"8\"", " 1 9\n", " 1 8\n"]);
}

#[test]
fn a_single_test_shows_stderr_when_it_passes() {
    let scratch = with_cases(&[("it", "echo watch this >&2; cat")], &[("1\n", "1\n")]);
    assert!(!upsolve(&scratch, "test it").stdout.contains("watch this"));
    for option in ["--only 1", "--input 1.in"] {
        expect(&upsolve(&scratch, &format!("test it {option}")), 0, &["Stderr:\n    watch this"]);
    }
}

#[test]
fn several_programs_get_a_row_each() {
    if has("gcc") {
        let scratch = with_cases(&[("crash", "exit 3")], &[("1\n5\n", "5\n"), ("1\n13\n", "13\n")]);
        scratch.write("typo.c", "int main(void) { return }");
        let ran = upsolve(&scratch, "test typo.c wrong ref crash");
        let rows =
            ran.stdout.lines().map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" "));
        assert_eq!(
            Vec::from_iter(rows),
            ["CE typo.c", "WA wrong", "AC ref", "RE crash", "1 of"],
            "{ran:?}"
        );
        expect(&ran, 1, &["1 of 2  on 2: line 1: expected \"13\""]);
        expect(&upsolve(&scratch, "test ref ref"), 0, &["2 of 2 programs passed"]);
        expect(&upsolve(&scratch, "test ref missing.c"), 2, &["cannot open missing.c"]);
        expect(
            &upsolve(&scratch, "test poker --only sample typo.c crash"),
            1,
            &["CE   typo.c", "RE   crash"],
        );
    }
}

#[test]
fn routine_facts_take_one_line_and_a_checker_beside_a_wrong_answer_is_named() {
    let scratch = with_cases(&[("check", "exit 1")], &[("2\r\n13\u{a0}1", "14\n")]);
    let ran = upsolve(&scratch, "test wrong");
    assert_eq!(ran.stderr, "1 case in this folder; 2 s and 256 MB.\n");
    expect(&ran, 1, &["add --checker check\n"]);
}

#[test]
fn of_a_single_test_nothing_is_cut() {
    let long = |last: &str| format!("{}{}{last}\n", "1\n".repeat(99), "2 ".repeat(999));
    let scratch = with_cases(&[("it", "tee /dev/stderr")], &[(&long("8"), &long("9"))]);
    assert!(upsolve(&scratch, "test it").stdout.contains("more lines"));
    for option in ["--only 1", "--input 1.in"] {
        let shown = upsolve(&scratch, &format!("test it {option}")).stdout.replace("    ", "");
        assert_eq!([long("8"), long("9")].map(|text| shown.matches(&text).count()), [3, 1]);
    }
}

#[test]
fn a_pasted_input_comes_from_standard_input() {
    let scratch = folder(&[]);
    let ran = run_command(upsolve_in(&scratch).args(["test", "ref", "--input", "-"]), "2\r\n3 4");
    expect(&ran, 2, &["?    standard input", "Output:\n    7\n"]);
}

#[test]
fn after_a_time_out_both_excerpts_start_at_one_line() {
    let lines = String::from_iter((1..=99).map(|number| format!("{number}\n")));
    let scratch = with_cases(&[("it", "head -n 50; while :; do :; done")], &[(&lines, &lines)]);
    let ran = upsolve(&scratch, "test it --time-limit 0.1");
    expect(
        &ran,
        1,
        &["TLE ", "Expected, from line 51:\n    51\n", "Output, from line 51: nothing"],
    );
}

#[test]
fn debug_leads_with_the_faulty_line_of_a_header_and_a_link_error_names_its_symbol() {
    if has("gcc") {
        let scratch = with_cases(&[], &[("1\n5\n", "5\n")]);
        scratch.write("lib/at.h", "int at(int *a, int i) {\n    return a[i];\n}\n");
        scratch.write("a.c", "#include \"lib/at.h\"\nint main(int n, char **_) { int a[2] = {0}; return at(a, n + 1); }");
        let ran = upsolve(&scratch, "test a.c --debug --time-limit 60");
        expect(&ran, 1, &["report\nThe faulty line, lib/at.h:2:\n    return a[i];\nInput:"]);
        scratch.write("b.c", "int solve(void);\nint main(void) { return solve(); }");
        let ran = upsolve(&scratch, "test b.c ref");
        assert!(ran.stdout.lines().next().unwrap().contains("solve"), "{ran:?}");
    }
}
