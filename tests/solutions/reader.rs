//! How the solutions read: tolerant of how a file was saved, and clear about what is broken.

use crate::common::{Scratch, binary, run, sample};
use crate::solutions;
use std::io::Write;
use std::process::{Command, Stdio};

/// For what depends on a format: one reads lines, one words and numbers, and one counts its cases.
const OF_EACH_FORMAT: [&str; 3] = ["painting", "a365", "whirlwind"];

#[test]
fn input_as_people_save_it_gives_the_clean_answer() {
    for problem in &solutions() {
        let clean = sample(problem);
        let mut saved = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            clean.trim_end().to_owned(),
            format!("\n\n{}", clean.replace('\n', "\n\n")),
            format!("  {}", clean.replace('\n', " \t\n    ")),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
            clean.replace(' ', "\u{3000}").replace('\n', "\n\u{3000}"),
            format!("{clean}\x1a"),
            format!("{}\x1a", clean.trim_end()),
        ];
        if ["connect4", "poker", "snake"].contains(&problem.as_str()) {
            saved.extend([clean.to_lowercase(), clean.to_uppercase()]);
        }
        let expected = run(problem, &[], &clean).stdout;
        for input in saved {
            let ran = run(problem, &[], &input);
            assert_eq!((ran.status, &ran.stdout), (Some(0), &expected), "{problem} {input:?}");
        }
    }
}

/// Returns the answers that were printed first.
#[track_caller]
fn refused(problem: &str, input: impl AsRef<[u8]>, line: usize, found: &str) -> String {
    let ran = run(problem, &[], input);
    let message = &ran.stderr;
    assert_eq!((ran.status, message.lines().count()), (Some(2), 1), "{problem}: {message}");
    assert!(message.starts_with(&format!("line {line}: expected ")), "{problem}: {message}");
    assert!(message.contains(&format!(", found {found}")), "{problem}: {message}");
    ran.stdout
}

#[test]
fn input_that_is_not_utf8_is_refused_by_its_line() {
    let advice = "other bytes: save the input as UTF-8";
    for problem in &solutions() {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let marked = format!("\u{feff}{}", sample(problem));
            let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(unit));
            assert_eq!(refused(problem, utf16, 1, advice), "");
        }
    }
    for end in ["\n", "\r\n", "\r"] {
        for lines in [2, 100_000] {
            // A no-break space in Windows-1252, a letter of GBK, and half a letter of UTF-8.
            for stray in [&b"\xA0"[..], b"\xBC\xD3", b"\xE3\x80"] {
                let input = [format!("DD{end}").repeat(lines).as_bytes(), b"DD", stray].concat();
                refused("painting", input, lines + 1, advice);
            }
        }
    }
}

#[test]
fn a_stray_word_is_quoted_whole_and_cannot_steer_a_terminal() {
    for problem in OF_EACH_FORMAT {
        for (word, quoted) in
            [("Sample", "Sample"), ("voilà", "voilà"), ("加†", "加†"), ("3\0\x1b", "3\\0\\u{1b}")]
        {
            refused(problem, format!("{word}\u{a0}Input\n"), 1, &format!("\"{quoted}\""));
        }
    }
    // The width of a card ends inside this letter.
    refused("poker", "5\nHé\n", 2, "\"Hé\"");
}

#[test]
fn all_white_space_is_blank() {
    let blanks = (char::MIN..=char::MAX).filter(|letter| letter.is_whitespace());
    let input = String::from_iter(blanks.map(|blank| format!("{blank}DD{blank}\n")));
    let ran = run("painting", &[], &input);
    assert_eq!((ran.status, ran.stdout), (Some(0), "1\n".repeat(input.matches("DD").count())));
}

#[test]
fn every_kind_of_line_end_counts_as_one() {
    for problem in OF_EACH_FORMAT {
        for end in ["\n", "\r\n", "\r"] {
            let clean = sample(problem);
            refused(
                problem,
                format!("{clean}\n?").replace('\n', end),
                clean.lines().count() + 2,
                "\"?\"",
            );
        }
    }
}

#[test]
fn answers_before_a_fault_are_still_printed() {
    for problem in OF_EACH_FORMAT {
        let (clean, line) = (sample(problem), sample(problem).lines().count() + 1);
        let printed = refused(problem, format!("{clean}Sample Output\n"), line, "\"Sample\"");
        assert_eq!(printed, run(problem, &[], &clean).stdout);
    }
    assert_eq!(refused("a365", "1\n100000000000\n2\n100000000000\n", 5, "the end"), "0\n");
}

#[test]
fn input_cut_off_at_any_byte_is_answered_or_refused() {
    for problem in &solutions() {
        let clean = sample(problem);
        for end in 0..clean.len() {
            let ran = run(problem, &[], &clean[..end]);
            let is_refused = ran.status == Some(2) && ran.stderr.starts_with("line ");
            assert!(is_refused || ran.status == Some(0), "{problem} at {end}: {}", ran.stderr);
        }
    }
}

