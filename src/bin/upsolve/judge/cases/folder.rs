//! Pairing the inputs in a folder with their answers.

use super::case::{Case, Cases};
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
    let mut groups: BTreeMap<String, Vec<File>> = BTreeMap::new();
    for path in &tree.files {
        if let Some(role) = role(path).filter(|_| !is_a_program(&folder.join(path))) {
            groups.entry(role.loose_key()).or_default().push((path, role));
        }
    }
    let mut cases = Cases { folders: vec![folder.into()], ..Cases::default() };
    for files in groups.into_values() {
        let (mut inputs, answers): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(_, role)| role.part == Part::Input);
        if answers.is_empty() || inputs.iter().any(|(_, role)| role.form != Form::Text) {
            inputs.retain(|(_, role)| role.form != Form::Text);
        }
        if inputs.is_empty() {
            let strays =
                answers.iter().map(|(path, _)| (folder.join(path), "no input of that name"));
            cases.strays.extend(strays);
        }
        cases.all.extend(inputs.iter().zip(paired(&inputs, &answers)).map(
            |((path, role), answer)| {
                let ends = role.word.end == path.len() && role.form == Form::Ending;
                let stem = path
                    .rsplit_once('.')
                    .filter(|(_, end)| ends || end.eq_ignore_ascii_case("txt"));
                Case {
                    name: stem.map_or(*path, |(stem, _)| stem).into(),
                    input: folder.join(path),
                    answer: answer.map(|path| folder.join(path)),
                    ..Case::default()
                }
            },
        ));
    }
    cases.all.sort_by_cached_key(|case| natural_key(&case.name));
    let for_validators = tree.for_validators.iter().map(|path| folder.join(path));
    cases.strays.extend(for_validators.map(|path| (path, "for the package's validators")));
    cases
}

/// The answer of each input, where all have nearly one name. The closest pairs are made first.
fn paired<'a>(inputs: &[File], answers: &[File<'a>]) -> Vec<Option<&'a str>> {
    let mut pairs = Vec::new();
    for (at, (input, own)) in inputs.iter().enumerate() {
        for (answer, role) in answers {
            // `input` goes with `output`, and `in` with `out`.
            let is_unlike = input[..own.word.start] != answer[..role.word.start]
                || (own.word.len() > 3) != (role.word.len() > 3);
            let is_anothers = is_unlike && inputs.len() > 1;
            let distance = (own.key != role.key, own.form != role.form, is_anothers, role.part);
            pairs.push((distance, at, *answer));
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
