//! The words of a compiler's command, ours and the user's.

use std::env;
use std::path::Path;

pub fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

pub fn split(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(String::from).collect()
}

/// The words of an environment variable such as `CXXFLAGS`.
pub fn flags(variable: &str) -> Vec<String> {
    split(&env::var(variable).unwrap_or_default())
}

/// The command in an environment variable, such as `ccache g++`, or else the usual one.
pub fn tool(variable: &str, usual: &str) -> Vec<String> {
    match env::var(variable) {
        Ok(path) if Path::new(&path).is_file() => vec![path], // It may hold spaces.
        Ok(command) if !command.trim().is_empty() => split(&command),
        _ => words(&[usual]),
    }
}

/// On Windows and macOS the linker gives a program its stack. On Linux the run does.
/// This is the option for the linker's driver, or with `is_msvc` for Microsoft's linker itself.
pub fn stack_flag(megabytes: Option<u64>, is_msvc: bool) -> Option<String> {
    stack_flag_on(env::consts::OS, megabytes?, is_msvc)
}

fn stack_flag_on(system: &str, megabytes: u64, is_msvc: bool) -> Option<String> {
    // A 32-bit program for Windows has no room for more, and the linker for arm64 takes no more.
    let (windows, macos) = (megabytes.min(1024) << 20, megabytes.min(512) << 20);
    match system {
        "windows" if is_msvc => Some(format!("/STACK:{windows}")),
        "windows" => Some(format!("-Wl,--stack,{windows}")),
        "macos" => Some(format!("-Wl,-stack_size,{macos:#x}")),
        _ => None,
    }
}

#[test]
fn each_linker_is_asked_in_its_own_way_and_for_no_more_than_it_gives() {
    assert_eq!(stack_flag_on("windows", 256, false).unwrap(), "-Wl,--stack,268435456");
    assert_eq!(stack_flag_on("windows", 2560, true).unwrap(), "/STACK:1073741824");
    assert_eq!(stack_flag_on("macos", 1024, false).unwrap(), "-Wl,-stack_size,0x20000000");
    assert_eq!(stack_flag_on("linux", 256, false), None);
}
