//! The commands of `upsolve`, as a user types them.

use crate::common::{self, Scratch, problems, project_text, run, run_upsolve, sample};

fn upsolve(args: &str) -> common::Ran {
    run("upsolve", &Vec::from_iter(args.split_whitespace()), "")
}

#[test]
fn one_of_our_solutions_passes_its_whole_suite() {
    pass_their_suites(&problems()[..1]);
}

#[test]
#[ignore = "a long sweep"]
fn our_own_solutions_pass_their_whole_suites() {
    pass_their_suites(&problems());
}

fn pass_their_suites(problems: &[&str]) {
    for problem in problems {
        let ran = upsolve(&format!("test {problem} --time-limit 60"));
        assert_eq!(ran.status, Some(0), "{}{}", ran.stdout, ran.stderr);
        assert!(ran.stdout.starts_with("AC   sample") && ran.stdout.contains("AC   gen largest"));
    }
}

#[test]
fn list_and_show_give_the_problems_without_the_idea() {
    let listed = upsolve("list").stdout;
    assert!(listed.contains("diablo     medium  Diablo II Items"));
    let shown = upsolve("show diablo").stdout;
    assert!(shown.starts_with("Diablo II Items (ZOJ 3049)\n") && shown.contains("Sample output"));
    assert!(!shown.contains("knapsack") && !shown.contains("Painting") && !shown.contains('`'));
}

#[test]
fn every_command_has_help_and_is_in_the_manual() {
    let overview = upsolve("--help").stdout;
    let manual = project_text("docs/practice-judge.md") + &project_text("docs/judging.md");
    let commands = overview.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    assert!(commands.clone().any(|command| command == "stress"));
    for command in commands {
        let help = upsolve(&format!("{command} --help"));
        assert!(
            help.status == Some(0) && help.stdout.contains(&format!("Usage: upsolve {command}"))
        );
        assert!(manual.contains(&format!("`upsolve {command}")), "{command}");
        for option in
            help.stdout.lines().filter_map(|line| line.strip_prefix("  --")?.split(' ').next())
        {
            assert!(manual.contains(&format!("--{option}")), "{command} --{option}");
        }
    }
}

#[test]
fn misuse_is_explained_with_status_2() {
    for (args, said) in [
        ("", "Usage"),
        ("tset", "test, stress"),
        ("test", "connect4, consame"),
        ("test pokr", "connect4, consame"),
        ("gen poker big", "largest"),
        ("test poker --al", "--all"),
        ("test poker --time-limit soon", "expected a number"),
        ("test poker missing.cpp", "cannot open missing.cpp"),
        ("test poker Cargo.toml", "-- COMMAND"),
        ("test poker --", "expected a command"),
        ("test poker a.py -- python3", "found both"),
        ("stress poker -- ./no-such-program", "cannot run"),
        ("test poker python3 a.py", "after --"),
        ("stress poker --save mine.cpp", "source file"),
        ("show poker ww", "unexpected argument"),
        ("test poker --only nothing", "sample"),
        ("test poker --only sample --input a.in", "found both"),
        ("test poker --input missing.in", "missing.in"),
        ("bench poker --cpp a.cpp", "found both"),
        ("bench -- true", "expected a problem"),
    ] {
        let ran = upsolve(args);
        assert!(ran.status == Some(2) && ran.stderr.contains(said), "{args}: {ran:?}");
    }
}

#[test]
fn gen_depends_on_the_seed_alone() {
    let generate = |seed| upsolve(&format!("gen ww cascades --seed {seed}")).stdout;
    assert_eq!(generate(7), generate(7));
    assert_ne!(generate(7), generate(8));
    assert!(upsolve("gen ww").stdout.starts_with("tiny "));
}

#[test]
fn validate_takes_a_file_as_people_save_it() {
    let saved = format!("\u{feff}{}", sample("diablo").replace('\n', "\u{a0}\r\n"));
    assert_eq!(run("upsolve", &["validate", "diablo"], saved).stdout, "valid: 2 cases\n");
}

