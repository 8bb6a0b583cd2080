//! A problem remembers its options.

use super::scripts::{REF, expect, folder, text, upsolve, with_cases, write_all};
use crate::common::{project_text, run_upsolve};

#[test]
fn a_file_of_version_1_is_read_however_it_was_saved() {
    let sample = project_text("tests/data/upsolve/version1/upsolve.options");
    let in_utf16 =
        Vec::from_iter(format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [sample.clone().into(), sample.replace('\n', "\r\n").into(), in_utf16] {
        let scratch = with_cases(&[], &[("yes\n1\n", "YES 1\n")]);
        scratch.write("upsolve.options", saved);
        expect(
            &upsolve(&scratch, "test -- cat"),
            0,
            &["2.5 s and 64 MB; by words; in any letter case; options from upsolve.options."],
        );
    }
}

#[test]
fn a_typed_option_wins_and_then_the_solutions_own_file() {
    let check = r#"grep -qx 5.1 "$2""#;
    let scratch = folder(&[("B/it", "echo 5.1"), ("B/check", check), ("C/it", "echo 5.1")]);
    write_all(&scratch, &[("1.in", ""), ("1.out", "5\n"), ("upsolve.options", "--tolerance 1")]);
    expect(&upsolve(&scratch, "test C/it"), 1, &[]);
    scratch.write("B/upsolve.options", "--tolerance 0.5 --time-limit 7\n--gen missing.py");
    expect(&upsolve(&scratch, "test B/it"), 0, &["7 s"]);
    expect(&upsolve(&scratch, "test B/it --tolerance 0.001"), 1, &[]);
    scratch.write("B/it.options", "--checker check");
    expect(&upsolve(&scratch, "test B/it"), 0, &["7 s", "CHECKER is B/check", "and B/it.options"]);
    expect(&upsolve(&scratch, "test B/it --tolerance 0 --statement-time 3"), 1, &["3 s"]);
    expect(&upsolve(&scratch, "stress B/it"), 2, &["B/upsolve.options: line 2: --gen"]);
}

#[test]
fn an_error_names_its_line() {
    for (line, said) in [
        ("--tolerance much", "--tolerance: expected a number"),
        ("--tolernce 1", "unknown option"),
        ("sol.cpp", "expected an option"),
        ("-- rm x", "expected an option"),
        ("--only 1", "--only is for one run"),
        ("--gen-args \"5", "expected a closing \""),
        ("# upsolve options, version 2", "expected version 1"),
    ] {
        let scratch = with_cases(&[], &[("1\n5\n", "5\n")]);
        scratch.write("ref.options", format!("--all\n{line}\n"));
        expect(&upsolve(&scratch, "test ref"), 2, &[&format!("ref.options: line 2: {said}")]);
    }
}

#[test]
fn remember_adds_to_the_file_what_both_commands_then_use() {
    let generator = r##"[ "$1" = "it's" ] && [ "$2" = '"#' ] && echo 1 && echo $3"##;
    let check = r#"cmp -s "$2" "$3""#;
    let scratch = with_cases(
        &[("B/it", REF), ("my #gen", generator), ("check", check)],
        &[("1\n5\n", "5\n")],
    );
    scratch.write("B/it.options", "# mine\n--all --tolerance 0.1\n");
    expect(&upsolve(&scratch, "test B/it --checker missing --remember"), 2, &[]);
    expect(
        &upsolve(&scratch, "test B/it --checker check --only 1 --remember"),
        0,
        &["in B/it.options"],
    );
    assert_eq!(
        text(&scratch, "B/it.options"),
        "# mine\n# Replaced: --all --tolerance 0.1\n--all\n--checker ../check\n"
    );
    let typed = [
        "stress",
        "B/it",
        "--gen",
        "my #gen",
        "--gen-args",
        "it's \"#",
        "--cases",
        "2",
        "--remember",
    ];
    expect(&run_upsolve(&scratch, &typed), 0, &[]);
    expect(&upsolve(&scratch, "stress B/it"), 0, &["my #gen", "CHECKER is", "passed all 2"]);
}

#[test]
fn a_statements_limits_keep_the_allowances_and_room_for_the_runtime() {
    let scratch = with_cases(&[], &[("1\n5\n", "5\n")]);
    scratch.write("upsolve.options", "--statement-time 0.5 --statement-memory 1");
    expect(&upsolve(&scratch, "test -- sed 1d"), 0, &["0.5 s and 5 MB"]);
    if crate::common::has("python3") {
        scratch.write("a.py", "print(5)");
        expect(&upsolve(&scratch, "test a.py"), 0, &["5 s and 74 MB for Python"]);
    }
}

#[test]
fn a_remembered_folder_hides_no_case() {
    let scratch = with_cases(&[], &[("1\n13\n", "13\n")]);
    write_all(
        &scratch,
        &[("tests/a.in", "1\n5\n"), ("tests/a.out", "5\n"), ("wrong.options", "--data tests")],
    );
    expect(
        &upsolve(&scratch, "test wrong"),
        0,
        &["Passed 1 of 1. Left out: 1.in (outside --data)"],
    );
}
