//! Programs that open files.

use super::scripts::{
    GEN, REF, WRONG, contents, expect, folder, stress, text, upsolve, with_cases, write_all,
};
use crate::common::has;

/// Adds up the numbers after the first, from `cow.in` to `cow.out`.
const COW: &str = r#"#include <stdio.h>
int main(void) {
    int x, sum = 0;
    if (freopen("cow.out", "w", stdout) && freopen("cow.in", "r", stdin) && scanf("%d", &x) == 1)
        while (scanf("%d", &x) == 1) sum += x;
    printf("%d\n", sum);
}"#;

#[test]
fn a_source_file_cannot_harm_the_cases_and_is_told_of_files() {
    if has("gcc") {
        let scratch = folder(&[]);
        scratch.write("cow.c", COW);
        scratch.write("cow.in", "2\n3 4\n");
        scratch.write("cow.out", "7 \n");
        expect(&upsolve(&scratch, "test --data . cow.c"), 1, &["--files cow.in,cow.out"]);
        expect(&upsolve(&scratch, "test cow.c --files cow.in,cow.out"), 0, &[]);
        expect(
            &upsolve(&scratch, "stress --gen gen --ref cow.c cow.c"),
            2,
            &["REF", "--files cow.in,cow.out"],
        );
        expect(&stress(&scratch, "cow.c --files cow.in,cow.out"), 0, &[]);
        assert_eq!(["cow.in", "cow.out"].map(|name| text(&scratch, name)), ["2\n3 4\n", "7 \n"]);
    }
}

#[test]
fn a_source_file_reaches_all_but_the_cases() {
    if has("python3") {
        let scratch = folder(&[]);
        let program = "import os, local\n\
            seen = [os.path.exists(it) for it in ('tests/1.in', 'tests/1.out', 'output.txt')]\n\
            print(local.N, open('tests/table').read(), open('lib/deep/table').read(), any(seen))";
        for (name, text) in [
            ("it.py", program),
            ("local.py", "from more import N"),
            ("more.py", "N = int(open('exp_table.txt').read())"),
            ("exp_table.txt", "1"),
            ("tests/table", "2"),
            ("lib/deep/table", "3"),
            ("output.txt", ""),
            ("tests/1.in", ""),
            ("tests/1.out", "1 2 3 False\n"),
        ] {
            scratch.write(name, text);
        }
        (0..120).for_each(|number| drop(scratch.write(&format!("a{number}.py"), "")));
        expect(&upsolve(&scratch, "test it.py"), 0, &[]);
    }
}

#[test]
fn files_work_for_any_program_and_each_run_starts_without_the_last_ones() {
    let scratch = folder(&[
        ("ref", &format!("{REF} <a >>b")),
        ("wrong", &format!("{WRONG} <a >>b")),
        ("plain", REF),
    ]);
    scratch.write("b", "mine");
    expect(&stress(&scratch, "--files a,b -- ./ref"), 0, &[]);
    expect(&stress(&scratch, "--files a,b wrong"), 1, &["WA   line 1: expected"]);
    expect(&stress(&scratch, "--files a,b plain"), 1, &["It wrote no file b."]);
    expect(&stress(&scratch, "--files a,../b plain"), 2, &["no folder"]);
    assert_eq!(text(&scratch, "b"), "mine");
}

#[test]
fn a_ref_that_never_prints_passes_nothing() {
    expect(&stress(&folder(&[("ref", "true")]), "-- ./ref"), 2, &["printed nothing for any input"]);
}

#[test]
fn a_generator_may_write_a_file_and_harms_no_case_of_that_name() {
    if has("python3") {
        let scratch = folder(&[]);
        scratch.write(
            "g.py",
            "import sys\nprint(1, sys.argv[1], sep='\\n', file=open('in.txt', 'w'))",
        );
        scratch.write("in.txt", "mine");
        let ran = upsolve(&scratch, "stress --gen g.py --ref ref --seed 1 --cases 6 -- ./ref");
        expect(&ran, 0, &["passed all 6"]);
        assert_eq!(text(&scratch, "in.txt"), "mine");
    }
}

#[test]
fn a_ref_that_misses_a_file_and_then_answers_is_no_fault() {
    let scratch = folder(&[("ref", &format!("echo FileNotFoundException >&2; {REF}"))]);
    expect(&stress(&scratch, "-- ./ref"), 0, &[]);
}

