//! The little Markdown that the problems' pages use, to be shown in a terminal, HTML or LaTeX.

#[derive(Debug, PartialEq)]
pub enum Block<'a> {
    Heading(&'a str),
    Paragraph(&'a str),
    /// A numbered list as it is written. See [`items`].
    List(&'a str),
    Verbatim(&'a str),
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for (is_fenced, part) in in_turn(text, "```") {
        if is_fenced {
            let (_language, lines) = part.split_once('\n').unwrap_or_default();
            blocks.push(Block::Verbatim(lines));
            continue;
        }
        for paragraph in part.split("\n\n").map(str::trim).filter(|it| !it.is_empty()) {
            blocks.push(match paragraph.strip_prefix("### ") {
                Some(heading) => Block::Heading(heading),
                None if paragraph.starts_with("1. ") => Block::List(paragraph),
                None => Block::Paragraph(paragraph),
            });
        }
    }
    blocks
}

/// Each on one line, without its number.
pub fn items(list: &str) -> Vec<String> {
    let unwrapped = list.replace("\n   ", " ");
    let item = |line: &str| line.split_once(". ").map_or(line, |(_number, text)| text).to_owned();
    unwrapped.lines().map(item).collect()
}

/// `text` without its marks. All of it goes through `escape`, and then what is code through `code`.
pub fn inline(text: &str, escape: fn(&str) -> String, code: fn(String) -> String) -> String {
    let span = |(is_code, text): (bool, &str)| match is_code {
        true => code(escape(text)),
        false => escape(&without_links(text).replace("**", "")),
    };
    in_turn(text, "`").map(span).collect()
}

/// A link becomes its words, and then the way to its target.
fn without_links(text: &str) -> String {
    let link = text.split_once("](").and_then(|(start, end)| {
        let ((before, words), (target, after)) = (start.rsplit_once('[')?, end.split_once(')')?);
        let way = way_to(target).map(|way| format!(" ({way})")).unwrap_or_default();
        Some(format!("{before}{words}{way}{}", without_links(after)))
    });
    link.unwrap_or_else(|| text.to_owned())
}

/// A command or an address. Most of the repository is out of reach of an installed binary.
fn way_to(target: &str) -> Option<String> {
    let name = |folder, end| target.strip_prefix(folder)?.strip_suffix(end);
    if let Some(problem) = name("../../src/cpp/", ".cpp") {
        Some(format!("upsolve source {problem} --cpp"))
    } else if let Some(problem) = name("../../src/bin/", ".rs").filter(|it| !it.contains('/')) {
        Some(format!("upsolve source {problem}"))
    } else {
        target.contains("://").then(|| target.to_owned())
    }
}

/// The pieces of `text`, each with whether it lies between a pair of `mark`s.
fn in_turn<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = (bool, &'a str)> {
    [false, true].into_iter().cycle().zip(text.split(mark))
}

#[cfg(test)]
mod tests {
    use super::Block::*;

    #[test]
    fn a_page_falls_into_blocks() {
        let list = "1. This. Then\n   that.\n2. Stop.";
        let text = format!("### Do\n\n{list}\n\n```text\n a\n\n### b\n```\n\nOne\nmore.\n");
        let blocks =
            [Heading("Do"), List(list), Verbatim(" a\n\n### b\n"), Paragraph("One\nmore.")];
        assert_eq!(super::blocks(&text), blocks);
        assert_eq!(super::items(list), ["This. Then that.", "Stop."]);
    }
}
