//! The pieces of a message.

use std::fmt::Display;

/// The first word of a trimmed `text`, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// `1 case`, `2 cases`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `text` made safe for a terminal: control characters are escaped, and it is cut after `most`.
pub fn printable(text: &str, most: usize) -> String {
    printable_bytes(text.as_bytes(), most)
}

/// [`printable`], where the bytes that are no UTF-8 are escaped too.
pub fn printable_bytes(bytes: &[u8], most: usize) -> String {
    escaped(bytes, most, |letter| letter.is_control() && letter != '\t')
}

/// A user's text in quotes, short enough for the "found ..." of a message. All that is invisible
/// is escaped, such as a zero-width space.
pub fn quote(text: &str) -> String {
    quote_bytes(text.as_bytes())
}

pub fn quote_bytes(bytes: &[u8]) -> String {
    format!("\"{}\"", escaped(bytes, 60, |letter| !"\"'\\".contains(letter)))
}

/// Rust's own escapes, for the letters that `may_escape`.
fn escaped(bytes: &[u8], most: usize, may_escape: fn(char) -> bool) -> String {
    let shown = |letter: char| match may_escape(letter) {
        true => letter.escape_debug().to_string(),
        false => letter.to_string(),
    };
    let mut letters = bytes.utf8_chunks().flat_map(|chunk| {
        let stray = chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}"));
        chunk.valid().chars().map(shown).chain(stray)
    });
    let start = String::from_iter(letters.by_ref().take(most));
    if letters.next().is_some() { start + "..." } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_steer_a_terminal_and_a_quote_hides_nothing() {
        assert_eq!(printable("\x1b[2Jabc", 5), "\\u{1b}[2Ja...");
        assert_eq!(printable_bytes(b"a\xE9", 5), "a\\xE9");
        assert_eq!(quote("é'井\u{200b}\u{a0}\t"), r#""é'井\u{200b}\u{a0}\t""#);
    }
}
