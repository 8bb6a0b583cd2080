//! `test` on the folders that contestants keep.

use super::scripts::{contents, expect, folder, upsolve, with_cases, write_all};
use crate::common::{has, in_parallel};
use std::os::unix::fs::symlink;
use upsolve::rng::Rng;

/// An input and its answer, as each tool names them. `#` stands for the case's number.
const NAMINGS: [(&str, &str); 22] = [
    ("sample-#.in", "sample-#.out"),
    ("a_#.in", "a_#.ans"),
    ("in#.txt", "ans#.txt"),
    ("sol_input#.txt", "sol_output#.txt"),
    ("in#", "out#"),
    ("input#.txt", "expected_output#.txt"),
    ("0#", "0#.a"),
    ("in/a#.txt", "out/a#.txt"),
    ("in/in0#.txt", "out/in0#.txt"),
    ("in/in#0.txt", "out/out#0.txt"),
    ("in/b#.in", "out/b#.out"),
    ("input/input0#.txt", "output/output0#.txt"),
    ("a.in#", "a.ans#"),
    ("task.in.#a", "task.out.#a"),
    ("#.inp", "#.out"),
    ("in_big#x.txt", "out_big#x.txt"),
    ("in#b.txt", "out#b.txt"),
    ("in_#.txt", "out_#.txt"),
    ("x#.in.txt", "x#.out.txt"),
    ("t#_in.txt", "t#_out.txt"),
    ("input#.in", "output#.out"),
    ("y#.txt", "y#.ans"),
];

/// `wrong` passes the first, and fails the second.
const PASSED: [&str; 2] = ["1\n5\n", "5\n"];
const FAILED: [&str; 2] = ["2\n13 1\n", "14\n"];

fn add(scratch: &crate::common::Scratch, input: &str, answer: &str, case: [&str; 2]) {
    write_all(scratch, &[(input, case[0]), (answer, case[1])]);
}

#[test]
fn every_tools_naming_is_read_in_any_letter_case() {
    for spell in [str::to_lowercase, str::to_uppercase] {
        let scratch = folder(&[]);
        for (number, (input, answer)) in (10..).zip(NAMINGS) {
            let name = |name: &str| spell(&name.replace('#', &number.to_string()));
            // Each has its own sum, so another's answer would not do.
            add(
                &scratch,
                &name(input),
                &name(answer),
                [&format!("1\n{number}\n"), &format!("{number}\n")],
            );
        }
        scratch.write("notes.txt", "no case");
        expect(
            &upsolve(&scratch, "test ref"),
            0,
            &["22 cases in this folder", "Passed 22 of 22.\n"],
        );
    }
}

/// The rule of the judge: in doubt it runs a case or names it, and it changes no file.
#[test]
fn a_failing_case_is_run_wherever_it_lies_among_others() {
    failing_cases_are_run(1..30);
}

#[test]
#[ignore = "a long sweep"]
fn a_failing_case_is_run_in_many_more_folders() {
    failing_cases_are_run(30..300);
}

fn failing_cases_are_run(seeds: std::ops::Range<u64>) {
    let places =
        ["", "test/", "tests/deep/", "testcases/", "samples/", "data/", "B/", "B/tests/", "other/"];
    in_parallel(seeds, |seed| {
        let overwrites =
            "for it in $(find . \"${0%/*}\" -type f); do echo 0 >>$it; done; echo 0 >1.out";
        let wrong = format!("{}; ({overwrites}); exit", super::scripts::WRONG);
        let (mut rng, scratch) = (Rng::new(seed), folder(&[("B/it", &wrong)]));
        add(&scratch, "1.in", "1.out", PASSED);
        let count = 1 + rng.below(6);
        let mut is_elsewhere = false;
        for number in 0..count {
            let (place, (input, answer)) = (rng.pick(&places), rng.pick(&NAMINGS));
            let name =
                |name: &str| format!("{place}{}", name.replace('#', &(number + 2).to_string()));
            add(&scratch, &name(input), &name(answer), if number == 0 { FAILED } else { PASSED });
            is_elsewhere |= number == 0 && *place == "other/";
        }
        let strays = ["slow.out", "input.txt", "output.txt", "tests/input77.txt", "B/notes.txt"];
        strays
            .iter()
            .filter(|_| rng.chance(1, 2))
            .for_each(|name| drop(scratch.write(name, "1\n9\n")));
        let before = contents(&scratch.0);
        let ran = upsolve(&scratch, "test B/it");
        match is_elsewhere {
            true => expect(&ran, 0, &["Left out: ", "other (another folder)"]),
            false => expect(&ran, 1, &["expected \"14\", found \"1\""]),
        }
        assert!(contents(&scratch.0) == before, "seed {seed}");
    });
}

