//! The C++ twins are right, and keep the rules of the problems' own judges.
//! `scripts/check_twins.sh` tries the other compilers and platforms.

use crate::common::{
    self, Scratch, has, in_parallel, problems, project, project_text, run, run_command, run_upsolve,
};
use crate::ready_to_paste::{header, is_cost, origin};
use crate::{names_in, solutions};
use std::process::Command;
use std::sync::LazyLock;

fn source(problem: &str) -> String {
    project_text(&format!("src/cpp/{problem}.cpp"))
}

/// The solutions that have a twin.
fn twinned() -> impl Iterator<Item = String> {
    solutions().into_iter().filter(|name| project(&format!("src/cpp/{name}.cpp")).exists())
}

/// Each problem with its compiled twin. There are none without a compiler.
static TWINS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let compile = |problem: String| {
        let program = format!("{}/twin-{problem}", env!("CARGO_TARGET_TMPDIR"));
        common::compile_twin(&source(&problem), &program);
        (problem, program)
    };
    if has("g++") { in_parallel(twinned(), compile) } else { Vec::new() }
});

/// Those that the practice judge can make inputs for.
fn twins_in_the_judge() -> impl Iterator<Item = &'static (String, String)> {
    TWINS.iter().filter(|(problem, _)| problems().contains(&problem.as_str()))
}

fn answer(program: &str, input: &str) -> String {
    let ran = run_command(&mut Command::new(program), input);
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{program}");
    if cfg!(windows) { ran.stdout.replace("\r\n", "\n") } else { ran.stdout }
}

/// The checker forgives stray white space, and old ZOJ does not: so that is looked for here.
fn assert_exact(problem: &str, name: &str, input: &str, output: &str, expected: &str) {
    if output != expected {
        assert!(problems().contains(&problem), "{problem} {name}: {output:?}, not {expected:?}");
        let scratch = Scratch::new();
        let [input, output, expected] = [("in", input), ("out", output), ("ans", expected)]
            .map(|(file, text)| scratch.write(file, text));
        let checked = run("upsolve", &["check", problem, &input, &output, &expected], "");
        assert_eq!(checked.status, Some(0), "{problem} {name}: {}", checked.stderr);
    }
    let tidy = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    let tidied: String = output.lines().filter(|line| !line.is_empty()).map(tidy).collect();
    assert!(output.is_ascii() && output == tidied, "{problem} {name}: stray bytes");
}

#[test]
fn one_twin_answers_the_stored_cases() {
    if has("g++") {
        let (scratch, problem) = (Scratch::new(), twinned().next().unwrap());
        common::compile_twin(&source(&problem), &scratch.path("twin"));
        answer_the_stored_cases(&[(problem, scratch.path("twin"))]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_twin_answers_the_stored_cases() {
    answer_the_stored_cases(&TWINS);
}

/// However their lines end.
fn answer_the_stored_cases(twins: &[(String, String)]) {
    for (problem, program) in twins {
        for name in names_in(&format!("tests/data/{problem}"), ".in") {
            let [input, expected] = ["in", "out"]
                .map(|end| project_text(&format!("tests/data/{problem}/{name}.{end}")));
            let output = answer(program, &input);
            assert_exact(problem, &name, &input, &output, &expected);

            let crlf = input.replace('\n', "\r\n");
            for saved in [&crlf, crlf.trim_end(), input.trim_end(), &format!("{input}\n")] {
                assert_eq!(answer(program, saved), output, "{problem} {name}: {saved:?}");
            }
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_twin_agrees_with_the_slow_solver() {
    in_parallel(twins_in_the_judge(), |(problem, program)| {
        let search = ["stress", problem, "--seed", "2", "--cases", "2000"];
        let args = [&search[..], &["--time-limit", "600", "--", program]].concat();
        let ran = run_upsolve(&Scratch::new(), &args);
        assert_eq!(ran.status, Some(0), "{problem}: {}{}", ran.stdout, ran.stderr);
    });
}

/// On each kind of that `size`, as `upsolve gen` lists it.
fn agree_with_the_rust_solutions(size: &str) {
    in_parallel(twins_in_the_judge(), |(problem, program)| {
        let kinds = run("upsolve", &["gen", problem], "").stdout;
        let rows = Vec::from_iter(kinds.lines().filter(|row| row.contains(size)));
        assert!(!rows.is_empty(), "{problem} has no{size}");
        for kind in rows.iter().filter_map(|row| row.split(' ').next()) {
            let input = run("upsolve", &["gen", problem, kind, "--seed", "2"], "").stdout;
            let expected = run(problem, &[], &input).stdout;
            assert!(!expected.is_empty(), "{problem} {kind}");
            assert_exact(problem, kind, &input, &answer(program, &input), &expected);
        }
    });
}

#[test]
#[ignore = "a long sweep"]
fn a_twin_agrees_with_the_rust_solution_on_every_small_kind() {
    agree_with_the_rust_solutions(" small cases");
}

/// No slow solver can answer these, so this is the Rust solutions' test there too.
#[test]
#[ignore = "a long sweep"]
fn a_twin_agrees_with_the_rust_solution_on_every_large_kind() {
    agree_with_the_rust_solutions(" large cases");
}

#[test]
fn a_twin_is_small_plain_ascii_that_no_judge_refuses() {
    const ZEROJUDGE_BANS: [&str; 5] = ["system", "fopen", "freopen", "fflush", "fwrite"];
    const NOT_PORTABLE: [&str; 7] = ["%l", "%I64", "__", "bits/", ".h>", "#pragma", "#include \""];
    for problem in twinned() {
        let source = source(&problem);
        assert!(source.is_ascii(), "{problem}");
        assert!(source.replace('\n', "\r\n").len() < 10_000, "{problem}");
        for word in ZEROJUDGE_BANS {
            assert!(!source.to_lowercase().contains(word), "{problem} has {word}");
        }
        for text in NOT_PORTABLE {
            assert!(!source.contains(text), "{problem} has {text}");
        }
        let code = source.lines().filter_map(|line| line.split("//").next());
        let code = Vec::from_iter(code).join("\n").replace("long long", "");
        let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        assert!(!words.any(|word| word == "long"), "{problem} depends on the size of long");
    }
}

#[test]
fn a_twin_opens_with_the_problem_of_its_solution_the_idea_the_cost_and_the_difference() {
    for problem in twinned() {
        let [title, _task, _idea, .., cost, difference] = &header(&source(&problem), "//")[..]
        else {
            panic!("{problem}'s twin lacks a paragraph: the title, task, idea, cost or difference");
        };
        let in_rust = header(&project_text(&format!("src/bin/{problem}.rs")), "//!");
        assert_eq!(origin(title), origin(&in_rust[0]), "{problem}");
        assert!(is_cost(cost), "{problem}: expected the cost, found {cost:?}");
        assert!(difference.starts_with("The Rust solution "), "{problem}: {difference:?}");
    }
}