#[test]
fn huge_numbers_are_refused() {
    for problem in OF_EACH_FORMAT {
        for number in ["99999999999", "18446744073709551617"] {
            refused(problem, format!("{number} 5\n"), 1, &format!("\"{number}\""));
        }
    }
}

#[test]
fn each_broken_rule_names_its_line() {
    for (problem, input, line, found) in [
        ("connect4", "1\nxxxxxxx\nxxxxxx\n", 3, "\"xxxxxx\""),
        ("connect4", "1\nxxx0xxx\n", 2, "\"xxx0xxx\""),
        ("connect4", "", 1, "the end"),
        ("consame", "2 2\n11\n10\n", 3, "\"10\""),
        ("consame", "2 2\r11\r111\r", 3, "\"111\""),
        ("consame", "33 5\n", 1, "\"33\""),
        ("diablo", "1 5\n1 2 3\n", 2, "\"3\""),
        ("diablo", "1\n5\n", 1, "one number"),
        ("diablo", "2 5\n-1\n", 2, "\"-1\""),
        ("diablo", "2 5\n7", 2, "the end"),
        ("painting", "DD\nRD\n", 2, "\"RD\""),
        ("painting", "DDD\n", 1, "\"DDD\""),
        ("painting", "RRDD\n", 1, "\"RRDD\""),
        ("painting", "DDuRRRdD\n", 1, "\"DDuRRRdD\""),
        ("painting", "RuRdRDDDDDD\n", 1, "\"RuRdRDDDDDD\""),
        ("painting", "uRRd\n", 1, "\"uRRd\""),
        ("painting", "DD DD\n", 1, "\"DD\""),
        ("painting", &"D".repeat(1_000_002), 1, "\"DDD"),
        ("painting", "DDX\n", 1, "\"DDX\""),
        ("poker", "16\nHA H1\n", 2, "\"H1\""),
        ("poker", "16\nHA H10\n", 2, "\"H10\""),
        ("robots", "0 0\n2\n1 1\n1 1\n0\n", 4, "1 1 again"),
        ("robots", "0 0\n1\n4 1\n1\n4 1\n", 5, "4 1 again"),
        ("robots", "3 3\n1\n3 3\n0\n", 3, "3 3 again"),
        ("robots", "0 -\n", 1, "\"-\""),
        ("snake", "2 2\nYY\nNY\n", 2, "\"YY\""),
        ("snake", "4 2\nYN\nYN\nNY\nNY\n", 1, "a move that"),
        ("snake", "3 4\nYNYY\nYYNY\nNYYN\n", 1, "a loop of odd length"),
        ("snake", &snake_on(&[0, 1, 2, 3, 0, 4, 2]), 1, "squares that fit on no grid"),
        ("snake", &snake_on(&[5, 0, 1, 6, 2, 0, 3, 7, 4, 0]), 1, "squares that fit on no grid"),
        ("whirlwind", "1\n1 1 1 1 1 1 1.5\n", 2, "\"1.5\""),
        ("whirlwind", "2\n1 1 1 1 1 1 1\n", 3, "the end"),
        ("ww", "1\n1 4\n1 1 2 1\n1\n1 1 3\n5 6 0\n", 6, "\"0\""),
        ("ww", "1\n1 1\n1\n1\n1 2 1\n0\n", 5, "\"2\""),
        ("ww", "1\n1 1\n2147483648\n", 3, "\"2147483648\""),
        ("ww", "1\n12 11\n", 2, "\"11\""),
        ("a365", "1\n000000000000\n", 2, "\"000000000000\""),
        ("a365", "1\n100000000000\n000000000001\n100000000000\n", 3, "\"000000000001\""),
        ("a365", "1\n100000000002\n", 2, "\"100000000002\""),
    ] {
        refused(problem, input, line, found);
    }
}

/// The record of a snake of length 2 that walks over these squares.
fn snake_on(walk: &[usize]) -> String {
    let count = walk.iter().max().unwrap() + 1;
    let row = |square| {
        String::from_iter(
            walk.windows(2).map(|body| if body.contains(&square) { 'Y' } else { 'N' }),
        )
    };
    format!("{count} {}\n{}", walk.len() - 1, (0..count).map(row).collect::<Vec<_>>().join("\n"))
}

#[test]
fn snake_never_blames_a_real_walk() {
    let mut cells = vec![(0, 0)];
    let mut walk = vec![0];
    for way in "NEEEENWWWWSSSEEEEEEEENNNNWSSWWWWWWWWWWNNNENEESSSSSSSSSWWWWWW".chars() {
        let (x, y) = cells[walk[walk.len() - 1]];
        let cell = match way {
            'E' => (x + 1, y),
            'N' => (x, y + 1),
            'W' => (x - 1, y),
            _ => (x, y - 1),
        };
        if !cells.contains(&cell) {
            cells.push(cell);
        }
        walk.extend(cells.iter().position(|&known| known == cell));
    }
    // With 50 squares it is far past the statement, so the search may give up.
    let ran = run("snake", &[], snake_on(&walk));
    if ran.status == Some(0) {
        let scratch = Scratch::new();
        let files = [scratch.write("in", snake_on(&walk)), scratch.write("out", ran.stdout)];
        assert_eq!(run("upsolve", &["check", "snake", &files[0], &files[1]], "").stderr, "ok\n");
    } else {
        let is_blameless = ran.stderr.starts_with("line 1: ") && !ran.stderr.contains("expected");
        assert!(ran.status == Some(2) && is_blameless, "{ran:?}");
    }
}

