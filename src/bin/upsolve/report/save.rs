//! Saving a failing input as a case that `test` finds. No file of the user's is ever lost.

use crate::judge::Test;
use crate::judge::cases::naming::{Part, answers_to};
use crate::judge::cases::{
    self, ANOTHERS, Case, folder_of, is_a_program, is_a_source, listing, looks_like_a_case,
    role_of, title,
};
use std::fs;
use std::path::{Path, PathBuf};
use upsolve::files::{FileKind, is_a_device, write_atomic};
use upsolve::{say, temporary};

pub struct Destination {
    input: PathBuf,
    answer: PathBuf,
    /// Whether a case of this name is there already.
    is_taken: bool,
}

impl Destination {
    /// For `--save`, which may name a folder. Call it before the search.
    pub fn at(path: &Path, solution: Option<&Path>) -> Result<Destination, String> {
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            fs::create_dir_all(path)
                .map_err(|it| format!("cannot make {}: {it}", path.display()))?;
            return Destination::at(&next_in(path, solution), solution);
        } else if is_a_device(path) {
            return Ok(Destination { input: path.into(), answer: PathBuf::new(), is_taken: false });
        }
        let refuse =
            |file: &Path, why: &str| Err(format!("{} {why}. Choose another name.", file.display()));
        let (case, others) = cases::around(path);
        let part = role_of(path).map(|role| role.part);
        let is_empty = path.metadata().map_or(!path.is_symlink(), |about| about.len() == 0);
        let is_a_case = case.answer.is_some() || !is_empty && looks_like_a_case(path);
        let is_taken = path.exists() && part == Some(Part::Input) && is_a_case;
        let mut in_the_way = case.answer.clone().into_iter().chain(guess_of(path));
        if is_a_program(path) || is_a_source(path) || matches!(part, Some(Part::Answer(_))) {
            return refuse(path, "is the name of a program, a source file or an answer");
        } else if !is_taken && !is_empty {
            return refuse(path, "exists, and is no case");
        } else if let Some(file) = in_the_way.find(|file| !is_taken && file.exists()) {
            return refuse(&file, "exists, and would be taken for a part of the case");
        } else if part.is_none() && others.iter().any(|other| title(&other.input) == title(path)) {
            return refuse(path, "would share its answer with another case");
        }
        // Whatever is there will have moved.
        FileKind { name: "a case", holds: &|_| true }.check(path)?;
        let names = answers_to(&path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
        let mut answers =
            like_its_neighbours(path, &others).into_iter().chain(names.map(PathBuf::from));
        match case.answer.or_else(|| answers.find(|answer| answer.symlink_metadata().is_err())) {
            Some(answer) => Ok(Destination { input: path.into(), answer, is_taken }),
            None => refuse(path, "has no free name for its answer"),
        }
    }

    /// In a new temporary folder, whose name holds `label`.
    pub fn temporary(label: &str) -> Result<Destination, String> {
        let folder =
            temporary::new_folder(label).map_err(|it| format!("cannot save the input: {it}"))?;
        Destination::at(&folder.join("bug.in"), None)
    }

    /// Says where the files are, and returns the input's path.
    pub fn save(&self, test: &Test) -> Result<PathBuf, String> {
        let holds = |file: &Path, bytes: &[u8]| fs::read(file).map_or(true, |held| held == bytes);
        if self.is_taken
            && !(holds(&self.input, &test.input) && holds(&self.answer, test.expected()))
        {
            self.move_the_earlier_case()?;
        }
        write_atomic(&self.input, &test.input)?;
        say!("The input is in {}", self.input.display());
        if let Some(answer) = test.answer.as_ref().filter(|_| !is_a_device(&self.input)) {
            // As with `in/a.txt` and `out/a.txt`. If this fails, the write says why.
            let _ = fs::create_dir_all(folder_of(&self.answer));
            write_atomic(&self.answer, answer)?;
            say!("The answer is in {}", self.answer.display());
        }
        if role_of(&self.input).is_none() && !is_a_device(&self.input) {
            say!("With such a name, `upsolve test` runs it only by --input.");
        }
        Ok(self.input.clone())
    }

    /// Under a name that `test` takes for no case.
    pub fn save_guess(&self, test: &Test) -> Result<(), String> {
        if is_a_device(&self.input) {
            return Ok(());
        }
        let [guess, answer] = guess_of(&self.input);
        write_atomic(&guess, &test.input)?;
        test.answer.iter().try_for_each(|bytes| write_atomic(&answer, bytes))?;
        say!("The guess is in {}", guess.display());
        Ok(())
    }

