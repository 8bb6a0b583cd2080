//! The shape of the single-file submissions. `scripts/compile_alone.sh` compiles them.

use crate::common::project_text;
use crate::{names_in, solutions};

fn source(binary: &str) -> String {
    project_text(&format!("src/bin/{binary}.rs"))
}

/// The paragraphs of the comment that `source` opens with, whose lines start with `mark`.
pub fn header(source: &str, mark: &str) -> Vec<String> {
    let lines = Vec::from_iter(source.lines().map_while(|line| line.strip_prefix(mark)));
    lines.split(|line| line.is_empty()).map(|lines| lines.concat().trim().to_owned()).collect()
}

/// `Judge 1234`, from a title such as `# Lamps (Judge 1234)` or `# Lamps (Judge 1234, Other 56)`.
pub fn origin(title: &str) -> Option<&str> {
    title.strip_prefix("# ")?.strip_suffix(')')?.rsplit_once(" (")?.1.split(',').next()
}

pub fn is_cost(paragraph: &str) -> bool {
    paragraph.starts_with("O(") || paragraph.starts_with("Exponential")
}

#[test]
fn a_submission_stands_alone_and_is_safe() {
    for binary in names_in("src/bin", ".rs") {
        let source = source(&binary);
        for banned in ["unsafe", "include!", "include_", "upsolve::", "target_feature"] {
            assert!(!source.contains(banned), "{binary} has {banned}");
        }
        let names_a_file = |line: &str| line.contains("mod ") && line.ends_with(';');
        assert!(!source.lines().any(names_a_file), "{binary} has a module in another file");
    }
}

#[test]
fn a_solution_fits_the_size_limit_even_with_crlf() {
    for solution in solutions() {
        let size = source(&solution).replace('\n', "\r\n").len();
        assert!(size < 32_000, "{solution} has {size} bytes");
    }
}

#[test]
fn a_solution_opens_with_its_title_task_idea_and_cost_and_then_main() {
    for solution in solutions() {
        let source = source(&solution);
        let [title, _task, _idea, .., cost] = &header(&source, "//!")[..] else {
            panic!("{solution}'s header lacks a paragraph: the title, task, idea or cost");
        };
        assert!(origin(title).is_some(), "{solution}: expected \"# Title (Judge 1234)\"");
        assert!(is_cost(cost), "{solution}'s header must end with its cost, as O(...)");
        assert!(cost.contains(" Caps: "), "{solution}'s cost must be followed by \"Caps: \"");
        let mut code = source.lines().filter(|line| !line.starts_with("//"));
        let first = code.find(|line| line.contains("fn "));
        assert_eq!(first, Some("pub fn main() {"), "{solution}'s first function");
    }
}

#[test]
fn every_submission_ends_with_a_current_copy_of_its_master() {
    for binary in names_in("src/bin", ".rs") {
        let master = if solutions().contains(&binary) { "reader" } else { "bot" };
        let master = format!("src/masters/{master}.rs");
        let is_current = source(&binary).ends_with(&format!("\n{}", project_text(&master)));
        assert!(is_current, "{binary} must end with {master}: run scripts/copy_masters.sh");
    }
}
