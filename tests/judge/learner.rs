//! `list`, `show`, `hint`, `editorial`, `explain` and the problems' pages, as a learner meets them.
//! Each explanation is also replayed by the rules, in its problem's folder.

use crate::common::{Scratch, problems, project, project_text, run, sample};

/// What a run that must succeed prints.
fn upsolve(args: &[&str], input: &str) -> String {
    let ran = run("upsolve", args, input);
    assert_eq!((ran.status, &ran.stderr[..]), (Some(0), ""), "{args:?}");
    ran.stdout
}

/// What a run that must be refused says.
fn refusal(args: &[&str], input: &str) -> String {
    let ran = run("upsolve", args, input);
    assert_eq!(ran.status, Some(2), "{args:?}");
    ran.stderr
}

fn page(problem: &str) -> String {
    project_text(&format!("docs/problems/{problem}.md"))
}

/// Each case's answer on one line. Where cases have headings, their lines are joined.
fn solved(problem: &str, input: &str) -> Vec<String> {
    let output = upsolve(&["solve", problem], input);
    let joined = |case: &str| Vec::from_iter(case.lines().skip(1)).join(", ");
    match output.strip_prefix("Case ") {
        Some(cases) => cases.split("Case ").map(joined).collect(),
        None => output.lines().map(String::from).collect(),
    }
}

/// What the last line of each case holds.
fn explained(text: &str) -> Vec<&str> {
    let note = text.rsplit_once("\n\n(Cut here").filter(|(_, note)| note.contains("--case"));
    let cases = note.map_or(text, |(before, _)| before).split("\n\nCase ");
    cases.map(|case| case.lines().last().unwrap().strip_prefix("Answer: ").expect(case)).collect()
}

fn kinds(problem: &str) -> Vec<String> {
    let listed = upsolve(&["gen", problem], "");
    let rows = listed.lines().filter(|row| row.contains(" small ") || row.contains(" large "));
    let kinds = Vec::from_iter(rows.map(|row| row.split_whitespace().next().unwrap().to_owned()));
    assert!(kinds.len() >= 3, "{listed}");
    kinds
}

#[test]
fn show_has_the_link_the_limits_and_the_size() {
    for (problem, link, size) in [
        ("connect4", "problems/91827367124", " 8000 cases "),
        ("consame", "https://acm.hdu.edu.cn/showproblem.php?pid=2258", " 500 cases "),
        ("ww", "problems/91827367132", " 10 cases "),
        (
            "a365",
            "https://zerojudge.tw/ShowProblem?problemid=a365",
            " 4000 cases in a full-size test (our own measure); an attempt gets 1 to a file",
        ),
    ] {
        let shown = upsolve(&["show", problem], "");
        for part in [link, size, "1 s and 32 MB"] {
            assert!(shown.contains(part), "{part}: {shown}");
        }
    }
}

#[test]
fn hints_come_one_at_a_time_and_show_has_none() {
    for problem in problems() {
        let (shown, page) = (upsolve(&["show", problem], ""), page(problem).replace('`', ""));
        assert!(!shown.contains("<details>") && !shown.contains("##"), "{shown}");
        assert_eq!(upsolve(&["hint", problem], ""), upsolve(&["hint", problem, "1"], ""));
        for number in 1..=3 {
            let text = upsolve(&["hint", problem, &number.to_string()], "");
            let [_, hint, next] = Vec::from_iter(text.split("\n\n"))[..] else { panic!("{text}") };
            let folded = format!("<summary>Hint {number}</summary>\n\n{hint}\n\n</details>");
            assert!(page.contains(&folded) && !shown.contains(hint), "{text}");
            assert_eq!(next.contains(&format!("hint {problem} {}", number + 1)), number < 3);
            assert_eq!(next.contains(&format!("upsolve editorial {problem}\n")), number == 3);
        }
        for number in ["0", "4", "two"] {
            assert!(refusal(&["hint", problem, number], "").contains("from 1 to 3"));
        }
    }
}

