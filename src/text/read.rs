//! Reading a file or a stream, up to a cap.

use super::decode::{LineError, decode};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Reads all of `source`, but refuses more than `cap` bytes without waiting for their end.
pub fn read_bytes(source: impl Read, cap: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = source.take(cap as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() > cap {
        let cause = format!("expected at most {cap} bytes of text, found more");
        return Err(LineError::after(&bytes, cause).to_string());
    }
    Ok(bytes)
}

/// [`read_bytes`], then [`decode`].
pub fn read(source: impl Read, cap: usize) -> Result<String, String> {
    decode(&read_bytes(source, cap)?).map_err(|error| error.to_string())
}

/// [`read_bytes`] for a file. The error starts with the path.
pub fn read_file_bytes(path: &Path, cap: usize) -> Result<Vec<u8>, String> {
    File::open(path)
        .map_err(|error| format!("cannot open it: {error}"))
        .and_then(|file| read_bytes(file, cap))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

/// [`read`] for a file. The error starts with the path.
pub fn read_file(path: &Path, cap: usize) -> Result<String, String> {
    decode(&read_file_bytes(path, cap)?).map_err(|error| format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn endless_input_is_refused() {
        let error = super::read(std::io::repeat(b'7'), 100).unwrap_err();
        assert_eq!(error, "line 1: expected at most 100 bytes of text, found more");
    }
}
