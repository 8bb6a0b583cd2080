//! What the words of a line are, judged from all the lines of its slot.

use super::cursor::{Cursor, MAX_SINGLES, Name, Slot, steady_width};
use super::formula::Formula;
use super::text::number;
use crate::shape::tally::{is_complete, tally};
use std::collections::{BTreeMap, BTreeSet};

/// A line with up to this many words, always, is a tuple even if some count has that value.
const TUPLE: usize = 4;
/// The most kinds of query, and the most where the first word might be a count instead.
const MAX_TAGS: usize = 8;
const MAX_NUMBER_TAGS: usize = 4;
const MAX_KEYWORDS: usize = 60;
/// So many words of a line, or letters of a word, show what the rest are like.
pub const ENOUGH: usize = 200;

// What the unusual layouts add to the cost of an outline.
const UNEVEN_TAGS: u32 = 2;
const UNCOUNTED_LINE: u32 = 6;
const UNCOUNTED_LINES: u32 = 16;
const MIXED_WORDS: u32 = 20;

/// So many single words, and then perhaps a list of words.
#[derive(Clone, Copy)]
pub struct Words {
    pub singles: usize,
    pub list: bool,
}

pub enum Layout<'a> {
    Plain(Words),
    /// The first word says what follows, as in `1 l r` and `2 x`.
    Tagged(Vec<(Vec<Cursor<'a>>, Words)>),
}

impl<'a> Layout<'a> {
    /// The layout and its cost. `names` are the earlier numbers.
    pub fn of(slot: &Slot<'a>, names: &[Name]) -> Option<(Layout<'a>, u32)> {
        let seen = &slot.seen[..];
        if slot.gives_count {
            return Some((Layout::Plain(Words { singles: steady_width(seen)?, list: false }), 0));
        }
        let plain = counted(seen, names);
        // Tags are the safer reading of `1 x` and `2 x y`, where the first word might be a count.
        let may_count = plain.is_some() && seen[0].line().number(0).is_some();
        let most_tags = if may_count { MAX_NUMBER_TAGS } else { MAX_TAGS };
        if let Some(tagged) = tagged(slot, names, most_tags) {
            return Some((tagged, if steady_width(seen).is_some() { 0 } else { UNEVEN_TAGS }));
        }
        let (words, cost) = plain.map(|plain| (plain, 0)).or_else(|| uncounted(slot))?;
        let mixed = |at: usize| {
            let words = || seen.iter().filter_map(|cursor| cursor.line().word(at));
            let has_digits = |word: &str| word.bytes().any(|byte| byte.is_ascii_digit());
            words().any(|word| number(word).is_some()) && !words().all(has_digits)
        };
        Some((Layout::Plain(words), cost + if mixed(0) || mixed(1) { MIXED_WORDS } else { 0 }))
    }
}

/// Where the number of words is always the same, or follows from earlier numbers.
fn counted(seen: &[Cursor], names: &[Name]) -> Option<Words> {
    let steady = steady_width(seen);
    if let Some(singles @ ..=TUPLE) = steady {
        return Some(Words { singles, list: false });
    }
    let width = |cursor: &Cursor| cursor.line().width as i64;
    for (singles, counter) in [(1, 0), (2, 1), (2, 0), (3, 2), (3, 1), (3, 0)] {
        if seen.iter().all(|at| at.line().number(counter) == Some(width(at) - singles as i64)) {
            return Some(Words { singles, list: true });
        }
    }
    if Formula::giving(names, seen, width, Cursor::number).is_some() {
        // A name may stand before its numbers.
        let is_named = |at: &Cursor| at.line().number(0).is_none() && at.line().number(1).is_some();
        return Some(Words { singles: usize::from(seen.iter().all(is_named)), list: true });
    }
    let list = steady? > MAX_SINGLES;
    Some(Words { singles: if list { 0 } else { steady? }, list })
}

/// A list that nothing counts. Lines that are not alike may hide a structure, so they get none.
fn uncounted(slot: &Slot) -> Option<(Words, u32)> {
    let list = Words { singles: 0, list: true };
    if !slot.repeated {
        return Some((list, UNCOUNTED_LINE));
    }
    let firsts = Vec::from_iter(slot.seen.iter().filter(|cursor| cursor.place == 1).copied());
    let has_heading = steady_width(&firsts).is_some()
        || largest(slot, 1).unwrap_or(0) < largest(slot, ENOUGH).unwrap_or(0) / 2;
    (!has_heading).then_some((list, UNCOUNTED_LINES))
}

/// The largest number among the first `words` of each line.
fn largest(slot: &Slot, words: usize) -> Option<i64> {
    slot.seen.iter().flat_map(|cursor| cursor.line().words().take(words)).filter_map(number).max()
}

fn tagged<'a>(slot: &Slot<'a>, names: &[Name], most_tags: usize) -> Option<Layout<'a>> {
    let mut by_tag: BTreeMap<&str, Vec<Cursor>> = BTreeMap::new();
    for cursor in &slot.seen {
        by_tag.entry(cursor.line().word(0)?).or_default().push(*cursor);
        if by_tag.len() > most_tags || !slot.repeated {
            return None;
        }
    }
    if let Some(width) = steady_width(&slot.seen) {
        // Lines of one width need tags only if the first word is unlike the others.
        let (tag, any) = (largest(slot, 1), largest(slot, MAX_SINGLES));
        let is_index = |&name: &Name| slot.seen.iter().map(|at| at.number(name)).max() == Some(tag);
        let like_the_rest =
            tag.is_some_and(|tag| any <= Some(tag.saturating_add(1)) || names.iter().any(is_index));
        if width == 1 || width > MAX_SINGLES || like_the_rest || any.is_none() {
            return None;
        }
    }
    let variant = |seen: Vec<Cursor<'a>>| {
        counted(&seen, names).filter(|words| words.singles > 0).map(|words| (seen, words))
    };
    let variants: Vec<_> = by_tag.into_values().map(variant).collect::<Option<_>>()?;
    (variants.len() > 1).then_some(Layout::Tagged(variants))
}

