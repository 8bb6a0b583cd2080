//! Text as people save it, and messages that name a line.

mod decode;
mod read;
mod scan;
mod words;

pub use decode::{LineError, decode};
pub use read::{read, read_bytes, read_file, read_file_bytes};
pub use scan::{Scan, Scanned};
pub use words::{counted, first_word, printable, printable_bytes, quote, quote_bytes};
