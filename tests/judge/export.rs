//! `upsolve export`. `scripts/verify_packages.sh` has a real judge's tool check the packages.

use crate::common::{self, Scratch, has, problems, project_text, run, run_command, run_upsolve};
use crate::wrong_solutions::{mistakes, mistakes_file, planted};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// The text of each file, by its path.
type Package = BTreeMap<String, String>;

fn read_folder(folder: &Path) -> Package {
    let mut files = Package::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inside = read_folder(&entry.path());
            assert!(!inside.is_empty(), "{name} is empty");
            files.extend(inside.into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
    files
}

fn export(problem: &str) -> Package {
    let scratch = Scratch::new();
    let ran = run_upsolve(&scratch, &["export", problem, &format!("packages/{problem}")]);
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{problem}");
    read_folder(&scratch.0.join("packages").join(problem))
}

static PACKAGES: LazyLock<Vec<(&str, Package)>> =
    LazyLock::new(|| common::in_parallel(problems(), |problem| (problem, export(problem))));

/// The input and the answer of each test whose path starts with `start`.
fn tests<'a>(package: &'a Package, start: &str) -> Vec<(&'a str, &'a str)> {
    let names = package.keys().filter_map(|path| path.strip_suffix(".in"));
    let text = |name, end| package[&format!("{name}.{end}")].as_str();
    let names = names.filter(|name| name.starts_with(start));
    names.map(|name| (text(name, "in"), text(name, "ans"))).collect()
}

#[test]
fn a_package_has_every_part_in_files_that_the_format_allows() {
    for (problem, package) in &*PACKAGES {
        for part in ["input_validators/", "submissions/wrong_answer/", "data/sample/"] {
            assert!(package.keys().any(|path| path.starts_with(part)), "{problem}: {part}");
        }
        let accepted = |end| &package[&format!("submissions/accepted/{problem}{end}")];
        assert_eq!(*accepted(".rs"), project_text(&format!("src/bin/{problem}.rs")));
        assert_eq!(*accepted("-twin.cpp"), project_text(&format!("src/cpp/{problem}.cpp")));
        assert_eq!(package["domjudge-problem.ini"], "timelimit = 1\n");
        assert!(package["problem.yaml"].contains("\n  memory: 256\n"));
        for (path, text) in package {
            let allowed = |letter: char| letter.is_ascii_alphanumeric() || "_.-/".contains(letter);
            assert!(path.chars().all(allowed) && !path.starts_with('.'), "{problem}: {path}");
            assert!(text.ends_with('\n') && !text.contains('\r'), "{problem}: {path}");
        }
    }
}

