//! How often scripted players win. The table in docs/castle.md comes from:
//!
//!     cargo test --test castle balance_table -- --ignored --nocapture

use crate::common::in_parallel;
use crate::instinct::Instinct;
use crate::players::{Random, Sensible, Until};
use crate::rules::{Castle, Controller, Kind, Outcome};
use crate::stage::{generated, playable};
use upsolve::rng::Rng;

/// A game that is still going by then counts as not won.
const LAST_ROUND: u64 = 500;

/// Makes a player from its own random generator.
type Style = fn(Rng) -> Box<dyn Controller>;

const SENSIBLE: Style = |rng| Box::new(Sensible { patience: 40, rng });
const RASH: Style = |rng| Box::new(Sensible { patience: 0, rng });
const RANDOM: Style = |rng| Box::new(Random(rng));

/// The outcome and last round of default games with the seeds from 0.
struct Record(Vec<(Option<Outcome>, u64)>);

impl Record {
    fn of(style: Style, kind: &'static Kind, games: u64) -> Record {
        let play = |seed: u64| {
            let (mut game, mut player) =
                (generated(Castle::USUAL_SIZE, seed, kind), style(Rng::new(!seed)));
            (game.play(&mut Until(LAST_ROUND + 1, &mut *player), &mut Instinct), game.round())
        };
        Record((0..games).map(play).collect())
    }

    /// The percentage of games that had ended so by the given round.
    fn percent(&self, outcome: Outcome, by_round: u64) -> f64 {
        let games = self.0.iter().filter(|game| game.0 == Some(outcome) && game.1 <= by_round);
        100.0 * games.count() as f64 / self.0.len() as f64
    }

    fn wins(&self) -> f64 {
        self.percent(Outcome::Won, LAST_ROUND)
    }

    fn median_rounds(&self, counts: fn(Option<Outcome>) -> bool) -> u64 {
        let mut rounds: Vec<_> =
            self.0.iter().filter(|game| counts(game.0)).map(|game| game.1).collect();
        rounds.sort_unstable();
        rounds[rounds.len() / 2]
    }
}

/// Checks every aim for one kind, and gives its row of the table.
fn measure(kind: &'static Kind) -> String {
    let [sensible, rash, random] =
        [SENSIBLE, RASH, RANDOM].map(|style| Record::of(style, kind, 1000));
    let rounds = sensible.median_rounds(|_| true);
    let rounds_to_win = sensible.median_rounds(|outcome| outcome == Some(Outcome::Won));
    let early_deaths = random.percent(Outcome::Lost, 10);
    let (wins, rash, random) = (sensible.wins(), rash.wins(), random.wins());
    let row = format!(
        "| {} | {wins:.1}% | {rounds} | {rounds_to_win} | {rash:.1}% | {random:.1}% | {early_deaths:.1}% |",
        kind.name
    );
    assert!((40.0..=80.0).contains(&wins), "{row}");
    assert!([rounds, rounds_to_win].iter().all(|rounds| (20..=80).contains(rounds)), "{row}");
    assert!(rash < wins && random < wins / 3.0 && early_deaths < 100.0 / 3.0, "{row}");
    row
}

/// So few games show only a gross fault. The aims themselves are checked with the table.
#[test]
fn every_kind_can_win_and_lose_and_sense_helps() {
    for kind in playable() {
        let [sensible, random] = [SENSIBLE, RANDOM].map(|style| Record::of(style, kind, 20).wins());
        assert!((25.0..100.0).contains(&sensible) && random < sensible / 3.0, "{}", kind.name);
    }
}

#[test]
#[ignore = "a long sweep"]
fn balance_table() {
    let rows = in_parallel(playable(), measure).join("\n");
    println!("{rows}");
    assert!(crate::MANUAL.contains(&rows), "docs/castle.md needs these rows:\n{rows}");
}
