//! The columns of a results file, and one game as a row of them.
//!
//! Each text cell starts with words of ours, so no spreadsheet takes it for a formula or a number.

use super::csv::quoted;
use crate::rules::SEATS;
use crate::tournament::plan::Tournament;
use crate::tournament::schedule::MAX_GAMES;
use crate::tournament::summary::{Finish, Summary};
use std::str::FromStr;
use std::time::Duration;
use upsolve::text::{printable, quote};

pub const VERSION: &str = "1";
pub const FIRST_COLUMN: &str = "sixiang_results_version";
const GAME_COLUMNS: [&str; 5] = [FIRST_COLUMN, "setup", "seed", "game", "course"];
const SEAT_COLUMNS: [&str; 6] = ["bot", "rank", "score", "slowest_us", "forfeit", "crash"];
pub const COLUMNS: usize = GAME_COLUMNS.len() + SEATS * SEAT_COLUMNS.len();
/// The last seat's forfeit and crash are often empty, and a spreadsheet may then leave them off.
const FEWEST_CELLS: usize = COLUMNS - 2;
const CRASH: &str = "stderr: ";

pub struct Row {
    pub line: usize,
    pub setup: u64,
    /// As it is written, since a spreadsheet may have rounded it.
    pub seed: String,
    /// The bot in each seat, from 0, where its cell still tells.
    pub seating: Vec<Option<usize>>,
    pub summary: Summary,
}

pub fn header() -> Vec<String> {
    let of_seat = |seat| SEAT_COLUMNS.map(|name| format!("seat{seat}_{name}"));
    GAME_COLUMNS.map(String::from).into_iter().chain((1..=SEATS).flat_map(of_seat)).collect()
}

/// Further columns may follow ours.
pub fn check_header(cells: &[String]) -> Result<(), String> {
    for (index, name) in header().iter().enumerate() {
        let found = cells.get(index).map_or("", String::as_str);
        if !found.eq_ignore_ascii_case(name) {
            let (column, found) = (index + 1, quote(found));
            return Err(format!(
                "expected \"{name}\" as the name of column {column}, found {found}"
            ));
        }
    }
    Ok(())
}

pub fn write(setup: u64, tournament: &Tournament, summary: &Summary) -> Vec<String> {
    let mut cells = vec![
        VERSION.to_owned(),
        hash_cell(setup),
        tournament.seed.to_string(),
        (summary.game + 1).to_string(),
        hash_cell(summary.fingerprint),
    ];
    for (bot, finish) in tournament.schedule.seating(summary.game).into_iter().zip(&summary.seats) {
        let crash = finish.last_words.as_ref().map(|lines| format!("{CRASH}{lines}"));
        cells.extend([
            quoted(&format!("#{} {}", bot + 1, tournament.bots[bot].name())),
            finish.rank.to_string(),
            finish.score.to_string(),
            finish.slowest_answer.as_micros().to_string(),
            finish.forfeit.as_deref().map(quoted).unwrap_or_default(),
            crash.as_deref().map(quoted).unwrap_or_default(),
        ]);
    }
    cells
}

pub fn read(line: usize, mut cells: Vec<String>) -> Result<Row, String> {
    if !(FEWEST_CELLS..=COLUMNS).contains(&cells.len()) {
        return Err(format!("expected {COLUMNS} cells, found {}", cells.len()));
    }
    cells.resize(COLUMNS, String::new());
    let ([version, setup, seed, game, course], seats) =
        cells.split_first_chunk().expect("there are cells for all columns");
    if version != VERSION {
        return Err(format!("expected version {VERSION}, found {}", quote(version)));
    }
    let game: usize = number(game, "a game's number")?;
    if !(1..=MAX_GAMES).contains(&game) {
        return Err(format!("expected a game from 1 to {MAX_GAMES}, found {game}"));
    }
    let (seats, _) = seats.as_chunks();
    let finishes = seats.iter().map(read_finish).collect::<Result<Vec<_>, _>>()?;
    if !(1..=SEATS as u8).all(|rank| finishes.iter().any(|finish| finish.rank == rank)) {
        return Err(format!("expected each rank from 1 to {SEATS} once"));
    }
    Ok(Row {
        line,
        setup: read_hash(setup)?,
        seed: seed.clone(),
        seating: seats.iter().map(|[bot, ..]| read_bot(bot)).collect(),
        summary: Summary { game: game - 1, fingerprint: read_hash(course)?, seats: finishes },
    })
}

fn read_finish(
    [_bot, rank, score, micros, forfeit, crash]: &[String; SEAT_COLUMNS.len()],
) -> Result<Finish, String> {
    let text = |cell: &str| printable(cell, usize::MAX);
    Ok(Finish {
        rank: number(rank, "a rank")?,
        score: number(score, "a score")?,
        slowest_answer: Duration::from_micros(number(micros, "microseconds")?),
        forfeit: (!forfeit.is_empty()).then(|| text(forfeit)),
        last_words: (!crash.is_empty())
            .then(|| text(crash.strip_prefix(CRASH).unwrap_or_default())),
    })
}

fn read_bot(cell: &str) -> Option<usize> {
    let (number, _name) = cell.strip_prefix('#')?.split_once(' ')?;
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn number<T: FromStr>(cell: &str, what: &str) -> Result<T, String> {
    cell.parse().map_err(|_| format!("expected {what}, found {}", quote(cell)))
}

pub fn hash_cell(hash: u64) -> String {
    format!("x{hash:016x}")
}

fn read_hash(cell: &str) -> Result<u64, String> {
    let number = cell.strip_prefix('x').and_then(|digits| u64::from_str_radix(digits, 16).ok());
    number.ok_or_else(|| format!("expected x and a hexadecimal number, found {}", quote(cell)))
}
