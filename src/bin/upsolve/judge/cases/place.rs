//! Which cases are a solution's: where they lie, and which files there are not meant.

use super::case::{Case, Cases, NO_ANSWER};
use super::cph;
use super::folder::{in_folder, in_tree};
use super::naming::Form;
use super::walk::{Depth, Tree, folder_of, is_a_source, listing, role_of, seems_to_hold_cases};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use upsolve::files::identity;

/// Where tools and people keep cases.
const USUAL_FOLDERS: [&str; 5] = ["test", "tests", "testcases", "samples", "data"];
/// A case may start with one of these, whatever the source files are called.
const NO_TITLES: [&str; 12] = [
    "test", "sample", "example", "case", "data", "in", "input", "gen", "bug", "big", "small", "max",
];
pub const ANOTHERS: &str = "another problem's";
/// So many other folders get a quick look.
const MOST_OTHER_FOLDERS: usize = 100;

/// The cases in the folder `data`, or else those in the current folder and in the solution's, and
/// in the usual folders of both. A checker `judges_any` input, even one with no answer.
pub fn of_solution(
    solution: Option<&Path>,
    data: Option<&Path>,
    judges_any: bool,
) -> Result<Cases, String> {
    let mut cases = match data {
        Some(folder) => in_folder(folder, Depth::All)?,
        None => in_the_usual_places(solution)?,
    };
    leave_out_spare_files(&mut cases.all, solution, judges_any);
    Ok(cases)
}

fn in_the_usual_places(solution: Option<&Path>) -> Result<Cases, String> {
    let (mut found, mut others) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for base in solution.map(folder_of).into_iter().chain([Path::new(".")]) {
        if !seen.insert(identity(base)) {
            continue;
        }
        let tree = Tree::of(base, Depth::Top)?;
        found.push(in_tree(base, &tree));
        for name in &tree.below {
            let folder = base.join(name);
            if !USUAL_FOLDERS.contains(&&*name.to_lowercase()) {
                others.push(folder);
            } else if seen.insert(identity(&folder)) {
                found.push(in_folder(&folder, Depth::All)?);
            }
        }
    }
    if let Some(solution) = solution {
        found.iter_mut().for_each(|cases| leave_out_others(&mut cases.all, solution));
        found.push(cph::cases(solution)?);
    }
    let mut all = joined(found);
    others.retain(|folder| !seen.contains(&identity(folder)));
    let others = others.into_iter().take(MOST_OTHER_FOLDERS).filter(|it| seems_to_hold_cases(it));
    all.strays.extend(others.map(|folder| (folder, "another folder")));
    Ok(all)
}

/// Where several folders have cases, a case's name has its folder in it.
fn joined(found: Vec<Cases>) -> Cases {
    let are_several = found.iter().filter(|cases| cases.to_run().next().is_some()).count() > 1;
    let (mut all, mut inputs) = (Cases::default(), HashSet::new());
    for mut cases in found {
        // The solution's folder may be one of the usual ones, or lie in one.
        cases.all.retain(|case| {
            let file = case.input.file_name().map(ToOwned::to_owned);
            case.held.is_some() || inputs.insert((identity(folder_of(&case.input)), file))
        });
        let folder = cases.folders[0].strip_prefix(".").unwrap_or(&cases.folders[0]).to_owned();
        for case in cases.all.iter_mut().filter(|_| are_several) {
            case.name = folder.join(&case.name).to_string_lossy().replace('\\', "/");
        }
        all.folders.extend(cases.to_run().next().map(|_| folder));
        all.all.extend(cases.all);
        all.strays.extend(cases.strays);
    }
    all
}

/// A file's name without its ending, in lower case.
pub fn title(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Editors keep a whole contest in one folder, with `a_1.in` for `a.cpp` and `b_1.in` for `b.cpp`.
pub fn leave_out_others(cases: &mut [Case], solution: &Path) {
    let own = title(solution);
    let names = [folder_of(solution), Path::new(".")].into_iter().flat_map(listing).flatten();
    let sources = names.filter(|name| is_a_source(name.as_ref()));
    let mut titles =
        BTreeSet::from_iter(sources.map(|name| title(name.as_ref())).chain([own.clone()]));
    titles.retain(|title| !NO_TITLES.contains(&&**title));
    let owners = |case: &Case| {
        let name = case.name.to_lowercase();
        // `1.in` is as likely the first case of any program as the only one of `1.cpp`.
        let is_a_count = |title: &str| title.parse::<u8>().is_ok() && name == title;
        Vec::from_iter(titles.iter().filter(|it| is_named_for(&name, it) && !is_a_count(it)))
    };
    let all_owners = BTreeSet::from_iter(cases.iter().filter_map(|case| owners(case).pop()));
    // An executable may have been built from any source, so its name says little.
    if !is_a_source(solution) && all_owners.len() < 2 {
        return;
    }
    for case in cases {
        // `tree2.py` and `tree_slow.py` are for the same problem as `tree.py`.
        let owners = owners(case);
        if !owners.is_empty() && !owners.iter().any(|title| is_named_for(&own, title)) {
            case.left_out = Some(ANOTHERS);
        }
    }
}

/// Whether `name` starts with `title` as a whole word.
fn is_named_for(name: &str, title: &str) -> bool {
    name.strip_prefix(title).is_some_and(|rest| {
        let number_goes_on =
            rest.starts_with(char::is_numeric) && title.ends_with(char::is_numeric);
        !title.is_empty() && !rest.starts_with(char::is_alphabetic) && !number_goes_on
    })
}

/// Beside real cases, an editor's scratch pair is none. Nor is an input with no answer, unless its
/// ending says so or a checker can judge it.
fn leave_out_spare_files(cases: &mut [Case], solution: Option<&Path>, judges_any: bool) {
    let is_scratch = |case: &Case| {
        let mut files = [&case.input].into_iter().chain(&case.answer);
        // In `tests/1/input.txt` the folder has the number.
        let folder = case.name.rsplit('/').nth(1).unwrap_or_default();
        files.all(|file| role_of(file).is_some_and(|role| role.is_scratch()))
            && (!folder.contains(char::is_numeric) || is_at_home(&case.input, solution))
    };
    let is_whole = |case: &Case| case.left_out.is_none() && (case.has_an_answer() || judges_any);
    let real = cases.iter().filter(|case| is_whole(case) && !is_scratch(case));
    let real = BTreeSet::from_iter(real.map(|case| folder_of(&case.input).to_owned()));
    let has_a_whole_one = cases.iter().any(is_whole);
    for case in cases.iter_mut().filter(|case| case.left_out.is_none()) {
        let is_beside = |real: &PathBuf| {
            real.starts_with(folder_of(&case.input)) || is_at_home(&case.input, solution)
        };
        let is_surely_an_input = || role_of(&case.input).is_none_or(|it| it.form == Form::Ending);
        if is_scratch(case) && real.iter().any(is_beside) {
            case.left_out = Some("an editor's scratch file");
        } else if has_a_whole_one && !is_whole(case) && !is_surely_an_input() {
            case.left_out = Some(NO_ANSWER);
        }
    }
}

/// Whether `file` is in the current folder or the solution's.
fn is_at_home(file: &Path, solution: Option<&Path>) -> bool {
    let mut homes = solution.map(folder_of).into_iter().chain([Path::new(".")]);
    homes.any(|home| identity(home) == identity(folder_of(file)))
}
