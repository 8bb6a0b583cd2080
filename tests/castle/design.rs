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

#[test]
fn the_rules_know_no_terminal_or_file_and_name_each_kind_once() {
    let rules = code(&project("src/bin/castle/rules"));
    for word in ["io", "fs", "env", "term", "files", "say", "println", "console", "save"] {
        assert!(!words(&rules).any(|found| found == word), "{word}");
    }
    for kind in KINDS {
        assert_eq!(words(&rules).filter(|&word| word == kind.name).count(), 1, "{}", kind.name);
    }
}

/// The names of the public types in some code.
fn types(code: &str) -> BTreeSet<&str> {
    let rests = DEFINERS.iter().flat_map(|definer| code.split(definer).skip(1));
    rests.filter_map(|rest| words(rest).next()).collect()
}

/// The definition of the type `name`, and its own `impl` blocks.
fn blocks_of(name: &str, code: &str) -> String {
    let starts = DEFINERS.iter().chain(&["\nimpl ", "\nimpl<'a> "]);
    let rests = starts.flat_map(|start| code.split(start).skip(1));
    rests
        .filter(|rest| words(rest).next() == Some(name))
        .filter_map(|rest| rest.split("\n}").next())
        .collect()
}

fn has_member(blocks: &str, member: &str) -> bool {
    match member.strip_suffix("()") {
        Some(method) => blocks.contains(&format!("fn {method}(")),
        None => blocks.lines().any(|line| words(line).find(|&word| word != "pub") == Some(member)),
    }
}

#[test]
fn the_class_diagram_matches_the_code() {
    let diagram = MANUAL.split_once("classDiagram\n").unwrap().1.split_once("```").unwrap().0;
    let (all, rules) = (code(&project("src/bin/castle")), code(&project("src/bin/castle/rules")));
    let mut drawn = Vec::new();
    for line in diagram.lines().map(|line| line.split(" : ").next().unwrap().trim()) {
        let is_true = match line.split(' ').collect::<Vec<_>>()[..] {
            ["}" | "<<interface>>" | "<<enumeration>>"] => true,
            ["class", name, ..] => {
                drawn.push(name);
                types(&all).contains(name)
            }
            [member] => has_member(&blocks_of(drawn[drawn.len() - 1], &all), member),
            [face, "<|..", name] => all.contains(&format!("impl {face} for {name} ")),
            [from, "*--" | "-->" | "..>", .., to] => {
                words(&blocks_of(from, &all)).any(|word| word == to)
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