#[test]
fn an_input_takes_the_answer_of_its_own_name_first() {
    let scratch = folder(&[]);
    add(&scratch, "in1.txt", "out1.txt", PASSED);
    add(&scratch, "in_1.txt", "out_1.txt", FAILED);
    add(&scratch, "input1.txt", "output1.txt", ["1\n6\n", "6\n"]);
    add(&scratch, "in_2.txt", "Out2.txt", ["1\n7\n", "7\n"]);
    add(&scratch, "in_big.txt", "out_big.txt", ["1\n8\n", "8\n"]);
    add(&scratch, "2.guess_big.in", "2.guess_big.out", PASSED);
    add(&scratch, "in3.txt", "out3.txt", PASSED);
    write_all(
        &scratch,
        &[
            ("output3.txt", "an old output"),
            ("x.in", "1\n2\n"),
            ("x.ans", "2\n"),
            ("x.out", "an old output"),
        ],
    );
    expect(&upsolve(&scratch, "test ref"), 0, &["Passed 8 of 8. Left out: output3.txt (its"]);
}

#[test]
fn linked_folders_are_followed_and_only_a_packages_invalid_ones_are_not() {
    let scratch = with_cases(&[], &[]);
    add(&scratch, "tests/invalid_moves/1.in", "tests/invalid_moves/1.out", PASSED);
    add(&scratch, "tests/invalid_input/1.in", "tests/invalid_input/1.out", PASSED);
    add(&scratch, ".far/1.in", ".far/1.out", PASSED);
    for (target, link) in [("../.far", "tests/linked"), ("..", "tests/up"), (".", "tests/here")] {
        symlink(target, scratch.path(link)).unwrap();
    }
    expect(&upsolve(&scratch, "test ref"), 0, &["AC   linked/1 ", "Passed 3 of 3.\n"]);
    add(&scratch, "tests/secret/1.in", "tests/secret/1.ans", PASSED);
    expect(&upsolve(&scratch, "test ref"), 0, &["Passed 3 of 3. Left out: tests/invalid_input ("]);
}

#[test]
fn what_is_not_run_is_named_after_the_count_and_blocks_nothing() {
    for (more, said) in [
        (&[("input2.txt", "1\n1\n")][..], "input2.txt (no answer of that name)"),
        (&[("1.OUT.txt", "6\n")], "1.OUT.txt (its input has another answer)"),
        (&[("tests/3.dat", "1\n6\n")], "tests/3.dat (no answer of that name)"),
        (&[("inputf.in", "1\n1\n"), ("outputf.in", "old")], "inputf.in (an editor's scratch file)"),
        (&[("slow.out", "5\n")], "slow.out (no input of that name)"),
        (&[("input.txt", "1\n1\n"), ("output.txt", "old")], "input.txt (an editor's scratch file)"),
        (&[("other/1.in", "1\n5\n"), ("other/1.out", "6\n")], "other (another folder)"),
        (
            &[("b.c", ""), ("c.c", ""), ("b1.in", ""), ("c_1.in", "")],
            "b1.in, c_1.in (another problem's)",
        ),
    ] {
        let scratch = with_cases(&[], &[("1\n5\n", "5\n")]);
        write_all(&scratch, more);
        let ran = upsolve(&scratch, "test ref");
        assert!(ran.stdout.ends_with(&format!("Passed 1 of 1. Left out: {said}\n")), "{ran:?}");
        expect(&ran, 0, &[]);
        expect(&upsolve(&scratch, "test ref wrong"), 0, &["2 of 2 programs passed. Left out: "]);
    }
    let scratch = folder(&[]);
    expect(&upsolve(&scratch, "test ref"), 2, &["found none", "--data"]);
    add(&scratch, "input.txt", "output.txt", FAILED);
    expect(&upsolve(&scratch, "test wrong"), 1, &["WA   input "]);
    add(&scratch, "tests/1.in", "tests/1.out", PASSED);
    add(&scratch, "tests/2/input.txt", "tests/2/output.txt", FAILED);
    expect(&upsolve(&scratch, "test wrong"), 1, &["WA   tests/2/input "]);
    let ran = crate::common::run_upsolve(&scratch, &["test", &scratch.path("ref")]);
    expect(&ran, 0, &["Passed 2 of 2. Left out: ", "input.txt (an editor's"]);
    expect(&upsolve(&scratch, "test wrong --only 1"), 0, &["Passed 1 of 1."]);
    expect(&upsolve(&scratch, "test ref tests"), 2, &["--data"]);
    expect(&upsolve(&scratch, "test ref tests/1.in"), 2, &["--input"]);
}

