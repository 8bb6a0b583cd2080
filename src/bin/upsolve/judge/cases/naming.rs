//! What a file's name says about its part in a case. Letter case does not matter.
//!
//! | Form | Input | Answer |
//! |---|---|---|
//! | `Ending` | `a.in`, `a.inp`, `a.in1`, `a.in.1a` | `a.ans`, `a.out`, `a.ans1`, `a.out.1a` |
//! | `Word` | `in1`, `in_big.txt`, `sol_input0.txt` | `ans1`, `out_big.txt`, `sol_output0.txt` |
//! | `Folder` | `in/a.txt` | `out/a.txt` |
//! | `Number` | `01` | `01.a` |
//! | `Text` | `1.txt`, but only if it has an answer | `1.out` |

use std::ops::Range;

const INPUTS: [&str; 3] = ["input", "inp", "in"];
/// From the most trusted on. Beside one of the first, an output is some program's old one.
const ANSWERS: [&str; 9] = [
    "expected_output",
    "expected-output",
    "expectedoutput",
    "expected",
    "answer",
    "ans",
    "exp",
    "output",
    "out",
];
const ENDINGS_OF_TEXT: [&str; 2] = ["txt", "dat"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ending,
    Word,
    Folder,
    Number,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Input,
    /// With its place among the words for an answer.
    Answer(usize),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Role {
    pub form: Form,
    pub part: Part,
    /// Where the word for the part stands in the path. It is empty if there is none.
    pub word: Range<usize>,
    /// What the files of one case have in common, with `*` for a word inside the name.
    pub key: String,
}

impl Role {
    /// The key of a case that was named carelessly, as `in_1.txt` with `Out1.txt`.
    pub fn loose_key(&self) -> String {
        let parts = self.key.split('*').map(|part| part.trim_matches(['_', '-', ' ', '.']));
        Vec::from_iter(parts).join("*").to_lowercase()
    }

    /// Whether it is such as `input.txt` or `output.txt`, which editors use for whatever is tried.
    pub fn is_scratch(&self) -> bool {
        let is_of_an_editor = self.part == Part::Input || self.part.is_an_output();
        is_of_an_editor && matches!(self.key.rsplit('/').next(), Some("*" | "*f"))
    }
}

impl Part {
    /// Whether it is an answer by a word that a program's old output may have too.
    pub fn is_an_output(self) -> bool {
        matches!(self, Part::Answer(rank) if ANSWERS[rank].starts_with("out"))
    }
}

/// The role of the file at `path`, which has `/` between its folders.
pub fn role(path: &str) -> Option<Role> {
    let file = path.rfind('/').map_or(0, |slash| slash + 1);
    let (mut folder, mut by_folder) = (String::new(), None);
    let mut start = 0;
    for name in path[..file].split_terminator('/') {
        match side(name) {
            Some(part) => by_folder = Some((part, start..start + name.len())),
            None => folder += &format!("{name}/"),
        }
        start += name.len() + 1;
    }
    let is_text = |(_, end): &(&str, &str)| ENDINGS_OF_TEXT.contains(&&*end.to_lowercase());
    let text = path[file..].rsplit_once('.').filter(is_text);
    let name = text.map_or(&path[file..], |(name, _)| name);
    let in_path = |word: Range<usize>| file + word.start..file + word.end;
    let with_key = |form, part, word, stem: &str, tail: &str| {
        let mut stem = stem.to_owned();
        if let Some((_, word)) = word_in(&stem) {
            stem.replace_range(word, "*");
        }
        Some(Role { form, part, word, key: format!("{folder}{stem}{tail}") })
    };
    let is_a_number = |stem: &str| !stem.is_empty() && stem.bytes().all(|it| it.is_ascii_digit());
    let no_word = path.len()..path.len();
    if path.ends_with(".guess") || path.ends_with(".guess.ans") {
        None
    } else if let Some((part, word)) = ending(name) {
        let tail =
            if word.end < name.len() { format!(".{}", &name[word.end..]) } else { "".into() };
        // Sublime Text's setups keep the output in `outputf.in`.
        let is_sublimes = name.eq_ignore_ascii_case("outputf.in");
        let part = if is_sublimes { part_of("output")? } else { part };
        with_key(Form::Ending, part, in_path(word.clone()), &name[..word.start - 1], &tail)
    } else if let Some(stem) = name.strip_suffix(['a', 'A']).and_then(|it| it.strip_suffix('.')) {
        with_key(Form::Number, Part::Answer(0), no_word, stem, "").filter(|_| is_a_number(stem))
    } else if text.is_none() && name.contains('.') {
        None
    } else if let Some((part, word)) = by_folder {
        with_key(Form::Folder, part, word, name, "")
    } else if let Some((part, word)) = word_in(name) {
        with_key(Form::Word, part, in_path(word), name, "")
    } else if text.is_some() && name.contains(|letter: char| letter.is_ascii_digit()) {
        with_key(Form::Text, Part::Input, no_word, name, "")
    } else {
        with_key(Form::Number, Part::Input, no_word, name, "").filter(|_| is_a_number(name))
    }
}

fn part_of(word: &str) -> Option<Part> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    INPUTS
        .iter()
        .any(is_it)
        .then_some(Part::Input)
        .or(ANSWERS.iter().position(is_it).map(Part::Answer))
}

