//! # Diablo II Items (ZOJ 3049)
//!
//! A magic item sells for more once a scroll has identified it, but you start with no money for
//! scrolls. Sell everything for as much as you can.
//!
//! First sell all that gains nothing from a scroll. Each other item pays for its own scroll and
//! more, so only the first scroll is hard to afford. Choose the items to sell unidentified that
//! raise the missing money at the least loss: a knapsack.
//!
//! Most items cannot be in the answer. Take items by least loss per coin until there is enough,
//! and call the last one's loss per coin the *going rate*. If coins could be bought in any amount
//! at that rate, the loss would be a lower bound. An item that costs more than the going rate adds
//! its excess to that bound, and is dropped if the sum does not beat the greedy choice. The few
//! that remain go through the table, whose inner loop the compiler turns into vector code.
//!
//! O(N · S) time at worst and O(N + S) memory. Caps: N and S up to 100,000, prices up to
//! 1,000,000,000, 64 MB of input.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_COUNT: i64 = 100_000;
const MAX_PRICE: i64 = 1_000_000_000;

pub fn main() {
    run(|input, out| {
        let mut items = Vec::new();
        while input.more() {
            let count = input.number("the number of items", 0, MAX_COUNT)?;
            if !input.more_on_line() {
                return Err(input.fault("N and S on one line", "one number"));
            }
            let scroll = input.number("the price of a scroll", 0, MAX_COUNT)?;
            end_line(input)?;
            let mut money = 0;
            items.clear();
            for _ in 0..count {
                let price = input.number("a price", 0, MAX_PRICE)?;
                let is_magic = input.more_on_line();
                let identified = if is_magic { input.number("a price", 0, MAX_PRICE)? } else { 0 };
                end_line(input)?;
                match identified - scroll - price {
                    loss if loss > 0 => items.push(Item { price, loss }),
                    _ => money += price,
                }
            }
            *out += &format!("{}\n", money + most_money(&mut items, scroll - money));
        }
        Ok(())
    });
}

#[inline(always)]
fn end_line(input: &mut Input) -> Result<(), String> {
    if input.more_on_line() { Err(input.expected("the end of the line")) } else { Ok(()) }
}

/// An item that is worth a scroll: its price without one, and what selling it so would lose.
#[derive(Clone, Copy)]
struct Item {
    price: i64,
    loss: i64,
}

/// What `items` bring when `missing` coins must be raised before the first scroll.
fn most_money(items: &mut Vec<Item>, missing: i64) -> i64 {
    let unidentified: i64 = items.iter().map(|item| item.price).sum();
    let identified = unidentified + items.iter().map(|item| item.loss).sum::<i64>();
    if missing <= 0 {
        identified
    } else if unidentified < missing {
        unidentified
    } else {
        items.iter_mut().for_each(|item| item.price = item.price.min(missing));
        let greedy = drop_hopeless(items, missing);
        identified - least_loss(items, missing as usize, greedy)
    }
}

/// Returns the loss of a greedy choice, and keeps only the items that could be in a better one.
fn drop_hopeless(items: &mut Vec<Item>, missing: i64) -> i64 {
    // Positive floats sort as their bits do. Any rate gives a true bound, so rounding is harmless.
    let loss_per_coin = |item: &Item| (item.loss as f64 / item.price as f64).to_bits();
    let mut by_rate: BinaryHeap<_> =
        items.iter().enumerate().map(|(at, item)| (Reverse(loss_per_coin(item)), at)).collect();
    let (mut left, mut greedy, mut going) = (missing, 0, items[0]);
    while let Some((_, at)) = by_rate.pop() {
        going = items[at];
        if going.price >= left {
            break;
        }
        (left, greedy) = (left - going.price, greedy + going.loss);
    }
    let finishers = by_rate.iter().map(|&(_, at)| items[at]).filter(|item| item.price >= left);
    greedy += finishers.fold(going.loss, |least, item| least.min(item.loss));

    // From here on losses are multiplied by `going.price`, which keeps them whole.
    let excess = |item: &Item| item.loss * going.price - going.loss * item.price;
    let bound = going.loss * missing + items.iter().map(|item| excess(item).min(0)).sum::<i64>();
    items.retain(|item| bound + excess(item).max(0) <= (greedy - 1) * going.price);
    greedy
}

/// The least loss, `known` at most, that raises `missing` coins or more.
fn least_loss(items: &[Item], missing: usize, known: i64) -> i64 {
    // Every x86-64 has a vector minimum for floats, but not for integers. These sums are exact.
    let mut to_raise = vec![known as f64; missing + 1];
    to_raise[0] = 0.0;
    let mut next = to_raise.clone();
    let lesser = |a: f64, b: f64| if a < b { a } else { b };
    for item in items {
        let (price, loss) = (item.price as usize, item.loss as f64);
        for (next, &without) in next[..price].iter_mut().zip(&to_raise) {
            *next = lesser(without, loss);
        }
        for ((next, &without), &rest) in
            next[price..].iter_mut().zip(&to_raise[price..]).zip(&to_raise)
        {
            *next = lesser(without, rest + loss);
        }
        std::mem::swap(&mut to_raise, &mut next);
    }
    to_raise[missing] as i64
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

    /// Skips blanks, and tells whether anything follows on this line.
    fn more_on_line(&mut self) -> bool {
        loop {
            match self.text[self.at] {
                b'\n' | b'\r' => return false,
                byte if is_blank(byte) => self.at += 1,
                _ => return self.more(),
            }
        }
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
