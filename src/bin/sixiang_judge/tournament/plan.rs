//! What a tournament is before any game: its bots, its seed, and who sits where.

use super::schedule::{Format, Schedule};
use super::summary::{Outing, Summary};
use crate::bots::Bot;
use crate::history::History;
use crate::referee::{self, Conditions};
use crate::rules::SEATS;
use upsolve::args::Args;

pub struct Tournament<'a> {
    pub args: &'a Args,
    pub format: Format,
    pub bots: &'a [Bot],
    pub conditions: &'a Conditions,
    pub seed: u64,
    pub schedule: Schedule,
}

impl Tournament<'_> {
    pub fn seated(&self, game: usize) -> [&Bot; SEATS] {
        self.schedule.seating(game).map(|index| &self.bots[index])
    }

    pub fn play(&self, game: usize) -> Result<(Summary, History), String> {
        let played = referee::play(self.seated(game), self.schedule.seed(game), self.conditions)?;
        Ok((Summary::new(game, &played), played.history))
    }

    /// How the first bot did, if it played. Of a duel's two seats it is the worse.
    pub fn first_bots_outing(&self, summary: &Summary) -> Option<Outing> {
        let seating = self.schedule.seating(summary.game);
        (0..SEATS).filter(|&seat| seating[seat] == 0).map(|seat| summary.outing(seat)).min()
    }
}