#[test]
fn check_has_testlibs_exit_statuses() {
    let scratch = Scratch::new();
    scratch.write("in", sample("whirlwind"));
    for (name, text) in [
        ("right", "yes\r\nno"),
        ("wrong", "yes\nyes\n"),
        ("short", "yes\n"),
        ("long", "yes\nno\nno\n"),
        ("odd", "YES\nNO\n"),
    ] {
        scratch.write(name, text);
    }
    for (files, status) in [
        ("in right", 0),
        ("in right right", 0),
        ("in wrong right", 1),
        ("in short", 2),
        ("in long", 2),
        ("in odd", 2),
        ("in right wrong", 3),
        ("odd right", 3),
        ("in missing", 2),
        ("missing right", 3),
        ("in right missing", 3),
        ("in", 3),
    ] {
        let args = Vec::from_iter(["check", "whirlwind"].into_iter().chain(files.split(' ')));
        assert_eq!(run_upsolve(&scratch, &args).status, Some(status), "{files}");
    }
}

#[test]
fn check_writes_testlibs_report_but_never_over_another_file() {
    let scratch = Scratch::new();
    scratch.write("in", sample("whirlwind"));
    scratch.write("right", "yes\nno\n");
    scratch.write("odd", "<é>\n");
    let xml = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = ";
    let found = "line 1: expected \"yes\", found \"&lt;&#233;&gt;\"";
    for (files, status, report, start) in [
        ("in right right report", 0, "report", "ok\n".to_owned()),
        ("in odd right report", 2, "report", "wrong output format: line 1".to_owned()),
        ("in right right report -appes", 0, "report", format!("{xml}\"accepted\"></result>")),
        (
            "in odd right report -appes",
            2,
            "report",
            format!("{xml}\"presentation-error\">{found}<"),
        ),
        ("in right odd report -APPES", 3, "report", format!("{xml}\"fail\">")),
        ("in right right odd", 3, "odd", "<é>\n".to_owned()),
    ] {
        let args = Vec::from_iter(["check", "whirlwind"].into_iter().chain(files.split(' ')));
        assert_eq!(run_upsolve(&scratch, &args).status, Some(status), "{files}");
        let written = std::fs::read_to_string(scratch.path(report)).unwrap();
        assert!(written.starts_with(&start), "{files}: {written}");
    }
}

#[test]
fn bench_shows_both_programs_and_fails_a_wrong_one() {
    let bench = |binary| {
        let program = common::binary(binary);
        let bench = ["bench", "a365", "--runs", "1", "--time-limit", "60", "--"];
        run("upsolve", &[&bench[..], &[program.to_str().unwrap()]].concat(), "")
    };
    let right = bench("a365");
    assert!(right.status == Some(0) && right.stdout.trim_end().ends_with('x'), "{right:?}");
    let wrong = bench("poker");
    assert!(wrong.status == Some(1) && wrong.stdout.contains("RE "), "{wrong:?}");
}

#[test]
fn bench_can_take_the_twin_for_the_program() {
    if common::has("g++") {
        let ran = upsolve("bench whirlwind --cpp --runs 1 --time-limit 60");
        assert!(ran.status == Some(0) && ran.stdout.contains(" twin "), "{ran:?}");
        assert!(ran.stdout.trim_end().ends_with('x'), "{ran:?}");
    }
}

#[test]
fn only_reruns_one_test_or_the_files_of_one_kind() {
    let rows = |problem, name| {
        let ran = run("upsolve", &["test", problem, "--only", name, "--time-limit", "60"], "");
        assert_eq!(ran.status, Some(0), "{ran:?}");
        Vec::from_iter(
            ran.stdout
                .lines()
                .filter_map(|row| Some(row.strip_prefix("AC   ")?.split("  ").next()?.to_owned())),
        )
    };
    assert_eq!(rows("whirlwind", "sample"), ["sample"]);
    assert_eq!(rows("whirlwind", "gen tiny"), ["gen tiny"]);
    assert_eq!(rows("whirlwind", "tiny"), ["gen tiny"]);
    assert_eq!(
        rows("a365", "every-pair-on-a-line"),
        ["every-pair-on-a-line-01", "every-pair-on-a-line-02"]
    );
}

#[test]
fn the_summary_counts_the_tests_that_were_not_run() {
    let (scratch, wrong) = (Scratch::new(), common::binary("poker"));
    let ran = run_upsolve(&scratch, &["test", "painting", "--", wrong.to_str().unwrap()]);
    let summary = ran.stdout.lines().find(|line| line.starts_with("Passed")).unwrap();
    let numbers = Vec::<usize>::from_iter(summary.split([' ', '.']).flat_map(str::parse));
    assert!(
        summary.contains("were not run") && numbers[0] + 1 + numbers[2] == numbers[1],
        "{summary}"
    );
}

