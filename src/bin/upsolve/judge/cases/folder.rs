//! Pairing the inputs in a folder with their answers.

use super::case::{Case, Cases, NO_ANSWER};
use super::naming::{Form, Part, Role, answers_to, role, side};
use super::walk::{Depth, Tree, folder_of, is_a_program};
use std::collections::BTreeMap;
use std::path::Path;

/// A path from the folder, with its role.
type File<'a> = (&'a str, Role);

/// The cases of `folder`, in natural order: `secret/2` before `secret/10`.
pub fn in_folder(folder: &Path, depth: Depth) -> Result<Cases, String> {
    Ok(in_tree(folder, &Tree::of(folder, depth)?))
}

pub fn in_tree(folder: &Path, tree: &Tree) -> Cases {
    let mut cases = Cases { folders: vec![folder.into()], ..Cases::default() };
    let mut stray = |path: &str, why: &'static str| cases.strays.push((folder.join(path), why));
    tree.skipped.iter().for_each(|(path, why)| stray(path, why));
    let mut groups: BTreeMap<String, Vec<File>> = BTreeMap::new();
    for (path, role) in tree.files.iter().filter_map(|path| Some((path, role(path)?))) {
        if folder.join(path).metadata().is_ok_and(|about| !about.is_file()) {
            stray(path, "no regular file");
        } else if !is_a_program(&folder.join(path)) {
            groups.entry(role.loose_key()).or_default().push((path, role));
        }
    }
    for files in groups.into_values() {
        let (mut inputs, answers): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(_, role)| role.part == Part::Input);
        let named = inputs.iter().filter(|(_, role)| role.form != Form::Text).count();
        // A `1.txt` may be anything, unless an answer is left for it or the folder is for cases.
        for (path, _) in
            inputs.extract_if(.., |it| it.1.form == Form::Text && answers.len() <= named)
        {
            if tree.depth == Depth::All {
                stray(path, NO_ANSWER);
            }
        }
        let chosen = paired(&inputs, &answers);
        let has_a_true_answer = answers.iter().any(|(_, role)| !role.part.is_an_output());
        for (path, role) in answers.iter().filter(|(path, _)| !chosen.contains(&Some(path))) {
            if inputs.is_empty() {
                stray(path, "no input of that name");
            } else if !(has_a_true_answer && role.part.is_an_output()) {
                stray(path, "its input has another answer");
            }
        }
        for ((path, role), answer) in inputs.iter().zip(chosen) {
            let ends = role.word.end == path.len() && role.form == Form::Ending;
            let stem =
                path.rsplit_once('.').filter(|(_, end)| ends || end.eq_ignore_ascii_case("txt"));
            let (name, input) = (stem.map_or(*path, |(stem, _)| stem).into(), folder.join(path));
            let answer = answer.map(|path| folder.join(path));
            cases.all.push(Case { name, input, answer, ..Case::default() });
        }
    }
    cases.all.sort_by_cached_key(|case| natural_key(&case.name));
    cases
}

/// The answer of each input, where all have nearly one name. The closest pairs are made first.
fn paired<'a>(inputs: &[File], answers: &[File<'a>]) -> Vec<Option<&'a str>> {
    let mut pairs = Vec::new();
    for (at, (input, own)) in inputs.iter().enumerate() {
        for (answer, role) in answers {
            // `input` goes with `output`, and `in` with `out`.
            let is_unlike = input[..own.word.start] != answer[..role.word.start]
                || input[own.word.end..] != answer[role.word.end..]
                || (own.word.len() > 3) != (role.word.len() > 3);
            let is_anothers = is_unlike && inputs.len() > 1;
            let by_name = (own.key != role.key, own.form != role.form, is_anothers);
            let by_trust = (role.part.is_an_output(), is_unlike, role.part);
            pairs.push(((by_name, by_trust), at, *answer));
        }
    }
    pairs.sort();
    let mut chosen = vec![None; inputs.len()];
    for (_, at, answer) in pairs {
        if chosen[at].is_none() && !chosen.contains(&Some(answer)) {
            chosen[at] = Some(answer);
        }
    }
    chosen
}

/// The case of any `input`, which need not exist yet, and the other cases around it.
pub fn around(input: &Path) -> (Case, Vec<Case>) {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (mut folder, mut path) = (folder_of(input), name(input));
    if side(&name(folder)).is_some() {
        (folder, path) = (folder_of(folder), format!("{}/{path}", name(folder)));
    }
    let mut tree = Tree::of(folder, Depth::Top).unwrap_or_default();
    if !tree.files.contains(&path) {
        tree.files.push(path.clone());
    }
    let (own, others): (Vec<_>, Vec<_>) =
        in_tree(folder, &tree).all.into_iter().partition(|case| case.input == folder.join(&path));
    let answer = match &own[..] {
        [case] => case.answer.clone(),
        // The answer beside a guess is the failure's.
        _ if path.ends_with(".guess") => Some(folder.join(format!("{path}.ans"))),
        _ => answers_to(&path).map(|name| folder.join(name)).into_iter().rfind(|it| it.is_file()),
    };
    let answer = answer.filter(|it| it.is_file() && !is_a_program(it) && !it.ends_with(&path));
    let answer = answer.map(|file| file.strip_prefix(".").unwrap_or(&file).into());
    (
        Case { name: input.display().to_string(), input: input.into(), answer, ..Case::default() },
        others,
    )
}

/// The name with every number padded to one width.
fn natural_key(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { 30usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [&vec![b'0'; padding(run)], run].concat()).collect()
}
