//! # Super Snake (ZOJ 3053)
//!
//! A record tells in which seconds a snake lay on each square. Lay the squares out on a grid.
//!
//! The first squares that the tail leaves, and then all that the head enters, are the whole walk.
//! So we know which squares are neighbours, and search for a layout of that graph as one solves a
//! sudoku. Each square has a set of the places that it may still take, and rules shrink the sets:
//!
//! 1. A square must be beside some place of each of its neighbours.
//! 2. When a square has one place left, no other may take it.
//! 3. When two squares have the same two places left, no third may take either.
//!
//! When the rules are stuck, we guess a place, and strike it out if it leads to a dead end.
//! Take the loop A B C D E F, with A, B and C in a row. A small letter is a place still open:
//!
//! ```text
//!    f  e  d         F  E  D      Guess that D is above C. Then only one place of E is beside
//!    A  B  C   -->   A  B  C      it, and only one place of F is beside that. So one guess
//!    f  e  d         .  .  .      has placed three squares.
//! ```
//!
//! Loose ends fit almost anywhere, so guesses about them only make us meet the same dead end again
//! and again. We count the *trouble* that each square has caused, and guess about the one with the
//! most trouble per place. If that goes on for long, we start again from the worst of them.
//!
//! Exponential in N at worst, but about 200 guesses for the hardest known case of 20 squares.
//! Caps: 50 squares, 1,000,000 seconds, 200,000 guesses for a case, 64 MB in a line.

use std::fmt::{self, Write};

const MAX_SQUARES: usize = 50;
const MAX_GUESSES: u32 = 200_000;
/// The guesses before we first start again.
const FIRST_BUDGET: u32 = 100;
/// The walk starts here, and no square is as far as 50 from it.
const CENTRE: [i64; 2] = [50, 50];

pub fn main() {
    run(|input, out| {
        let mut case = 0;
        while input.has_more() {
            let line = input.line;
            let record = read_record(input)?;
            let layout = lay_out(&record).map_err(|failure| match failure {
                Failure::GaveUp => format!("line {line}: {failure}"),
                _ => format!("line {line}: expected the record of a snake, found {failure}"),
            })?;
            case += 1;
            let _ = writeln!(out, "Case {case}:");
            for [x, y] in layout {
                let _ = writeln!(out, "{x} {y}");
            }
        }
        Ok(())
    });
}

/// Why a record got no layout.
pub enum Failure {
    BadMove,
    OddLoop,
    NoLayout,
    GaveUp,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Failure::BadMove => "a move that is not one step of head and tail",
            Failure::OddLoop => "a loop of odd length",
            Failure::NoLayout => "squares that fit on no grid",
            Failure::GaveUp => {
                "our search gave up after 200,000 guesses, though this record may be right"
            }
        })
    }
}

/// The `x y` of each square. `record` has the squares under the snake in each second.
pub fn lay_out(record: &[Squares]) -> Result<Vec<[i64; 2]>, Failure> {
    let graph = Graph::of(walk_of(record)?)?;
    // The statement's 20 squares need only 2 words for a set of places: see `Places`.
    if graph.squares <= 20 {
        Search::<2>::new(&graph).run()
    } else {
        Search::<11>::new(&graph).run()
    }
}

/// The squares from the first tail to the last head.
fn walk_of(record: &[Squares]) -> Result<Vec<usize>, Failure> {
    let tails = record.windows(2).map(|two| two[0].without(two[1]));
    let heads = record.windows(2).map(|two| two[1].without(two[0]));
    let walk: Vec<Squares> = tails.clone().take(record[0].count()).chain(heads).collect();
    let tail_follows = tails.zip(&walk).all(|(tail, &next)| tail == next);
    if !tail_follows || !walk.iter().all(|squares| squares.is_single()) {
        return Err(Failure::BadMove);
    }
    Ok(walk.into_iter().map(Squares::lowest).collect())
}

struct Graph {
    walk: Vec<usize>,
    squares: usize,
    neighbours: [Squares; MAX_SQUARES],
    /// The other squares of a square's colour on a chessboard. Only they could take its place.
    rivals: [Squares; MAX_SQUARES],
}

impl Graph {
    fn of(walk: Vec<usize>) -> Result<Graph, Failure> {
        let mut neighbours = [Squares::NONE; MAX_SQUARES];
        for step in walk.windows(2) {
            neighbours[step[0]].add(step[1]);
            neighbours[step[1]].add(step[0]);
        }
        // Each step changes the colour.
        let mut colours = [Squares::NONE; 2];
        for (steps, &square) in walk.iter().enumerate() {
            colours[steps % 2].add(square);
        }
        if colours[0].and(colours[1]) != Squares::NONE {
            return Err(Failure::OddLoop);
        }
        let mut rivals = [Squares::NONE; MAX_SQUARES];
        for colour in colours {
            for square in colour {
                rivals[square] = colour.without(Squares::only(square));
            }
        }
        let squares = colours[0].count() + colours[1].count();
        Ok(Graph { walk, squares, neighbours, rivals })
    }
}

