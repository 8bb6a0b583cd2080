//! The judge's own maps. Each looks the same after a quarter turn, so no seat is favoured.

use crate::formats::map;
use crate::rules::{Board, Element, SIDE};
use upsolve::rng::Rng;

const HALF: usize = SIDE as usize / 2;

/// The top left quarter of the default map. Seat 1 starts on its fifth row and column.
const DEFAULT_QUARTER: [&[u8; HALF]; HALF] = [
    b"YYYBBBGG",
    b"YYBBBGGG",
    b"YRRBYYGG",
    b"BRRGGYBB",
    b"BBGGYBBR",
    b"GBYGBBRR",
    b"GGYYBRGY",
    b"RGGYRRYR",
];

/// Which map a game is played on.
pub enum MapChoice {
    Fixed(Box<Board>),
    /// A new one for each seed.
    Random,
}

impl MapChoice {
    pub fn board(&self, seed: u64) -> Board {
        match self {
            MapChoice::Fixed(board) => (**board).clone(),
            // Not `seed` itself, whose numbers settle the ties.
            MapChoice::Random => random(&mut Rng::new(!seed)),
        }
    }
}

pub fn default() -> Board {
    from_quarter(|x, y| map::element(DEFAULT_QUARTER[x][y].into()).expect("a map letter"))
}

pub fn random(rng: &mut Rng) -> Board {
    from_quarter(|_, _| *rng.pick(&Element::ALL))
}

fn from_quarter(mut element: impl FnMut(usize, usize) -> Element) -> Board {
    let mut rows = [[Element::Metal; 2 * HALF]; 2 * HALF];
    for index in 0..HALF * HALF {
        let (mut x, mut y) = (index / HALF, index % HALF);
        let element = element(x, y);
        for _ in 0..4 {
            rows[x][y] = element;
            (x, y) = (y, 2 * HALF - 1 - x);
        }
    }
    Board { rows }
}
