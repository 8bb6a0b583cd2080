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
//! 2  5  8  11       Cells are numbered up the columns, from the left: the order in which spares
//! 1  4  7  10       fill them. So take the cleared cells by rising number. For each, move the
//! 0  3  6   9       shells above it down by one, and put the next spare on top.
//! ```
//!
//! O(planes) time per move and per spare. Caps: 32 rows or columns and 128 cells, 1,000,000 moves
//! in a case, shifts and shells up to 2³¹ − 1, 64 MB of input.

const MAX_SIDE: i64 = 32;
const MAX_VALUE: i64 = i32::MAX as i64;

pub fn main() {
    run(|input, out| {
        for _ in 0..input.number("the number of cases", 0, 10_000_000)? {
            let mut board = read_board(input)?;
            let mut marked = 0;
            for rotation in read_moves(input, &board)? {
                board.rotate(rotation);
                while let mut cleared @ 1.. = board.runs() {
                    marked |= cleared;
                    while cleared != 0 {
                        let spare = input.number("another spare shell", 1, MAX_VALUE)?;
                        cleared = board.refill_first(cleared, spare as u32);
                    }
                }
            }
            while input.number("a spare shell, or the closing 0, so a number", 0, MAX_VALUE)? != 0 {
            }
            *out += &format!("{}\n", marked.count_ones());
        }
        Ok(())
    });
}

/// A bit for each cell.
type Cells = u128;

struct Board {
    rows: u32,
    columns: u32,
    planes: Vec<Cells>,
    bottom_row: Cells,
    /// The cells from which three fit upward, and those from which three fit to the right.
    run_starts: (Cells, Cells),
    /// For each cell: it and the cells above it, and the top one of those.
    stacks: Vec<(Cells, Cells)>,
}

/// The cells of `line` move `down` bits down, and those that fall out move `up` bits up.
struct Rotation {
    line: Cells,
    down: u32,
    up: u32,
}

/// The cells that are numbered below `count`, which is 128 at most.
fn first_cells(count: u32) -> Cells {
    Cells::MAX.checked_shr(Cells::BITS - count).unwrap_or(0)
}

impl Board {
    fn new(rows: u32, columns: u32) -> Board {
        let bottom_row = (0..columns).map(|column| 1 << (column * rows)).sum();
        let upward = bottom_row * first_cells(rows.saturating_sub(2));
        let run_starts = (upward, first_cells(rows * columns.saturating_sub(2)));
        let mut stacks = Vec::with_capacity((rows * columns) as usize);
        for column in 0..columns {
            let (mut stack, top) =
                (first_cells(rows) << (column * rows), 1 << ((column + 1) * rows - 1));
            for _ in 0..rows {
                stacks.push((stack, top));
                stack &= stack - 1;
            }
        }
        Board { rows, columns, planes: Vec::new(), bottom_row, run_starts, stacks }
    }

    /// Puts `shell` into `cell`, which must be empty.
    fn put(&mut self, cell: Cells, mut shell: u32) {
        while shell != 0 {
            let plane = shell.trailing_zeros() as usize;
            match self.planes.get_mut(plane) {
                Some(plane) => (*plane, shell) = (*plane | cell, shell & (shell - 1)),
                None => self.planes.push(0),
            }
        }
    }

    fn rotate(&mut self, Rotation { line, down, up }: Rotation) {
        for plane in &mut self.planes {
            let shells = *plane & line;
            *plane ^= shells ^ (shells >> down | shells << up) & line;
        }
    }

    /// The cells in runs of three or more.
    fn runs(&self) -> Cells {
        let right = self.rows % 64; // It is less anyway. Saying so makes the shifts cheaper.
        let (mut unlike_above, mut unlike_right) = (0, 0);
        for plane in &self.planes {
            unlike_above |= plane ^ plane >> 1;
            unlike_right |= plane ^ plane >> right;
        }
        let upright = self.run_starts.0 & !(unlike_above | unlike_above >> 1);
        let level = self.run_starts.1 & !(unlike_right | unlike_right >> right);
        if upright | level == 0 {
            return 0;
        }
        upright | upright << 1 | upright << 2 | level | (level | level << right) << right
    }

    /// Closes the first gap of `cleared`, and returns where the other gaps are then.
    fn refill_first(&mut self, cleared: Cells, spare: u32) -> Cells {
        let (stack, top) = self.stacks[cleared.trailing_zeros() as usize];
        let fall = |cells: Cells| cells & !stack | cells >> 1 & (stack ^ top);
        self.planes.iter_mut().for_each(|plane| *plane = fall(*plane));
        self.put(top, spare);
        fall(cleared)
    }
}

fn read_board(input: &mut Input) -> Result<Board, String> {
    let rows = input.number("the number of rows", 1, MAX_SIDE)?;
    let columns = input.number("the number of columns", 1, MAX_SIDE.min(128 / rows))?;
    let mut board = Board::new(rows as u32, columns as u32);
    for row in (0..rows).rev() {
        for column in 0..columns {
            board.put(1 << (column * rows + row), input.number("a shell", 1, MAX_VALUE)? as u32);
        }
    }
    Ok(board)
}

