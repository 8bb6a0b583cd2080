//! The rooms seen so far.

use crate::rules::{Place, View};
use std::collections::BTreeSet;
use upsolve::term::{Colour, paint};

/// As many rooms as fit across a terminal of 80 columns.
const WIDEST: usize = 18;
const LEGEND: &str = "@ you   * things left lying   T tunnel   ! the hum   . not seen";

/// A castle too wide for the screen shows only the rows and columns that matter, in strips.
pub fn map(view: View) -> String {
    let (size, hum) = (view.castle_size(), view.hum());
    let known: Vec<Place> = view.chart().keys().copied().chain(hum).collect();
    let lines_of = |places: &[Place], line: fn(&Place) -> usize| -> Vec<usize> {
        let used: BTreeSet<usize> = places.iter().map(line).collect();
        (1..=size).filter(|line| size <= WIDEST || used.contains(line)).collect()
    };
    let mut lines = Vec::new();
    for strip in lines_of(&known, |place| place.column).chunks(WIDEST) {
        let numbers: String = strip.iter().map(|column| format!("{column:^4}")).collect();
        lines.push(format!("    {numbers}"));
        let within: Vec<_> =
            known.iter().copied().filter(|at| strip.contains(&at.column)).collect();
        for row in lines_of(&within, |place| place.row) {
            let rooms = strip.iter().map(|&column| room(Place { row, column }, hum, view) + " ");
            lines.push(format!("{row:3} {}", rooms.collect::<String>()));
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>() + LEGEND
}

fn room(place: Place, hum: Option<Place>, view: View) -> String {
    let is_littered = view.chart().get(&place);
    let mark = match is_littered {
        _ if place == view.me().place => paint(Colour::Green, "@"),
        _ if Some(place) == hum => paint(Colour::Magenta, "!"),
        _ if view.remembers_tunnel(place) => "T".to_owned(),
        Some(true) => "*".to_owned(),
        Some(false) => " ".to_owned(),
        None => ".".to_owned(),
    };
    if is_littered.is_some() { format!("[{mark}]") } else { format!(" {mark} ") }
}
