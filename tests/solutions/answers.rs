//! The solutions give right answers: stored cases, random ones, and ones past the statement.

use crate::common::{Scratch, in_parallel, problems, project, project_text, run};
use crate::solutions;

#[test]
fn every_case_in_tests_data_passes() {
    let data = project("tests/data");
    let ran =
        run("upsolve", &["cases", "--time-limit", "60", "--data", data.to_str().unwrap()], "");
    assert_eq!(ran.status, Some(0), "{}", ran.stdout);
    for solution in solutions() {
        let has_passed = ran.stdout.contains(&format!("AC   {solution} "));
        assert!(has_passed, "tests/data/{solution} has no cases:\n{}", ran.stdout);
    }
}

fn agree_with_the_slow_solvers(cases: &str) {
    in_parallel(problems(), |problem| {
        let args = ["stress", problem, "--seed", "1", "--cases", cases, "--time-limit", "60"];
        let ran = run("upsolve", &args, "");
        assert_eq!(ran.status, Some(0), "{problem}: {}{}", ran.stdout, ran.stderr);
    });
}

#[test]
fn each_solution_agrees_with_its_slow_solver() {
    agree_with_the_slow_solvers("500");
}

#[test]
#[ignore = "a long sweep"]
fn each_solution_agrees_with_its_slow_solver_at_length() {
    agree_with_the_slow_solvers("2000");
}

/// The sections of a problem's `edges.txt`: each has a heading after `== `, and then an input.
fn edges(problem: &str) -> Vec<(String, String)> {
    let text = project_text(&format!("tests/data/{problem}/edges.txt"));
    let section = |section: &str| {
        let (heading, input) = section.split_once('\n').unwrap();
        (expanded(heading), expanded(input))
    };
    text.split("== ").skip(1).map(section).collect()
}

/// `{3 a#}` stands for `a1a2a3`.
fn expanded(text: &str) -> String {
    let Some((before, rest)) = text.split_once('{') else { return text.to_owned() };
    let (repeated, after) = rest.split_once('}').unwrap();
    let (count, part) = repeated.split_once(' ').unwrap();
    let copies = (1..=count.parse().unwrap()).map(|copy: u32| part.replace('#', &copy.to_string()));
    format!("{before}{}{}", String::from_iter(copies), expanded(after))
}

#[test]
fn validate_names_the_line_on_which_an_input_goes_wrong() {
    for problem in problems() {
        let mut count = 0;
        for (heading, input) in edges(problem) {
            let Some(line) = heading.strip_prefix("invalid on ") else { continue };
            let ran = run("upsolve", &["validate", problem], input);
            let is_named = ran.stderr.contains(&format!("{line}: expected"));
            assert!(ran.status == Some(2) && is_named, "{problem}: {ran:?}");
            count += 1;
        }
        assert!(count > 0, "{problem}");
    }
}

#[test]
fn input_past_the_statement_is_answered_where_it_can_be() {
    let scratch = Scratch::new();
    for problem in problems() {
        for (heading, input) in
            edges(problem).into_iter().filter(|edge| !edge.0.starts_with("invalid"))
        {
            let ran = run(problem, &[], &input);
            assert_eq!(ran.status, Some(0), "{problem}: {}", ran.stderr);
            if let Some(lines) = heading.strip_prefix("answered:") {
                assert!(ran.stdout.lines().eq(lines.split_whitespace()), "{problem}: {ran:?}");
            } else {
                assert_eq!(heading, "passes the checker");
                let files = [scratch.write("in", input), scratch.write("out", ran.stdout)];
                assert_eq!(
                    run("upsolve", &["check", problem, &files[0], &files[1]], "").stderr,
                    "ok\n"
                );
            }
        }
    }
}