#[test]
fn in_a_shared_folder_a_source_takes_its_own_cases_and_those_in_doubt() {
    if has("python3") {
        let scratch = folder(&[]);
        for name in ["tree.py", "tree2.py", "b.py", "c.py"] {
            scratch.write(name, "input(); print(5)");
        }
        add(&scratch, "tree1.in", "tree1.ans", PASSED);
        add(&scratch, "tree2.in", "tree2.ans", FAILED);
        expect(&upsolve(&scratch, "test b.py"), 2, &["found none", "tree1.in, tree2.in (another"]);
        add(&scratch, "b_1.in", "b_1.ans", PASSED);
        for program in ["tree.py", "tree2.py", "-- python3 tree.py"] {
            expect(
                &upsolve(&scratch, &format!("test {program}")),
                1,
                &["AC   tree1", "WA   tree2"],
            );
        }
        expect(
            &upsolve(&scratch, "test b.py"),
            0,
            &["Passed 1 of 1. Left out: tree1.in, tree2.in"],
        );
        expect(&upsolve(&scratch, "test --data . b.py"), 1, &["WA   tree2"]);
        expect(&upsolve(&scratch, "test b.py tree.py"), 2, &["different cases"]);
    }
}

#[test]
fn cphs_cases_and_limits_are_read_also_after_a_move() {
    let scratch = folder(&[]);
    let page = |source: &str, input: &str, answer: &str| {
        let tests = format!(
            r#"[{{"id":1,"input":"{input}","output":"{answer}"}},{{"input":"","output":""}}]"#
        );
        format!(r#"{{"timeLimit":1500,"memoryLimit":64,"tests":{tests},"srcPath":"{source}"}}"#)
    };
    scratch.write(".cph/.wrong.sh_aa.prob", page("/old/wrong.sh", r"1\n5", "5"));
    scratch.write(".cph/.wrong.sh_bb.prob", page(r"C:\\wrong.sh", r"2\r\n13 1", "14"));
    scratch.write(".cph/.other.cpp_cc.prob", "not JSON");
    expect(&upsolve(&scratch, "test wrong"), 1, &["2 cases in .cph; 1.5 s and 64 MB", "WA   2 "]);
    scratch.write(".cph/.wrong.sh_dd.prob", page(&scratch.path("wrong"), r"1\n5", "5"));
    expect(
        &upsolve(&scratch, "test wrong"),
        0,
        &["Passed 1 of 1. Left out: .cph/.wrong.sh_bb.prob"],
    );
    scratch.write(".cph/.wrong.sh_dd.prob", page(&scratch.path("wrong"), r"1\n5", ""));
    expect(&upsolve(&scratch, "test wrong"), 2, &["?    1 ", "Output:\n    5"]);
    scratch.write(".cph/.wrong.sh_dd.prob", "{\n\"tests\": [}");
    expect(&upsolve(&scratch, "test wrong"), 2, &["dd.prob: line 2: expected a value"]);
}

#[test]
fn an_input_with_no_answer_is_run_and_shown() {
    let scratch =
        with_cases(&[("any", r#"[ $(./ref <"$1") = "$(cat "$2")" ]"#)], &[("1\n5\n", "5\n")]);
    scratch.write("0.in", "2\n400 20\n");
    expect(
        &upsolve(&scratch, "test ref"),
        2,
        &["?    0 ", "Output:\n    420\n", "AC   1 ", "missing: 0"],
    );
    expect(&upsolve(&scratch, "test ref --checker any"), 0, &["Passed 2 of 2"]);
    expect(&upsolve(&scratch, "test ref --only 1"), 0, &["Passed 1 of 1"]);
}

#[test]
fn what_cannot_be_read_is_named_and_hangs_nothing() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = with_cases(&[], &[("1\n5\n", "5\n")]);
    let made = std::process::Command::new("mkfifo")
        .args(["a.in", "a.out"])
        .current_dir(&scratch.0)
        .status();
    assert!(made.unwrap().success());
    expect(&upsolve(&scratch, "test ref"), 0, &["Left out: a.in, a.out (no regular file)"]);
    // Some file systems take no such name.
    if std::fs::create_dir_all(scratch.0.join(std::ffi::OsStr::from_bytes(b"tests/\xB4\xF3")))
        .is_ok()
    {
        expect(&upsolve(&scratch, "test ref"), 0, &["no UTF-8"]);
    }
}
