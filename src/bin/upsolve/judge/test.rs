//! A test: an input, and its answer. Both are bytes, in whatever encoding.

use upsolve::text::decode;

#[derive(Clone)]
pub struct Test {
    pub input: Vec<u8>,
    /// A right output, as it was saved. A checker may need none.
    pub answer: Option<Vec<u8>>,
}

/// A test that is not read or made yet, since a large one takes a while.
pub struct Planned {
    pub name: String,
    pub make: Box<dyn FnOnce() -> Result<Test, String>>,
}

impl Test {
    /// With the input as a judge would have it: UTF-8, LF, plain spaces and a last newline. An
    /// input in another encoding stays as it is.
    pub fn tidied(self) -> Test {
        let Ok(text) = decode(&self.input) else { return self };
        let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        Test { input: (text.replace(is_a_pasted_space, " ") + end).into(), ..self }
    }

    /// The answer, or nothing.
    pub fn expected(&self) -> &[u8] {
        self.answer.as_deref().unwrap_or_default()
    }

    /// The answer, without what an editor or a web page added to it. What `output` has too was
    /// not added.
    pub fn expected_of(&self, output: &[u8]) -> Vec<u8> {
        let as_saved = as_judged(self.expected());
        if as_saved.trim_ascii_end() == output.trim_ascii_end() {
            return as_saved;
        }
        match decode(self.expected()) {
            Ok(text) if String::from_utf8_lossy(output).contains(is_a_pasted_space) => text.into(),
            Ok(text) => text.replace(is_a_pasted_space, " ").into(),
            Err(_) => as_saved,
        }
    }

    /// Low enough that a slow program's endless output reaches it within the time limit.
    pub fn output_cap(&self) -> usize {
        (64 << 10) + 4 * self.answer.as_ref().unwrap_or(&self.input).len()
    }
}

/// A no-break or a full-width space.
fn is_a_pasted_space(letter: char) -> bool {
    letter.is_whitespace() && !letter.is_ascii()
}

/// What a program printed, without a byte-order mark and without the CR of CRLF.
pub fn as_judged(printed: &[u8]) -> Vec<u8> {
    let printed = printed.strip_prefix("\u{feff}".as_bytes()).unwrap_or(printed);
    let mut kept = Vec::with_capacity(printed.len());
    for line in printed.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(start) => kept.extend(start.iter().chain(b"\n")),
            None => kept.extend(line),
        }
    }
    kept
}
