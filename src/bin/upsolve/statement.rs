//! A problem's text, cut from the manual so that there is only one.

use crate::problem::Problem;

const MANUAL: &str = include_str!("../../../docs/problems.md");

/// The section that is headed `## NAME: TITLE`, from the title on.
fn section(problem: &Problem) -> &'static str {
    let is_own = |section: &'static str| section.strip_prefix(problem.name)?.strip_prefix(": ");
    MANUAL.split("\n## ").find_map(is_own).expect("docs/problems.md has every problem")
}

pub fn title(problem: &Problem) -> &'static str {
    section(problem).lines().next().unwrap_or_default()
}

/// The section for a terminal: blocks are indented instead of fenced, and the marks are gone.
pub fn plain_text(problem: &Problem) -> String {
    let (mut text, mut in_block) = (String::new(), false);
    for line in section(problem).trim_end().lines() {
        if line.starts_with("```") {
            in_block = !in_block;
        } else if in_block {
            text += &format!("    {line}\n");
        } else {
            text += &format!("{}\n", line.replace("**", "").replace('`', ""));
        }
    }
    text
}