#[test]
fn the_list_runs_from_easy_to_hard_as_the_docs_do() {
    let listed = upsolve(&["list"], "");
    let mut marks = Vec::from_iter(listed.lines().flat_map(|row| row.split_whitespace().nth(1)));
    for (problem, mark) in problems().iter().zip(&marks) {
        assert!(project_text("docs/problems.md").contains(&format!("/{problem}.md) | {mark} |")));
    }
    marks.dedup();
    assert_eq!(marks, ["easy", "medium", "hard"]);
    for doc in ["README.md", "docs/problems.md"] {
        let text = project_text(doc);
        let row = |problem| text.find(&format!("\n| [{problem}](")).expect(doc);
        assert!(problems().into_iter().map(row).is_sorted(), "{doc}");
    }
}

#[test]
fn an_editorial_is_whole_and_needs_neither_a_browser_nor_a_checkout() {
    for problem in problems() {
        let (text, page) = (upsolve(&["editorial", problem], ""), page(problem));
        for mark in ["details>", "summary>", "</", "](", "../", "`", "### ", "\n**"] {
            assert!(!text.contains(mark), "{problem} has {mark}");
        }
        for way in [format!("source {problem} --cpp)"), format!("source {problem})")] {
            assert!(text.contains(&way), "{text}");
        }
        let written = page.split_once("\n## Editorial\n").unwrap().1;
        let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        let printed = letters(&text);
        let is_marked = |line: &&str| ["details>", "](", "```"].iter().any(|it| line.contains(it));
        for line in written.lines().filter(|line| !is_marked(line)) {
            assert!(printed.contains(&letters(line)), "{problem}: {line}");
        }
    }
    assert!(refusal(&["editorial"], "").contains("expected a problem"));
}

#[test]
fn a_page_links_to_its_judge_and_its_two_files() {
    for problem in problems() {
        let (page, shown) = (page(problem), upsolve(&["show", problem], ""));
        let judge = shown.split_once("Judge:").unwrap().1.split_whitespace().next().unwrap();
        assert!(page.contains(&format!("]({judge})")), "{problem}");
        for file in [format!("src/bin/{problem}.rs"), format!("src/cpp/{problem}.cpp")] {
            assert!(page.contains(&format!("](../../{file})")) && project(&file).is_file());
        }
        assert!(project_text("docs/problems.md").contains(&format!("](problems/{problem}.md)")));
    }
}

#[test]
fn the_traps_of_a_page_are_the_planted_mistakes_with_their_inputs() {
    for problem in problems() {
        let planted = project_text(&format!("src/bin/upsolve/problems/{problem}/mistakes.txt"));
        let planted = planted.split("mistake: ").skip(1).map(|mistake| {
            let input = mistake.lines().filter_map(|line| line.strip_prefix("| "));
            let name = mistake.lines().next().unwrap().to_lowercase();
            (name, String::from_iter(input.map(|line| format!("{line}\n"))))
        });
        let page = page(problem);
        let traps = page.split_once("### Traps").unwrap().1.split("\n\n**").skip(1).map(|trap| {
            let input = trap.split("```").nth(1).unwrap().trim_start();
            let text = trap.split("```").next().unwrap().replace('\n', " ");
            if let Some((_, answers)) = text.split_once("The answer") {
                let answers = Vec::from_iter(answers.split('`').skip(1).step_by(2));
                assert_eq!(answers, solved(problem, input), "{text}");
            }
            (text.split_once(".**").unwrap().0.to_lowercase(), input.to_owned())
        });
        assert_eq!(Vec::from_iter(traps), Vec::from_iter(planted), "docs/problems/{problem}.md");
    }
}

#[test]
fn the_last_line_of_a_case_is_what_the_solution_prints_even_after_a_cut() {
    explain_the_answers(1);
}

#[test]
#[ignore = "a long sweep"]
fn the_last_line_of_a_case_is_right_for_every_kind() {
    explain_the_answers(usize::MAX);
}

