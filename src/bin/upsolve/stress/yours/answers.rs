//! What REF's answers to generated inputs look like.
//!
//! A statement may promise that an answer exists. No input shows that, but where it is broken REF
//! prints something that it never did before: `-1`, `inf`, a huge number, or nothing.

use std::collections::HashMap;

/// The most different words that are a vocabulary, such as `YES` and `NO`, and no free text.
const VOCABULARY: usize = 4;

#[derive(Default)]
pub struct Answers {
    words: HashMap<String, usize>,
    largest: f64,
    has_negative: bool,
    has_empty: bool,
    /// Whether some answer has not had one line for each line after the input's first.
    has_other_length: bool,
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| word.bytes().any(|byte| byte.is_ascii_digit()))
}

impl Answers {
    /// Takes in the answer to a generated input.
    pub fn add(&mut self, input: &[u8], answer: &[u8]) {
        let [input, answer] = [input, answer].map(String::from_utf8_lossy);
        self.has_empty |= answer.trim().is_empty();
        self.has_other_length |=
            answer.trim_end().lines().count() + 1 != input.trim_end().lines().count();
        for word in answer.split_whitespace() {
            if let Some(number) = number(word) {
                self.largest = self.largest.max(number.abs());
                self.has_negative |= number < 0.0;
            } else if self.words.len() <= VOCABULARY {
                *self.words.entry(word.to_owned()).or_default() += 1;
            }
        }
    }

    pub fn admits(&self, answer: Option<&[u8]>) -> bool {
        let Some(answer) = answer.map(String::from_utf8_lossy) else { return true };
        let is_shouted = |word: &String| word.starts_with(char::is_uppercase);
        let is_free_text = self.words.len() > VOCABULARY
            || self.words.iter().any(|(word, &times)| times < 5 && !is_shouted(word));
        let is_usual = |word: &str| match number(word) {
            Some(number) => {
                (number >= 0.0 || self.has_negative)
                    && number.abs() <= (1000.0 * self.largest).max(1e6)
            }
            None => is_free_text || self.words.contains_key(word),
        };
        (self.has_empty || !answer.trim().is_empty()) && answer.split_whitespace().all(is_usual)
    }

    pub fn are_one_for_each_line(&self) -> bool {
        !self.has_other_length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_of_a_new_sort_is_not_admitted() {
        let mut answers = Answers::default();
        answers.add(b"a", b"YES\n120\n");
        for (answer, admitted) in [
            ("YES 0", true),
            ("NO", false),
            ("-1", false),
            ("inf", false),
            ("2147483647", false),
            ("\n", false),
        ] {
            assert_eq!(answers.admits(Some(answer.as_bytes())), admitted, "{answer}");
        }
        answers.add(b"b", b"abacaba");
        assert!(answers.admits(Some(b"aba")));
    }
}
