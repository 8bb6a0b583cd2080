//! Comparing an output with the one right answer, byte by byte. White space is ASCII's.

use crate::judge::attempt::Attempt;
use crate::judge::test::Test;
use crate::judge::verdict::{Blame, Fault, Judged, Place, WrongCase};
use std::str::FromStr;
use upsolve::text::quote_bytes;

/// What most statements allow, and so what we try for a hint.
const USUAL_TOLERANCE: f64 = 1e-6;
/// A longer word is quoted from near its first wrong letter.
const LONG_WORD: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub struct Comparison {
    /// Whether any white space is as good as any other. Otherwise it goes line by line.
    pub by_words: bool,
    pub ignores_case: bool,
    /// Numbers may be this far off, absolutely or relatively.
    pub tolerance: Option<f64>,
}

impl Comparison {
    pub const EXACT: Comparison =
        Comparison { by_words: false, ignores_case: false, tolerance: None };

    pub(super) fn judge(self, test: &Test, attempt: Attempt) -> Judged {
        if test.answer.is_none() {
            return Judged::unanswered(attempt);
        }
        let answer = test.expected_of(&attempt.output);
        let (fault, has_ended_well) =
            (self.check(&answer, &attempt.output).err(), attempt.has_ended_well());
        let mut judged = Judged::of(attempt, fault);
        if has_ended_well && judged.fault.is_some() {
            judged.advice.extend(self.option_that_accepts(&answer, &judged.output));
        } else if has_ended_well && self.tolerance.is_some() {
            judged.warning =
                different_integers(&answer, &judged.output).map(|(expected, found)| {
                    format!("--tolerance accepts {found} for {expected}, though both are integers.")
                });
        }
        judged
    }

    fn check(self, answer: &[u8], output: &[u8]) -> Result<(), Fault> {
        if self.by_words {
            let wrong = self.wrong_words(answer, output);
            return wrong
                .map_or(Ok(()), |words| Err(wrong_word([answer, output], words, "output")));
        }
        let mut found_lines = byte_lines(output);
        for (index, expected) in byte_lines(answer).enumerate() {
            let Some(found) = found_lines.next() else {
                return Err(Fault::on_line(Blame::Malformed, index, &quote_bytes(expected), None));
            };
            if self.agree(expected, found) {
                continue;
            } else if let Some(words) = self.wrong_words(expected, found) {
                return Err(wrong_word([answer, output], words, "line"));
            } else if self.tolerance.is_none() {
                return Err(wrong_spaces(index, expected, found));
            }
        }
        let extra = found_lines.next().map(String::from_utf8_lossy);
        expect_end(byte_lines(answer).count(), extra.as_deref())
    }

    fn agree(self, expected: &[u8], found: &[u8]) -> bool {
        let real = |word: &[u8]| parsed(word).filter(|real: &f64| real.is_finite());
        let is_close = |tolerance: f64| match (real(expected), real(found)) {
            // The hair on top keeps a difference of exactly the tolerance from failing by rounding.
            (Some(a), Some(b)) => (a - b).abs() <= (tolerance + 1e-15) * a.abs().max(1.0),
            _ => false,
        };
        let lower = |word: &[u8]| str::from_utf8(word).ok().map(str::to_lowercase);
        expected == found
            || self.ignores_case && lower(expected).is_some_and(|it| Some(it) == lower(found))
            || self.tolerance.is_some_and(is_close)
    }

