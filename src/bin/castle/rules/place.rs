//! Places and directions.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub fn opposite(self) -> Direction {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// Where a room is. Row 1, column 1 is the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    /// How many rooms `other` lies in `direction`: 0 if it is level, or lies the other way.
    pub fn rooms_to(self, other: Place, direction: Direction) -> usize {
        match direction {
            Direction::North => self.row.saturating_sub(other.row),
            Direction::East => other.column.saturating_sub(self.column),
            Direction::South => other.row.saturating_sub(self.row),
            Direction::West => self.column.saturating_sub(other.column),
        }
    }

    /// The fewest doors between here and `other`.
    pub fn distance(self, other: Place) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}