fn read_moves(input: &mut Input, board: &Board) -> Result<Vec<Rotation>, String> {
    let Board { rows, columns, bottom_row, .. } = *board;
    let count = input.number("the number of moves", 0, 1_000_000)?;
    let mut moves = Vec::with_capacity(count as usize);
    for _ in 0..count {
        // A whole turn is a shift of 0 both ways.
        moves.push(if input.number("a kind of move", 1, 2)? == 1 {
            let line = bottom_row << (rows - input.number("a row", 1, rows as i64)? as u32);
            let left = input.number("a shift", 0, MAX_VALUE)? as u32 % columns;
            Rotation { line, down: left * rows, up: (columns - left) % columns * rows }
        } else {
            let column = input.number("a column", 1, columns as i64)? as u32 - 1;
            let up = input.number("a shift", 0, MAX_VALUE)? as u32 % rows;
            Rotation {
                line: board.stacks[(column * rows) as usize].0,
                down: (rows - up) % rows,
                up,
            }
        });
    }
    Ok(moves)
}

// The input reader. Each piece of it is the same in every solution that has that piece.

/// Lets `solve` answer standard input. Prints the answers, then the fault if there was one.
fn run(solve: impl FnOnce(&mut Input, &mut String) -> Result<(), String>) {
    use std::io::{self, Read, Write};
    const CAP: usize = 64 << 20;
    let (mut text, mut out) = (Vec::new(), String::new());
    let read = io::stdin().take(CAP as u64).read_to_end(&mut text);
    // A byte-order mark, a full-width space and a no-break space become plain spaces.
    for at in 0..if text.is_ascii() { 0 } else { text.len() } {
        match text[at..] {
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => text[at..at + 3].fill(b' '),
            [0xC2, 0xA0, ..] | [0xA0, ..] => text[at] = b' ',
            _ => {}
        }
    }
    text.extend(PADDING);
    let mut input = Input { text: &text, at: 0 };
    let mut fault = match read {
        Err(error) => Some(format!("cannot read: {error}")),
        Ok(CAP) => Some(Input { at: CAP, ..input }.fault("under 64 MB of input", "more")),
        Ok(_) => solve(&mut input, &mut out).err(),
    };
    if fault.is_none() && input.more() {
        fault = Some(input.expected("the end of the input"));
    }
    let written = io::stdout().write_all(out.as_bytes());
    let unwritten = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
    if let Some(fault) = fault.or(unwritten.map(|error| format!("cannot write: {error}"))) {
        let _ = writeln!(io::stderr(), "{fault}");
        std::process::exit(2);
    }
}

/// Follows the text, so that no scan needs to look out for its end.
const PADDING: &[u8; 16] = b" ###############";

/// From tab to space, which takes in the line ends and Ctrl-Z.
fn is_blank(byte: u8) -> bool {
    (b'\t'..=b' ').contains(&byte)
}

#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a [u8],
    at: usize,
}

impl Input<'_> {
    /// Skips blanks, and tells whether anything follows.
    fn more(&mut self) -> bool {
        while is_blank(self.text[self.at]) {
            self.at += 1;
        }
        self.at + PADDING.len() < self.text.len()
    }

    #[inline(always)]
    fn number(&mut self, what: &str, min: i64, max: i64) -> Result<i64, String> {
        self.more();
        let negative = min < 0 && self.text[self.at] == b'-';
        let start = self.at + negative as usize;
        let mut size = 0;
        // A window of fixed length needs one bounds check, and the loop unrolls.
        for (digits, &byte) in self.text[start..start + 12].iter().enumerate() {
            let value = if negative { -size } else { size };
            match byte as i64 - 48 {
                digit @ 0..=9 => size = 10 * size + digit,
                _ if digits == 0 || !is_blank(byte) || value < min || value > max => break,
                _ => {
                    self.at = start + digits + (byte == b' ') as usize;
                    return Ok(value);
                }
            }
        }
        Err(self.expected(&[what, &format!(" from {} to {}", { min }, { max })].concat()))
    }

    /// The fault of finding the next word where `what` should be.
    #[cold]
    fn expected(mut self, what: &str) -> String {
        let ended = !self.more();
        let word = self.text[self.at..].iter().copied().take_while(|&byte| !is_blank(byte));
        let found = match self.text {
            _ if ended => "the end of the input".into(),
            [0xFE..=0xFF, 0xFE..=0xFF, ..] | [1..=255, 0, ..] | [0, 1..=255, ..] => {
                "UTF-16 text (save it as UTF-8)".into()
            }
            _ => format!("{:?}", String::from_utf8_lossy(&word.take(60).collect::<Vec<_>>())),
        };
        self.fault(what, &found)
    }

    fn fault(self, expected: &str, found: &str) -> String {
        let newline = if self.text.contains(&b'\n') { b'\n' } else { b'\r' };
        let line = self.text[..self.at].split(|&byte| byte == newline).count();
        format!("line {line}: expected {expected}, found {found}")
    }
}
