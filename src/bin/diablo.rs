//! # Diablo II Items (ZOJ 3049)
//!
//! A magic item sells for more once a scroll has identified it, but you start with no money for
//! scrolls. Sell everything for as much as you can.
//!
//! First sell all that gains nothing from a scroll. Each other item pays for its own scroll and
//! more, so only the first scroll is hard to afford. Choose the items to sell unidentified that
//! raise the missing money at the least loss: a knapsack.
//!
//! A bound on the loss per coin settles most items beforehand, so only a few go through it.
//!
//! O(N · S) time at worst, when equal rates settle nothing, and O(N + S) memory.
//! Caps: N and S up to 100,000, prices up to 1,000,000,000, 64 MB in a line. The statement's worst
//! case takes about a millisecond, but the worst at the caps takes about 8 seconds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_COUNT: i64 = 100_000;
const MAX_PRICE: i64 = 1_000_000_000;

pub fn main() {
    run(|input, out| {
        let mut worth_a_scroll = Vec::new();
        while input.has_more() {
            let (count, scroll) = read_heading(input)?;
            let mut money = 0;
            worth_a_scroll.clear();
            for _ in 0..count {
                let (price, identified) = read_prices(input)?;
                let loss = identified - scroll - price;
                if loss > 0 {
                    worth_a_scroll.push(Item { price, loss });
                } else {
                    money += price;
                }
            }
            money += most_money(&mut worth_a_scroll, scroll - money);
            *out += &format!("{money}\n");
        }
        Ok(())
    });
}

/// An item that is worth a scroll: its price without one, and what selling it so would lose.
#[derive(Clone, Copy)]
struct Item {
    price: i64,
    loss: i64,
}

/// What `items` bring when `missing` coins must be raised before the first scroll.
fn most_money(items: &mut [Item], missing: i64) -> i64 {
    let unidentified: i64 = items.iter().map(|item| item.price).sum();
    let identified: i64 = items.iter().map(|item| item.price + item.loss).sum();
    if missing <= 0 {
        return identified;
    }
    if unidentified < missing {
        return unidentified;
    }
    // `knapsack(items, missing)` is the least loss. Settling most items first only saves time.
    let Settled { loss, missing, open, greedy_loss } = Settled::of(items, missing);
    identified - greedy_loss.min(loss + knapsack(&open, missing as usize))
}

/// The least loss that raises `missing` coins or more, from a table. It is huge if none does.
fn knapsack(items: &[Item], missing: usize) -> i64 {
    // For each number of coins, the least loss that raises them from the items so far.
    let mut to_raise = vec![i64::MAX / 2; missing + 1];
    to_raise[0] = 0;
    for item in items {
        // Beyond its price, earlier items must raise the rest. Going downward, no entry is built
        // on one that has this item already.
        let price = missing.min(item.price as usize);
        for coins in (price..to_raise.len()).rev() {
            let with_item = to_raise[coins - price] + item.loss;
            if with_item < to_raise[coins] {
                to_raise[coins] = with_item;
            }
        }
        // Below its price, the item is enough alone.
        for loss in &mut to_raise[..price] {
            *loss = item.loss.min(*loss);
        }
    }
    to_raise[missing]
}

/// What any choice that beats the greedy one must do, and what it is left to decide.
struct Settled {
    /// From the items that it must sell unidentified.
    loss: i64,
    /// The coins to raise besides, from the `open` items.
    missing: i64,
    open: Vec<Item>,
    greedy_loss: i64,
}

impl Settled {
    /// Take items by least loss per coin until there is enough, and call the last one's loss per
    /// coin the *going rate*. The loss has a lower bound: take all items below that rate, and
    /// suppose that any number of coins can be had at it. Taking an item above the rate, or leaving
    /// one below it, adds the difference to that bound. If the sum cannot beat the greedy choice,
    /// the item is settled.
    fn of(items: &mut [Item], missing: i64) -> Settled {
        // Coins past the missing ones are of no help.
        for item in items.iter_mut() {
            item.price = item.price.min(missing);
        }
        let Greedy { loss: greedy_loss, going } = Greedy::choose(items, missing);
        // What an item loses beyond the going rate, which is below 0 for a bargain. It and the two
        // bounds are multiplied by `going.price`, which keeps them whole.
        let excess = |item: &Item| item.loss * going.price - going.loss * item.price;
        let bargains: i64 = items.iter().map(|item| excess(item).min(0)).sum();
        let lower_bound = going.loss * missing + bargains;
        // To be of use, a choice must lose at least 1 less than the greedy one.
        let upper_bound = (greedy_loss - 1) * going.price;

        let mut settled = Settled { loss: 0, missing, open: Vec::new(), greedy_loss };
        for item in items.iter() {
            if lower_bound + excess(item).abs() <= upper_bound {
                settled.open.push(*item);
            } else if excess(item) < 0 {
                // No better choice leaves this bargain.
                settled.missing = (settled.missing - item.price).max(0);
                settled.loss += item.loss;
            }
        }
        settled
    }
}

/// A good choice of items to sell unidentified, though perhaps not the best.
struct Greedy {
    loss: i64,
    /// The item whose loss per coin is the going rate.
    going: Item,
}

impl Greedy {
    /// The prices of `items` must add up to `missing` or more.
    fn choose(items: &[Item], mut missing: i64) -> Greedy {
        // Loss per coin, in 1024ths. Any rate gives a true bound, so rounding is harmless.
        // An item with no price comes last.
        let rate = |item: &Item| (item.loss * 1024).checked_div(item.price).unwrap_or(i64::MAX);
        // Only the first few are taken, so a heap is cheaper than sorting.
        let mut by_rate: BinaryHeap<_> =
            items.iter().enumerate().map(|(at, item)| Reverse((rate(item), at))).collect();
        let mut loss = 0;
        let mut going = items[0];
        while let Some(Reverse((_, at))) = by_rate.pop() {
            going = items[at];
            if going.price >= missing {
                break;
            }
            missing -= going.price;
            loss += going.loss;
        }
        // The last item need only be large enough, so one with a worse rate may lose less.
        let unsold = by_rate.iter().map(|&Reverse((_, at))| items[at]);
        let finishers = unsold.filter(|item| item.price >= missing);
        loss += finishers.map(|item| item.loss).fold(going.loss, i64::min);
        Greedy { loss, going }
    }
}

/// The number of items and the price of a scroll.
fn read_heading(input: &mut Input) -> Result<(i64, i64), String> {
    let line = input.line;
    let count = input.number("the number of items", 0, MAX_COUNT)?;
    if !is_on_line(input, line) {
        return Err(format!("line {line}: expected N and S on one line, found one number"));
    }
    let scroll = input.number("the price of a scroll", 0, MAX_COUNT)?;
    end_line(input, line)?;
    Ok((count, scroll))
}

/// An item's price as it is and once identified. For a plain item the second is 0.
fn read_prices(input: &mut Input) -> Result<(i64, i64), String> {
    let line = input.line;
    let price = input.number("a price", 0, MAX_PRICE)?;
    let is_magic = is_on_line(input, line);
    let identified = if is_magic { input.number("a price", 0, MAX_PRICE)? } else { 0 };
    end_line(input, line)?;
    Ok((price, identified))
}

/// Whether the next word is on `line`. Only that tells a magic item from two plain ones.
fn is_on_line(input: &Input, line: usize) -> bool {
    input.has_more() && input.line == line
}

fn end_line(input: &Input, line: usize) -> Result<(), String> {
    if is_on_line(input, line) { Err(input.expected("the end of the line")) } else { Ok(()) }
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
