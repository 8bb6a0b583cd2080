//! The cases and limits that cph, for VS Code, keeps in `.cph/.a.cpp_HASH.prob`.
//!
//! HASH is of the source's whole path, so a folder that was moved may have several files for one
//! source. The one for its present path counts. If there is none, they all do.

use super::case::{Case, Cases, FILE_CAP};
use super::place::title;
use super::walk::{folder_of, listing};
use crate::companion::Page;
use crate::judge::test::Test;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use upsolve::files::identity;
use upsolve::text;

/// The files for `solution`, each with whether it counts.
fn pages(solution: &Path) -> Result<Vec<(PathBuf, Page, bool)>, String> {
    let (folder, mut pages) = (folder_of(solution).join(".cph"), Vec::new());
    for name in listing(&folder).unwrap_or_default() {
        let source =
            name.strip_suffix(".prob").and_then(|it| it.strip_prefix('.')?.rsplit_once('_'));
        if source.is_some_and(|(source, _)| title(source.as_ref()) == title(solution)) {
            let path = folder.join(&name);
            let page = Page::parse(&text::read_file(&path, FILE_CAP)?);
            let page = page.map_err(|why| format!("{}: {why}", path.display()))?;
            let is_current = identity(page.source.as_ref()) == identity(solution);
            pages.push((path, page, is_current));
        }
    }
    if pages.iter().all(|(.., is_current)| !is_current) {
        pages.iter_mut().for_each(|(.., counts)| *counts = true);
    }
    Ok(pages)
}

pub fn cases(solution: &Path) -> Result<Cases, String> {
    let mut cases = Cases { folders: vec![folder_of(solution).join(".cph")], ..Cases::default() };
    let (mut pages, mut seen) = (pages(solution)?, HashSet::new());
    pages.sort_by_key(|(.., counts)| !counts);
    for (path, page, counts) in pages {
        let is_blank = |text: &str| text.trim().is_empty();
        for (input, answer) in page.samples {
            if is_blank(&input) && is_blank(&answer)
                || !seen.insert((input.clone(), answer.clone()))
            {
                continue;
            }
            let left_out = match (page.is_interactive, counts) {
                (true, _) => Some("a conversation, and no case"),
                (_, false) => Some("cph's, from before the folder was moved"),
                _ => None,
            };
            let answer = (!is_blank(&answer)).then(|| answer.into());
            let (name, held) =
                ((cases.all.len() + 1).to_string(), Some(Test { input: input.into(), answer }));
            cases.all.push(Case { name, input: path.clone(), answer: None, held, left_out });
        }
    }
    Ok(cases)
}

/// The strictest time and megabytes that cph has from a problem's page.
pub fn limits_from_cph(solution: &Path) -> Result<(Option<Duration>, Option<u64>), String> {
    let pages = pages(solution)?;
    let pages = pages.iter().filter(|(_, page, counts)| *counts && !page.is_local);
    let time = pages.clone().filter_map(|(_, page, _)| page.time).min();
    Ok((time, pages.filter_map(|(_, page, _)| page.megabytes).min()))
}