    /// The first two words that disagree. An empty one, at the end of its text, is a missing one.
    fn wrong_words<'a>(self, expected: &'a [u8], found: &'a [u8]) -> Option<[&'a [u8]; 2]> {
        let to_the_end =
            |text: &'a [u8]| words(text).chain([&text[text.trim_ascii_end().len()..][..0]]);
        let mut pairs = to_the_end(expected).zip(to_the_end(found));
        pairs.find(|(expected, found)| !self.agree(expected, found)).map(Into::into)
    }

    /// Names the fewest options with which `output` would pass.
    fn option_that_accepts(self, answer: &[u8], output: &[u8]) -> Option<String> {
        let options = ["--compare words", "--ignore-case", "--tolerance 1e-6"];
        let choices: [&[usize]; 7] = [&[0], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];
        let accepts = |choice: &&[usize]| {
            let looser = Comparison {
                by_words: self.by_words || choice.contains(&0),
                ignores_case: self.ignores_case || choice.contains(&1),
                tolerance: self.tolerance.or(choice.contains(&2).then_some(USUAL_TOLERANCE)),
            };
            looser.check(answer, output).is_ok()
        };
        accepts(&choices[6]).then_some(())?;
        let choice = choices.into_iter().find(accepts)?;
        let named = Vec::from_iter(choice.iter().map(|&option| options[option])).join(" ");
        Some(match different_integers(answer, output) {
            Some(_) => format!("{named} would accept it, but a judge wants integers exact."),
            None => format!("{named} would accept it. Use that if the problem's judge does."),
        })
    }
}

/// Both arrays have the answer's first. `whole` is what was compared, for "the end of the ...".
fn wrong_word(texts: [&[u8]; 2], wrong: [&[u8]; 2], whole: &str) -> Fault {
    let mut places = [0, 1].map(|side| place_of(wrong[side], texts[side]));
    let lines = [0, 1].map(|side| byte_lines(texts[side]).nth(places[side].line).unwrap_or(b""));
    let mut place = format!("line {}", places[1].line + 1);
    if lines.iter().zip(wrong).any(|(line, word)| !word.is_empty() && line.trim_ascii() != word) {
        place += &format!(", word {}", 1 + words(&lines[1][..places[1].column]).count());
    }
    let mut same = 0;
    if wrong.iter().any(|word| word.len() > LONG_WORD) {
        same = common_start(wrong[0], wrong[1]);
        let letters = String::from_utf8_lossy(&wrong[1][..same]).chars().count();
        place += &format!(", letter {}", letters + 1);
        places.iter_mut().for_each(|place| place.column += same);
    }
    let [expected, found] = wrong.map(|word| match word {
        [] => format!("the end of the {whole}"),
        _ => quoted_from(word, same),
    });
    let message = format!("{place}: expected {expected}, found {found}");
    Fault { places, ..Fault::new(Blame::Wrong, message) }
}

/// For two lines with the same words.
fn wrong_spaces(line: usize, expected: &[u8], found: &[u8]) -> Fault {
    let column = common_start(expected, found);
    let [expected, found] = [expected, found].map(|text| quoted_from(text, column));
    let message = format!(
        "line {}: expected {expected}, found {found}, which differs in its spaces",
        line + 1
    );
    Fault { places: [Place { line, column }; 2], ..Fault::new(Blame::Wrong, message) }
}

/// Where `part`, a slice of `text`, starts in it.
fn place_of(part: &[u8], text: &[u8]) -> Place {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let line = before.iter().filter(|&&byte| byte == b'\n').count();
    Place { line, column: before.iter().rev().take_while(|&&byte| byte != b'\n').count() }
}

fn common_start(a: &[u8], b: &[u8]) -> usize {
    start_of_the_letter(a, a.iter().zip(b).take_while(|(a, b)| a == b).count())
}

/// In UTF-8 the later bytes of a letter start with the bits 10.
pub fn start_of_the_letter(text: &[u8], byte: usize) -> usize {
    (0..=byte).rfind(|&at| text.get(at).is_none_or(|byte| byte >> 6 != 0b10)).unwrap_or(0)
}

/// `text` in quotes, from a little before byte `start`.
fn quoted_from(text: &[u8], start: usize) -> String {
    match start_of_the_letter(text, start.saturating_sub(11)) {
        0 => quote_bytes(text),
        from => quote_bytes(&[b"...", &text[from..]].concat()),
    }
}

fn different_integers(answer: &[u8], output: &[u8]) -> Option<(i128, i128)> {
    let pairs = words(answer).zip(words(output));
    pairs.filter_map(|(a, b)| parsed(a).zip(parsed(b))).find(|(a, b)| a != b)
}

