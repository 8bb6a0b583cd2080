//! The options of `test` and `stress`, with their help.

use crate::commands::command::Opt;

pub const DATA: Opt = ("--data", "DIR", "the folder of the cases, such as 1.in with 1.out");
pub const ONLY: Opt = ("--only", "NAME", "just the test or the folder of this name, shown whole");
pub const INPUT: Opt = ("--input", "FILE", "just this input; - is standard input");
pub const ALL: Opt = ("--all", "", "go on after a failure");
pub const WATCH: Opt = ("--watch", "", "run again whenever a file changes, until Ctrl-C");
pub const BEYOND: Opt =
    ("--beyond", "", "also inputs that our solution takes and the statement lacks");
pub const REMEMBER: Opt = ("--remember", "", "keep these options in NAME.options, for NAME.cpp");

pub const COMPARE: Opt =
    ("--compare", "lines|words", "words: any white space is alike (default lines)");
pub const IGNORE_CASE: Opt = ("--ignore-case", "", "YES is as good as yes");
pub const TOLERANCE: Opt =
    ("--tolerance", "EPS", "numbers may be off by EPS, absolutely or relatively");
pub const CHECKER: Opt = ("--checker", "CHECKER", "judges the output, where many are right");
pub const INTERACTOR: Opt = ("--interactor", "INTERACTOR", "talks with the program, and judges it");
pub const CONVENTION: Opt =
    ("--convention", "NAME", "of those two: testlib (default), kattis, sinol, cms or hustoj");

pub const STATEMENT_TIME: Opt =
    ("--statement-time", "SECONDS", "the problem's limit (default 2, or 1 for a PROBLEM)");
pub const STATEMENT_MEMORY: Opt =
    ("--statement-memory", "MB", "the problem's limit (default 256, or 32 for a PROBLEM)");
pub const TIME_LIMIT: Opt = ("--time-limit", "SECONDS", "exactly this CPU time, in any language");
pub const MEMORY_LIMIT: Opt = ("--memory-limit", "MB", "exactly this memory, stack included");
pub const FILES: Opt =
    ("--files", "IN,OUT", "the program reads and writes these files, as in USACO");
pub const DEBUG: Opt = ("--debug", "", "build with checks that show the faulty line");

pub const GEN: Opt = ("--gen", "GEN", "prints one input for a seed (default: such as gen.py)");
pub const GEN_ARGS: Opt =
    ("--gen-args", "\"5 {seed} 9\"", "GEN's arguments; without {seed}, the seed comes last");
pub const REF: Opt = ("--ref", "REF", "answers an input (default: such as brute.cpp)");
pub const NO_REF: Opt = ("--no-ref", "", "look only for a crash or a passed limit");
pub const VALIDATOR: Opt =
    ("--validator", "VALIDATOR", "reads an input, and exits with 0 or 42 if it is valid");
pub const SEED: Opt = ("--seed", "N", "GEN's first seed (default: a fresh one)");
pub const SECONDS: Opt = ("--seconds", "SECONDS", "how long to search (default 5)");
pub const CASES: Opt =
    ("--cases", "N", "search until this many cases have passed, not by the clock");
pub const SHRINK_SECONDS: Opt = ("--shrink-seconds", "SECONDS", "how long to shrink (default 12)");
pub const SAVE: Opt =
    ("--save", "FILE|DIR", "keep the failure there, as a case (default: a temporary folder)");

/// Those whose value is a path.
pub const PATHS: [Opt; 7] = [DATA, CHECKER, INTERACTOR, GEN, REF, VALIDATOR, SAVE];
/// Those that are not remembered, since a forgotten one would leave cases out.
pub const FOR_ONE_RUN: [Opt; 4] = [ONLY, INPUT, WATCH, REMEMBER];
/// Those that our own problems have no use for.
pub const FOR_YOURS: [Opt; 10] = [
    COMPARE,
    IGNORE_CASE,
    TOLERANCE,
    CHECKER,
    INTERACTOR,
    CONVENTION,
    VALIDATOR,
    GEN_ARGS,
    NO_REF,
    REMEMBER,
];

/// No option on the left goes with one on the right.
const CLASHES: [(&[Opt], &[Opt]); 6] = [
    (&[CHECKER, INTERACTOR], &[TOLERANCE, COMPARE, IGNORE_CASE]),
    (&[INTERACTOR], &[FILES]),
    (&[INPUT], &[ONLY, DATA]),
    (&[REF], &[NO_REF]),
    (&[TIME_LIMIT], &[STATEMENT_TIME]),
    (&[MEMORY_LIMIT], &[STATEMENT_MEMORY]),
];

pub fn is_among(name: &str, options: &[Opt]) -> bool {
    options.iter().any(|option| option.0 == name)
}

pub fn clash(one: &str, other: &str) -> bool {
    let is_on = |left: &[Opt], right: &[Opt]| is_among(one, left) && is_among(other, right);
    CLASHES.iter().any(|(left, right)| is_on(left, right) || is_on(right, left))
}
