//! Passes its input to the solution in its second argument, unless the input has what the real
//! judge never asks. The first argument names what that is.

use std::io::{Read, Write};
use std::process::{Command, Stdio, exit};

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let has_surplus = match args[1].as_str() {
        "small-values" => has_large_values(&input),
        _ => input.lines().filter(|line| line.len() < 12).count() > 1,
    };
    if has_surplus {
        std::fs::write(std::env::temp_dir().join("saw-the-surplus"), &input).unwrap();
        exit(3);
    }
    if args[1] == "loses-a-and-b" {
        // A mistake: with stones on both A and B, it overlooks the one on B.
        input = input.replace("\n11", "\n10");
    }
    let mut solution = Command::new(&args[2]).stdin(Stdio::piped()).spawn().unwrap();
    solution.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    exit(solution.wait().unwrap().code().unwrap());
}

/// Whether a game of ww shifts by more than a thousand or has a shell above a billion.
fn has_large_values(input: &str) -> bool {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (mut shells, mut shifts) = (Vec::new(), Vec::new());
    for _ in 0..next() {
        shells.extend((0..next() * next()).map(|_| next()));
        shifts.extend((0..next()).map(|_| [next(), next(), next()][2]));
        shells.extend(std::iter::repeat_with(&mut next).take_while(|&spare| spare != 0));
    }
    shells.iter().any(|&shell| shell > 1_000_000_000) || shifts.iter().any(|&shift| shift > 1000)
}
