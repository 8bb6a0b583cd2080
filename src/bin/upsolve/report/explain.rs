//! How explanations look.

use crate::problems::common::{Problem, UNBOUNDED};
use upsolve::term::{Colour, paint};

/// What fits beside the report of a wrong answer.
const SHORT_LINES: usize = 50;

/// The explanation of case `number` under its heading, in colour on a terminal.
pub fn of_case(problem: &Problem, number: usize, case: &str, most_lines: usize) -> String {
    let mut shown = paint(Colour::Bold, &format!("Case {number}")) + "\n";
    let text = (problem.explain)(case).text(most_lines);
    for part in text.split_inclusive(']') {
        let (before, pointed_at) = part.split_at(part.find('[').unwrap_or(part.len()));
        shown += before;
        if !pointed_at.is_empty() {
            shown += &paint(Colour::Yellow, pointed_at);
        }
    }
    shown
}

/// What `upsolve explain` prints for `input`, or for just one of its cases, if the input is valid
/// and the text is short.
pub fn if_short(problem: &Problem, input: &str, only: Option<usize>) -> Option<String> {
    let mut cases = Vec::new();
    problem.each_case(input, UNBOUNDED, |case| cases.push(case)).ok()?;
    let (mut texts, mut lines) = (Vec::new(), 0);
    for (number, case) in
        (1..).zip(&cases).filter(|(number, _)| only.is_none_or(|only| only == *number))
    {
        let text = of_case(problem, number, case, usize::MAX);
        lines += text.lines().count();
        if lines > SHORT_LINES {
            return None;
        }
        texts.push(text);
    }
    Some(texts.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{self, common::suite};
    use upsolve::rng::Rng;

    #[test]
    fn a_sample_is_short_and_a_full_size_test_or_a_broken_one_is_not() {
        for problem in problems::ALL {
            let sample = String::from_utf8(suite::stored(problem).remove(0).test.input).unwrap();
            let text = if_short(problem, &sample, None).expect(problem.name);
            assert!(text.lines().last().unwrap().starts_with("Answer: "), "{text}");
            assert_eq!(if_short(problem, &(sample + "?"), None), None);

            let large = problem.kinds.iter().find(|kind| !kind.is_small()).unwrap();
            let cases = vec![(large.make)(&mut Rng::new(1)); 20];
            assert_eq!(if_short(problem, &problem.input(&cases), None), None);
        }
    }
}