/// The side of the cases that a folder such as `in` or `outputs` holds.
pub fn side(folder: &str) -> Option<Part> {
    part_of(folder).or_else(|| part_of(folder.strip_suffix(['s', 'S'])?))
}

/// A word after a dot, with nothing after it but a number such as `1` or `.1a`.
fn ending(name: &str) -> Option<(Part, Range<usize>)> {
    name.rmatch_indices('.').take(2).find_map(|(dot, _)| {
        let rest = name[dot + 1..].trim_start_matches(char::is_alphabetic);
        let (word, number) =
            (dot + 1..name.len() - rest.len(), rest.trim_start_matches(['.', '_', '-']));
        let is_a_number = number.starts_with(char::is_numeric) && !number.contains('.');
        Some((part_of(&name[word.clone()])?, word)).filter(|_| rest.is_empty() || is_a_number)
    })
}

/// A word that stands apart in `stem`, as in `sol_input0`, `in_big` or `inA`. The longest counts.
fn word_in(stem: &str) -> Option<(Part, Range<usize>)> {
    let is_a_break = |at: usize| match (stem[..at].chars().next_back(), stem[at..].chars().next()) {
        (Some(before), Some(after))
            if before.is_ascii_alphabetic() && after.is_ascii_alphabetic() =>
        {
            before.is_lowercase() && after.is_uppercase()
        }
        _ => true,
    };
    let lower = stem.to_ascii_lowercase();
    let words = INPUTS.iter().chain(&ANSWERS).flat_map(|word| lower.match_indices(word));
    let apart = words.map(|(start, word)| start..start + word.len()).filter(|word| {
        // As in `inputbig`, and in `ina` for problem A.
        let may_run_on = word.len() > 3
            || word.start == 0 && stem.is_char_boundary(word.end + 1) && is_a_break(word.end + 1);
        is_a_break(word.start) && (is_a_break(word.end) || may_run_on)
    });
    let word = apart.min_by_key(|word| (word.len() <= 3, word.start, usize::MAX - word.end))?;
    Some((part_of(&stem[word.clone()])?, word))
}

/// The names that an answer to `input` may get, the usual one first.
pub fn answers_to(input: &str) -> [String; 2] {
    let stem = input.rsplit_once('.').filter(|(_, end)| !end.contains('/'));
    let stem = stem.map_or(input, |(stem, _)| stem);
    let Some(role) = role(input).filter(|role| role.part == Part::Input && role.form != Form::Text)
    else {
        return ["out", "ans"].map(|end| format!("{stem}.{end}"));
    };
    let words = match role.form {
        Form::Number => [".a", ".ans"],
        _ if role.is_scratch() && role.word.len() > 3 => ["answer", "ans"],
        _ if role.word.len() > 3 => ["output", "answer"],
        Form::Word => ["ans", "out"],
        _ => ["out", "ans"],
    };
    words.map(|word| format!("{}{word}{}", &input[..role.word.start], &input[role.word.end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyday_files_are_no_cases() {
        let names =
            "main main.txt login.txt info.txt in.py libm.a 1.cpp in/a.md 1.in.bak a.in1.guess";
        for name in names.split(' ') {
            assert_eq!(role(name), None, "{name}");
        }
    }
}
