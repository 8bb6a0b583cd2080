//! A statement in the LaTeX that problemtools wants. It adds the samples itself.

use super::statement::Title;
use crate::problems::common::markdown::{self, Block};

/// What LaTeX would take for a command, and the signs that not every engine and font has.
const SIGNS: [(char, &str); 13] = [
    ('\\', r"\textbackslash{}"),
    ('^', r"\textasciicircum{}"),
    ('~', r"\textasciitilde{}"),
    ('<', r"$<$"),
    ('>', r"$>$"),
    ('−', r"$-$"),
    ('×', r"$\times$"),
    ('·', r"$\cdot$"),
    ('≤', r"$\le$"),
    ('≥', r"$\ge$"),
    ('¹', r"$^{1}$"),
    ('²', r"$^{2}$"),
    ('³', r"$^{3}$"),
];

pub fn statement(title: &Title, task: &[Block]) -> String {
    // The fonts of problemtools have no Chinese, and would leave such a name blank.
    let printed = if title.name.is_ascii() { title.name } else { title.source };
    let start =
        format!("\\problemname{{{}}}\n%% plainproblemname: {}\n", escape(printed), title.name);
    start + &String::from_iter(task.iter().map(|it| format!("\n{}\n", block(it))))
}

fn block(block: &Block) -> String {
    let within = |name, text: &str| format!("\\begin{{{name}}}\n{text}\\end{{{name}}}");
    match block {
        Block::Heading(text) => format!("\\section*{{{}}}", inline(text)),
        Block::Paragraph(text) => inline(text),
        Block::List(list) => {
            let items =
                markdown::items(list).into_iter().map(|item| format!("\\item {}\n", inline(&item)));
            within("enumerate", &String::from_iter(items))
        }
        Block::Verbatim(text) => within("verbatim", text),
    }
}

fn inline(text: &str) -> String {
    markdown::inline(text, escape, |code| format!("\\texttt{{{code}}}"))
}

fn escape(text: &str) -> String {
    let escape = |letter: char| match SIGNS.iter().find(|(sign, _)| *sign == letter) {
        Some((_, command)) => command.to_string(),
        None if "#$%&_{}".contains(letter) => format!("\\{letter}"),
        None => letter.to_string(),
    };
    // The digits of an exponent go in one formula.
    String::from_iter(text.chars().map(escape)).replace("}$$^{", "")
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        assert_eq!(super::inline("2³¹ − 5% of `a_b`"), r"2$^{31}$ $-$ 5\% of \texttt{a\_b}");
    }
}
