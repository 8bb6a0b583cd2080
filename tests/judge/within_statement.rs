//! An attempt is judged, and a failure is shrunk, only on what the statement has.

use crate::common::{Ran, Scratch, binary, compile, run, run_upsolve};

/// Runs `upsolve` on a program that is right within the statement and fails on the surplus.
fn literal(scratch: &Scratch, args: &str, mode: &str) -> Ran {
    let (mut args, program) = (Vec::from_iter(args.split(' ')), scratch.path("literal"));
    let solution = binary(args[1]);
    args.extend(["--time-limit", "60", "--", &program, mode, solution.to_str().unwrap()]);
    run_upsolve(scratch, &args)
}

fn with_the_program() -> Scratch {
    let scratch = Scratch::new();
    compile(&scratch, "literal", include_str!("programs/literal.rs"));
    scratch
}

#[test]
#[ignore = "a long sweep"]
fn the_surplus_is_asked_only_under_beyond() {
    let scratch = with_the_program();
    for (problem, mode) in [("a365", "one-block"), ("ww", "small-values")] {
        for command in ["test", "stress --seed 1 --cases 100 --shrink-seconds 600"] {
            let (command, options) = command.split_at(command.find(' ').unwrap_or(command.len()));
            let args = format!("{command} {problem}{options}");
            let ran = literal(&scratch, &args, mode);
            assert_eq!(ran.status, Some(0), "{args}: {ran:?}");
            let ran = literal(&scratch, &format!("{args} --beyond"), mode);
            assert_eq!(ran.status, Some(1), "{args}: {ran:?}");
        }
    }
}

#[test]
fn a_failure_is_shrunk_to_one_block_without_ever_running_two() {
    let scratch = with_the_program();
    let args = "stress a365 --seed 1 --cases 2000 --shrink-seconds 600 --save found.in";
    let ran = literal(&scratch, args, "loses-a-and-b");
    assert!(ran.status == Some(1) && ran.stdout.contains("WA  "), "{ran:?}");
    assert_eq!(std::fs::read_to_string(scratch.path("found.in")).unwrap(), "1\n110000000000\n");
    assert!(!scratch.0.join("saw-the-surplus").exists());
}

#[test]
fn our_own_solution_gets_everything_and_validate_accepts_it() {
    let ran = run("upsolve", &["test", "ww", "--time-limit", "60"], "");
    assert!(ran.stdout.contains("AC   any-shift beyond "), "{ran:?}");
    let ran = run("upsolve", &["validate", "a365"], "1 100000000000 1 010000000000");
    assert_eq!(ran.stdout, "valid: 2 cases\n");
}
