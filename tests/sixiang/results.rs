//! The results file: a run resumes from it, and never costs it a game.

use crate::common::{Ran, Scratch, project_text};
use crate::tournament::{judge, untimed};
use std::fs::{self, File};

#[test]
fn a_results_file_that_is_cut_anywhere_resumes_to_the_same_report() {
    let scratch = Scratch::new();
    for command in ["tournament", "duel"] {
        let path = scratch.path(command);
        let args = [command, "--games=8", "--results", &path, "builtin:greedy", "builtin:random"];
        let unbroken = judge(&[&args]).stdout;
        let whole = fs::read(&path).unwrap();
        assert_eq!(judge(&[&args]).stdout, unbroken, "the seed comes from the file");
        assert_eq!(fs::read(&path).unwrap(), whole);

        let seed = unbroken.lines().next().unwrap().rsplit(' ').next().unwrap();
        for length in [0, 2, 40, whole.len() / 2, whole.len() - 1] {
            fs::write(&path, &whole[..length]).unwrap();
            assert_eq!(untimed(&judge(&[&args, &["--seed", seed]]).stdout), untimed(&unbroken));
            assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 1 + 8);
        }
    }
}

const STORED: [&str; 4] = ["tournament", "--games=4", "builtin:greedy", "sh -c 'echo oops >&2'"];

fn stored(name: &str) -> String {
    project_text(&format!("tests/data/sixiang_judge/version1/{name}"))
}