/// What each square may still take.
#[derive(Clone)]
struct Options<const WORDS: usize> {
    places: [Places<WORDS>; MAX_SQUARES],
    /// The squares from which the rules have yet to be followed.
    changed: Squares,
    /// The squares that are not known to be down to one place.
    open: Squares,
}

impl<const WORDS: usize> Options<WORDS> {
    fn narrow(&mut self, square: usize, allowed: Places<WORDS>) {
        let left = self.places[square].and(allowed);
        if left != self.places[square] {
            self.changed.add(square);
        }
        self.places[square] = left;
    }
}

/// Why a branch of the search ends without a layout.
enum Stop {
    DeadEnd,
    OutOfGuesses,
}

struct Search<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// Grows whenever a square is left without a place, and outlives a new start.
    trouble: [u32; MAX_SQUARES],
    guesses: u32,
    /// When `guesses` gets here, we start again.
    limit: u32,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn new(graph: &'a Graph) -> Self {
        // Before any dead end, expect the most trouble from the squares with the most neighbours.
        let trouble = graph.neighbours.map(|neighbours| 3 * neighbours.len().pow(2));
        Search { graph, trouble, guesses: 0, limit: 0 }
    }

    /// Each start gets a larger budget than the last, so one of them can search to the end.
    fn run(mut self) -> Result<Vec<[i64; 2]>, Failure> {
        while self.guesses < MAX_GUESSES {
            self.limit = MAX_GUESSES.min(self.guesses + FIRST_BUDGET + self.guesses / 2);
            match self.search(&mut self.start()) {
                Ok(layout) => return Ok(layout),
                Err(Stop::DeadEnd) => return Err(Failure::NoLayout),
                Err(Stop::OutOfGuesses) => {}
            }
        }
        Err(Failure::GaveUp)
    }

    /// Any layout can be moved, turned and mirrored so that the most troublesome square is at 0,
    /// one of its neighbours is east of it, and another is not south of it.
    fn start(&self) -> Options<WORDS> {
        let all = Squares::first(self.graph.squares);
        let mut options =
            Options { places: [Places::ALL; MAX_SQUARES], changed: Squares::NONE, open: all };
        let worst_of = |squares: Squares| squares.max_by_key(|&square| self.trouble[square]);
        let first = worst_of(all).expect("a walk has squares");
        let neighbours = self.graph.neighbours[first];
        let second = worst_of(neighbours).expect("each square is in some step");
        options.narrow(first, Places::only(0));
        options.narrow(second, Places::only(Places::<WORDS>::EAST));
        if let Some(third) = worst_of(neighbours.without(Squares::only(second))) {
            options.narrow(third, Places::only(Places::<WORDS>::SOUTH).others());
        }
        options
    }

    /// A layout within `options`.
    fn search(&mut self, options: &mut Options<WORDS>) -> Result<Vec<[i64; 2]>, Stop> {
        loop {
            self.follow_rules(options)?;
            let square = match self.tightest(options) {
                Some(square) => square,
                None => return Ok(self.coordinates(options)),
            };
            if self.guesses == self.limit {
                return Err(Stop::OutOfGuesses);
            }
            self.guesses += 1;
            let guess = Places::only(options.places[square].lowest());
            let mut guessed = options.clone();
            guessed.narrow(square, guess);
            match self.search(&mut guessed) {
                Err(Stop::DeadEnd) => options.narrow(square, guess.others()),
                result => return result,
            }
        }
    }

    /// Applies the three rules until nothing changes.
    fn follow_rules(&mut self, options: &mut Options<WORDS>) -> Result<(), Stop> {
        while options.changed != Squares::NONE {
            for square in options.changed {
                options.changed.remove(square);
                let places = options.places[square];
                self.narrow_all(options, self.graph.neighbours[square], places.beside())?;

                // A rival that is not open has struck its place out of this square's already.
                let rivals = self.graph.rivals[square].and(options.open);
                match places.len() {
                    1 => {
                        options.open.remove(square);
                        self.narrow_all(options, rivals, places.others())?;
                    }
                    2 => {
                        let mut sharers = rivals.filter(|&rival| options.places[rival] == places);
                        if let Some(partner) = sharers.next() {
                            let rest = rivals.without(Squares::only(partner));
                            self.narrow_all(options, rest, places.others())?;
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Keeps each of `squares` to the `allowed` places.
    fn narrow_all(
        &mut self,
        options: &mut Options<WORDS>,
        squares: Squares,
        allowed: Places<WORDS>,
    ) -> Result<(), Stop> {
        for square in squares {
            options.narrow(square, allowed);
            if options.places[square] == Places::NONE {
                self.trouble[square] += self.graph.neighbours[square].len();
                return Err(Stop::DeadEnd);
            }
        }
        Ok(())
    }

    /// Of the squares that still have a choice, that with the most trouble per place.
    fn tightest(&self, options: &Options<WORDS>) -> Option<usize> {
        let (mut best, mut best_score) = (None, 0.0);
        for square in options.open {
            let score = self.trouble[square] as f32 / options.places[square].len() as f32;
            if score > best_score {
                best = Some(square);
                best_score = score;
            }
        }
        best
    }

    /// Follows the walk, to turn the number of each square's one place back into x and y.
    fn coordinates(&self, options: &Options<WORDS>) -> Vec<[i64; 2]> {
        let mut layout = vec![CENTRE; self.graph.squares];
        for step in self.graph.walk.windows(2) {
            let (from, to) = (step[0], step[1]);
            let [x, y] = layout[from];
            let [dx, dy] = options.places[from].step_to(options.places[to]);
            layout[to] = [x + dx, y + dy];
        }
        layout
    }
}

/// A set of places, with a bit for each.
///
/// The 39 by 39 places that 20 squares might reach would take 24 words, but 2 are enough. We give
/// (x, y) the number 5x + 6y, and count modulo 128, as on a ring:
///
/// ```text
///      1    6   11   16
///    123    0    5   10       A step east adds 5, and a step north adds 6.
///    117  122  127    4
/// ```
///
/// Many places share a number. But two of one colour that do, like (12, 0) and (0, 10), are at
/// least 22 steps apart. So a loop of up to 20 steps closes on the ring only if it does on the
/// grid, and two rivals have one number only if they have one place.
///
/// For 50 squares, 13x + 14y on a ring of 11 words keeps them 52 steps apart.
#[derive(Clone, Copy, PartialEq)]
struct Places<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Places<WORDS> {
    const NONE: Self = Places([0; WORDS]);
    const ALL: Self = Places([!0; WORDS]);

    const RING: usize = 64 * WORDS;
    const EAST: usize = if WORDS == 2 { 5 } else { 13 };
    const NORTH: usize = Self::EAST + 1;
    const WEST: usize = Self::RING - Self::EAST;
    const SOUTH: usize = Self::RING - Self::NORTH;

    fn only(place: usize) -> Self {
        Places(std::array::from_fn(|word| u64::from(word == place / 64) << (place % 64)))
    }

    fn and(self, other: Self) -> Self {
        Places(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn others(self) -> Self {
        Places(self.0.map(|bits| !bits))
    }

    fn len(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    fn lowest(self) -> usize {
        let word = self.0.iter().take_while(|&&bits| bits == 0).count();
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// All places one step from these. A step is a shift, and what leaves a word enters the next.
    fn beside(self) -> Self {
        Places(std::array::from_fn(|word| {
            let bits = self.0[word];
            let below = self.0[(word + WORDS - 1) % WORDS];
            let above = self.0[(word + 1) % WORDS];
            let forward = |way: usize| bits << way | below >> (64 - way);
            let back = |way: usize| bits >> way | above << (64 - way);
            forward(Self::EAST) | forward(Self::NORTH) | back(Self::EAST) | back(Self::NORTH)
        }))
    }

    /// The change of x and y from one single place to another beside it.
    fn step_to(self, other: Self) -> [i64; 2] {
        let way = (other.lowest() + Self::RING - self.lowest()) % Self::RING;
        let goes = |named: usize| i64::from(way == named);
        [goes(Self::EAST) - goes(Self::WEST), goes(Self::NORTH) - goes(Self::SOUTH)]
    }
}

/// A set of squares, with a bit for each.
#[derive(Clone, Copy, PartialEq)]
pub struct Squares(pub u64);

impl Squares {
    const NONE: Squares = Squares(0);

    fn only(square: usize) -> Squares {
        Squares(1 << square)
    }

    fn first(count: usize) -> Squares {
        Squares((1 << count) - 1)
    }

    fn and(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }

    fn without(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }

    fn add(&mut self, square: usize) {
        self.0 |= 1 << square;
    }

    fn remove(&mut self, square: usize) {
        self.0 &= !(1 << square);
    }

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }
}

impl Iterator for Squares {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let lowest = (*self != Squares::NONE).then(|| self.lowest())?;
        self.0 &= self.0 - 1; // Drops it.
        Some(lowest)
    }
}

fn read_record(input: &mut Input) -> Result<Vec<Squares>, String> {
    let squares = input.number("the number of squares", 2, MAX_SQUARES as i64)?;
    let seconds = input.number("the number of seconds", 2, 1_000_000)? as usize;
    let mut record = vec![Squares::NONE; seconds];
    for square in 0..squares {
        let row = input.word(seconds, |row| {
            for (under, letter) in record.iter_mut().zip(row) {
                under.0 |= u64::from(b"Yy".contains(letter)) << square;
            }
            let count = |letter| row.iter().filter(|it| it.eq_ignore_ascii_case(letter)).count();
            let (yes, no) = (count(&b'Y'), count(&b'N'));
            (yes > 0 && no > 0 && yes + no == seconds).then_some(())
        });
        row.ok_or_else(|| input.expected(&format!("{seconds} letters, both Y and N")))?;
    }
    Ok(record)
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
