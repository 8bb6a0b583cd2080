//! # Super Snake (ZOJ 3053)
//!
//! A record tells in which seconds a snake lay on each square. Lay the squares out on a grid.
//!
//! The first squares that the tail leaves, and then all that the head enters, are the snake's
//! whole walk. So we know which squares are neighbours, and search for a layout of that graph.
//!
//! Loose ends fit almost anywhere and short loops hardly anywhere, so the next square is always
//! one that begins the shortest open loop. Four things cut the search:
//! - A square is no farther from a placed one than the path between them is long.
//! - No square may take a cell that a *fork* (three or four neighbours) still needs.
//! - A dead end tells which squares are to blame, and the search jumps back to the last of them.
//! - The first step goes east and the first turn north. All else is a mirror image.
//!
//! Exponential in N at worst. Caps: 50 squares, 1,000,000 seconds, 20,000,000 steps of search for
//! a case (20 squares need a few thousand), 64 MB of input.

const MAX_SQUARES: i64 = 50;
const MAX_SEARCH: u32 = 20_000_000;

/// A bit for each square.
type Squares = u64;

pub fn main() {
    run(|input, out| {
        let (mut grid, mut case) = ([0; CELLS], 0);
        while input.more() {
            let start = *input;
            let no_snake = |why| start.fault("the record of a snake", why);
            let (count, record) = read_record(input)?;
            let graph = Graph::of_record(count, &record).map_err(no_snake)?;
            let cells = lay_out(&graph, &mut grid).map_err(no_snake)?;
            case += 1;
            *out += &format!("Case {case}:\n");
            for &cell in &cells[..count] {
                for (value, end) in [((cell % SIDE) as u8, ' '), ((cell / SIDE) as u8, '\n')] {
                    if value >= 10 {
                        out.push((b'0' + value / 10) as char);
                    }
                    out.push((b'0' + value % 10) as char);
                    out.push(end);
                }
            }
        }
        Ok(())
    });
}

fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize % 64
}

fn each(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = lowest(set);
        set &= set.checked_sub(1)?;
        Some(member)
    })
}

pub struct Graph {
    count: usize,
    neighbours: [Squares; 64],
    forks: Squares,
}

impl Graph {
    pub fn of_record(count: usize, record: &[Squares]) -> Result<Graph, &'static str> {
        let moves = || record.windows(2).map(|two| (two[0] & !two[1], two[1] & !two[0]));
        let first_tails = moves().take(record[0].count_ones() as usize).map(|(tail, _)| tail);
        let walk: Vec<_> = first_tails.chain(moves().map(|(_, head)| head)).collect();
        let is_one = |set: &Squares| *set != 0 && set & (set - 1) == 0;
        if !walk.iter().all(is_one) || moves().zip(&walk).any(|((tail, _), &next)| tail != next) {
            return Err("a move that is not one step of head and tail");
        }
        let (mut neighbours, mut colours) = ([0; 64], [0, 0]);
        for (time, step) in walk.windows(2).enumerate() {
            neighbours[lowest(step[0])] |= step[1];
            neighbours[lowest(step[1])] |= step[0];
            colours[time % 2] |= step[0];
            colours[1 - time % 2] |= step[1];
        }
        if colours[0] & colours[1] != 0 {
            return Err("a loop of odd length");
        }
        let forks = (0..count).map(|at| ((neighbours[at].count_ones() > 2) as u64) << at).sum();
        Ok(Graph { count, neighbours, forks })
    }

    fn beside(&self, set: Squares) -> Squares {
        each(set).fold(0, |all, square| all | self.neighbours[square])
    }

    /// Spreads from `placed` until two paths meet: that loop's length, and its first square.
    fn shortest_loop(&self, placed: Squares) -> Option<(usize, usize)> {
        let (mut first, mut seen, mut front, mut length) = ([0; 64], placed, placed, 0);
        while front != 0 {
            let mut next = 0;
            for from in each(front) {
                for to in each(self.neighbours[from] & !seen) {
                    first[to] = if length == 0 { to as u8 } else { first[from] };
                    if next >> to & 1 == 1 {
                        return Some((length, first[to] as usize));
                    }
                    next |= 1 << to;
                }
            }
            if let Some(to) = each(next).find(|&to| self.neighbours[to] & next != 0) {
                return Some((length + 1, first[to] as usize));
            }
            (seen, front, length) = (seen | next, next, length + 2);
        }
        None
    }

    /// The steps of the search, and the limits that they refer to.
    fn plan(&self) -> (Vec<Step>, Vec<Limit>) {
        let (mut steps, mut limits) = (Vec::with_capacity(self.count), Vec::with_capacity(64));
        let mut square = each(self.forks).min_by_key(|at| self.shortest_loop(1 << at)).unwrap_or(0);
        let mut placed = 1 << square;
        for _ in 1..self.count {
            let onward = self.neighbours[square] & !placed;
            square = if onward != 0 && self.forks >> square & 1 == 0 {
                lowest(onward)
            } else {
                let loose_end = || lowest(self.beside(placed) & !placed);
                self.shortest_loop(placed).map_or_else(loose_end, |(_, first)| first)
            };
            let (anchor, start) = (lowest(self.neighbours[square] & placed), limits.len());
            let (mut seen, mut front, mut distance) = (1 << square | 1 << anchor, 1 << square, 1);
            while let next @ 1.. = self.beside(front) & !seen {
                limits.extend(each(next & placed).map(|other| (other, distance)));
                (seen, front, distance) = (seen | next, next & !placed, distance + 1);
            }
            steps.push((square, anchor, start..limits.len()));
            placed |= 1 << square;
        }
        (steps, limits)
    }
}