#[test]
fn a_results_file_of_version_1_still_opens_even_as_a_spreadsheet_saves_it() {
    let scratch = Scratch::new();
    let results = stored("results.csv");
    for text in [results.replace('\n', "\r\n").replace('\u{feff}', ""), results] {
        let path = scratch.write("results.csv", &text);
        let ran = judge(&[&STORED, &["--results", &path]]);
        assert!(ran.stdout.starts_with(&stored("results.table")), "{ran:?}");
        assert!(ran.stdout.contains("ended with:\n  | oops\n"));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn any_other_file_is_refused_and_left_as_it_was() {
    let scratch = Scratch::new();
    let results = stored("results.csv") + "1,torn";
    let header = results.split_inclusive('\n').next().unwrap().to_owned();
    for (text, more, cause) in [
        (results.clone(), "builtin:turtle", "line 2: this game is another tournament's"),
        (results.clone(), "--random-map", "another tournament's"),
        (results.clone(), "--time-limit=2", "another tournament's"),
        (results.clone(), "--seed=2", "its seed is 1"),
        (results.replace("\n1,", "\n2,"), "--seed=1", "line 2: expected version 1"),
        (results.clone() + "\n", "--seed=1", "line 6: expected 29 cells, found 2"),
        (results.replace("\",4,", "\",5,"), "--seed=1", "line 2: expected each rank"),
        (results.replace('\n', "\r"), "--seed=2", "line 2: this game is another tournament's"),
        (
            header.clone() + "1,xac1b0f9376baeaa9,1,1,x17",
            "--seed=2",
            "line 2: this game is another",
        ),
        (header.clone() + "1,xac1b0", "--random-map", "line 2: this game is another"),
        (stored("results.csv") + "my notes", "--seed=1", "line 6: expected 29 cells, found 1"),
        (
            results.replace("course", "notes"),
            "--seed=1",
            "\"course\" as the name of column 5, found \"notes\"",
        ),
        (format!("My games\n{results}"), "--seed=1", "column 1, found \"My games\""),
        ("my notes".to_owned(), "--seed=1", "it exists and is not a results file"),
    ] {
        let path = scratch.write("file", &text);
        let ran = judge(&[&STORED, &["--results", &path, more]]);
        assert!(ran.status == Some(2) && ran.stderr.contains(cause), "{ran:?}");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

/// Two built-in bots, with a results file.
fn resume(path: &str, more: &[&str]) -> Ran {
    judge(&[&["tournament", "--results", path, "builtin:greedy", "builtin:random"], more])
}

/// Plays with `options`, and returns the text of the results file.
fn played(scratch: &Scratch, options: &[&str]) -> String {
    let path = scratch.path("played.csv");
    assert_eq!(resume(&path, options).status, Some(0));
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_file_resumes_however_it_was_saved_and_grows_in_the_same_form() {
    let scratch = Scratch::new();
    let four = played(&scratch, &["--seed=1", "--games=4"]);
    let unbroken = resume(&scratch.path("unbroken.csv"), &["--seed=1", "--games=6"]).stdout;
    for (saved, separator, line_end) in [
        (four.replace('\n', "\r"), ',', "\r"),
        (four.replace(',', ";").replace('\n', "\r\n"), ';', "\r\n"),
        (four.replace(',', "\t").replace('"', ""), '\t', "\n"),
        (four.replace('\n', ",,\n,,,,\n"), ',', "\n"),
        (four.replace(",,\n", "\n"), ',', "\n"),
        (four.replace('\n', ",notes\n"), ',', "\n"),
        (four.clone() + "\x1a", ',', "\n"),
        (four.trim_end().to_owned(), ',', "\n"),
    ] {
        let path = scratch.write("saved.csv", &saved);
        let ran = resume(&path, &["--games=6"]);
        assert!(ran.stderr.contains("resuming after 4 games"), "{saved:?}: {ran:?}");
        assert_eq!(untimed(&ran.stdout), untimed(&unbroken));
        let grown = fs::read_to_string(&path).unwrap();
        let added = grown.strip_prefix(&saved).unwrap().trim_start().split_terminator(line_end);
        assert_eq!(Vec::from_iter(added.map(|row| row.split(separator).count())), [29, 29]);
        assert!(resume(&path, &["--games=6"]).stderr.contains("resuming after 6 games"));
    }
}

#[test]
fn only_the_torn_row_is_cut_whatever_the_line_ends() {
    let scratch = Scratch::new();
    let whole = played(&scratch, &["--seed=1", "--games=4"]).replace('\n', "\r");
    for torn in [&b"1"[..], b"1,xac1b,1,5,x17,\"#1 \xE4\xBA", b"\0\0\0\0"] {
        let path = scratch.write("torn.csv", [whole.as_bytes(), torn].concat());
        assert!(resume(&path, &["--games=4"]).stderr.contains("dropping the last row"));
        assert_eq!(fs::read_to_string(path).unwrap(), whole);
    }
}

#[test]
fn a_file_in_another_encoding_is_refused_with_the_cure() {
    let scratch = Scratch::new();
    let text = played(&scratch, &["--games=1"]);
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let latin = [text[3..].trim_end().as_bytes(), b"caf\xE9\n"].concat();
    for (saved, line) in [(utf16, "line 1: "), (latin, "line 2: ")] {
        let path = scratch.write("saved.csv", &saved);
        let said = resume(&path, &[]).stderr;
        assert!(said.contains(line) && said.contains("UTF-8"), "{said}");
        assert_eq!(fs::read(path).unwrap(), saved);
    }
}

#[test]
fn a_rounded_seed_resumes_only_with_the_exact_one() {
    const SEED: &str = "1234567890123456789";
    let scratch = Scratch::new();
    let exact = played(&scratch, &["--seed", SEED, "--games=20"]);
    for rounded in ["1.23457E+18", "\"1,23456789012346E+018\"", "1234567890123450000"] {
        let saved = exact.replace(SEED, rounded);
        let path = scratch.write("saved.csv", &saved);
        for wrong in ["--jobs=1", "--seed=1234567890123456788"] {
            let ran = resume(&path, &[wrong]);
            assert!(ran.status == Some(2) && ran.stderr.contains("looks rounded"), "{ran:?}");
            assert_eq!(fs::read_to_string(&path).unwrap(), saved);
        }
        let ran = resume(&path, &["--seed", SEED, "--games=21"]);
        assert!(ran.stderr.contains("resuming after 20 games"), "{ran:?}");
    }
}

#[test]
fn a_seed_that_only_looks_rounded_resumes() {
    let scratch = Scratch::new();
    played(&scratch, &["--seed=1000000000000000000", "--games=20"]);
    let ran = resume(&scratch.path("played.csv"), &["--games=20"]);
    assert!(ran.stdout.starts_with("20 games, seed 1000000000000000000\n"), "{ran:?}");
}

#[test]
fn a_locked_file_is_left_alone() {
    let scratch = Scratch::new();
    let text = played(&scratch, &["--games=1"]) + "1,x";
    let path = scratch.write("locked.csv", &text);
    let holder = File::open(&path).unwrap();
    holder.lock().unwrap();
    let ran = resume(&path, &[]);
    drop(holder);
    assert!(ran.status == Some(2) && ran.stderr.contains("in use by another run"), "{ran:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
