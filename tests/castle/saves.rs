//! Saves: whole ones come back exactly, and damaged ones do no harm.

use crate::common::project_text;
use crate::instinct::Instinct;
use crate::players::{Random, Sensible};
use crate::properties::play_soundly;
use crate::rules::*;
use crate::save::{read, write};
use crate::stage::*;
use upsolve::rng::Rng;

/// It has every kind of line, character and item. Never edit it: add a sample for a new version.
const VERSION_1: &str = include_str!("../data/castle/saves/version-1.txt");

#[test]
fn a_save_of_version_1_opens_whole() {
    let game = read(VERSION_1, KINDS).unwrap();
    let (world, me) = (game.world(), &game.world()[ME]);
    assert_eq!((world.castle.size(), game.round(), game.has_moved()), (4, 12, true));
    assert_eq!((world.rng.state(), world.next_id), (18_000_000_000_000_000_001, Id(14)));
    assert_eq!((&*me.name, me.kind.name, me.place), ("Zoë  花木兰 the 2nd", "witch", at(2, 3)));
    assert_eq!((me.health, me.full_health, me.mana, me.skill, me.has_struck), (21, 34, 9, 5, true));
    let spent = Item::Key(Key { direction: Direction::North, rooms: 2, spent: true });
    assert_eq!(me.bag.items(), [Item::POISON, Item::AXE, spent, Item::LIFE]);
    assert_eq!(world[Id(5)].charm, Some(Charm { master: ME, rounds_left: 7 }));
    assert_eq!(write(&game), VERSION_1);
}

/// The release that wrote these samples had other numbers for its kinds.
#[test]
fn a_save_from_an_earlier_balance_keeps_its_numbers_and_plays_on() {
    // Full health and skill, from that release's manual.
    let kinds = [("amazon", 36, 5), ("mage", 30, 4), ("warrior", 40, 5), ("witch", 34, 5)];
    for (name, ..) in kinds {
        let text = project_text(&format!("tests/data/castle/saves/version-1-{name}.txt"));
        let mut game = read(&text, KINDS).unwrap();
        assert_eq!((game.world()[ME].kind.name, write(&game)), (name, text));
        let (start, first_newcomer) = (game.round(), game.world().next_id);
        play_soundly(&mut game, &mut Sensible { patience: 40, rng: Rng::new(1) }, 20);
        assert!(game.round() > start);
        let old = game.world().characters().filter(|one| one.id < first_newcomer);
        for one in old.filter(|one| one.kind.is_human()) {
            assert!(kinds.contains(&(one.kind.name, one.full_health, one.skill)), "{one:?}");
        }
    }
}

#[test]
fn some_games_come_back_exactly() {
    a_game_loaded_at_any_prompt_equals_the_unsaved_one(12);
}

#[test]
#[ignore = "a long sweep"]
fn many_games_come_back_exactly() {
    a_game_loaded_at_any_prompt_equals_the_unsaved_one(120);
}

fn a_game_loaded_at_any_prompt_equals_the_unsaved_one(games: u64) {
    /// Makes one choice, then pauses.
    struct Once(Option<Action>);
    impl Controller for Once {
        fn choose(&mut self, _: &View) -> Option<Action> {
            self.0.take()
        }
    }
    for seed in 0..games {
        let mut game =
            generated(2 + seed as usize % 6, seed, playable()[(4 * seed / games) as usize]);
        let mut player = Random(Rng::new(!seed));
        for _ in 0..100 {
            let loaded = read(&write(&game), KINDS).unwrap();
            assert!(loaded == game, "seed {seed}");
            if game.play(&mut Once(player.choose(&game.view())), &mut Instinct).is_some() {
                break;
            }
        }
    }
}

#[test]
fn a_save_of_the_largest_castle_comes_back() {
    let game = generated(150, 1, kind("mage"));
    let text = write(&game);
    assert!(text.len() * 4 < crate::save::MOST_BYTES && read(&text, KINDS).unwrap() == game);
}

#[test]
fn a_save_cut_off_anywhere_is_refused() {
    for (length, _) in VERSION_1.trim_end().char_indices() {
        let error = read(&VERSION_1[..length], KINDS).unwrap_err();
        assert!(
            length < "castle save 1".len() || error.cause.contains("cut off"),
            "{length}: {error}"
        );
    }
}

/// The sample with each line in turn replaced by each of `change`'s texts for it.
fn damaged(change: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let lines: Vec<_> = VERSION_1.lines().collect();
    let with =
        |at: usize, text: &str| [&lines[..at], &[text], &lines[at + 1..]].concat().join("\n");
    (0..lines.len())
        .flat_map(|at| change(lines[at]).into_iter().map(move |text| with(at, &text)))
        .collect()
}

#[test]
fn a_save_with_a_line_dropped_or_doubled_is_refused() {
    for text in damaged(|line| vec![String::new(), format!("{line}\n{line}")]) {
        assert!(read(&text, KINDS).is_err(), "{text}");
    }
}

#[test]
fn a_save_with_a_word_altered_is_refused_or_plays_soundly() {
    let words = "0 1 2 3 5 13 41 200 9999 -1 4294967295 1000000000000000000 18446744073709551615 \
                 x é dragon mage hidden axe moving spent character carries ";
    let alter = |line: &str| {
        let old: Vec<_> = line.split(' ').collect();
        let with = |at: usize, word| [&old[..at], &[word], &old[at + 1..]].concat().join(" ");
        (0..old.len()).flat_map(|at| words.split(' ').map(move |word| with(at, word))).collect()
    };
    for text in damaged(alter) {
        match read(&text, KINDS) {
            Ok(mut game) => _ = play_soundly(&mut game, &mut Random(Rng::new(1)), 3),
            Err(error) => assert!((1..=text.lines().count()).contains(&error.line), "{error}"),
        }
    }
}

#[test]
fn a_refusal_names_the_line_and_the_reason() {
    for (old, new, message) in [
        ("save 1", "save 2", "line 1: this save is version 2, from a newer castle"),
        ("size 4", "size 151", "line 2: expected a size from 2 to 150, found \"151\""),
        ("tunnel 1 4", "tunnel 1 3", "line 7: a tunnel must be in a corner"),
        (
            "carries hidden key",
            "carries axe",
            "line 6: expected 1 hidden key in the castle, found 0",
        ),
        ("carries axe", "carries mana flask", "line 6: expected 10 weapons, shields and keys"),
        ("12 acting", "12 moving", "line 6: expected 10 characters in the castle, found 9"),
        ("0 witch", "0 harpy", "line 20: expected mana from 0 to 0, found \"9\""),
        ("21 of 34", "35 of 34", "line 20: expected full health from 35 to 9999, found \"34\""),
        (
            "follows 0",
            "follows 3",
            "line 35: the master of this creature must be a human in the same room",
        ),
        ("5 hound", "5 mage", "line 37: a human cannot be charmed"),
        ("5 hound", "5 dragon", "line 35: there is only one dragon"),
        ("5 hound", "3 hound", "line 35: this id is listed twice"),
        ("carries axe", "carries axe\ncarries axe", "line 25: the bag is already full"),
    ] {
        let error = read(&VERSION_1.replacen(old, new, 1), KINDS).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
