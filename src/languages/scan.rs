//! A source file as tokens, so that nothing in a comment or a string is taken for code.
//!
//! The file stays bytes, in whatever encoding, and need not compile.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    C,
    Rust,
    Java,
    /// It serves for TOML too.
    Python,
}

/// A name, a number, a string with its quotes, `::`, or any other single mark.
pub struct Token<'a> {
    /// Empty if it is not UTF-8.
    pub text: &'a str,
    pub span: Range<usize>,
    /// Whether it is the first of a line. A backslash or a comment can join lines.
    pub starts_line: bool,
}

pub fn tokens(bytes: &[u8], syntax: Syntax) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut starts_line) = (Vec::new(), 0, true);
    while at < bytes.len() {
        let rest = &bytes[at..];
        if let Some(length) = gap(rest, syntax) {
            starts_line |= matches!(rest[0], b'\n' | b'\r');
            at += length;
        } else {
            let span = at..at + token(rest, syntax);
            at = span.end;
            let text = str::from_utf8(&bytes[span.clone()]).unwrap_or_default();
            tokens.push(Token { text, span, starts_line });
            starts_line = false;
        }
    }
    tokens
}

pub fn lines<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a [Token<'a>]> {
    tokens.chunk_by(|_, next| !next.starts_line)
}

pub fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

/// What a string holds, as far as a path needs it.
pub fn unquoted(string: &str) -> String {
    match string.starts_with('"') {
        true => string.trim_matches('"').replace(r"\\", r"\"),
        false => string.trim_start_matches('r').trim_matches('#').trim_matches(['"', '\'']).into(),
    }
}

/// The length of the space or the comment that starts `rest`, if one does.
fn gap(rest: &[u8], syntax: Syntax) -> Option<usize> {
    match (rest, syntax) {
        ([b'\\', b'\r', b'\n', ..], _) => Some(3),
        ([b'\\', b'\n', ..], _) => Some(2),
        ([b'#', ..], Syntax::Python) => Some(line(rest, false)),
        ([b'/', ..], Syntax::Python) => None,
        ([b'/', b'/', ..], _) => Some(line(rest, syntax == Syntax::C)),
        ([b'/', b'*', ..], Syntax::Rust) => Some(nested_comment(rest)),
        ([b'/', b'*', ..], _) => Some(through(rest, 2, b"*/", false)),
        _ => rest[0].is_ascii_whitespace().then_some(1),
    }
}

/// The length of the token that starts `rest`.
fn token(rest: &[u8], syntax: Syntax) -> usize {
    let marks: &[u8] = if syntax == Syntax::Java { b"_$" } else { b"_" };
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || marks.contains(byte) || *byte > 127;
    // C++ writes a million as 1'000'000.
    let is_number = syntax == Syntax::C && rest[0].is_ascii_digit();
    let word = rest.iter().take_while(|&byte| is_letter(byte) || is_number && *byte == b'\'');
    let (word, after) = rest.split_at(word.count());
    let hashes = &after[..after.iter().take_while(|&&byte| byte == b'#').count()];
    match (word, after, syntax) {
        (b"R" | b"LR" | b"uR" | b"UR" | b"u8R", [b'"', inside @ ..], Syntax::C) => {
            let mark = inside.split(|&byte| byte == b'(').next().unwrap_or_default();
            through(rest, word.len() + 1, &[b")", mark, b"\""].concat(), false)
        }
        (b"r" | b"br" | b"cr", _, Syntax::Rust) if after[hashes.len()..].starts_with(b"\"") => {
            through(rest, word.len() + hashes.len() + 1, &[b"\"", hashes].concat(), false)
        }
        ([_, ..], _, _) => word.len(),
        (_, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..], Syntax::Java | Syntax::Python) => {
            through(rest, 3, &rest[..3], true)
        }
        // A lifetime, as in `&'a str`.
        (_, [b'\'', first, second, ..], Syntax::Rust)
            if first.is_ascii() && is_letter(first) && *second != b'\'' =>
        {
            1
        }
        (_, [b'"' | b'\'', ..], Syntax::Rust) => through(rest, 1, &rest[..1], true),
        // The apostrophe in `#error it's wrong` spoils only its own line.
        (_, [b'"' | b'\'', ..], _) => line(&rest[..through(rest, 1, &rest[..1], true)], true),
        (_, [b':', b':', ..], _) => 2,
        _ => 1,
    }
}

/// The length of `rest` up to the end of the first `close` from `at` on, or else all of it.
fn through(rest: &[u8], mut at: usize, close: &[u8], has_escapes: bool) -> usize {
    while at < rest.len() && !rest[at..].starts_with(close) {
        at += if has_escapes && rest[at] == b'\\' { 2 } else { 1 };
    }
    rest.len().min(at + close.len())
}

/// The length of the first line without its end.
fn line(rest: &[u8], backslash_joins: bool) -> usize {
    let is_end = |&at: &usize| match rest[..=at] {
        [.., b'\\', b'\r' | b'\n'] | [.., b'\\', b'\r', b'\n'] => !backslash_joins,
        _ => matches!(rest[at], b'\r' | b'\n'),
    };
    (0..rest.len()).find(is_end).unwrap_or(rest.len())
}

fn nested_comment(rest: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < rest.len() {
        match rest[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}
