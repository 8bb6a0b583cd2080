//! # Playing Poker (ZOJ 3051)
//!
//! You know the whole deck. Each round deals five cards, lets you replace any, and multiplies the
//! rate by what the hand pays. Find the most medals that you can end with.
//!
//! All that a round leaves behind is how many cards are gone, so a way to get there matters only
//! if its rate is the best so far. Search depth first, trying the best-paying hand first. Each
//! round at least doubles the rate, so a long deck soon reaches the cap, which ends the search.
//!
//! A card is a `u64` with a 1 in its rank's counter and a 1 in its suit's, so a hand is the sum of
//! its cards, and a few masks tell what it pays, with no sorting.
//!
//! ```text
//!  C   D   S   H  |  A    K    Q   ...   3    2        Three bits to a suit,
//! 000 011 000 010 | 0010 0000 0011 ... 0000 0000       four to a rank: a full house.
//! ```
//!
//! O(n) time and memory for n cards: the search is 14 rounds deep at most, and a rate can rise only
//! so often. Caps: 5 to 1,000,000 cards, 64 MB in a line.

use std::cmp::Reverse;

const MEDALS: u32 = 16;
const MAX_BET: u32 = 10;
const MAX_RATE: u32 = 9999;
const HAND: usize = 5;

pub fn main() {
    run(|input, out| {
        let mut deck = Vec::new();
        while input.has_more() {
            deck.clear();
            for _ in 0..input.number("the number of cards", HAND as i64, 1_000_000)? {
                let card = input.word(2, parse_card);
                deck.push(card.ok_or_else(|| input.expected("a card such as HA or S2"))?);
            }
            let mut game = Game { deck: &deck, rate_after: vec![0; deck.len() + 1], best: 0 };
            game.play_round(0, 1);
            let medals = match game.best {
                0 => MEDALS - 1, // The round must be played, so lose the smallest bet.
                rate => MEDALS - MAX_BET + MAX_BET * rate,
            };
            *out += &format!("{medals}\n");
        }
        Ok(())
    });
}

/// A card, or a sum of up to five.
type Cards = u64;
const SUITS_AT: u32 = 4 * 13;
/// The lowest bit of each counter.
const EACH_RANK: Cards = 0x1_1111_1111_1111;
const EACH_SUIT: Cards = 0b001_001_001_001 << SUITS_AT;

struct Game<'a> {
    deck: &'a [Cards],
    /// The best rate so far, for each number of cards that are gone.
    rate_after: Vec<u32>,
    /// The best rate after one round or more, or 0 if none has paid.
    best: u32,
}

impl Game<'_> {
    /// Tries every way to play on from `rate`, with `gone` cards dealt.
    fn play_round(&mut self, gone: usize, rate: u32) {
        if gone + HAND > self.deck.len() {
            return;
        }
        let (dealt, rest) = self.deck[gone..].split_at(HAND);
        let pays = best_pay_by_discards(dealt, rest);
        let mut choices = [0, 1, 2, 3, 4, 5];
        choices.sort_by_key(|&discards| Reverse(pays[discards]));
        for discards in choices {
            if pays[discards] == 0 {
                return; // Nor does any later choice pay.
            }
            let gone = gone + HAND + discards;
            let rate = MAX_RATE.min(rate * pays[discards]);
            self.best = self.best.max(rate);
            if self.best == MAX_RATE {
                return;
            }
            if rate > self.rate_after[gone] {
                self.rate_after[gone] = rate;
                self.play_round(gone, rate);
            }
        }
    }
}

/// The most that the hand can pay after replacing 0, 1, ... 5 of its cards by the first of `rest`.
/// It is 0 where `rest` has too few.
fn best_pay_by_discards(dealt: &[Cards], rest: &[Cards]) -> [u32; HAND + 1] {
    // The sum of the first so many of `rest`.
    let mut drawn = [0; HAND + 1];
    // For each subset of `dealt` that can be kept: its sum, and how many cards it leaves out.
    let mut kept = [0; 1 << HAND];
    let mut left_out = [HAND; 1 << HAND];
    for card in 0..HAND {
        drawn[card + 1] = drawn[card] + rest.get(card).unwrap_or(&0);
        for subset in 0..(1 << card) {
            let with_card = subset + (1 << card);
            kept[with_card] = kept[subset] + dealt[card];
            left_out[with_card] = left_out[subset] - 1;
        }
    }
    let mut best = [0; HAND + 1];
    for (cards, &discards) in kept.iter().zip(&left_out) {
        if discards <= rest.len() {
            best[discards] = best[discards].max(pay(cards + drawn[discards]));
        }
    }
    best
}

/// The most that `hand` qualifies for. Repeated cards can make a flush that is also a pair.
fn pay(hand: Cards) -> u32 {
    const TWO_TO_SIX: Cards = 0x11111;
    const TEN_TO_ACE: Cards = TWO_TO_SIX << (4 * 8);
    // The ranks by the three bits of their counts.
    let odd = hand & EACH_RANK;
    let two_or_three = (hand >> 1) & EACH_RANK;
    let four_or_five = (hand >> 2) & EACH_RANK;

    let three = two_or_three & odd != 0;
    // Some rank is left after dropping the lowest.
    let two_sets = two_or_three & two_or_three.wrapping_sub(1) != 0;
    // Slide the lowest rank down to the 2. Five cards always have a rank with an odd count.
    let straight = odd >> odd.trailing_zeros() == TWO_TO_SIX;
    // Five is 0b101, the only count of a suit with both its lowest and its highest bit.
    let flush = hand & (hand >> 2) & EACH_SUIT != 0;
    // In rising order, so the last that it qualifies for is the most.
    let payments = [
        (2, two_or_three != 0),
        (3, two_sets),
        (4, three),
        (8, straight),
        (10, flush),
        (15, three && two_sets),
        (50, four_or_five != 0),
        (100, straight && flush),
        (500, odd == TEN_TO_ACE && flush),
    ];
    payments.iter().fold(0, |most, &(payment, qualifies)| if qualifies { payment } else { most })
}

/// The card that a suit's letter and a rank's stand for.
fn parse_card(word: &[u8]) -> Option<Cards> {
    static SUITS: [Cards; 256] = counters(b"HSDC", SUITS_AT, 3);
    static RANKS: [Cards; 256] = counters(b"23456789TJQKA", 0, 4);
    let suit = SUITS[word[0] as usize];
    let rank = RANKS[word[1] as usize];
    (suit != 0 && rank != 0).then_some(suit | rank)
}

/// For each of `letters`, in either case, a 1 in its own counter of `width` bits.
const fn counters(letters: &[u8], lowest_bit: u32, width: u32) -> [Cards; 256] {
    let mut table = [0; 256];
    let mut at = 0;
    while at < letters.len() {
        let one = 1 << (lowest_bit + width * at as u32);
        table[letters[at] as usize] = one;
        table[letters[at].to_ascii_lowercase() as usize] = one;
        at += 1;
    }
    table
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