/// A square, a placed neighbour of it (its anchor), and where its limits are.
type Step = (usize, usize, std::ops::Range<usize>);
/// A placed square, and the greatest distance from it.
type Limit = (usize, i32);

/// The square in each cell, `y * SIDE + x`. It is empty between searches.
type Grid = [Squares; CELLS];
const SIDE: usize = 128;
pub const CELLS: usize = SIDE * SIDE;
const MIDDLE: usize = 50 * SIDE + 50;
/// East, north, west and south. A set of ways has a bit for each.
const WAYS: [usize; 4] = [1, SIDE, CELLS - 1, CELLS - SIDE];
const EAST: u64 = 0b0001;
const NOT_SOUTH: u64 = 0b0111;

fn ways(open: [bool; 4]) -> u64 {
    open.iter().rev().fold(0, |ways, &open| 2 * ways + open as u64)
}

pub fn lay_out(graph: &Graph, grid: &mut Grid) -> Result<[usize; 64], &'static str> {
    let (steps, limits) = graph.plan();
    grid[MIDDLE] = 1 << steps[0].1;
    let mut search = Search { graph, limits, grid, cells: [MIDDLE; 64], budget: MAX_SEARCH };
    let placed = search.place(&steps, EAST);
    search.grid[MIDDLE] = 0;
    match (placed, search.budget) {
        (Ok(()), _) => Ok(search.cells),
        (_, 0) => Err("no layout within the cap on the search"),
        _ => Err("squares that fit on no grid"),
    }
}

struct Search<'a> {
    graph: &'a Graph,
    limits: Vec<Limit>,
    grid: &'a mut Grid,
    cells: [usize; 64],
    budget: u32,
}

impl Search<'_> {
    /// Takes `steps`, the first in one of the `allowed` ways, or returns the squares to blame.
    fn place(&mut self, steps: &[Step], allowed: u64) -> Result<(), Squares> {
        let (square, anchor, limits) = match steps.first() {
            Some(step) => step.clone(),
            None => return Ok(()),
        };
        self.budget = self.budget.checked_sub(1).ok_or(0u64)?; // With none to blame, all unwinds.
        let from = self.cells[anchor];
        let (mut blame, mut open) = self.around(from);
        for &(other, most) in &self.limits[limits] {
            // The anchor met its own limits, so it is one step too far at worst.
            let to = self.cells[other];
            let dx = (to % SIDE) as i32 - (from % SIDE) as i32;
            let dy = (to / SIDE) as i32 - (from / SIDE) as i32;
            if dx.abs() + dy.abs() > most {
                open &= ways([dx > 0, dy > 0, dx < 0, dy < 0]);
                blame |= 1 << other;
            }
        }
        for way in each(open & allowed) {
            let cell = (from + WAYS[way]) % CELLS;
            (self.cells[square], self.grid[cell]) = (cell, 1 << square);
            let next = if allowed <= NOT_SOUTH && way == 0 { NOT_SOUTH } else { !0 };
            let rest = self.has_room(square).and_then(|()| self.place(&steps[1..], next));
            self.grid[cell] = 0;
            match rest {
                Err(others) if others >> square & 1 == 1 => blame |= others ^ 1 << square,
                _ => return rest,
            }
        }
        Err(blame)
    }

    /// The squares in and around `cell`, and the ways that are free.
    fn around(&self, cell: usize) -> (Squares, u64) {
        let at = |way: usize| self.grid[(cell + WAYS[way]) % CELLS];
        let free = ways([at(0) == 0, at(1) == 0, at(2) == 0, at(3) == 0]);
        (self.grid[cell % CELLS] | at(0) | at(1) | at(2) | at(3), free)
    }

    /// Whether the forks at and around `square` still have a cell for each neighbour.
    fn has_room(&self, square: usize) -> Result<(), Squares> {
        let Graph { neighbours, forks, .. } = self.graph;
        for fork in each(self.around(self.cells[square]).0 & forks & !neighbours[square]) {
            let crowd = self.around(self.cells[fork]).0;
            if (crowd | neighbours[fork]).count_ones() > 5 {
                // Only strangers are to blame: a neighbour takes a cell wherever it goes.
                return Err(crowd & !neighbours[fork]);
            }
        }
        Ok(())
    }
}

/// The number of squares, and for each second the squares under the snake.
fn read_record(input: &mut Input) -> Result<(usize, Vec<Squares>), String> {
    let count = input.number("the number of squares", 2, MAX_SQUARES)? as usize;
    let mut record = vec![0; input.number("the number of seconds", 2, 1_000_000)? as usize];
    for square in 0..count {
        input.word("a row with both Y and N", record.len(), |row| {
            let mut letters = 0;
            for (under, letter) in record.iter_mut().zip(row) {
                match letter | 32 {
                    b'n' => letters |= 1,
                    b'y' => (letters, *under) = (letters | 2, *under | 1 << square),
                    _ => return None,
                }
            }
            (letters == 3).then_some(())
        })?;
    }
    Ok((count, record))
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

    /// Reads a word of `width` letters, which `parse` may refuse.
    #[inline(always)]
    fn word<T, F>(&mut self, what: &str, width: usize, parse: F) -> Result<T, String>
    where
        F: FnOnce(&[u8]) -> Option<T>,
    {
        self.more();
        let (here, end) = (*self, self.at + width);
        let word = self.text.get(self.at..end + 1).filter(|word| is_blank(word[width]));
        self.at = end + 1;
        let value = word.and_then(|word| parse(&word[..width]));
        value.ok_or_else(move || here.expected(&format!("{what} ({width} characters)")))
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
