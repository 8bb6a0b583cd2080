//! The square of rooms.

use super::{Direction, Id, Item, Place};
use std::collections::BTreeSet;
use std::ops::{Index, IndexMut, RangeInclusive};
use upsolve::rng::Rng;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub floor: Vec<Item>,
    pub has_tunnel: bool,
    /// Kept by the [`World`](super::World), so that looking around never searches the castle.
    pub(super) occupants: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Castle {
    size: usize,
    rooms: Vec<Room>,
}

impl Castle {
    pub const SIZES: RangeInclusive<usize> = 2..=150;
    pub const USUAL_SIZE: usize = 7;

    /// `size` by `size` empty rooms.
    pub fn new(size: usize) -> Castle {
        Castle { size, rooms: vec![Room::default(); size * size] }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Every place, row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let size = self.size;
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Place { row, column }))
    }

    pub fn corners(&self) -> [Place; 4] {
        let far = self.size;
        [(1, 1), (1, far), (far, 1), (far, far)].map(|(row, column)| Place { row, column })
    }

    pub fn random_place(&self, rng: &mut Rng) -> Place {
        Place { row: 1 + rng.below(self.size), column: 1 + rng.below(self.size) }
    }

    /// The place `rooms` away, or the last one before the outer wall.
    pub fn towards(&self, from: Place, direction: Direction, rooms: usize) -> Place {
        let back = |line: usize| line.saturating_sub(rooms).max(1);
        let forth = |line: usize| (line + rooms).min(self.size);
        match direction {
            Direction::North => Place { row: back(from.row), ..from },
            Direction::East => Place { column: forth(from.column), ..from },
            Direction::South => Place { row: forth(from.row), ..from },
            Direction::West => Place { column: back(from.column), ..from },
        }
    }

    pub fn doors(&self, place: Place) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&way| self.towards(place, way, 1) != place).collect()
    }

    /// Everything that lies on a floor.
    pub fn litter(&self) -> impl Iterator<Item = (Place, Item)> {
        let rooms = self.places().zip(&self.rooms);
        rooms.flat_map(|(place, room)| room.floor.iter().map(move |&item| (place, item)))
    }

    pub(super) fn litter_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.rooms.iter_mut().flat_map(|room| &mut room.floor)
    }

    fn offset(&self, place: Place) -> usize {
        (place.row - 1) * self.size + place.column - 1
    }
}

impl Index<Place> for Castle {
    type Output = Room;

    fn index(&self, place: Place) -> &Room {
        &self.rooms[self.offset(place)]
    }
}

impl IndexMut<Place> for Castle {
    fn index_mut(&mut self, place: Place) -> &mut Room {
        let offset = self.offset(place);
        &mut self.rooms[offset]
    }
}
