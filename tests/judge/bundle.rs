//! A program's own files are found, and become one file for a judge.

use crate::common::Scratch;
use upsolve::languages::{local_files, needs_bundle};

fn folder(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
    scratch
}

/// Asserts the local files of `source` with this text, and whether a judge needs any of them.
#[track_caller]
fn assert_parts(scratch: &Scratch, source: &str, text: &str, files: &str, is_needed: bool) {
    let source = scratch.write(source, text);
    let real = |file: std::path::PathBuf| file.canonicalize().unwrap();
    let found = Vec::from_iter(local_files(&source).into_iter().map(real));
    let wanted = Vec::from_iter(files.split_whitespace().map(|name| real(scratch.0.join(name))));
    assert_eq!((found, needs_bundle(&source)), (wanted, is_needed), "{text}");
}

#[test]
fn a_header_is_needed_unless_a_judge_skips_its_include() {
    let scratch = folder(&[("d.h", "#include \"lib/e.h\""), ("lib/e.h", "#include \"../a.cpp\"")]);
    for (before, after, is_needed) in [
        ("", "not C++ at all '", true),
        ("#ifdef LOCAL", "#endif", false),
        ("#define LOCAL\n#ifdef LOCAL", "#endif", true),
        ("#ifndef ONLINE_JUDGE", "#endif", false),
        ("#ifdef ONLINE_JUDGE\n#elif 1\n#else", "#endif", false),
        ("#ifdef LOCAL\n#else", "#endif", true),
        ("#if defined(LOCAL) || defined(_DEBUG) && !defined(A)", "#endif", false),
        ("#if __cplusplus >= 201103", "#endif", true),
        ("#if __has_include(\"d.h\")", "#endif", false),
    ] {
        let text = format!("{before}\n#include \"d.h\"\n{after}");
        assert_parts(&scratch, "a.cpp", &text, "d.h lib/e.h", is_needed);
    }
    assert_parts(&scratch, "a.cpp", "// #include \"d.h\"\n#include <d.h>", "", false);
}

#[test]
fn rusts_modules_and_the_libraries_that_it_names_are_its_files() {
    let scratch = folder(&[
        ("p/Cargo.toml", "[package]\nname = 'p'\n[dependencies]\nmy-lib = { path = '../l' }"),
        ("p/m.rs", "mod n;"),
        ("p/m/n.rs", ""),
        ("l/Cargo.toml", "[package]\nname = 'my-lib'"),
        ("l/src/lib.rs", "pub mod x;"),
        ("l/src/x/mod.rs", ""),
    ]);
    for (text, files, is_needed) in [
        ("mod m; fn main( {", "p/m.rs p/m/n.rs", true),
        ("#[cfg(feature = \"local\")] mod m;", "p/m.rs p/m/n.rs", false),
        ("use my_lib::x;", "l/src/lib.rs l/src/x/mod.rs", true),
        ("use proconio::input; /* /* */ mod m; */ // my_lib::x", "", false),
    ] {
        assert_parts(&scratch, "p/a.rs", text, files, is_needed);
    }
}

#[test]
fn pythons_and_javas_neighbours_count_if_they_are_used() {
    let scratch = folder(&[
        ("lib/dsu.py", "from . import base"),
        ("lib/base.py", ""),
        ("Dsu.java", "class Dsu {}"),
        ("A.java", "class A { public static void main(String[] a) {} }"),
    ]);
    let both = "lib/dsu.py lib/base.py";
    for (source, text, files, is_needed) in [
        ("a.py", "import sys, lib.dsu as d", both, true),
        ("a.py", "def main():\n  from lib import (dsu)", both, true),
        ("a.py", "try:\n  from lib.dsu import *\nexcept: pass", both, false),
        ("a.py", "'''\nimport lib.dsu\n''' # import lib.dsu", "", false),
        ("B.java", "class B { Dsu d; }", "Dsu.java", true),
        ("B.java", "class B { Dsu d; static class Dsu {} }", "Dsu.java", false),
        ("B.java", "class B { int[] A; } // Dsu", "A.java", false),
    ] {
        assert_parts(&scratch, source, text, files, is_needed);
    }
}
