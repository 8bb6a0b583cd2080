//! The one interface between the rules and whoever decides.

use super::{Action, Event, Refusal, View};

/// The mind behind a character: a person at the console, or the program.
pub trait Controller {
    /// The next action of the character whose turn it is, or `None` to pause the game.
    fn choose(&mut self, view: &View) -> Option<Action>;

    /// Hears why the last choice was refused, before being asked again.
    fn refused(&mut self, _why: Refusal, _view: &View) {}

    /// Learns what happened within the player's sight.
    fn witness(&mut self, _event: &Event) {}
}
