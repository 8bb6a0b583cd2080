//! # WW's game (ZOJ 3055)
//!
//! Rotate rows and columns of shells. Runs of three clear, shells fall, and spares fill the gaps.
//! Count the cells that were ever cleared.
//!
//! The board is sliced into *planes*: plane k is a `u128` with bit k of every shell. Small shells
//! need only two or three planes, and a large one simply adds more. Two cells are equal where no
//! plane differs, so a shift and an XOR per plane compare every cell with its neighbour at once.
//!
//! ```text
//! 2  5  8  11       Cells are numbered up the columns, from the left. Falling is then a shift by
//! 1  4  7  10       one, in all columns at once, and the spares fill the empty cells by rising
//! 0  3  6   9       number.
//! ```
//!
//! O(planes) time per move and per spare. Caps: 32 rows or columns and 128 cells, 1,000,000 moves
//! in a case, shifts and shells up to 2³¹ − 1, 64 MB in a line.

const MAX_SIDE: i64 = 32;
const MAX_CELLS: i64 = Cells::BITS as i64;
const MAX_VALUE: i64 = i32::MAX as i64;

pub fn main() {
    run(|input, out| {
        for _ in 0..input.number("the number of cases", 0, 10_000_000)? {
            let mut board = read_board(input)?;
            let mut marked: Cells = 0;
            // The spares come after all the moves, and are read as they are needed.
            for rotation in read_moves(input, &board)? {
                board.rotate(rotation);
                marked |= settle(&mut board, input)?;
            }
            // Some spares may be left over.
            while input.number("a spare shell or the closing 0, a number", 0, MAX_VALUE)? != 0 {}
            *out += &format!("{}\n", marked.count_ones());
        }
        Ok(())
    });
}

/// Clears runs and refills until there is no run. Returns the cells that were cleared.
fn settle(board: &mut Board, spares: &mut Input) -> Result<Cells, String> {
    let mut cleared = 0;
    loop {
        let runs = board.runs();
        if runs == 0 {
            return Ok(cleared);
        }
        cleared |= runs;
        let mut empty = board.remove(runs);
        while empty != 0 {
            let cell = first_of(empty);
            board.put(cell, spares.number("another spare shell", 1, MAX_VALUE)?);
            empty &= !cell;
        }
    }
}

/// A bit for each cell. The cell above is 1 bit higher, and the one to the right `rows` bits.
type Cells = u128;

/// The cells that are numbered below `count`.
fn first_cells(count: u32) -> Cells {
    if count == 0 { 0 } else { Cells::MAX >> (Cells::BITS - count) }
}

