//! The first bot's worst game as it was played, for `--html` and `--record`.

use super::plan::Tournament;
use super::summary::Outing;
use crate::bots::Bot;
use crate::history::History;
use crate::outputs::Outputs;
use std::collections::BTreeMap;
use upsolve::{process, say};

/// Those of this run's games that may turn out the worst. There can be several, since a duel may
/// end before a finished game's turn to count has come.
#[derive(Default)]
pub struct Candidates(BTreeMap<Outing, History>);

impl Candidates {
    /// Games below the number `counted` are sure to count.
    pub fn add(&mut self, outing: Outing, history: History, counted: usize) {
        self.0.insert(outing, history);
        // A game is out of the running once a worse one counts, or will count before it.
        let mut earliest_worse = usize::MAX;
        self.0.retain(|outing, _| {
            let stays = earliest_worse >= counted && earliest_worse > outing.game;
            earliest_worse = earliest_worse.min(outing.game);
            stays
        });
    }

    /// Writes the files, and ends the report with the link.
    pub fn write(
        mut self,
        tournament: &Tournament,
        worst: &Outing,
        outputs: &Outputs,
    ) -> Result<(), String> {
        // A results file holds no turns, but a game of an earlier run may go the same way again.
        if !self.0.contains_key(worst)
            && !process::interrupted()
            && let Ok((summary, history)) = tournament.play(worst.game)
            && summary.fingerprint == worst.fingerprint
        {
            self.0.insert(worst.clone(), history);
        }
        let (shown, history) = match (self.0.get_key_value(worst), self.0.first_key_value()) {
            (Some(found), _) => found,
            (None, next_worst) => {
                say!("\nGame {} is from an earlier run, and was not repeated.", worst.game + 1);
                // That run may have written it, and then no other copy exists.
                let Some(next_worst) = next_worst.filter(|_| !outputs.exist()) else {
                    say!("No file is written, so any copy of it from that run is kept.");
                    return Ok(());
                };
                next_worst
            }
        };
        outputs.write(history, &tournament.seated(shown.game).map(Bot::name))?;
        let (game, seat, turn) = (shown.game + 1, shown.seat + 1, history.worst_turn(shown.seat));
        say!("\nGame {game} as it was played. Turn {turn} cost bot 1 most, in seat {seat}:");
        outputs.links(turn).for_each(|link| say!("  {link}"));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::summary::{Finish, Summary};
    use upsolve::rng::Rng;

    #[test]
    fn the_worst_of_the_counted_games_is_always_at_hand_and_few_others_are() {
        let (mut rng, mut kept) = (Rng::new(1), Candidates::default());
        // Later games tend to be worse, and each four finish in any order.
        let scores = Vec::from_iter((0..400).map(|game| 500 - game + rng.below(50) as u32));
        let (mut order, mut finished) = (Vec::from_iter(0..400), [false; 401]);
        order.chunks_mut(4).for_each(|four| rng.shuffle(four));
        for game in order {
            finished[game] = true;
            let counted = finished.iter().take_while(|&&done| done).count();
            let seats = vec![Finish { score: scores[game], ..Finish::default() }];
            let outing = Summary { game, fingerprint: 0, seats }.outing(0);
            kept.add(outing, History::new(crate::maps::default()), counted);
            let worst = (0..counted).min_by_key(|&game| scores[game]);
            assert!(worst.is_none_or(|worst| kept.0.keys().any(|outing| outing.game == worst)));
            assert!(kept.0.len() <= 4);
        }
    }
}
