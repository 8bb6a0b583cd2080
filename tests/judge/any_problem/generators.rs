//! `stress` with generators as contestants write them.

use super::PATIENCE;
use super::scripts::{GEN, REF, WRONG, expect, folder, stress, text, upsolve, write_all};
use crate::common::{binary, eventually, has};
use std::process::{Command, Stdio};

#[test]
fn the_seed_comes_on_standard_input_and_among_the_given_arguments() {
    expect(
        &stress(&folder(&[("gen", &format!("read x; set $x; {GEN}"))]), "ref"),
        0,
        &["passed all 30"],
    );
    let scratch = folder(&[("gen", &format!("[ \"$1\" = -n ] || exit 1; set ${{2#s=}}; {GEN}"))]);
    expect(&stress(&scratch, "wrong"), 2, &["GEN (gen) failed", "--gen-args"]);
    for arguments in ["-n", "-n s={seed} 100"] {
        let mut command = crate::common::upsolve_in(&scratch);
        command.args("stress --seed 1 --cases 5 --ref ref ref".split(' '));
        command.args(["--gen-args", arguments]);
        expect(&crate::common::run_command(&mut command, ""), 0, &["passed all 5"]);
    }
}

#[test]
fn a_seed_repeats_a_generator_that_uses_the_clock_and_a_fixed_one_gets_its_line() {
    if has("gcc") {
        let scratch = folder(&[("fails", "exit 3")]);
        let generator = |seed: &str| {
            let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n";
            let main =
                format!("int main(void) {{ srand({seed}); printf(\"1\\n%d\\n\", rand()); }}");
            scratch.write("g.c", format!("{headers}{main}"));
        };
        generator("time(0)");
        // A checker that fails has the input saved as GEN made it.
        let input = |seed: u32, file: &str| {
            let args =
                format!("stress --gen g.c wrong --seed {seed} --checker fails --save {file}");
            expect(&upsolve(&scratch, &args), 2, &["CHECKER"]);
            text(&scratch, file)
        };
        let first = input(5, "a.in");
        assert!(first == input(5, "b.in") && first != input(6, "c.in"));
        generator("42");
        expect(
            &upsolve(&scratch, "stress --gen g.c wrong"),
            2,
            &["the same input", "srand(atoi(argv[1]));"],
        );
    }
}

#[test]
fn spaces_at_the_ends_of_lines_go_only_if_a_validator_minds_them() {
    let spaced = format!("{GEN} | sed 's/$/ /'");
    let strict = "! grep -q ' $'";
    let scratch =
        folder(&[("gen", &spaced), ("strict", strict), ("spaces", &format!("{strict} || echo 0"))]);
    expect(&stress(&scratch, "wrong --validator strict"), 1, &["tidied", "WA "]);
    expect(&upsolve(&scratch, "stress --ref spaces --cases 3 -- echo 0"), 0, &[]);
}

#[test]
fn gen_and_ref_are_found_by_their_names_and_the_solutions_own_come_first() {
    for (more, program, status, said) in [
        (&[][..], "-- ./wrong", 0, "GEN is gen; REF is ref."),
        (&[("e", REF), ("brute", REF), ("brute_e", REF)], "e", 0, "REF is brute_e."),
        (&[("slow", REF)], "slow", 0, "REF is ref."),
        (&[("Brute", REF)], "wrong", 2, "found Brute and ref. Choose with --ref"),
        (&[("b", REF), ("b_gen", GEN), ("brute_b", REF)], "b", 0, "GEN is b_gen; REF is brute_b."),
        (
            &[("B/b", REF), ("B/generate", GEN), ("B/bf", REF)],
            "B/b",
            0,
            "GEN is B/generate; REF is B/bf.",
        ),
        (&[("B/b", REF), ("B/gen", GEN), ("gen_b", GEN)], "B/b", 0, "GEN is gen_b; REF is ref."),
    ] {
        expect(
            &upsolve(&folder(more), &format!("stress --seed 2 --cases 1 {program}")),
            status,
            &[said],
        );
    }
}

#[test]
fn a_missing_helper_brings_the_command_to_type() {
    let scratch = folder(&[("crashes", "read n; [ $n != 9 ]")]);
    scratch.write("a.cpp", "");
    std::fs::remove_file(scratch.path("ref")).unwrap();
    let said =
        ["are: a.cpp.", "upsolve stress --ref FILE crashes\n", "upsolve stress --no-ref crashes\n"];
    expect(&upsolve(&scratch, "stress crashes"), 2, &said);
    expect(
        &upsolve(&scratch, "stress --no-ref crashes --cases 9 --shrink-seconds 0.001"),
        1,
        &["RE   it exited"],
    );
    expect(&upsolve(&scratch, "stress --no-ref wrong --cases 9"), 0, &["No output was judged"]);
    std::fs::remove_file(scratch.path("gen")).unwrap();
    expect(&upsolve(&scratch, "stress wrong"), 2, &["upsolve stress --gen FILE --ref FILE wrong"]);
}