/// The lowest-numbered of `cells`, alone.
fn first_of(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

struct Board {
    rows: u32,
    columns: u32,
    /// They hold each shell less 1, so that the shells 1 to 4 need only two.
    planes: Vec<Cells>,
    all_cells: Cells,
    bottom_row: Cells,
    top_row: Cells,
    /// The cells from which a run of three fits upward, and to the right.
    fits_upward: Cells,
    fits_rightward: Cells,
}

/// A shell of `line` moves `lower` bits down or `higher` bits up. One is the way straight on and
/// the other the way round the end, so it takes whichever keeps it in the line.
struct Rotation {
    line: Cells,
    lower: u32,
    higher: u32,
}

impl Board {
    fn new(rows: u32, columns: u32) -> Board {
        let in_every_column = |cells: Cells| (0..columns).map(|at| cells << (at * rows)).sum();
        Board {
            rows,
            columns,
            planes: Vec::new(),
            all_cells: first_cells(rows * columns),
            bottom_row: in_every_column(1),
            top_row: in_every_column(1 << (rows - 1)),
            fits_upward: in_every_column(first_cells(rows.saturating_sub(2))),
            fits_rightward: first_cells(rows * columns.saturating_sub(2)),
        }
    }

    /// Puts `shell` into `cell`, which must be empty.
    fn put(&mut self, cell: Cells, shell: i64) {
        let bits = shell - 1;
        while bits >> self.planes.len() != 0 {
            self.planes.push(0);
        }
        for (k, plane) in self.planes.iter_mut().enumerate() {
            *plane |= if (bits >> k) & 1 == 1 { cell } else { 0 };
        }
    }

    fn rotate(&mut self, Rotation { line, lower, higher }: Rotation) {
        for plane in &mut self.planes {
            let shells = *plane & line;
            let rotated = ((shells >> lower) | (shells << higher)) & line;
            *plane = (*plane & !line) | rotated;
        }
    }

    /// The cells in runs of three or more.
    fn runs(&self) -> Cells {
        let right = self.rows;
        let mut unlike_above = 0;
        let mut unlike_right = 0;
        for plane in &self.planes {
            unlike_above |= plane ^ (plane >> 1);
            unlike_right |= plane ^ (plane >> right);
        }
        // A run starts where a cell and the next one both equal their next.
        let upright = self.fits_upward & !(unlike_above | (unlike_above >> 1));
        let level = self.fits_rightward & !(unlike_right | (unlike_right >> right));
        let three = |starts: Cells, step: u32| starts | (starts << step) | (starts << (2 * step));
        three(upright, 1) | three(level, right)
    }

    /// Takes the shells out of `gaps`, lets the rest fall, and returns the cells that end up empty.
    fn remove(&mut self, mut gaps: Cells) -> Cells {
        let mut filled = self.all_cells;
        // Each turn closes the lowest gap of every column that has one.
        while gaps != 0 {
            // Subtracting 1 flips the bits up to the lowest 1: 0b10100 ^ 0b10011 = 0b00111. Do so
            // in every column, with a 1 on top to keep it from borrowing from the next.
            let stops = gaps | self.top_row;
            let up_to_stop = stops ^ (stops - self.bottom_row);
            let stay = up_to_stop & !gaps;
            // The other cells get what is above them, be that a shell or another gap.
            let take_from_above = !(stay | self.top_row);
            let fall = |cells: Cells| (cells & stay) | ((cells >> 1) & take_from_above);
            for plane in &mut self.planes {
                *plane = fall(*plane);
            }
            filled = fall(filled);
            gaps = fall(gaps);
        }
        self.all_cells & !filled
    }

    /// Rotates the `row`th from the top to the left.
    fn row_rotation(&self, row: u32, shift: u32) -> Rotation {
        let left = shift % self.columns;
        // A whole turn could be a shift by all 128 bits, which overflows.
        let right = if left == 0 { 0 } else { self.columns - left };
        let line = self.top_row >> (row - 1);
        Rotation { line, lower: left * self.rows, higher: right * self.rows }
    }

    /// Rotates the `column`th from the left upward.
    fn column_rotation(&self, column: u32, shift: u32) -> Rotation {
        let up = shift % self.rows;
        let line = first_cells(self.rows) << ((column - 1) * self.rows);
        Rotation { line, lower: self.rows - up, higher: up }
    }
}

fn read_board(input: &mut Input) -> Result<Board, String> {
    let rows = input.number("the number of rows", 1, MAX_SIDE)?;
    let columns = input.number("the number of columns", 1, MAX_SIDE.min(MAX_CELLS / rows))?;
    let mut board = Board::new(rows as u32, columns as u32);
    for row in (0..rows).rev() {
        for column in 0..columns {
            let shell = input.number("a shell", 1, MAX_VALUE)?;
            board.put(1 << (column * rows + row), shell);
        }
    }
    Ok(board)
}

fn read_moves(input: &mut Input, board: &Board) -> Result<Vec<Rotation>, String> {
    let count = input.number("the number of moves", 0, 1_000_000)?;
    let mut moves = Vec::with_capacity(count as usize);
    for _ in 0..count {
        if input.number("a kind of move", 1, 2)? == 1 {
            let row = input.number("a row", 1, board.rows.into())?;
            let shift = input.number("a shift", 0, MAX_VALUE)?;
            moves.push(board.row_rotation(row as u32, shift as u32));
        } else {
            let column = input.number("a column", 1, board.columns.into())?;
            let shift = input.number("a shift", 0, MAX_VALUE)?;
            moves.push(board.column_rotation(column as u32, shift as u32));
        }
    }
    Ok(moves)
}

// The input reader, a copy of src/masters/reader.rs.

/// Lets `solve` answer standard input. Prints the answers, then the fault if there was one.
fn run(solve: impl FnOnce(&mut Input, &mut String) -> Result<(), String>) {
    use std::io::{ErrorKind::BrokenPipe, Write};
    // Skipping the last blank of a block reads the next, so start with a block of one blank.
    let mut input = Input { text: " ".into(), at: 0, line: 1, is_last_block: false };
    input.skip_blanks();
    let mut out = String::new();
    let solved = solve(&mut input, &mut out);
    match (solved, std::io::stdout().write_all(out.as_bytes())) {
        (Err(fault), _) => fail(&fault),
        _ if input.has_more() => fail(&input.expected("the end of the input")),
        (_, Err(error)) if error.kind() != BrokenPipe => fail(&format!("cannot write: {error}")),
        _ => {}
    }
}

fn fail(fault: &str) -> ! {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{fault}");
    std::process::exit(2)
}

/// Standard input, a block of whole lines at a time. The next word starts at byte `at`, on `line`.
struct Input {
    text: String,
    at: usize,
    line: usize,
    is_last_block: bool,
}

impl Input {
    /// From the next word to the end of the block.
    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn has_more(&self) -> bool {
        self.at < self.text.len()
    }

    /// Takes the next word, if it has `width` bytes and `parse` accepts them.
    #[inline(always)]
    fn word<T>(&mut self, width: usize, parse: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let value = parse(self.rest().get(..width)?)?;
        if let [blank @ (b' ' | b'\n'), b'!'..=b'~', ..] = self.rest()[width..] {
            // The usual case, quickly: one blank, and then a word.
            self.line += usize::from(blank == b'\n');
            self.at += width + 1;
        } else if self.text.get(self.at + width..)?.starts_with(|next| !is_blank(next)) {
            return None; // The word goes on.
        } else {
            self.at += width;
            self.skip_blanks();
        }
        Some(value)
    }

    #[allow(dead_code)]
    #[inline(always)]
    fn number(&mut self, what: &str, min: i64, max: i64) -> Result<i64, String> {
        let rest = self.rest();
        let start = usize::from(rest.starts_with(b"-"));
        let (mut end, mut size) = (start, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(end) {
            if size >= i64::MAX / 10 {
                break; // It would overflow, and is out of range already.
            }
            size = 10 * size + i64::from(digit - b'0');
            end += 1;
        }
        let number = if start == 0 { size } else { -size };
        let is_allowed = end > start && (min..=max).contains(&number);
        let taken = self.word(end, |_| is_allowed.then_some(number));
        taken.ok_or_else(|| self.expected(&format!("{what} from {min} to {max}")))
    }

    /// The fault of finding the next word where `what` should be.
    fn expected(&self, what: &str) -> String {
        let found = match self.text[self.at..].split(is_blank).next() {
            Some("") | None => "the end of the input".into(),
            Some(word) => format!("{:?}", word.chars().take(60).collect::<String>()),
        };
        format!("line {}: expected {what}, found {found}", self.line)
    }

    /// Moves to the next word. A line ends in LF, CRLF or CR.
    fn skip_blanks(&mut self) {
        let mut previous = ' ';
        while let Some(blank) = self.text[self.at..].chars().next().filter(|&it| is_blank(it)) {
            self.line += usize::from(blank == '\r' || (blank == '\n' && previous != '\r'));
            self.at += blank.len_utf8();
            previous = blank;
            if !self.has_more() && !self.is_last_block {
                self.refill().unwrap_or_else(|why| fail(&format!("line {}: {why}", self.line)));
            }
        }
    }

    /// Reads 64 KB and then the rest of that line, so that no word is cut in two.
    fn refill(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        use std::io::{BufRead, Read};
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.is_last_block = std::io::stdin().take(64 << 10).read_to_end(&mut bytes)? < 64 << 10;
        let end = if !bytes.contains(&b'\n') && bytes.contains(&b'\r') { b'\r' } else { b'\n' };
        let lines = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == end).count();
        let mut rest_of_line = std::io::stdin().lock().take(64 << 20);
        if !self.is_last_block && rest_of_line.read_until(end, &mut bytes)? == 64 << 20 {
            self.line += lines(&bytes);
            return Err("expected under 64 MB in a line, found more".into());
        }
        self.text = String::from_utf8(bytes).map_err(|error| {
            self.line += lines(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            "expected UTF-8 text, found other bytes: save the input as UTF-8"
        })?;
        self.at = 0;
        Ok(())
    }
}

/// White space, a byte-order mark or Ctrl-Z.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
}
