//! Snake's checker: it replays each record on the given squares.

use crate::judge::checker::compare::{expect_end, lines};
use crate::judge::{Blame, Fault, WrongCase};
use upsolve::text::{Scan, Scanned};

const MAX_COORDINATE: i64 = 99;

/// A row of `Y` and `N` for each square.
type Rows = Vec<Vec<u8>>;

/// The squares that the snake covers, from its first tail to its last head, and its length.
pub fn replay(rows: &Rows) -> Result<(Vec<usize>, usize), &'static str> {
    let under = |second: usize| (0..rows.len()).filter(move |&square| rows[square][second] == b'Y');
    // Of the first body, the tail is what it leaves first.
    let mut walk: Vec<_> = under(0).collect();
    walk.sort_by_key(|&square| rows[square].iter().take_while(|&&letter| letter == b'Y').count());
    let length = walk.len();
    for second in 1..rows[0].len() {
        let head = under(second).find(|square| !walk[second - 1..].contains(square));
        walk.push(head.ok_or("a second in which the head enters no free square")?);
        let mut body = walk[second..].to_vec();
        body.sort();
        if !under(second).eq(body) {
            return Err("a second in which the body does not follow the head");
        }
    }
    Ok((walk, length))
}

/// As lenient as the submission, so that data beyond the statement can be checked too.
fn read_walk(scan: &mut Scan) -> Scanned<(usize, Vec<usize>)> {
    let (count, seconds) = (scan.count("N", 1..=10_000)?, scan.count("t", 1..=1_000_000)?);
    let rows = scan.many(count, |scan| Ok(scan.row(seconds, "YNyn")?.to_ascii_uppercase()))?;
    replay(&rows)
        .map(|(walk, _)| (count, walk))
        .or_else(|why| scan.fault("the record of a snake", why))
}

pub fn check(input: &str, output: &str) -> Result<(), Fault> {
    let mut scan = Scan::new(input);
    let mut walks = Vec::new();
    while scan.more() {
        let broken = |error| Fault {
            places: Default::default(),
            blame: Blame::Checker,
            case: None,
            message: format!("in the input, {error}"),
        };
        walks.push(read_walk(&mut scan).map_err(broken)?);
    }
    let (mut lines, mut index) = (lines(output), 0);
    for (case, (count, walk)) in walks.iter().enumerate() {
        let checked = read_places(&mut lines, index, case, *count)
            .and_then(|places| check_places(&places, walk, index, case));
        let wrong = WrongCase { index: case, lines: index..index + 1 + count };
        checked.map_err(|fault| Fault { case: Some(wrong), ..fault })?;
        index += 1 + count;
    }
    expect_end(index, lines.next())
}

type Place = [i64; 2];

/// `first` is the index of the case's first line.
fn read_places<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    first: usize,
    case: usize,
    count: usize,
) -> Result<Vec<Place>, Fault> {
    let (heading, found) = (format!("Case {}:", case + 1), lines.next());
    if found != Some(&heading) {
        return Err(Fault::on_line(Blame::Malformed, first, &format!("{heading:?}"), found));
    }
    let mut places = Vec::new();
    for index in first + 1..=first + count {
        let line = lines.next();
        let fault = |blame, expected: &str| Err(Fault::on_line(blame, index, expected, line));
        let numbers = line.unwrap_or_default().split_whitespace().map(str::parse::<i64>);
        let [Ok(x), Ok(y)] = numbers.collect::<Vec<_>>()[..] else {
            return fault(Blame::Malformed, "two numbers");
        };
        if x.min(y) < 0 || x.max(y) > MAX_COORDINATE {
            return fault(Blame::Wrong, &format!("coordinates from 0 to {MAX_COORDINATE}"));
        } else if places.contains(&[x, y]) {
            return fault(Blame::Wrong, "a place that no other square has");
        }
        places.push([x, y]);
    }
    Ok(places)
}

fn check_places(places: &[Place], walk: &[usize], first: usize, case: usize) -> Result<(), Fault> {
    for step in walk.windows(2) {
        let (from, to) = (places[step[0]], places[step[1]]);
        if (from[0] - to[0]).abs() + (from[1] - to[1]).abs() != 1 {
            let expected = format!(
                "square {} of case {} beside square {} at {} {}",
                step[1] + 1,
                case + 1,
                step[0] + 1,
                from[0],
                from[1]
            );
            let found = format!("{} {}", to[0], to[1]);
            return Err(Fault::on_line(Blame::Wrong, first + 1 + step[1], &expected, Some(&found)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Length 2, on squares 1 to 4 in order. t - 1 is the length.
    const PATH: &str = "4 3\nYNN\nYYN\nNYY\nNNY\n";
    /// Length 2, once round squares 1 to 4 and back to 1.
    const RING: &str = "4 4\nYNNY\nYYNN\nNYYN\nNNYY\n";

    fn blame(input: &str, places: &str) -> Option<Blame> {
        check(input, &format!("Case 1:\n{}", places.replace(", ", "\n")))
            .err()
            .map(|fault| fault.blame)
    }

    #[test]
    fn any_right_layout_passes() {
        for places in ["0 0, 0 1, 0 2, 0 3", "99 99, 98 99, 98 98, 99 98"] {
            assert_eq!(blame(PATH, places), None);
        }
        assert_eq!(blame(RING, "5 5, 5 6, 6 6, 6 5"), None);
    }

    #[test]
    fn wrong_layouts_are_wrong() {
        for (input, places, why) in [
            (PATH, "0 0, 0 1, 5 5, 5 6", "the first head is apart from its next square"),
            (PATH, "0 0, 1 1, 1 2, 1 3", "a diagonal step in the first body"),
            (PATH, "0 0, 0 1, 0 2, 0 4", "a jump at the last step"),
            (PATH, "0 0, 0 1, 0 0, 1 0", "two squares in one place"),
            (PATH, "0 97, 0 98, 0 99, 0 100", "past 99"),
            (PATH, "-1 0, 0 0, 1 0, 2 0", "below 0"),
            (RING, "0 0, 0 1, 0 2, 0 3", "the loop does not close"),
        ] {
            assert_eq!(blame(input, places), Some(Blame::Wrong), "{why}");
        }
    }

    #[test]
    fn a_missing_extra_or_garbled_line_is_malformed() {
        for places in [
            "0 0, 0 1, 0 2",
            "0 0, 0 1, 0 2, 0 3, 0 4",
            "0 0, 0 1, 0 2, 0 3 4",
            "0 0, 0 1, 0 2, a b",
        ] {
            assert_eq!(blame(PATH, places), Some(Blame::Malformed), "{places}");
        }
        let misnumbered = check(PATH, "Case 0:\n0 0\n0 1\n0 2\n0 3\n");
        assert_eq!(misnumbered.unwrap_err().blame, Blame::Malformed);
    }

    #[test]
    fn a_broken_input_is_the_checkers_failure() {
        for input in ["4 3\nYNN\n", "2 2\nYY\nYN\n"] {
            assert_eq!(blame(input, "0 0, 0 1"), Some(Blame::Checker));
        }
    }
}