/// `wrong_solutions` runs each of these, and finds a wrong answer and no crash.
#[test]
fn the_wrong_submissions_are_the_planted_mistakes_that_cannot_crash() {
    for (problem, package) in &*PACKAGES {
        let file = mistakes_file(problem);
        let safe = mistakes::parse(&file).filter(|mistake| !mistake.may_crash());
        let planted = HashSet::<_>::from_iter(safe.map(|mistake| planted(problem, &mistake)));
        let wrong = package.iter().filter(|(path, _)| path.contains("/wrong_answer/"));
        let unmarked = wrong.map(|(_, source)| source.split_once("\n//\n").unwrap().1.to_owned());
        assert!(planted == unmarked.collect(), "{problem}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_package_has_a_test_of_each_kind_and_the_right_answers() {
    for (problem, package) in &*PACKAGES {
        let kinds = run("upsolve", &["gen", problem], "").stdout;
        for kind in kinds.lines().filter_map(|line| line.split(' ').next()) {
            assert!(package.keys().any(|path| path.contains(&format!("-gen-{kind}"))), "{kind}");
        }
        let scratch = Scratch::new();
        for (input, answer) in tests(package, "data/") {
            let files = [scratch.write("in", input), scratch.write("out", answer)];
            let checked = run("upsolve", &["check", problem, &files[0], &files[1]], "");
            assert_eq!(checked.status, Some(0), "{problem}: {}", checked.stderr);
        }
    }
}

#[test]
fn a_statement_has_the_task_and_no_idea_or_leftover_markdown() {
    for (problem, package) in &*PACKAGES {
        let (html, latex) =
            (&package["problem.html"], &package["problem_statement/problem.en.tex"]);
        for heading in ["Input", "Output"] {
            assert!(html.contains(&format!("<h2>{heading}</h2>")), "{problem}");
            assert!(latex.contains(&format!("\\section*{{{heading}}}")), "{problem}");
        }
        for (input, answer) in tests(package, "data/sample/") {
            assert!(html.contains(input) && html.contains(answer), "{problem}");
        }
        let (first, page) =
            (tests(package, "data/sample/")[0].0, format!("docs/problems/{problem}.md"));
        assert!(
            project_text(&page).contains(&format!("**Sample input**\n\n```\n{first}```")),
            "{problem}"
        );
        assert!(latex.contains("The first sample explained"), "{problem}");
        assert!(!latex.contains("Sample"), "{problem}: problemtools adds the samples");
        for unwanted in ["`", "**", "](", "<p>#", "<p>- ", "<p>|", "&#60;details", "Idea", "Hint"] {
            let mut prose = html.split("<pre>").map(|part| part.rsplit("</pre>").next().unwrap());
            assert!(!prose.any(|part| part.contains(unwanted)), "{problem} has {unwanted}");
        }
        let mut printed = latex.lines().filter(|line| !line.starts_with("%%"));
        assert_eq!(printed.find(|line| !line.is_ascii()), None, "a sign that latex.rs lacks");
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_same_command_gives_the_same_bytes() {
    for (problem, package) in &*PACKAGES {
        assert!(export(problem) == *package, "{problem}");
    }
}

#[test]
fn each_problem_keeps_a_uuid_of_its_own() {
    let lines = PACKAGES.iter().flat_map(|(_, package)| package["problem.yaml"].lines());
    let uuids: HashSet<_> = lines.filter_map(|line| line.strip_prefix("uuid: ")).collect();
    assert_eq!(uuids.len(), PACKAGES.len());
    assert!(uuids.contains("2e38d67e-fc9c-8363-8d71-5df93cf6d971"), "{uuids:?}");
}

#[test]
fn only_a_new_or_empty_folder_is_written() {
    let (scratch, problem) = (Scratch::new(), "whirlwind");
    scratch.write("full/notes", "mine");
    for (dir, why) in [
        ("full", "is not empty"),
        (".", "is not empty"),
        ("full/notes", "is not a folder"),
        ("full/notes/below", "cannot write"),
        ("", "expected a folder"),
        (&format!("new/deeper/{}", "x".repeat(300)), "cannot write"),
        ("new/../full", "is not empty"),
    ] {
        let ran = run_upsolve(&scratch, &["export", problem, dir]);
        assert!(ran.status == Some(2) && ran.stderr.contains(why), "{dir}: {ran:?}");
        assert_eq!(read_folder(&scratch.0), Package::from([("full/notes".into(), "mine".into())]));
    }

    let empty = Scratch::new();
    assert_eq!(run_upsolve(&empty, &["export", problem, "."]).status, Some(0));
    assert!(empty.0.join("problem.yaml").is_file());
    assert_eq!(run_upsolve(&empty, &["export", problem, "new/."]).status, Some(0));
    assert!(empty.0.join("new/problem.yaml").is_file());
    let ran = run_upsolve(&scratch, &["export", problem, "My-Package"]);
    assert!(ran.status == Some(0) && ran.stderr.contains("folder's name"), "{ran:?}");
}

#[test]
fn the_limits_can_be_set_and_too_little_memory_for_java_gets_a_warning() {
    let scratch = Scratch::new();
    let export = |dir, seconds, megabytes| {
        let limits = ["--time-limit", seconds, "--memory-limit", megabytes];
        run_upsolve(&scratch, &[&["export", "whirlwind", dir][..], &limits].concat())
    };
    for (seconds, megabytes, warns) in [("2.5", "129", false), ("3", "128", true)] {
        let ran = export(megabytes, seconds, megabytes);
        assert_eq!((ran.status, ran.stderr.contains("disable Java")), (Some(0), warns), "{ran:?}");
        let package = read_folder(&scratch.0.join(megabytes));
        assert_eq!(package["domjudge-problem.ini"], format!("timelimit = {seconds}\n"));
        assert!(package["problem.yaml"].contains(&format!("\n  memory: {megabytes}\n")));
    }
    for (seconds, megabytes, option) in [("0", "256", "--time"), ("1", "256M", "--memory")] {
        let ran = export("refused", seconds, megabytes);
        assert!(ran.status == Some(2) && ran.stderr.contains(option), "{ran:?}");
        assert!(!scratch.0.join("refused").exists());
    }
}

/// `output` as it is, with harmless changes, and with each of its first lines spoilt in many ways.
fn variations(output: &str) -> Vec<String> {
    let mut outputs = vec![
        output.to_owned(),
        String::new(),
        output.trim_end().to_owned(),
        output.replace('\n', " \r\n"),
        output.replace('\n', " "),
        output.replace(' ', "\t "),
        output.to_lowercase(),
        format!("\u{feff}{output}\n \n"),
        format!("\n{output}"),
        format!("{output}\n0 0\n"),
    ];
    let lines = Vec::from_iter(output.lines());
    for (at, line) in lines.iter().enumerate().take(4) {
        let mut others = Vec::from(["", "x", "0 0", "1.0 1"].map(String::from));
        others
            .extend(["+", "-", "0", " ", "\n", "4294967296"].map(|start| format!("{start}{line}")));
        others.extend([" 0", "0", "x", "\0"].map(|end| format!("{line}{end}")));
        others.extend(lines.get(at + 1).map(|next| next.to_string()));
        for other in &others {
            let mut lines = lines.clone();
            lines[at] = other;
            outputs.push(lines.join("\n"));
        }
        let mut swapped = lines.clone();
        swapped.swap(at, lines.len() - 1);
        outputs.push(swapped.join("\n"));
    }
    // Every number moves, so a layout stays whole until it leaves the allowed range.
    for shift in [-1, 1, 97, 98, 99] {
        let moved =
            |word: &str| word.parse().map_or(word.into(), |it: i32| (it + shift).to_string());
        let moved = |line: &&str| Vec::from_iter(line.split(' ').map(moved)).join(" ") + "\n";
        outputs.push(lines.iter().map(moved).collect());
    }
    outputs
}

#[test]
#[ignore = "a long sweep"]
fn an_output_validator_agrees_with_our_checker() {
    const VALIDATOR: &str = "output_validators/checker/output_validator.cpp";
    if !has("g++") {
        return;
    }
    let mut verdicts = HashSet::new();
    for (problem, package) in PACKAGES.iter().filter(|(_, it)| it.contains_key(VALIDATOR)) {
        assert!(package["problem.yaml"].contains("validation: custom"));
        let scratch = Scratch::new();
        let compile = |name: &str, path: &str| {
            let (source, program) = (scratch.write("it.cpp", &package[path]), scratch.path(name));
            let flags = ["-ansi", "-pedantic", "-Wno-long-long", "-Wall", "-Werror", "-O1"];
            let ran =
                run_command(Command::new("g++").args(flags).args([&source, "-o", &program]), "");
            assert_eq!(ran.status, Some(0), "{}", ran.stderr);
            program
        };
        let validator = compile("validator", VALIDATOR);
        let sources = package.keys().filter(|it| it.starts_with("subm") && it.ends_with(".cpp"));
        let programs = (0..).zip(sources).map(|(number, path)| compile(&format!("{number}"), path));
        let programs = Vec::from_iter(programs);

        for (number, (input, answer)) in (1..).zip(tests(package, "data/")) {
            let output = |program| run_command(&mut Command::new(program), input).stdout;
            let mut outputs = Vec::from_iter(programs.iter().map(output));
            outputs.extend(if number <= 3 { variations(answer) } else { vec![answer.into()] });
            let [input, answer] = [scratch.write("in", input), scratch.write("ans", answer)];
            for output in outputs {
                let file = scratch.write("out", &output);
                let ours = run("upsolve", &["check", problem, &input, &file], "").status;
                let feedback = Scratch::new();
                let args = [&input, &answer, &feedback.path("")];
                let theirs = run_command(Command::new(&validator).args(args), &output).status;
                assert!(
                    matches!((ours, theirs), (Some(0), Some(42)) | (Some(1 | 2), Some(43))),
                    "{output:?}"
                );
                assert_eq!(feedback.0.join("judgemessage.txt").is_file(), theirs == Some(43));
                verdicts.insert(ours);
            }
        }
    }
    assert_eq!(verdicts.len(), 3, "right, wrong and malformed outputs were all tried");
}