    fn move_the_earlier_case(&self) -> Result<(), String> {
        let step = first_free(&self.input, &self.answer);
        let rename = |from: &Path, to: &Path| {
            fs::rename(from, to).map_err(|error| format!("cannot move {}: {error}", from.display()))
        };
        // An old output beside the answer goes too.
        while let Some(answer) = cases::around(&self.input).0.answer {
            rename(&answer, &step(&answer))?;
        }
        let input = step(&self.input);
        rename(&self.input, &input)?;
        let guesses = guess_of(&self.input).into_iter().zip(guess_of(&input));
        guesses.filter(|(from, _)| from.exists()).try_for_each(|(from, to)| rename(&from, &to))?;
        say!("The earlier {} is now {}", self.input.display(), input.display());
        Ok(())
    }
}

/// `bug.guess` for `bug.in`, and its answer.
fn guess_of(input: &Path) -> [PathBuf; 2] {
    let has_a_plain_ending = input.extension().is_some_and(|end| end == "in" || end == "txt");
    let stem = if has_a_plain_ending { input.with_extension("") } else { input.into() };
    ["guess", "guess.ans"].map(|ending| format!("{}.{ending}", stem.display()).into())
}

/// A file's name around its last number, as in `in`, `12` and `.txt`.
fn split(file: &Path) -> (String, String, String) {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_a_digit = |letter: char| letter.is_ascii_digit();
    let end = name.rfind(is_a_digit).map(|last| last + 1).or(name.rfind('.')).unwrap_or(name.len());
    let start = name[..end].trim_end_matches(is_a_digit).len();
    (name[..start].into(), name[start..end].into(), name[end..].into())
}

/// The answer to `in2.txt` is `out2.txt` if that to `in1.txt` is `out1.txt`.
fn like_its_neighbours(input: &Path, others: &[Case]) -> Option<PathBuf> {
    let (start, number, end) = split(input);
    others.iter().rev().find_map(|other| {
        let (answer, (its_start, its_number, its_end)) =
            (other.answer.as_ref()?, split(&other.input));
        let (before, in_the_answer, after) = split(answer);
        let is_alike = (&its_start, &its_end) == (&start, &end) && its_number == in_the_answer;
        let answer = answer.strip_prefix(".").unwrap_or(answer);
        is_alike.then(|| answer.with_file_name(format!("{before}{number}{after}")))
    })
}

/// What leads from a case's files to the next names that are free: from `2.in` to `3.in`, and from
/// `bug.in` to `bug-2.in`.
fn first_free(input: &Path, answer: &Path) -> impl Fn(&Path) -> PathBuf + use<> {
    // `c2.in` would be taken for a case of the problem that `c2.cpp` solves.
    let is_its_source =
        |name: &String| is_a_source(name.as_ref()) && title(name.as_ref()) == title(input);
    let is_a_title = listing(folder_of(input)).unwrap_or_default().iter().any(is_its_source);
    let later = move |file: &Path, steps: u64| {
        let (start, digits, end) = split(file);
        file.with_file_name(match digits.parse::<u32>() {
            Ok(number) if !is_a_title => {
                format!("{start}{:01$}{end}", u64::from(number) + steps, digits.len())
            }
            _ => format!("{start}{digits}-{}{end}", 1 + steps),
        })
    };
    let is_free = |steps: &u64| {
        let input = later(input, *steps);
        let files = [input.clone(), later(answer, *steps)].into_iter().chain(guess_of(&input));
        files.into_iter().all(|it| it.symlink_metadata().is_err())
            && cases::around(&input).0.answer.is_none()
    };
    let steps = (1..).find(is_free).expect("the numbers do not end");
    move |file| later(file, steps)
}

/// The name after that of the solution's last case in `folder`.
fn next_in(folder: &Path, solution: Option<&Path>) -> PathBuf {
    let mut cases = cases::in_folder(folder, cases::Depth::Top).unwrap_or_default().all;
    solution.iter().for_each(|solution| cases::leave_out_others(&mut cases, solution));
    let is_numbered = |case: &&Case| case.left_out.is_none() && !split(&case.input).1.is_empty();
    // A plain `1.in` would be a case of every problem that shares the folder.
    let usual = cases::of_solution(solution, None, false).unwrap_or_default().all;
    let is_shared =
        cases.iter().chain(&usual).any(|it| it.left_out == Some(ANOTHERS) || it.held.is_some());
    let prefix = solution.filter(|_| is_shared).map_or(String::new(), |it| title(it) + "_");
    let last = cases.iter().filter(|case| case.has_an_answer()).rfind(is_numbered);
    let last = last.map_or(folder.join(prefix + "0.in"), |case| case.input.clone());
    let next = first_free(&last, &last)(&last);
    next.strip_prefix(".").unwrap_or(&next).into()
}