/// What the words in one place are.
pub enum Spelling {
    Number,
    /// Only the words that the generator wrote may stand here: keywords, or real numbers.
    Known,
    Letters,
}

impl Spelling {
    /// `None` for words that have a structure of their own, such as `1,2,3`.
    pub fn of(seen: &[(&Cursor, &str)], names: &[Name]) -> Option<Spelling> {
        let words = tally(seen.iter().map(|(_, word)| *word));
        let alphabet = BTreeSet::from_iter(words.keys().flat_map(|word| word.chars().take(ENOUGH)));
        let lengths: BTreeSet<usize> = words.keys().map(|word| word.chars().count()).collect();
        let longest = lengths.last().copied().unwrap_or(0);
        let length = |(_, word): &(&Cursor, &str)| word.chars().count() as i64;
        let counted = Formula::giving(names, seen, length, |(at, _), name| at.number(name))
            .is_some_and(|formula| lengths.len() > 1 || formula.cost() == 0);
        if words.keys().all(|word| number(word).is_some()) {
            let of_a_length = counted && (lengths.len() > 1 || longest > TUPLE && words.len() > 1);
            let of_few_digits = words.len() >= 20 && longest >= 4 && alphabet.len() < 9;
            let is_string = of_a_length || of_few_digits;
            return Some(if is_string { Spelling::Letters } else { Spelling::Number });
        }
        let are_real =
            words.keys().all(|word| word.parse::<f64>().is_ok()) && alphabet.contains(&'.');
        let are_all_short_strings = alphabet.len() <= 4 && words.len() > 3;
        let are_keywords =
            is_complete(&words) && words.len() <= MAX_KEYWORDS && !are_all_short_strings;
        if longest <= 1 || are_real || are_keywords && !counted {
            Some(Spelling::Known)
        } else {
            (!alphabet.contains(&',')).then_some(Spelling::Letters)
        }
    }
}