#[test]
fn input_runs_the_users_file_and_says_if_it_is_outside_the_statement() {
    let (scratch, solution) = (Scratch::new(), common::binary("a365"));
    for (text, status, said) in [
        ("\u{feff}1\r\n110001000000\u{a0}", 0, ""),
        ("1\n110001000000\n", 0, ""),
        ("1\n110001000000\n1\n110001000000\n", 0, "more than one block"),
        ("1\nstones\n", 2, "line 2"),
    ] {
        scratch.write("mine.in", text);
        let args = ["test", "a365", "--input", "mine.in", "--", solution.to_str().unwrap()];
        let ran = run_upsolve(&scratch, &args);
        assert!(ran.status == Some(status) && ran.stderr.contains(said), "{ran:?}");
        assert_eq!(ran.stderr.contains("warning"), said.starts_with("more"), "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn stray_white_space_is_accepted_with_one_warning() {
    let solution = common::binary("whirlwind");
    for (script, said) in [
        ("\"$0\" | sed 's/$/ /'", "line 1 of the output ends in a space"),
        ("\"$0\"; echo", "extra blank line"),
        ("\"$0\"", ""),
    ] {
        let test = ["test", "whirlwind", "--time-limit", "60", "--", "sh", "-c", script];
        let ran = run("upsolve", &[&test[..], &[solution.to_str().unwrap()]].concat(), "");
        assert!(ran.status == Some(0) && ran.stderr.contains(said), "{ran:?}");
        assert_eq!(ran.stderr.matches("Presentation Error").count(), usize::from(!said.is_empty()));
    }
}

/// `upsolve cases` on a folder with these files.
fn cases(files: &[(&str, &str)], binaries: &[&str]) -> (Option<i32>, String) {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
    let ran = run_upsolve(
        &scratch,
        &[&["cases", "--time-limit", "60", "--data", "."], binaries].concat(),
    );
    (ran.status, ran.stdout)
}

#[test]
fn cases_forgives_white_space_and_uses_snakes_checker() {
    let files = [
        ("painting/a b.in", "DD\nRDD"),
        ("painting/a b.ans", "1 \r\n7\r\n\r\n"),
        ("snake/a.in", "4 3\nYNN\nYYN\nNYY\nNNY\n"),
        ("snake/a.out", "Case 1:\n0 0\n0 1\n0 2\n0 3\n"),
    ];
    let (status, said) = cases(&files, &[]);
    assert!(status == Some(0) && said.ends_with("2 passed, 0 failed.\n"), "{said}");
}

#[test]
fn cases_takes_a_problems_own_folder() {
    let scratch = Scratch::new();
    for folder in ["mine/painting", "other"] {
        scratch.write(&format!("{folder}/a.in"), "DD\n");
        scratch.write(&format!("{folder}/a.out"), "1\n");
    }
    for data in ["mine/painting", "mine/painting/ painting", "other painting", "mine"] {
        let args = Vec::from_iter(["cases", "--data"].into_iter().chain(data.split(' ')));
        let ran = run_upsolve(&scratch, &args);
        assert!(ran.stdout.ends_with("1 passed, 0 failed.\n"), "{data}: {ran:?}");
    }
}

#[test]
fn cases_never_passes_what_it_did_not_check() {
    let (input, answer) = (("painting/a.in", "DD\nRDD"), ("painting/a.out", "1\n7\n"));
    for (files, binaries, why) in [
        (
            &[input, ("painting/a.out", "1\n8\n")][..],
            &[][..],
            "line 2: expected \"8\", found \"7\"",
        ),
        (&[input, ("painting/a.out", "1\n")], &[], "line 2: expected the end"),
        (&[("painting/a.in", "DD\n?"), ("painting/a.out", "1\n")], &[], "RE "),
        (&[input], &[], "is missing"),
        (&[answer], &[], "a.out (no input of that name)"),
        (&[input, answer, ("painting/b.in.txt", "DD")], &[], "painting/b.in: the expected output"),
        (&[input, answer, ("pokr/a.in", "")], &[], "unknown binary"),
        (&[input, answer], &["painting", "pokr"], "unknown binary"),
        (&[input, answer], &["painting", "poker"], "FAIL poker"),
        (&[("painting/notes.txt", "")], &[], "No cases"),
        (&[], &[], "No cases"),
    ] {
        let (status, said) = cases(files, binaries);
        assert!(status == Some(1) && said.contains(why), "{why}: {said}");
    }
}
