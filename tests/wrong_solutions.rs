//! Tests of the tests. Each wrong solution is the real one with a plausible mistake put in.
//! `upsolve test` must reject it, and `upsolve stress` must shrink its failure to a few lines.

mod common;

use common::{Scratch, compile, project_text, run, run_upsolve};

/// What is wrong, a text of the solution, and what replaces it.
type Mistake = (&'static str, &'static str, &'static str);

/// Returns the shrunk inputs, none of which may be longer than `most_bytes`.
fn caught(problem: &str, most_bytes: usize, mistakes: &[Mistake]) -> Vec<String> {
    let (scratch, source) = (Scratch::new(), project_text(&format!("src/bin/{problem}.rs")));
    let saved = scratch.path("shrunk.in");
    let catch = |&(name, right, wrong): &Mistake| {
        assert_eq!(source.matches(right).count(), 1, "{name}: the solution has changed");
        let program = compile(&scratch, "wrong", &source.replace(right, wrong));
        let program = ["--time-limit", "60", "--", &program];

        let tested = run_upsolve(&scratch, &[&["test", problem], &program[..]].concat());
        assert_eq!(tested.status, Some(1), "{name}: {}", tested.stdout);

        let stress = ["stress", problem, "--seed", "1", "--cases", "3000", "--save", &saved];
        let stressed = run_upsolve(&scratch, &[&stress[..], &program].concat());
        assert_eq!(stressed.status, Some(1), "{name}: {}{}", stressed.stdout, stressed.stderr);
        let shrunk = std::fs::read_to_string(&saved).unwrap();
        println!("{problem}, {name}: {}", stressed.stdout);
        assert!(shrunk.len() <= most_bytes, "{name}: {} bytes", shrunk.len());
        assert_eq!(run("upsolve", &["validate", problem], &shrunk).status, Some(0), "{name}");
        shrunk
    };
    mistakes.iter().map(catch).collect()
}

#[test]
fn connect4() {
    let shrunk = caught(
        "connect4",
        58,
        &[
            ("a buried four wins", "last & !(filled >> UP)", "last"),
            ("a full board is lost", "moves != 0 && ", ""),
            ("a block opens no cell", "moves ^ cell | cell << UP", "moves ^ cell"),
            ("pieces may float", "filled >> UP & !filled != 0", "false"),
        ],
    );
    assert!(shrunk[3].matches(['*', 'o']).count() <= 2, "{}", shrunk[3]);
}

#[test]
fn consame() {
    caught(
        "consame",
        45,
        &[
            ("empty columns stay", "all(|plane| plane[column] == 0)", "all(|_| false)"),
            ("ties go to the right", "blocks.iter().position(", "blocks.iter().rposition("),
            ("the first large group goes", "groups.iter().max()", "groups.first()"),
        ],
    );
}

#[test]
fn diablo() {
    let shrunk = caught(
        "diablo",
        40,
        &[
            ("greedy is enough", "least_loss(items, missing as usize, greedy)", "greedy"),
            ("the scroll is paid after the sale", "if missing <= 0 {", "if true {"),
            ("exactly enough is too little", "scroll - money)", "scroll - money + 1)"),
            ("items are not reset", "items.clear();", ""),
        ],
    );
    assert_eq!(shrunk[1], "1 1\n1 3\n");
    assert_eq!(run("upsolve", &["validate", "diablo"], &shrunk[3]).stdout, "valid: 2 cases\n");
}

#[test]
fn painting() {
    caught(
        "painting",
        16,
        &[
            (
                "the starting point is ink",
                "(0, 0, Point::MAX, Point::MIN)",
                "(0, 0, 0, Point::MIN)",
            ),
            ("retracing erases", "*set |= 1 << segment", "*set ^= 1 << segment"),
            ("up and down are swapped", "= (-DOWN, DOWN)", "= (DOWN, -DOWN)"),
        ],
    );
}

#[test]
fn poker() {
    caught(
        "poker",
        52,
        &[
            (
                "five of a kind is nothing",
                "50 // Four",
                "50 * (odd != hand >> 2 & EACH_RANK) as u32 //",
            ),
            ("a pair hides a flush", "_ if flush => 10,", ""),
            ("the ace is low too", "match (odd == ", "match (odd == 1 << 48 | 0x1111 || odd == "),
            ("the rate has no cap", "best >= MAX_RATE", "best >= 1_000_000"),
        ],
    );
}

#[test]
fn robots() {
    caught(
        "robots",
        40,
        &[
            ("a collision leaves no heap", "(None, robot.entry())", "(None, nearest_heap)"),
            (
                "heaps off the axis stop nobody",
                "blocked_lane = Some(thing.lane())",
                "blocked_lane = None",
            ),
            ("robots that arrive together miss you", "thing.entry() == 0 {", "false {"),
        ],
    );
}

/// How far a large case shrinks in the time depends on the machine, so one case is enough here.
#[test]
fn a_mistake_that_only_large_tests_show() {
    caught(
        "robots",
        5000,
        &[("distances fit in 28 bits", "as u32 >> 1", "as u32 >> 1 & 0xFFF_FFFF")],
    );
}

#[test]
fn snake() {
    caught(
        "snake",
        80,
        &[
            (
                "the first head has no link",
                "walk.windows(2).enumerate() {",
                "walk.windows(2).enumerate().filter(|s| s.0 + 1 != record[0].count_ones() as usize) {",
            ),
            ("loops need not close", "dx.abs() + dy.abs() > most", "false"),
            ("cases count from 0", "Case {case}:\\n\")", "Case {}:\\n\", case - 1)"),
        ],
    );
}

#[test]
fn whirlwind() {
    let shrunk = caught(
        "whirlwind",
        20,
        &[
            ("the rim is out of reach", "gap_at(needed) <= reach", "gap_at(needed) < reach"),
            (
                "slowing is best at once",
                "reach - gap + reach.min(gain * slow)",
                "reach - gap + gap.min(gain * slow)",
            ),
            (
                "half a speed is rounded",
                "own_speed - enemy_speed / 2",
                "own_speed - enemy_speed / 4 * 2",
            ),
        ],
    );
    assert_eq!(shrunk[0], "1\n1 1 1 1 1 1 2\n");
}

#[test]
fn ww() {
    caught("ww", 80, &[
        (
            "gaps fill from the top down",
            "while cleared != 0 {",
            "while cleared != 0 {
                let stack = board.stacks[cleared.trailing_zeros() as usize].0;
                let mut spares = Vec::new();
                for _ in 0..(cleared & stack).count_ones() { spares.push(input.number(\"a\", 1, MAX_VALUE)?); }
                for &spare in spares.iter().rev() { cleared = board.refill_first(cleared, spare as u32); }
                continue;",
        ),
        ("columns turn down", "as u32 % rows;", "as u32 % rows * (rows - 1) % rows;"),
        ("refills never clear", "while let mut cleared", "if let mut cleared"),
        ("shells fit in 16 bits", "while shell != 0 {", "shell &= 0xFFFF; while shell != 0 {"),
    ]);
}

#[test]
fn a365() {
    let shrunk = caught(
        "a365",
        15,
        &[
            (
                "the last stone wins",
                "for position in 1..wins.len()",
                "wins[0] = false; for position in 0..wins.len()",
            ),
            (
                "the ends of two lines are neighbours",
                "b\"ADHK\", b\"BEIL\"",
                "b\"KHDA\", b\"ABEIL\"",
            ),
            ("a line is forgotten", "b\"GHIJ\"", "b\"GHI\""),
        ],
    );
    assert_eq!(shrunk[0][2..].matches('1').count(), 1);
}
