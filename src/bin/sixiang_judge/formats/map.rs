//! A map: 16 rows of 16 letters.

use crate::rules::{Board, Element, SIDE};
use upsolve::text::{LineError, Scan, counted, quote};

/// In the order of [`Element`].
const LETTERS: [char; 4] = ['Y', 'G', 'B', 'R'];

pub fn element(letter: char) -> Option<Element> {
    LETTERS.iter().position(|&known| known == letter).map(|index| Element::ALL[index])
}

pub fn write(board: &Board) -> String {
    let letter = |&element: &Element| LETTERS[element as usize];
    board.rows.iter().flat_map(|row| row.iter().map(letter).chain(['\n'])).collect()
}

pub fn read(text: &str) -> Result<Board, LineError> {
    let mut lines = Scan::new(text);
    let board = read_rows(&mut lines)?;
    lines.end("the end of the map after 16 rows")?;
    Ok(board)
}

pub(super) fn read_rows(lines: &mut Scan) -> Result<Board, LineError> {
    let mut rows = [[Element::Metal; SIDE as usize]; SIDE as usize];
    for (number, row) in (1..).zip(&mut rows) {
        let what = format!("row {number} of the map (16 letters, each Y, G, B or R)");
        let line = lines.line(&what)?;
        *row = read_row(line).map_err(|flaw| {
            lines.error(format!("expected {what}, found {flaw} in {}", quote(line)))
        })?;
    }
    Ok(Board { rows })
}

fn read_row(line: &str) -> Result<[Element; SIDE as usize], String> {
    let elements = line.chars().map(|letter| element(letter).ok_or_else(|| format!("{letter:?}")));
    let row = elements.collect::<Result<Vec<_>, _>>()?;
    row.try_into().map_err(|row: Vec<_>| counted(row.len(), "letter"))
}