fn parsed<T: FromStr>(word: &[u8]) -> Option<T> {
    str::from_utf8(word).ok()?.parse().ok()
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The lines of `text`, without white space at their ends or at the end of the text.
pub fn byte_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// [`byte_lines`] for text.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The exact comparison, where each line is a case's. `well_formed` tells a wrong answer from
/// something that is no answer at all.
pub fn compare(
    answer: &[u8],
    output: &[u8],
    well_formed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    Comparison::EXACT.check(answer, output).map_err(|fault| {
        let index = fault.places[0].line;
        // A line too many is no case's.
        let case =
            byte_lines(answer).nth(index).map(|_| WrongCase { index, lines: index..index + 1 });
        let found = byte_lines(output).nth(index).and_then(|line| str::from_utf8(line).ok());
        let is_an_answer = case.is_some() && found.is_some_and(well_formed);
        Fault { blame: if is_an_answer { Blame::Wrong } else { Blame::Malformed }, case, ..fault }
    })
}

pub fn expect_end(index: usize, found: Option<&str>) -> Result<(), Fault> {
    match found {
        None => Ok(()),
        Some(_) => Err(Fault::on_line(Blame::Malformed, index, "the end of the output", found)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blame(output: &str) -> Option<Blame> {
        compare(b"1\n2\n", output.as_bytes(), |line| line.parse::<u8>().is_ok())
            .err()
            .map(|fault| fault.blame)
    }

    #[test]
    fn only_white_space_at_the_ends_of_lines_and_of_the_text_is_forgiven() {
        for same in ["1\n2", "1 \r\n2\t\r\n\r\n"] {
            assert_eq!(blame(same), None);
        }
        for malformed in ["", "1\n", "1\n2\n2\n", "1 2\n", "\n1\n2\n", "1\n\n2\n", " 1\n2\n"] {
            assert_eq!(blame(malformed), Some(Blame::Malformed), "{malformed:?}");
        }
        assert_eq!(blame("1\n3\n"), Some(Blame::Wrong));
    }

    #[test]
    fn a_tolerance_is_absolute_for_small_numbers_and_relative_for_large_ones() {
        for (expected, found, close) in [
            ("0.5 x", "0.501  x", true),
            ("0.5", "0.5011", false),
            ("2000", "2002.0", true),
            ("2000", "2002.1", false),
            ("0", "-0.0", true),
            ("1", "nan", false),
            ("1e308", "inf", false),
            ("1 2", "1", false),
            ("yes", "no", false),
        ] {
            let within = Comparison { tolerance: Some(1e-3), ..Comparison::EXACT };
            assert_eq!(
                within.check(expected.as_bytes(), found.as_bytes()).is_ok(),
                close,
                "{expected} and {found}"
            );
        }
    }

    #[test]
    fn a_fault_names_the_first_wrong_word_and_its_place() {
        let (long, words) = ("a".repeat(99), Comparison { by_words: true, ..Comparison::EXACT });
        let (long_b, long_c) = (format!("{long}b"), format!("{long}c"));
        let near = "line 1, letter 100: expected \"...aaaaaaaaaaab\", found \"...aaaaaaaaaaac\"";
        for (comparison, answer, output, message) in [
            (Comparison::EXACT, "1\n2\n", "1\n3\n", "line 2: expected \"2\", found \"3\""),
            (Comparison::EXACT, "1 2 3", "1 2 4", "line 1, word 3: expected \"3\", found \"4\""),
            (
                Comparison::EXACT,
                "1 2",
                "1\n2",
                "line 1, word 2: expected \"2\", found the end of the line",
            ),
            (
                Comparison::EXACT,
                "1 2",
                "1  2",
                "line 1: expected \"1 2\", found \"1  2\", which differs in its spaces",
            ),
            (Comparison::EXACT, &long_b, &long_c, near),
            (words, "1 2 3", "1\n2 4", "line 2, word 2: expected \"3\", found \"4\""),
            (words, "1", "1\n\né\n", "line 3: expected the end of the output, found \"é\""),
        ] {
            let fault = comparison.check(answer.as_bytes(), output.as_bytes()).unwrap_err();
            // Which line belongs to which case is known only for our own problems.
            assert_eq!((&*fault.message, fault.case), (message, None));
        }
    }
}