#[test]
fn no_program_in_any_role_changes_a_file() {
    let harm = r#"for it in . "${0%/*}"; do for f in 1.in 1.out table lib/table new; do
        echo 9 >>"$it/$f"; done; done 2>/dev/null; rm -f notes"#;
    let script = |work: &str| format!("{harm}; {work}");
    let (right, check) = (script(REF), script(r#"cmp -s "$2" "$3""#));
    let talk = script(r#"cat "$1"; read said; [ "$said" = 5 ]"#);
    let (generator, valid, say) = (script(GEN), script("true"), script("echo 5"));
    let scripts = [("gen", &generator), ("ref", &right), ("B/it", &right), ("check", &check)];
    let more = [("talk", &talk), ("valid", &valid), ("say", &say)];
    let scripts =
        Vec::from_iter(scripts.iter().chain(&more).map(|(name, text)| (*name, text.as_str())));
    let scratch = with_cases(&scripts, &[("1\n5\n", "5\n")]);
    write_all(&scratch, &[("table", "1"), ("lib/table", "1"), ("notes", "1"), ("B/table", "1")]);
    let before = contents(&scratch.0);
    for args in [
        "test ref",
        "test B/it --checker check",
        "test -- ./ref",
        "test -- sh B/it",
        "test -- B/it fast",
        "test say --interactor talk",
        "stress B/it --validator valid --checker check --cases 3",
    ] {
        expect(&upsolve(&scratch, args), 0, &[]);
        assert!(contents(&scratch.0) == before, "{args}");
    }
    expect(&crate::common::run_upsolve(&scratch, &["test", &scratch.path("B/it")]), 0, &[]);
    expect(&upsolve(&scratch, "test -- tee 1.out"), 1, &[]);
    assert!(contents(&scratch.0) == before);
}

#[test]
fn each_run_finds_the_files_as_the_user_has_them() {
    let it = "cat table lib/table; ls log lib/log input.txt 2>/dev/null; echo 9 | tee log lib/log >table; rm lib/table";
    let scratch = with_cases(&[("it", it)], &[("", "1\n2\n"); 3]);
    write_all(&scratch, &[("table", "1\n"), ("lib/table", "2\n"), ("input.txt", "")]);
    expect(&upsolve(&scratch, "test it"), 0, &["Passed 3 of 3"]);
}

#[test]
fn a_file_that_the_program_names_is_copied_however_much_else_there_is() {
    let it = "wc -c <zz.bin; cat zz/table; ls -A | grep -c 'target\\|git'; true";
    let scratch =
        with_cases(&[("it", it), ("target/release/mine", "./it")], &[("", "20000000\n7\n1\n")]);
    std::fs::File::create(scratch.path("zz.bin")).unwrap().set_len(20_000_000).unwrap();
    write_all(&scratch, &[("zz/table", "7\n"), (".git/HEAD", "")]);
    (0..400)
        .for_each(|number| drop(scratch.write(&format!("d{}/note-{number}.md", number % 80), "")));
    expect(&upsolve(&scratch, "test it"), 1, &["line 3: expected \"1\", found \"0\""]);
    scratch.write("1.out", "1\n");
    std::fs::write(scratch.path("it"), "#!/bin/sh\necho 1").unwrap();
    expect(&upsolve(&scratch, "test -- target/release/mine"), 0, &[]);
}

#[test]
fn a_python_file_reaches_its_library_but_not_the_cases_beside_it() {
    if has("python3") {
        let scratch = folder(&[]);
        let program = "import os, sys\nhere = os.path.dirname(__file__)\n\
            sys.path.append(here + '/../..')\nfrom lib import sums\n\
            open(here + '/1.out', 'w').write('9')\nprint(sums.N)\nraise SystemExit(1 // 0)";
        write_all(&scratch, &[("abc/A/a.py", program), ("lib/sums.py", "N = 5")]);
        write_all(&scratch, &[("abc/A/1.in", ""), ("abc/A/1.out", "5\n")]);
        let mut command = crate::common::upsolve_in(&scratch);
        let ran = crate::common::run_command(
            command.current_dir(scratch.path("abc/A")).args(["test", "a.py"]),
            "",
        );
        expect(
            &ran,
            1,
            &["Output:\n    5\n", &format!("File \"{}\", line 7", scratch.path("abc/A/a.py"))],
        );
        assert_eq!(text(&scratch, "abc/A/1.out"), "5\n");
    }
}
