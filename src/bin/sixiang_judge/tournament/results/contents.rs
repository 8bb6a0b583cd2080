//! What a results file holds, worked out from its bytes before anything is written to it.

use super::csv::{self, Dialect};
use super::row::{self, Row};
use super::setup::Setup;
use crate::tournament::summary::Summary;
use upsolve::text::{self, LineError};

pub struct Contents {
    pub dialect: Dialect,
    /// The user's, or else that of the games.
    pub seed: Option<u64>,
    pub games: Vec<Summary>,
    /// The length of the file without a torn last row.
    pub sound_bytes: usize,
    /// What must be added to those bytes before a new row can follow.
    pub missing: Vec<u8>,
}

/// Some spreadsheets read UTF-8 only after a byte-order mark.
fn first_line() -> String {
    format!("\u{feff}{}", Dialect::OURS.join(&row::header()))
}

/// Whether these bytes are meant as a results file. One that was edited too much, or saved in
/// another encoding, still is, so that [`read`] gets to say what is wrong with it.
pub fn is_ours(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).to_ascii_lowercase().contains(row::FIRST_COLUMN)
        || text::decode(bytes).is_ok_and(|text| text.contains(row::FIRST_COLUMN))
        || first_line().as_bytes().starts_with(bytes)
}

pub fn read(bytes: &[u8], setup: &Setup) -> Result<Contents, LineError> {
    if let Some(rest) = first_line().as_bytes().strip_prefix(bytes) {
        let (dialect, seed, missing) = (Dialect::OURS, setup.check(&[])?, rest.to_vec());
        return Ok(Contents {
            dialect,
            seed,
            games: Vec::new(),
            sound_bytes: bytes.len(),
            missing,
        });
    }
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes {
        let cause = "expected UTF-8 text, to add rows to, found UTF-16. Save it as CSV in UTF-8.";
        return Err(LineError::new(1, cause));
    }
    // A torn row may stop inside a character, so it is set aside before the rest is decoded.
    let dialect = Dialect::of(&String::from_utf8_lossy(bytes));
    let last_line_start =
        bytes.iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |end| end + 1);
    let last_line = String::from_utf8_lossy(&bytes[last_line_start..]);
    let is_torn = is_torn(dialect.split(&last_line), &last_line);
    let sound_bytes = if is_torn { last_line_start } else { bytes.len() };
    let text = text::decode(&bytes[..sound_bytes])?;

    let rows = read_rows(&text, dialect)?;
    let seed = setup.check(&rows)?;
    // With no whole row to prove whose file this is, the torn one has to.
    if is_torn && rows.is_empty() {
        setup.check_torn(text.lines().count() + 1, &dialect.split(&last_line))?;
    }
    let missing = if sound_bytes == last_line_start { "" } else { dialect.line_end };
    let games = rows.into_iter().map(|row| row.summary).collect();
    Ok(Contents { dialect, seed, games, sound_bytes, missing: missing.into() })
}

fn read_rows(text: &str, dialect: Dialect) -> Result<Vec<Row>, LineError> {
    let split = (1..).zip(text.lines().map(|line| dialect.split(line)));
    let mut filled = split.filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));
    let (number, header) = filled.next().unwrap_or_default();
    row::check_header(&header).map_err(|cause| LineError::new(number, cause))?;
    let read_row = |(number, mut cells): (usize, Vec<String>)| {
        // Columns after ours are the user's, and a spreadsheet may pad a row with empty cells.
        if cells.iter().skip(header.len()).all(String::is_empty) {
            cells.truncate(row::COLUMNS);
        }
        row::read(number, cells).map_err(|cause| LineError::new(number, cause))
    };
    filled.map(read_row).collect()
}

/// Whether a last line, which has no line end, is a row whose writing was broken off. Such a line
/// begins as a row does, or with the zeros that a power cut can leave, and stops short.
fn is_torn(cells: Vec<String>, line: &str) -> bool {
    let begins_as_a_row = cells[0] == row::VERSION || line.starts_with('\0');
    begins_as_a_row && (cells.len() < row::COLUMNS || csv::ends_inside_quotes(line))
}