#[test]
fn a_crash_of_gen_costs_only_its_seed() {
    let scratch = folder(&[("gen", &format!("[ $(($1 % 3)) = 1 ] && kill -FPE $$; {GEN}"))]);
    expect(&stress(&scratch, "-- ./ref"), 0, &["GEN crashed on 15 seeds", "passed all 30"]);
    expect(&stress(&scratch, "wrong"), 1, &["WA "]);
}

#[test]
fn a_seed_is_promised_only_if_it_repeats_the_failure() {
    let ran = stress(&folder(&[]), "wrong");
    let seed = ran.stdout.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    expect(
        &upsolve(
            &folder(&[]),
            &format!("stress wrong --cases 1 --shrink-seconds 0.001 --seed {seed}"),
        ),
        1,
        &[],
    );
    let ran = stress(&folder(&[("gen", "echo 2; echo 13 $$")]), "wrong");
    assert!(ran.stdout.contains("ignores its seed") && !ran.stdout.contains("--seed"), "{ran:?}");
}

#[test]
fn a_failure_that_the_user_has_is_shrunk() {
    let scratch = folder(&[]);
    scratch.write("big.in", format!("301\n{}13\n", "1000 ".repeat(300)));
    scratch.write("fine.in", "1\n5\n");
    let ran = stress(&scratch, "wrong --input big.in --save bug.in");
    assert!(
        ran.status == Some(1) && text(&scratch, "bug.guess").len() <= "2\n1 13\n".len(),
        "{ran:?}"
    );
    assert_eq!(text(&scratch, "bug.in"), text(&scratch, "big.in"));
    expect(&stress(&scratch, "wrong --input fine.in"), 0, &["nothing to shrink"]);
}

#[test]
fn an_empty_input_can_be_the_failure() {
    let scratch = folder(&[("gen", "seq $(($1 % 4))"), ("ref", "wc -l"), ("wrong", "sed -n '$='")]);
    expect(&stress(&scratch, "wrong"), 1, &["WA ", "Input: nothing"]);
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    // On an input shorter than any of GEN's, it waits until the signal has been sent.
    let waits = "read n; [ $n -lt 6 ] && { touch \"$HERE/waiting\"; until [ -e \"$HERE/sent\" ]; do sleep 0.01; done; }";
    let scratch =
        folder(&[("wrong", &format!("{waits}; {{ echo $n; cat; }} | {WRONG}")), ("any", "true")]);
    let mut command = Command::new(binary("upsolve"));
    command.args(
        format!("stress wrong --seed 1 --cases 30 {PATIENCE} --validator any --save bug.in")
            .split(' '),
    );
    let child = command
        .env("HERE", &scratch.0)
        .current_dir(&scratch.0)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let is_waiting = (0..10).any(|_| eventually(|| scratch.0.join("waiting").exists()));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    scratch.write("sent", "");
    let output = child.wait_with_output().unwrap();
    assert!(is_waiting && output.status.code() == Some(130), "{output:?}");
    assert!(text(&scratch, "bug.in").contains("13"));
}

/// Many small inputs have a sum that 7 divides, so the result shows which way the shrinker went.
#[test]
#[ignore = "a long sweep"]
fn the_same_seed_shrinks_to_the_same_input_however_fast_gen_is() {
    let wrong = format!("s=$({REF}); [ $s -gt 40 ] && [ $((s % 7)) = 0 ] || echo $s");
    let [quick, slow] = [GEN.to_owned(), format!("sleep 0.01; {GEN}")].map(|generator| {
        let scratch = folder(&[("gen", &generator), ("wrong", &wrong), ("any", "true")]);
        expect(&stress(&scratch, "wrong --validator any --save bug.in"), 1, &["WA "]);
        text(&scratch, "bug.in")
    });
    assert_eq!(quick, slow);
    let sum: u32 = quick.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap()).sum();
    assert!(sum > 40 && sum.is_multiple_of(7), "{quick}");
    assert!(quick.split_whitespace().count() <= 6, "GEN makes 6 numbers or more: {quick}");
}

#[test]
fn a_given_input_passes_only_if_something_judged_it() {
    let scratch = folder(&[("right", REF), ("silent", "true")]);
    write_all(&scratch, &[("1.in", "2\n13 1\n"), ("1.out", "14\n"), ("2.in", "1\n1\n")]);
    expect(
        &upsolve(&scratch, "stress --ref wrong wrong --input 1.in"),
        2,
        &["differ from the answer"],
    );
    expect(&upsolve(&scratch, "stress --ref silent silent --input 2.in"), 2, &["printed nothing"]);
    expect(&upsolve(&scratch, "stress --no-ref wrong --input 2.in"), 0, &["No output was judged"]);
}

/// Its limit is 1,000 seconds here, so the test would not end if we waited for it.
#[test]
fn a_gen_that_hangs_after_the_failure_costs_only_the_draws() {
    let scratch = folder(&[("gen", "[ $1 -gt 30 ] && exec sleep 9999; echo 1; echo $1")]);
    expect(&stress(&scratch, "wrong --shrink-seconds 0.5"), 1, &["Input:\n    1\n    13\n"]);
}
