//! What a statement shows, in HTML or in LaTeX.

use crate::problems::common::markdown::{self, Block};

const EXPLANATION: &str = "The first sample explained";

/// The two parts of a title such as `Painting (ZOJ 3050)`.
pub struct Title {
    pub name: &'static str,
    pub source: &'static str,
}

impl Title {
    pub fn parse(title: &'static str) -> Title {
        let (name, source) = title.split_once(" (").unwrap_or_default();
        Title { name, source: source.trim_end_matches(')') }
    }
}

/// A test of a package. A statement shows the samples.
pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// A package has its samples as data, and shows them last. So the page's sample is left out, and
/// what explains it says so.
pub fn without_the_sample(text: &str) -> Vec<Block<'_>> {
    let (mut kept, mut blocks) = (Vec::new(), markdown::blocks(text).into_iter());
    while let Some(block) = blocks.next() {
        match opening(&block) {
            None => kept.push(block),
            Some((heading, _)) if heading.starts_with("Sample") => drop(blocks.next()),
            Some((heading, rest)) => {
                kept.push(Block::Heading(if heading == "Why" { EXPLANATION } else { heading }));
                kept.extend(markdown::blocks(rest));
            }
        }
    }
    kept
}

/// The bold words that open a paragraph as its heading, as `**Input.**` does, and the rest.
fn opening<'a>(block: &Block<'a>) -> Option<(&'a str, &'a str)> {
    let Block::Paragraph(text) = block else { return None };
    let (heading, rest) = text.strip_prefix("**")?.split_once("**")?;
    Some((heading.trim_end_matches('.'), rest))
}

#[cfg(test)]
mod tests {
    use super::Block::*;

    #[test]
    fn bold_openings_become_headings_and_the_sample_is_left_out() {
        let text = "**Input.** A `*`.\n\n**Sample input**\n\n```\n1\n```\n\n**Why.** So.\n";
        let kept =
            [Heading("Input"), Paragraph("A `*`."), Heading(super::EXPLANATION), Paragraph("So.")];
        assert_eq!(super::without_the_sample(text), kept);
    }
}
