//! # Playing Poker (ZOJ 3051)
//!
//! You know the whole deck. Each round deals five cards, lets you replace any, and multiplies the
//! rate by what the hand pays. Find the most medals that you can end with.
//!
//! All that a round leaves behind is how many cards are gone, so keep the best rate for each such
//! count and try the 32 ways to discard from there. A rate never falls, so the search stops as
//! soon as one reaches the cap, which a long deck does within a few rounds.
//!
//! A card is a `u64` with a 1 in its rank's counter and a 1 in its suit's, so a hand is the sum of
//! its cards, and a few masks tell what it pays, with no sorting.
//!
//! ```text
//!  C   D   S   H  |  A    K    Q   ...   3    2        Three bits to a suit,
//! 000 011 000 010 | 0010 0000 0011 ... 0000 0000       four to a rank: a full house.
//! ```
//!
//! O(n) time and memory for n cards. Caps: 5 to 1,000,000 cards, 64 MB of input.

const MEDALS: u32 = 16;
const MAX_BET: u32 = 10;
const MAX_RATE: u32 = 9999;
const HAND: usize = 5;

/// A card, or a sum of up to five.
type Cards = u64;
const SUITS_AT: u32 = 4 * 13;
const EACH_RANK: Cards = 0x1_1111_1111_1111;
const EACH_SUIT: Cards = 0o1111 << SUITS_AT;

pub fn main() {
    run(|input, out| {
        let mut deck = Vec::new();
        while input.more() {
            deck.clear();
            for _ in 0..input.number("the number of cards", HAND as i64, 1_000_000)? {
                deck.push(input.word("a card such as HA or S2", 2, parse_card)?);
            }
            let medals = match best_rate(&deck) {
                0 => MEDALS - 1, // The round must be played, so lose the smallest bet.
                rate => MEDALS - MAX_BET + MAX_BET * rate,
            };
            *out += &format!("{medals}\n");
        }
        Ok(())
    });
}

/// The best rate after one round or more, or 0 if the first cannot pay.
fn best_rate(deck: &[Cards]) -> u32 {
    let mut rate_after = vec![0; deck.len() + 1];
    rate_after[0] = 1;
    let mut best = 0;
    for (gone, dealt) in deck.windows(HAND).enumerate() {
        let rate = rate_after[gone];
        if rate == 0 {
            continue;
        }
        let pays = best_pay_by_discards(dealt, &deck[gone + HAND..]);
        // `zip` drops the discards that the deck has no cards for.
        for (after, pay) in rate_after[gone + HAND..].iter_mut().zip(pays) {
            *after = (*after).max(rate * pay);
            best = best.max(*after);
        }
        if best >= MAX_RATE {
            return MAX_RATE;
        }
    }
    best
}

/// The most that the hand can pay after replacing 0, 1, ... 5 of its cards.
fn best_pay_by_discards(dealt: &[Cards], rest: &[Cards]) -> [u32; HAND + 1] {
    let (mut drawn, mut kept) = ([0; HAND + 1], [0; 1 << HAND]);
    for card in 0..HAND {
        drawn[card + 1] = drawn[card] + rest.get(card).unwrap_or(&0);
        for subset in 0..1 << card {
            kept[subset | 1 << card] = kept[subset] + dealt[card];
        }
    }
    let mut best = [0; HAND + 1];
    for (subset, cards) in kept.iter().enumerate() {
        let discards = HAND - subset.count_ones() as usize;
        best[discards] = best[discards].max(pay(cards + drawn[discards]));
    }
    best
}

fn pay(hand: Cards) -> u32 {
    let flush = (hand & (hand >> 2) & EACH_SUIT) != 0; // A count of 0b101.
    let (odd, two_or_three) = (hand & EACH_RANK, hand >> 1 & EACH_RANK);
    if two_or_three != 0 {
        let two_sets = (two_or_three & (two_or_three - 1)) != 0;
        match ((two_or_three & odd) != 0, two_sets) {
            (true, true) => 15, // Full house.
            _ if flush => 10,
            (true, false) => 4,  // Three of a kind.
            (false, true) => 3,  // Two pairs.
            (false, false) => 2, // A pair.
        }
    } else if ((hand >> 2) & EACH_RANK) != 0 {
        50 // Four or five of a kind.
    } else {
        const STRAIGHT: Cards = 0x11111;
        const TEN_TO_ACE: Cards = STRAIGHT << (4 * 8);
        match (odd == (odd & odd.wrapping_neg()).wrapping_mul(STRAIGHT), flush) {
            (true, true) if odd == TEN_TO_ACE => 500,
            (true, true) => 100,
            (false, true) => 10,
            (true, false) => 8,
            (false, false) => 0,
        }
    }
}

fn parse_card(word: &[u8]) -> Option<Cards> {
    static SUITS: [Cards; 256] = counters(b"HSDC", SUITS_AT, 3);
    static RANKS: [Cards; 256] = counters(b"23456789TJQKA", 0, 4);
    let (suit, rank) = (SUITS[word[0] as usize], RANKS[word[1] as usize]);
    (suit != 0 && rank != 0).then_some(suit | rank)
}

/// For each of `letters`, in either case, a 1 in its own counter of `width` bits.
const fn counters(letters: &[u8], lowest: u32, width: u32) -> [Cards; 256] {
    let (mut table, mut at) = ([0; 256], 0);
    while at < letters.len() {
        let one = 1 << (lowest + width * at as u32);
        table[letters[at] as usize] = one;
        table[letters[at].to_ascii_lowercase() as usize] = one;
        at += 1;
    }
    table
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
