//! The board, its elements, and reach.

use std::ops::{Add, Sub};

pub const SIDE: i32 = 16;

/// A cell or an offset. `x` is the row and `y` the column, from (1, 1) at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The water that each offset needs, from (-4, -4) to (4, 4).
const WATER_NEEDED: [[i32; 9]; 9] = [
    [46, 48, 50, 52, 38, 40, 42, 44, 46],
    [44, 32, 34, 36, 26, 28, 30, 32, 48],
    [42, 30, 22, 24, 18, 20, 22, 34, 50],
    [40, 28, 20, 16, 16, 16, 24, 36, 52],
    [38, 26, 18, 16, 0, 16, 18, 26, 38],
    [52, 36, 24, 16, 16, 16, 20, 28, 40],
    [50, 34, 22, 20, 18, 24, 22, 30, 42],
    [48, 32, 30, 28, 26, 36, 34, 32, 44],
    [46, 44, 42, 40, 38, 52, 50, 48, 46],
];

impl Point {
    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    pub fn is_on_board(self) -> bool {
        (1..=SIDE).contains(&self.x) && (1..=SIDE).contains(&self.y)
    }

    /// The least water that has this offset in reach, unless it is off the table.
    pub fn water_needed(self) -> Option<i32> {
        let index = |step: i32| (-4..=4).contains(&step).then(|| (step + 4) as usize);
        Some(WATER_NEEDED[index(self.x)?][index(self.y)?])
    }

    pub fn is_in_reach(self, water: i32) -> bool {
        self.water_needed().is_some_and(|needed| needed <= water)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

/// Every offset in reach, (0, 0) included.
pub fn offsets_in_reach(water: i32) -> impl Iterator<Item = Point> {
    let table = (-4..=4).flat_map(|x| (-4..=4).map(move |y| Point::new(x, y)));
    table.filter(move |offset| offset.is_in_reach(water))
}

/// Every cell of the board in reach of `from`, itself included.
pub fn cells_in_reach(from: Point, water: i32) -> impl Iterator<Item = Point> {
    offsets_in_reach(water).map(move |offset| from + offset).filter(|cell| cell.is_on_board())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Metal,
    Wood,
    Water,
    Fire,
}

impl Element {
    pub const ALL: [Element; 4] = [Element::Metal, Element::Wood, Element::Water, Element::Fire];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: [[Element; SIDE as usize]; SIDE as usize],
}

impl Board {
    pub fn element(&self, cell: Point) -> Element {
        self.rows[cell.x as usize - 1][cell.y as usize - 1]
    }
}
