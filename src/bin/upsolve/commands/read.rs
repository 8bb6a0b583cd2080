//! `list`, `show` and `solve`: the commands that only look a problem up.

use super::{Command, MISUSE, PASSED, problem};
use crate::{problems, statement};
use upsolve::{say, term};

pub const LIST: Command = Command {
    name: "list",
    arguments: "",
    summary: "List the problems.",
    details: "",
    options: &[],
    words: 0,
    run: |_| {
        for problem in problems::ALL {
            say!("{:11}{}", problem.name, statement::title(problem));
        }
        Ok(PASSED)
    },
    error: MISUSE,
};

pub const SHOW: Command = Command {
    name: "show",
    arguments: "PROBLEM",
    summary: "Show a problem's task, format and sample.",
    details: "It does not give the idea away.",
    options: &[],
    words: 1,
    run: |args| {
        term::print(&statement::plain_text(problem(args)?));
        Ok(PASSED)
    },
    error: MISUSE,
};

pub const SOLVE: Command = Command {
    name: "solve",
    arguments: "PROBLEM",
    summary: "Answer standard input with our solution.",
    details: "It is the same code as the binary of the problem's name.",
    options: &[],
    words: 1,
    run: |args| {
        (problem(args)?.submission)();
        Ok(PASSED)
    },
    error: MISUSE,
};
