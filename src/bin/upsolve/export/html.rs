//! A statement as the page that DOMjudge shows.

use super::statement::{Case, Title};
use crate::problems::common::markdown::{self, Block};

const STYLE: &str = "\
body { max-width: 46em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 sans-serif; }
pre { padding: 0.6em; overflow-x: auto; line-height: 1.2; }
pre, code { background: #f0f0f0; }
";

pub fn page(title: &Title, task: &[Block], samples: &[Case]) -> String {
    let (name, source) = (escape(title.name), escape(title.source));
    let mut body = String::from_iter(task.iter().map(block));
    for sample in samples {
        for (heading, text) in [("Sample input", &sample.input), ("Sample output", &sample.answer)]
        {
            body += &block(&Block::Heading(heading));
            body += &block(&Block::Verbatim(text));
        }
    }
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{name}</title>\n<style>\n{STYLE}</style>\n<h1>{name}</h1>\n\
         <p>From {source}.</p>\n{body}</html>\n"
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>\n", inline(text)),
        Block::List(list) => {
            let items = markdown::items(list)
                .into_iter()
                .map(|item| format!("<li>{}</li>\n", inline(&item)));
            format!("<ol>\n{}</ol>\n", String::from_iter(items))
        }
        Block::Verbatim(text) => format!("<pre>{}</pre>\n", escape(text)),
    }
}

fn inline(text: &str) -> String {
    markdown::inline(text, escape, |code| format!("<code>{code}</code>"))
}

/// The result is ASCII, so it reads the same whatever encoding the judge's server declares.
fn escape(text: &str) -> String {
    let escape = |letter: char| match letter.is_ascii() && !"&<>".contains(letter) {
        true => letter.to_string(),
        false => format!("&#{};", u32::from(letter)),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        assert_eq!(super::inline("a < b × `&`"), "a &#60; b &#215; <code>&#38;</code>");
    }
}