#[test]
fn a_very_long_line_is_read_and_one_past_the_cap_is_refused() {
    let long = format!("DD\n{}RDD\n", "\u{3000}".repeat(1_000_000));
    assert_eq!(run("painting", &[], long).stdout, "1\n7\n");
    for filler in [b' ', b'D'] {
        refused("painting", [&b"DD\nRDD\n"[..], &vec![filler; 65 << 20]].concat(), 3, "more");
    }
}

/// An input with the cases of a problem's sample many times over, and `gap` after each copy.
/// There is none unless the cases run to the end of the input, or its first line may count so many.
fn repeated_sample(problem: &str, copies: usize, gap: &str) -> Option<String> {
    let is_answered = |input: &str| run(problem, &[], input).status == Some(0);
    let whole = sample(problem) + gap;
    if is_answered(&whole.repeat(2)) {
        return Some(whole.repeat(copies));
    }
    let (count, cases) = whole.split_once('\n')?;
    let count: usize = count.parse().ok()?;
    let counted = format!("{}\n{}", count * copies, cases.repeat(copies));
    is_answered(&counted).then_some(counted)
}

#[test]
fn an_input_of_many_blocks_gives_the_same_answers_however_its_lines_end() {
    for problem in &solutions() {
        let copies = 200_000 / sample(problem).len();
        let Some(clean) = repeated_sample(problem, copies, "") else { continue };
        let expected = run(problem, &[], &clean).stdout;
        for end in ["\r\n", "\r", "\u{3000}\n\u{a0}"] {
            let ran = run(problem, &[], clean.replace('\n', end));
            assert!(ran.status == Some(0) && ran.stdout == expected, "{problem} {end:?}");
        }
    }
}

#[test]
fn no_case_is_lost_between_blocks_even_if_all_are_on_one_line() {
    for problem in OF_EACH_FORMAT {
        let copies = 200_000 / sample(problem).len();
        let clean = repeated_sample(problem, copies, "").unwrap();
        let expected = run(problem, &[], sample(problem)).stdout.repeat(copies);
        let ends = if problem == "painting" { &["\n"][..] } else { &["\n", " ", "\u{3000}"] };
        for end in ends {
            let ran = run(problem, &[], clean.replace('\n', end));
            assert!(ran.status == Some(0) && ran.stdout == expected, "{problem} {end:?}");
        }
    }
}

#[test]
fn an_input_may_end_anywhere_near_the_end_of_a_block() {
    for size in (64 << 10) - 2..(64 << 10) + 6 {
        for last in ["RDD", "RDD\n"] {
            let ran = run("painting", &[], "\n".repeat(size - last.len()) + last);
            assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), "7\n"), "{size}");
        }
    }
}

#[test]
fn a_crlf_that_two_blocks_share_counts_as_one() {
    // Wherever the 64 KB end, it is between a CR and its LF in one of the two inputs.
    for indent in ["", " "] {
        refused("a365", format!("{indent}{}?", "\r\n".repeat(100_000)), 100_001, "\"?\"");
    }
    // Here the first block ends in a CR and has no LF, as if the lines ended in CR alone.
    refused("a365", format!("{}\r\n\r\n?", " ".repeat((64 << 10) - 1)), 3, "\"?\"");
}

/// The most memory, in KB, that a solution has held by the time that it is given all of `input`.
#[cfg(target_os = "linux")]
fn peak_memory(problem: &str, input: &str) -> usize {
    let mut command = Command::new(binary(problem));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    // Its input is still open, so it has not ended.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success(), "{problem}");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

#[cfg(target_os = "linux")]
fn take_the_same_memory_for_ten_times_the_cases(problems: &[impl AsRef<str>]) {
    // The gap makes the larger input 5 MB, while its answers stay small.
    let gap = " ".repeat(1000) + "\n";
    for problem in problems.iter().map(AsRef::as_ref) {
        let input = |copies| repeated_sample(problem, copies, &gap);
        let (Some(few), Some(many)) = (input(500), input(5000)) else { continue };
        for end in ["\n", "\r"] {
            let [few, many] = [&few, &many].map(|it| peak_memory(problem, &it.replace('\n', end)));
            assert!(many < few + 1024, "{problem} {end:?}: {few} KB, then {many} KB");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_readers_memory_does_not_grow_with_the_input() {
    take_the_same_memory_for_ten_times_the_cases(&OF_EACH_FORMAT);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "a long sweep"]
fn no_solutions_memory_grows_with_the_input() {
    take_the_same_memory_for_ten_times_the_cases(&solutions());
}

#[test]
fn a_closed_output_pipe_is_no_panic() {
    for problem in &solutions() {
        let mut command = Command::new(binary(problem));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(sample(problem).as_bytes()).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]), "{problem}");
    }
}
