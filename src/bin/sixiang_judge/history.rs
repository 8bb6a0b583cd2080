//! A game together with every turn that led to it.

use crate::rules::{Board, Event, Exit, Game, Reply, SEATS, Seat};

pub struct Turn {
    pub seat: Seat,
    /// `None` for a player who died in upkeep.
    pub reply: Option<Reply>,
    pub after: Game,
    /// What each bot wrote to its standard error. A record does not hold it.
    pub stderr: [String; SEATS],
}

pub struct History {
    pub start: Game,
    pub turns: Vec<Turn>,
}

impl History {
    pub fn new(board: Board) -> History {
        History { start: Game::new(board), turns: Vec::new() }
    }

    pub fn latest(&self) -> &Game {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// Plays the turn of `seat`, which must be due. `ask` is called if they survive upkeep.
    pub fn play_turn(&mut self, seat: Seat, ask: impl FnOnce(&Game) -> Reply) -> &mut Turn {
        let mut game = self.latest().clone();
        let reply = game.begin_turn(seat).then(|| ask(&game));
        if let Some(reply) = &reply {
            game.finish_turn(seat, reply);
        }
        self.turns.push(Turn { seat, reply, after: game, stderr: Default::default() });
        self.turns.last_mut().expect("a turn was just added")
    }

    /// Each turn, with the game as it stood before.
    pub fn steps(&self) -> impl Iterator<Item = (&Game, &Turn)> {
        let afters = self.turns.iter().map(|turn| &turn.after);
        [&self.start].into_iter().chain(afters).zip(&self.turns)
    }

    /// Of the turns in which `seat` was hit, the first that cost most life, and how much. Life
    /// counts as it is without a shield, and damage beyond a player's last life is no loss.
    pub fn hardest_hit(&self, seat: Seat) -> Option<(u32, i32)> {
        let life = |game: &Game| game.players[seat].life_without_shield().max(0);
        let is_hit = |event: &Event| matches!(event, Event::Hit { victim, .. } if *victim == seat);
        let hits = self.steps().filter(|(_, turn)| turn.after.events.iter().any(is_hit));
        let losses =
            hits.map(|(before, Turn { after, .. })| (after.turn, life(before) - life(after)));
        losses.min_by_key(|&(_, lost)| -lost)
    }

    /// The turn that cost `seat` most: its forfeit, or else its hardest hit, or else its end.
    pub fn worst_turn(&self, seat: Seat) -> u32 {
        match self.latest().players[seat].out.as_ref().expect("the game is over") {
            (Exit::Forfeited(_), turn) => *turn,
            (_, end) => self.hardest_hit(seat).map_or(*end, |(turn, _)| turn),
        }
    }
}
