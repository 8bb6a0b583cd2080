//! A program that misbehaves in the way that its argument names.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let sleep = || std::thread::sleep(Duration::from_secs(600));
    match args[1].as_str() {
        "sleep" => sleep(),
        "abort" => {
            eprintln!("my last words");
            std::process::abort()
        }
        "flood" => loop {
            println!("1");
        },
        "flood-stderr" => (0..200).for_each(|_| eprint!("{}", "x".repeat(100_000))),
        "hoard" => loop {
            std::mem::forget(vec![1u8; 1 << 20]);
        },
        "silent" => {}
        // Writes 200 KB before it reads anything, and then becomes the real solution.
        "write-first" => {
            std::io::stderr().write_all(&[b'x'; 200_000]).unwrap();
            Command::new(&args[2]).status().unwrap();
        }
        "recurse" => {
            recurse(8000);
            Command::new(&args[2]).status().unwrap();
        }
        "right-then-fail" => {
            Command::new(&args[2]).status().unwrap();
            std::process::exit(3);
        }
        // Leaves a grandchild in a process group of its own, which writes its id to a file.
        "fork" => {
            let mut child = Command::new(&args[0]);
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            let id = child.arg("sleep").spawn().unwrap().id();
            std::fs::write(&args[2], format!("{id}\n")).unwrap();
            sleep();
        }
        _ => unreachable!(),
    }
}

/// Takes one or two kilobytes of stack per level, so more in all than the usual 8 MB.
fn recurse(depth: usize) {
    let mut frame = [0u8; 1000];
    std::io::empty().read(&mut frame).unwrap();
    if depth > 0 {
        recurse(depth - 1);
    }
}
