//! Strings and grids.

use super::*;

pub const ALL: &[Problem] = &[
    // How often t occurs in s, which is no shorter. The attempt misses overlaps.
    Problem {
        name: "occurrences",
        generate: |rng| {
            let (n, m) = (rng.range(20..=60), rng.range(1..=5));
            line([word(rng, n, "abc")]) + &line([word(rng, m, "abc")])
        },
        solve: |input, wrong| {
            let (s, t) = (input.line(), input.line());
            input.need(!t.is_empty() && t.len() <= s.len());
            let starts = (0..s.len()).filter(|&at| s[at..].starts_with(&t));
            line([if wrong { s.matches(&t).count() } else { starts.count() }])
        },
        small: "aaa\naa\n",
    },
    // The most ones after k flips side by side. The attempt flips any k.
    Problem {
        name: "binary",
        generate: |rng| {
            let t = rng.range(1..=8);
            line([t])
                + &times(t, |_| {
                    let n = rng.range(1..=25);
                    line([n, rng.range(0..=n)]) + &line([word(rng, n, "01")])
                })
        },
        solve: |input, wrong| {
            times(input.row::<1>(1..=BIG)[0], |_| {
                let [n, k] = input.row(0..=BIG);
                input.need(k <= n && n > 0);
                let s = input.letters(n, "01");
                let zeros = |part: &[u8]| part.iter().filter(|&&digit| digit == b'0').count();
                let best = s.windows(k.max(1) as usize).map(zeros).max().unwrap_or(0);
                line([(k as usize).min(if wrong { zeros(&s) } else { best })])
            })
        },
        small: "1\n3 2\n010\n",
    },
    // The way from S to G in a walled maze. The attempt never steps up.
    Problem {
        name: "maze",
        generate: |rng| {
            let (h, w) = (rng.range(8..=14), rng.range(8..=14));
            let mut inner =
                ("SG".to_owned() + &word(rng, (h - 2) * (w - 2) - 2, "...#")).into_bytes();
            rng.shuffle(&mut inner);
            let rows =
                inner.chunks(w as usize - 2).map(|row| format!("#{}#\n", row.escape_ascii()));
            let wall = line(["#".repeat(w as usize)]);
            line([h, w]) + &wall + &String::from_iter(rows) + &wall
        },
        solve: |input, wrong| {
            let [h, w] = input.row(3..=BIG);
            let mut cells = Vec::from_iter((0..h).flat_map(|_| input.letters(w, ".#SG")));
            let is_rim = |at: i64| at < w || at >= (h - 1) * w || (at + 1) % w < 2;
            input.need(cells.iter().zip(0..).all(|(&cell, at)| cell == b'#' || !is_rim(at)));
            input.need(
                b"SG".iter().all(|mark| cells.iter().filter(|&cell| cell == mark).count() == 1),
            );
            let mut todo = Vec::from_iter(cells.iter().position(|&cell| cell == b'S'));
            while let Some(at) = todo.pop() {
                if cells.get(at).is_some_and(|&cell| cell != b'#') {
                    cells[at] = b'#';
                    let ways = [1, -1, w, -w].map(|way| at.wrapping_add_signed(way as isize));
                    todo.extend(&ways[..if wrong { 3 } else { 4 }]);
                }
            }
            line([if cells.contains(&b'G') { "No" } else { "Yes" }])
        },
        small: "4 3\n###\n#G#\n#S#\n###\n",
    },
];
