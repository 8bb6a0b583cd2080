//! Trying older standards of a language, when the usual one does not take a file.

use super::build::Said;
use super::built::Failure;
use super::cache::Made;
use std::thread;

#[derive(Hash)]
pub struct Standard {
    pub name: &'static str,
    pub flags: &'static str,
}

/// For a user who names the standard, and wants no other tried.
pub const AS_GIVEN: &[Standard] = &[Standard { name: "", flags: "" }];

/// Tries each in turn. If none compiles, the first one's errors are the ones that count, and after
/// errors that are `hopeless` no other is tried.
pub fn first_that_compiles(
    standards: &[Standard],
    attempt: impl Fn(usize) -> Said + Sync,
    hopeless: impl Fn(&str) -> bool,
) -> Result<Made, Failure> {
    let compile = |standard| attempt(standard).map(|warnings| Made { standard, warnings });
    let errors = match compile(0) {
        Err(failure) if failure.refused && !hopeless(&failure.message) => failure,
        result => return result,
    };
    // A file with a real error goes through all the others, so they run side by side.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for group in Vec::from_iter(1..standards.len()).chunks(cores) {
        let made = thread::scope(|scope| {
            let runs = group.iter().map(|&index| scope.spawn(move || compile(index)));
            Vec::from_iter(runs).into_iter().find_map(|run| run.join().ok()?.ok())
        });
        if let Some(made) = made {
            return Ok(made);
        }
    }
    Err(errors)
}

/// For the user, unless the first standard took the file.
pub fn note(standards: &[Standard], taken: usize) -> Option<String> {
    let (first, name) = (standards[0].name, standards[taken].name);
    (taken > 0).then(|| format!("built as {name}, since it does not compile as {first}"))
}
