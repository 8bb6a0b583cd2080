//! # A sample bot for Sixiang (NOI 2012 team contest)
//!
//! Copy this file and change `decide`. The rules and the protocol are in `docs/sixiang.md`.
//!
//! The bot walks toward the nearest rival, over wood where it can, since wood is damage. It casts
//! a mirror when a rival is near, entangles whoever is in reach, and shields when in danger.
//!
//! One pass over the board for each answer.

#![allow(dead_code)] // Every field of the protocol is read, for you to use.

use std::io::{self, BufRead, Read, Write};

fn main() {
    if let Err(message) = play(io::stdin().lock(), io::stdout()) {
        eprintln!("{message}");
        std::process::exit(2);
    }
}

/// Answers every turn until the input ends.
pub fn play(source: impl BufRead, mut output: impl Write) -> Result<(), String> {
    let mut input = Input { source, line: 0 };
    let seat = input.numbers("a seat from 1 to 4", 1, 1, 4)?[0] as usize - 1;
    let map = (0..16).map(|_| input.map_row()).collect::<Result<Vec<_>, _>>()?;
    while input.has_more() {
        let _turn = input.numbers("the turn's number", 1, 1, 100_000)?[0];
        let mut rivals = (0..4).map(|_| read_player(&mut input)).collect::<Result<Vec<_>, _>>()?;
        let me = rivals.remove(seat);
        rivals.retain(|rival| rival.alive);

        let Action { mirror, to: (x, y), push: (ax, ay), entangle, shield } =
            decide(&map, &me, &rivals);
        let (mirror, entangle, shield) = (mirror as u8, entangle as u8, shield as u8);
        writeln!(output, "{mirror} {x} {y} {ax} {ay} {entangle} {shield}")
            .and_then(|()| output.flush())
            .map_err(|error| format!("cannot answer: {error}"))?;
    }
    Ok(())
}

/// Row and column, from (1, 1) at the top left. Or an offset.
type Cell = (i32, i32);

struct Action {
    mirror: bool,
    to: Cell,
    /// The mirror's acceleration.
    push: Cell,
    entangle: bool,
    shield: bool,
}

fn decide(map: &[Vec<u8>], me: &Player, rivals: &[Player]) -> Action {
    let nearest = |cell| rivals.iter().map(|rival| distance(cell, rival.cell)).min().unwrap_or(0);
    let cells = || (1..=16).flat_map(|x| (1..=16).map(move |y| (x, y)));

    let is_free = |&cell: &Cell| {
        rivals.iter().all(|r| r.cell != cell && (r.mirror_lifetime == 0 || r.mirror_cell != cell))
    };
    let appeal = |&(x, y): &Cell| match map[x as usize - 1][y as usize - 1] {
        b'G' if me.wood < 50 => 3,
        b'B' if me.water < 50 => 2,
        _ => 0,
    };
    let steps = cells().filter(|&cell| !me.entangled && me.reaches(me.cell, cell)).filter(is_free);
    let to = steps.max_by_key(|cell| appeal(cell) - nearest(*cell)).unwrap_or(me.cell);

    // Left alone, the mirror would land on `drift`. Push it as near to a rival as it can get.
    let drift = (me.mirror_cell.0 + me.mirror_velocity.0, me.mirror_cell.1 + me.mirror_velocity.1);
    let landings = cells().filter(|&cell| me.mirror_lifetime > 0 && me.reaches(drift, cell));
    let landing = landings.min_by_key(|&cell| nearest(cell)).unwrap_or(drift);

    Action {
        mirror: me.mirror_cooldown == 0 && !me.entangled && nearest(me.cell) <= 5,
        to,
        push: (landing.0 - drift.0, landing.1 - drift.1),
        entangle: me.entangle_cooldown == 0 && rivals.iter().any(|r| me.reaches(to, r.cell)),
        shield: me.shield_cooldown == 0 && nearest(to) <= 4,
    }
}

fn distance(a: Cell, b: Cell) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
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

struct Player {
    alive: bool,
    cell: Cell,
    life: i32,
    score: i32,
    injury: i32,
    metal: i32,
    wood: i32,
    water: i32,
    fire: i32,
    mirror_cooldown: i32,
    entangle_cooldown: i32,
    shield_cooldown: i32,
    entangled: bool,
    /// 0 without a shield.
    shield_metal: i32,
    /// The player is due at 100000.
    gauge: i32,
    /// 0 without a mirror.
    mirror_lifetime: i32,
    mirror_cell: Cell,
    mirror_velocity: Cell,
}

impl Player {
    fn reaches(&self, from: Cell, to: Cell) -> bool {
        let (row, column) = (to.0 - from.0 + 4, to.1 - from.1 + 4);
        distance(from, to) <= 4 && WATER_NEEDED[row as usize][column as usize] <= self.water
    }
}

fn read_player(input: &mut Input<impl BufRead>) -> Result<Player, String> {
    let field = input.numbers("a player's 21 integers", 21, -100, 100_000)?;
    Ok(Player {
        alive: field[0] == 1,
        cell: (field[1], field[2]),
        life: field[3],
        score: field[4],
        injury: field[5],
        metal: field[6],
        wood: field[7],
        water: field[8],
        fire: field[9],
        mirror_cooldown: field[10],
        entangle_cooldown: field[11],
        shield_cooldown: field[12],
        entangled: field[13] == 1,
        shield_metal: field[14],
        gauge: field[15],
        mirror_lifetime: field[16],
        mirror_cell: (field[17], field[18]),
        mirror_velocity: (field[19], field[20]),
    })
}

/// Reads a line at a time, since the next turn comes only after the answer to this one.
struct Input<R> {
    source: R,
    line: usize,
}

impl<R: BufRead> Input<R> {
    /// Skips white space, and tells whether anything follows.
    fn has_more(&mut self) -> bool {
        while let Ok(&[byte, ..]) = self.source.fill_buf() {
            if !byte.is_ascii_whitespace() {
                return true;
            }
            self.line += (byte == b'\n') as usize;
            self.source.consume(1);
        }
        false
    }

    fn read<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let mut bytes = Vec::new();
        if self.has_more() {
            let _ = self.source.by_ref().take(1000).read_until(b'\n', &mut bytes);
        }
        self.line += 1;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        parse(text).ok_or_else(|| format!("line {}: expected {what}, found {text:?}", self.line))
    }

    fn numbers(
        &mut self,
        what: &str,
        count: usize,
        min: i32,
        max: i32,
    ) -> Result<Vec<i32>, String> {
        self.read(what, |text| {
            let number = |word: &str| word.parse().ok().filter(|n| (min..=max).contains(n));
            let numbers: Option<Vec<i32>> = text.split_whitespace().map(number).collect();
            numbers.filter(|numbers| numbers.len() == count)
        })
    }

    fn map_row(&mut self) -> Result<Vec<u8>, String> {
        self.read("16 letters, each Y, G, B or R", |text| {
            let is_row = text.len() == 16 && text.chars().all(|letter| "YGBR".contains(letter));
            is_row.then(|| text.as_bytes().to_vec())
        })
    }
}
