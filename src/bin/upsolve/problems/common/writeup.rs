//! A problem's page in `docs/problems`, the one source of its text.
//!
//! A page is its title, the statement, and then sections under `## `. Each hint is folded away in
//! a `<details>` of its own, and so is the editorial.

use super::embedded;
use super::markdown::{self, Block};
use super::problem::Problem;

fn page(problem: &Problem) -> &'static str {
    embedded::text(&format!("docs/problems/{}.md", problem.name)).unwrap_or_default()
}

/// Such as `Painting (ZOJ 3050)`.
pub fn title(problem: &Problem) -> &'static str {
    page(problem).lines().next().unwrap_or_default().trim_start_matches("# ")
}

/// The task, the format and the sample, in Markdown. It has neither the title nor the idea.
pub fn statement(problem: &Problem) -> &'static str {
    let top = page(problem).split("\n## ").next().unwrap_or_default();
    top.split_once("\n\n").unwrap_or_default().1
}

/// What is not known of the problem, and what we take beyond its statement.
pub fn notes(problem: &Problem) -> Option<&'static str> {
    section(problem, "Notes")
}

/// From a nudge to nearly the idea, in Markdown.
pub fn hints(problem: &Problem) -> Vec<&'static str> {
    folds(problem, "Hints").collect()
}

/// The way to the idea, why it is right, and the traps, in Markdown.
pub fn editorial(problem: &Problem) -> &'static str {
    folds(problem, "Editorial").next().unwrap_or_default()
}

/// What a section has folded away.
fn folds(problem: &Problem, heading: &str) -> impl Iterator<Item = &'static str> {
    let folds = section(problem, heading).unwrap_or_default().split("</details>");
    folds.filter_map(|fold| Some(fold.split_once("</summary>")?.1.trim()))
}

fn section(problem: &Problem, heading: &str) -> Option<&'static str> {
    page(problem).split("\n## ").find_map(|part| part.strip_prefix(heading)?.strip_prefix("\n\n"))
}

/// The title and the statement, for a terminal.
pub fn plain_text(problem: &Problem) -> String {
    format!("{}\n\n{}", title(problem), plain(statement(problem)))
}

/// Markdown for a terminal: blocks are indented instead of fenced, headings are underlined, and the
/// marks are gone.
pub fn plain(markdown: &str) -> String {
    let inline = |text| markdown::inline(text, str::to_owned, |code| code);
    let shown = |block| match block {
        Block::Heading(text) => {
            let heading = inline(text);
            format!("{heading}\n{}\n", "-".repeat(heading.chars().count()))
        }
        Block::Paragraph(text) | Block::List(text) => inline(text) + "\n",
        Block::Verbatim(text) => text.lines().map(|line| format!("    {line}\n")).collect(),
    };
    Vec::from_iter(markdown::blocks(markdown).into_iter().map(shown)).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn markdown_becomes_terminal_text_and_a_block_stays_as_it_is() {
        let markdown = "### `Set`s\n\n**See** `a[i]`, [this](https://example.org) and [that](../a.md).\n\
            ```text\n### x**x [a](b)\n```\n";
        let text =
            "Sets\n----\n\nSee a[i], this (https://example.org) and that.\n\n    ### x**x [a](b)\n";
        assert_eq!(super::plain(markdown), text);
    }
}
