//! The promises of the design, and the manual that describes it.

use crate::MANUAL;
use crate::common::project;
use crate::players::Random;
use crate::properties::play_soundly;
use crate::rules::*;
use crate::save;
use crate::stage::kind;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use upsolve::rng::Rng;

const DEFINERS: [&str; 3] = ["\npub struct ", "\npub enum ", "\npub trait "];

#[test]
fn a_new_kind_is_one_row() {
    let ghost =
        Kind { name: "ghost", health: 5, skill: 9, fierce: 100, share: 9, ..*kind("harpy") };
    let monk = Kind { name: "monk", kit: &[Item::AEGIS, Item::LIFE], ..*kind("mage") };
    let kinds: &[Kind] = [KINDS, &[ghost, monk]].concat().leak();
    let mut game = Game::new(World::generate(7, 1, kinds, "Tuck", kinds.last().unwrap()));
    assert_eq!(game.view().me().bag.items(), monk.kit);
    assert!(game.world().characters().any(|one| one.kind.name == "ghost" && one.attack() == 9));
    assert!(play_soundly(&mut game, &mut Random(Rng::new(1)), 3));
    assert!(save::read(&save::write(&game), kinds).unwrap() == game);
}

/// The Rust in a folder and below, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| line.split("//").next().unwrap().to_owned() + "\n").collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The word that follows each `mark`.
fn words_after<'a>(mark: &'a str, code: &'a str) -> BTreeSet<&'a str> {
    code.split(mark).skip(1).filter_map(|rest| words(rest).next()).collect()
}

/// Whatever is not listed fails, so no way to a terminal, a file or a clock is overlooked.
#[test]
fn the_rules_reach_out_only_for_plain_values() {
    let rules = code(&project("src/bin/castle/rules"));
    for (path, allowed) in [
        ("std::", &["collections", "fmt", "iter", "mem", "ops", "rc"][..]),
        ("upsolve::", &["rng"]),
        ("crate::", &[]),
        ("super::super::", &[]),
    ] {
        assert!(!rules.contains(&format!("{path}{{")), "each {path} needs a line of its own");
        assert!(words_after(path, &rules).iter().all(|word| allowed.contains(word)), "{path}");
    }
    for (end, _) in rules.match_indices('!') {
        let name = rules[..end].rsplit(|letter: char| !letter.is_alphanumeric()).next().unwrap();
        assert!(["", "assert", "matches", "vec", "write"].contains(&name), "{name}!");
    }
}

/// The console is left out, since its sentences speak of the dragon.
#[test]
fn only_its_row_names_a_kind() {
    let parts = ["rules", "save", "instinct.rs", "options.rs", "sitting.rs"];
    let code = parts.map(|part| code(&project("src/bin/castle").join(part))).concat();
    for kind in KINDS {
        assert_eq!(words(&code).filter(|&word| word == kind.name).count(), 1, "{}", kind.name);
    }
}

/// The names of the public types in some code.
fn types(code: &str) -> BTreeSet<&str> {
    DEFINERS.iter().flat_map(|definer| words_after(definer, code)).collect()
}

/// The blocks of the type `name` that open with one of `starts`.
fn blocks<'a>(starts: &[&str], name: &str, code: &'a str) -> Vec<&'a str> {
    let rests = starts.iter().flat_map(|start| code.split(start).skip(1));
    let own = rests.filter(|rest| words(rest).next() == Some(name));
    own.filter_map(|rest| rest.split("\n}").next()).collect()
}

/// The fields of a struct, or the variants of an enum.
fn fields<'a>(name: &str, code: &'a str) -> Vec<&'a str> {
    let lines = blocks(&DEFINERS, name, code).into_iter().flat_map(|block| block.lines().skip(1));
    lines.map(|line| line.trim().trim_start_matches("pub ")).collect()
}

/// The methods of a type or a trait, each from its name up to its body.
fn signatures<'a>(name: &str, code: &'a str) -> Vec<&'a str> {
    let blocks = blocks(&["\nimpl ", "\nimpl<'a> ", "\npub trait "], name, code);
    let methods = blocks.into_iter().flat_map(|block| block.split("fn ").skip(1));
    methods.filter_map(|method| method.split(['{', ';']).next()).collect()
}

/// Whether a field holds the type `to` as the arrow and its count say.
fn is_drawn_as(field: &str, arrow: &str, count: &[&str], to: &str) -> bool {
    let is_many = field.contains("Vec<") || field.contains("Map<");
    let counts = match count {
        [] | ["\"1\""] => !is_many && !field.contains("Option<"),
        ["\"0..1\""] => field.contains("Option<"),
        _ => is_many,
    };
    counts && field.contains('&') == (arrow == "-->") && words(field).any(|word| word == to)
}

#[test]
fn the_class_diagram_matches_the_code() {
    let diagram = MANUAL.split_once("classDiagram\n").unwrap().1.split_once("```").unwrap().0;
    let (all, rules) = (code(&project("src/bin/castle")), code(&project("src/bin/castle/rules")));
    let mut drawn = Vec::new();
    for line in diagram.lines().map(|line| line.split(" : ").next().unwrap().trim()) {
        let class = drawn.last().copied().unwrap_or_default();
        let is_true = match line.split(' ').collect::<Vec<_>>()[..] {
            ["}"] => true,
            ["<<interface>>"] => words_after("\npub trait ", &all).contains(class),
            ["<<enumeration>>"] => words_after("\npub enum ", &all).contains(class),
            ["class", name, ..] => {
                drawn.push(name);
                types(&all).contains(name)
            }
            [member] => match member.strip_suffix(')') {
                Some(method) => signatures(class, &all).iter().any(|it| it.starts_with(method)),
                None => fields(class, &all).iter().any(|it| words(it).next() == Some(member)),
            },
            [face, "<|..", name] => all.contains(&format!("impl {face} for {name} ")),
            [from, "..>", to] => words(&signatures(from, &all).join(" ")).any(|word| word == to),
            [from, arrow @ ("*--" | "-->"), ref count @ .., to] => {
                fields(from, &all).iter().any(|field| is_drawn_as(field, arrow, count, to))
            }
            _ => false,
        };
        assert!(is_true, "{line}");
    }
    let listed = MANUAL.split_once("are not drawn:").unwrap().1;
    let listed = listed.split('`').skip(1).step_by(2);
    let shown: BTreeSet<_> = drawn.into_iter().chain(listed).collect();
    assert_eq!(shown, &types(&rules) | &BTreeSet::from(["Console", "Instinct"]));
}

#[test]
fn the_manual_lists_each_kind_as_it_is() {
    for Kind { name, health, mana, skill, fierce, share, .. } in KINDS {
        let row = format!("| {name} | {health} | {mana} | {skill} | {fierce}% | {share} |");
        assert!(MANUAL.contains(&row), "{row}");
    }
}