fn explain_the_answers(kinds_of_each: usize) {
    for problem in problems() {
        for kind in kinds(problem).into_iter().take(kinds_of_each) {
            let input = upsolve(&["gen", problem, &kind, "--seed", "1"], "");
            let (answers, text) = (solved(problem, &input), upsolve(&["explain", problem], &input));
            let shown = explained(&text);
            assert_eq!(shown, answers[..shown.len()], "{problem} {kind}");
            assert!(text.lines().count() < 400, "{problem} {kind}");
            let note = format!("(Cut here: {} more case", answers.len() - shown.len());
            assert_eq!(text.contains(&note), shown.len() < answers.len(), "{problem} {kind}");

            let last = answers.len().to_string();
            let text = upsolve(&["explain", problem, "--case", &last], &input);
            assert!(text.starts_with(&format!("Case {last}\n")) && !text.contains('\x1b'));
            assert_eq!(explained(&text), answers[answers.len() - 1..], "{problem} {kind}");
        }
    }
}

#[test]
fn the_manual_shows_a_real_explanation() {
    let text = upsolve(&["explain", "diablo", "--case", "1"], &sample("diablo"));
    assert!(project_text("docs/problems.md").contains(&format!("```\n{text}```")), "{text}");
}

#[test]
fn full_cuts_nothing() {
    let input = format!("1000 0\n{}", "7\n".repeat(1000)).repeat(2);
    let cut = upsolve(&["explain", "diablo"], &input);
    assert!(cut.contains("more steps. --full") && cut.contains("1 more case. --case N"), "{cut}");
    let full = upsolve(&["explain", "diablo", "--full"], &input);
    assert!(full.matches("Sell item").count() == 2000 && !full.contains("Cut"));
    assert_eq!(explained(&full), ["7000", "7000"]);
}

#[test]
fn a_file_as_windows_saves_it_is_explained_like_the_clean_one() {
    let scratch = Scratch::new();
    for problem in problems() {
        let clean = sample(problem);
        let path =
            scratch.write("in.txt", format!("\u{feff}{}", clean.trim().replace('\n', " \r\n")));
        let expected = upsolve(&["explain", problem, "-"], &clean);
        assert_eq!(upsolve(&["explain", problem, &path], ""), expected);
    }
}

#[test]
fn broken_input_gets_its_line_and_cause_after_the_cases_before_it() {
    for problem in problems() {
        let sample = sample(problem);
        let ran = run("upsolve", &["explain", problem], format!("{sample}?\n"));
        let line = format!("line {}: expected ", sample.lines().count() + 1);
        assert!(ran.status == Some(2) && ran.stderr.contains(&line), "{ran:?}");
        assert_eq!(explained(&ran.stdout), solved(problem, &sample));
        assert!(refusal(&["explain", problem], "").contains("line 1: expected "));
        assert!(refusal(&["explain", problem, "--case", "99"], &sample).contains("has only"));
    }
}

#[test]
fn a_case_that_only_the_solution_takes_is_refused_by_its_line() {
    let input = "1 5\n20000\n";
    assert_eq!(solved("diablo", input), ["20000"]);
    let said = refusal(&["explain", "diablo"], input);
    assert!(said.contains("line 2: expected a price from 1 to 10000"), "{said}");
    assert!(said.contains("within the statement"), "{said}");
}

#[test]
fn more_cases_than_the_statement_allows_are_explained() {
    let input = format!("11\n{}", "1 1\n5\n1\n1 1 0\n0\n".repeat(11));
    assert_eq!(explained(&upsolve(&["explain", "ww", "--case", "11"], &input)), ["0"]);
}

/// The attempt calls every drawing a 1.
#[test]
#[cfg(unix)]
fn a_wrong_answer_comes_with_its_explanation_in_test_as_in_stress() {
    let scratch = Scratch::new();
    scratch.write("long.in", "DD\n".repeat(40) + "RDD\n");
    for command in ["test", "stress"] {
        let args = [command, "painting", "--input", "long.in", "--", "sed", "s/.*/1/"];
        let ran = crate::common::run_upsolve(&scratch, &args);
        let why = ran.stdout.split_once("Why:\n").unwrap_or_default().1;
        assert!(ran.status == Some(1) && why.contains("Answer: 7"), "{ran:?}");
        assert_eq!(why.matches("Answer: ").count(), 1, "{ran:?}");
    }
}
