//! CSV with one row to a line, as we write it and as spreadsheets save it again.

/// What stands between a file's cells, and at the end of its lines.
#[derive(Clone, Copy)]
pub struct Dialect {
    separator: char,
    pub line_end: &'static str,
}

impl Dialect {
    pub const OURS: Dialect = Dialect { separator: ',', line_end: "\n" };

    /// The first separator and the first line end in `text`, or else ours.
    pub fn of(text: &str) -> Dialect {
        let separator = text.chars().find(|letter| ",;\t|".contains(*letter));
        let line_end = match text.find(['\r', '\n']).map(|index| &text[index..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        };
        Dialect { separator: separator.unwrap_or(Dialect::OURS.separator), line_end }
    }

    /// A whole line. Cells of free text must be [`quoted`].
    pub fn join(self, cells: &[String]) -> String {
        cells.join(&self.separator.to_string()) + self.line_end
    }

    pub fn split(self, line: &str) -> Vec<String> {
        let (mut cells, mut cell, mut in_quotes) = (Vec::new(), String::new(), false);
        let mut letters = line.chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                '"' if in_quotes && letters.next_if_eq(&'"').is_some() => cell.push('"'),
                '"' => in_quotes = !in_quotes,
                _ if letter == self.separator && !in_quotes => {
                    cells.push(std::mem::take(&mut cell))
                }
                _ => cell.push(letter),
            }
        }
        cells.push(cell);
        // A final Ctrl-Z is in the middle once rows have been added.
        cells.iter().map(|cell| cell.trim_matches('\x1a').trim().to_owned()).collect()
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn ends_inside_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}
