//! Shrinking with no description of the format: the generator's inputs are the specification.
//!
//! Say that GEN prints inputs like the one on the left, and the program fails wherever there is a 7.
//!
//! ```text
//! 5 3          1. grammar       n k / a[n]                                   2 1
//! 2 4 7 8 9    2. constraints   k <= n; a sorted; a from 1 to 9              1 7
//!              3. mutations     cut `2 4`: n is 3. Cut `8`: n is 2, and
//!                               so k falls to 2. Lower k, and the values.
//! ```
//!
//! The result is a guess: a statement can promise more than is learnt here. Each folder imports
//! only those before it. The words that they share:
//!
//! | Word | Meaning |
//! |---|---|
//! | sample | One of GEN's inputs. |
//! | outline, slot | Which lines repeat, and one line in that: `n k` and `a[n]` have a slot each. |
//! | field, cell | A place in the format, such as `a`, and one value of it in an input. |
//! | list, item | What repeats (letters, words, lines or blocks of lines), and one repetition. |
//! | table | The fields that repeat together. An item is one of its rows. |
//! | size, index | A field that counts something, and one that picks from what a size counts. |
//! | bound | A comparison of each cell of a field with earlier ones, such as `k <= n`. |
//! | fact | Something true of a whole list, such as "sorted". |
//! | move, draft | One change, and the input while it is repaired after that. |

mod constraints;
mod grammar;
mod mutations;
mod tally;
#[cfg(test)]
mod tests;

pub use constraints::Rules;
use grammar::read;
use mutations::Mover;

/// The numbers and letters of `input`, by which the memory to learn from it grows.
pub fn values_in(input: &str) -> usize {
    input.split_ascii_whitespace().map(|word| grammar::number(word).map_or(word.len(), |_| 1)).sum()
}

impl Rules {
    /// `None` if the structure of `samples` is not clear. `given` is a valid input from elsewhere,
    /// whose sizes and values may be unlike theirs.
    pub fn learn(
        samples: &[&str],
        given: Option<&str>,
        is_over: &dyn Fn() -> bool,
    ) -> Option<Rules> {
        // A file that was saved from a web page often ends with blank lines.
        let ends_blank =
            |text: &&str| text.lines().next_back().is_some_and(|it| it.trim().is_empty());
        let given =
            given.map(|text| if samples.iter().any(ends_blank) { text } else { text.trim_end() });
        let formats = grammar::formats(&[given.as_slice(), samples].concat(), is_over).into_iter();
        let rivals = formats.filter_map(|format| Rules::of_format(format, samples, given));
        rivals.min_by_key(|(_, bits)| *bits).map(|(rules, _)| rules)
    }

    /// Simpler inputs that keep the rules, each with its move's number, from move `start` on.
    pub fn smaller<'a>(
        &'a self,
        text: &str,
        start: usize,
        is_over: &'a dyn Fn() -> bool,
    ) -> impl Iterator<Item = (usize, String)> + use<'a> {
        let (rules, text) = (self, text.to_owned());
        let input = read(&rules.format, &text).or_else(|| read(&rules.format, text.trim_end()));
        let moves = input.as_ref().map_or(Vec::new(), |input| Mover { rules, input }.all());
        let in_time = moves.into_iter().enumerate().skip(start).take_while(move |_| !is_over());
        in_time.filter_map(move |(number, change)| {
            let new = Mover { rules, input: input.as_ref()? }.apply(&change)?;
            // Of two texts of one length the first in a dictionary is simpler, so shrinking ends.
            let is_simpler = (new.len(), &new) < (text.len(), &text);
            (is_simpler && rules.hold(&read(&rules.format, &new)?)).then_some((number, new))
        })
    }
}
