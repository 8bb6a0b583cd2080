//! Games to test with: generated ones, and small scenes set by hand.

use crate::rules::*;
use upsolve::rng::Rng;

pub fn kind(name: &str) -> &'static Kind {
    KINDS.iter().find(|kind| kind.name == name).unwrap()
}

pub fn playable() -> Vec<&'static Kind> {
    KINDS.iter().filter(|kind| kind.is_human()).collect()
}

pub fn generated(size: usize, seed: u64, kind: &'static Kind) -> Game {
    Game::new(World::generate(size, seed, KINDS, "Robin", kind))
}

pub fn at(row: usize, column: usize) -> Place {
    Place { row, column }
}

pub fn key(direction: Direction, rooms: usize) -> Item {
    Item::Key(Key { direction, rooms, spent: false })
}

pub const ME: Id = Id::PLAYER;
pub const MIDDLE: Place = Place { row: 3, column: 3 };

pub fn using(slot: usize) -> Action {
    Action::Use { slot, on: None }
}

pub fn using_on(slot: usize, target: Id) -> Action {
    Action::Use { slot, on: Some(target) }
}

pub fn go(direction: Direction) -> Action {
    Action::Move(Move::Go(direction))
}

/// A bare castle of 5 by 5 rooms, with the hidden key in the south-east corner.
pub struct Stage(pub World);

impl Stage {
    /// The player stands in the middle, with an empty bag.
    pub fn new(player: &str) -> Stage {
        Stage::new_at(player, MIDDLE)
    }

    pub fn new_at(player: &str, place: Place) -> Stage {
        let mut world = World::new(Castle::new(5), KINDS, Totals::default(), Rng::new(1));
        world.castle[at(5, 5)].floor.push(Item::HiddenKey);
        world.admit(Character::new(ME, "Robin", kind(player), place));
        Stage(world)
    }

    /// Adds a peaceful character to the player's room.
    pub fn add(&mut self, name: &str) -> Id {
        let id = self.0.next_id;
        self.0.admit(Character::new(id, &format!("Extra{}", id.0), kind(name), self.0[ME].place));
        id
    }

    pub fn add_follower(&mut self, name: &str, master: Id) -> Id {
        let id = self.add(name);
        self.0[id].charm = Some(Charm { master, rounds_left: 20 });
        id
    }

    pub fn give(&mut self, holder: Id, items: &[Item]) {
        items.iter().for_each(|&item| self.0[holder].bag.put(item));
    }

    pub fn lay(&mut self, items: &[Item]) {
        let place = self.0[ME].place;
        self.0.castle[place].floor.extend(items);
    }

    /// The game before the moves of its first round.
    pub fn moving(&self, seed: u64) -> Game {
        self.game(seed, false)
    }

    /// The game after them, with everyone still in place.
    pub fn acting(&self, seed: u64) -> Game {
        self.game(seed, true)
    }

    fn game(&self, seed: u64, has_moved: bool) -> Game {
        let mut world = self.0.clone();
        (world.rng, world.totals) = (Rng::new(seed), world.census());
        Game::resume(world, Chart::new(), 1, has_moved)
    }
}

pub fn happenings(game: &mut Game, action: Action) -> Vec<Happening> {
    game.act(action).unwrap().into_iter().map(|event| event.what).collect()
}

/// Ends the round with nobody doing anything more.
pub fn pass_round(game: &mut Game) {
    let round = game.round();
    while game.round() == round {
        game.act(Action::End).unwrap();
    }
}

/// Checks that an action is refused, and that nothing changes.
#[track_caller]
pub fn assert_refused(game: &mut Game, action: Action, why: Refusal) {
    let before = game.clone();
    assert_eq!(game.act(action), Err(why));
    assert!(*game == before);
}
