//! Text as people save it, and messages that name a line.

mod decode;
mod read;
mod scan;
mod words;

pub use decode::{LineError, decode};
pub use read::{read, read_bytes, read_file, read_file_bytes};
pub use scan::{Scan, Scanned};
pub use words::{counted, first_word, printable, printable_bytes, quote, quote_bytes};

/// [`decode`] for bytes that may be no text. Those stay visible, as replacement characters.
pub fn decode_lossy(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

/// A byte that is not UTF-8 stands in a text as the private character this far above it.
const STRAY_BYTES: u32 = 0x10_FF00;

/// What a program printed, with no guess at its encoding. Only a byte-order mark and the CR of CRLF
/// are dropped: [`to_bytes`] gives all else back.
#[doc(hidden)]
pub fn as_printed(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text += &chunk.valid().replace("\r\n", "\n");
        let stray = chunk.invalid().iter();
        text.extend(stray.filter_map(|&byte| char::from_u32(STRAY_BYTES + u32::from(byte))));
    }
    text
}

#[doc(hidden)]
pub fn to_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for letter in text.chars() {
        match stray_byte(letter) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

fn stray_byte(letter: char) -> Option<u8> {
    u32::from(letter).checked_sub(STRAY_BYTES).map(|byte| byte as u8)
}
