//! The one way from bytes to text.

use std::fmt;

/// A fault in a text. It shows as `line 3: expected ..., found ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    pub line: usize,
    pub cause: String,
}

impl LineError {
    pub fn new(line: usize, cause: impl Into<String>) -> LineError {
        LineError { line, cause: cause.into() }
    }

    /// A fault on the line that `bytes` end in.
    pub fn after(bytes: &[u8], cause: impl Into<String>) -> LineError {
        LineError::new(1 + bytes.iter().filter(|&&byte| byte == b'\n').count(), cause)
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

const NO_TEXT: &str = "expected text, found another encoding. Save the file as UTF-8.";

/// Decodes UTF-8, or the marked UTF-16 that PowerShell writes. It drops a byte-order mark and a
/// final Ctrl-Z, and ends lines with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, LineError> {
    let from_utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, half) = bytes.as_chunks();
        let text = String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit)));
        text.ok().filter(|_| half.is_empty()).ok_or(LineError::new(1, NO_TEXT))
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => from_utf16(u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => from_utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec())
            .map_err(|it| LineError::after(&bytes[..it.utf8_error().valid_up_to()], NO_TEXT))?,
    };
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(text);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_decodes_to_the_same_text() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            "a\r\n井\r\n".into(),
            "a\r井\r".into(),
            "\u{feff}a\n井\n\x1a".into(),
            utf16("\u{feff}a\r\n井\r\n", u16::to_le_bytes),
            utf16("\u{feff}a\n井\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "a\n井\n");
        }
    }

    #[test]
    fn another_encoding_is_refused() {
        assert_eq!(decode(b"a\nb\n\xE9"), Err(LineError::new(3, NO_TEXT)));
        assert!(decode(b"\xFF\xFEa\0\n\0b").is_err());
    }
}
