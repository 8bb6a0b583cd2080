//! The replay page. The judge works out every frame here, so the script only draws.

mod json;

use crate::history::{History, Turn};
use crate::rules::{Element, Event, Game, Player, Point, SEATS, Seat, cells_in_reach};
use crate::words;
use json::{Json, list, object};

/// `names` are the bots', or empty for a record, which has none.
pub fn write(history: &History, names: &[String]) -> String {
    let row = |row: &[Element]| list(row.iter().map(Element::to_string));
    let game = object! {
        names: list(names.iter().cloned()),
        board: list(history.start.board.rows.iter().map(|elements| row(elements))),
        start: list(history.start.players.iter().map(player)),
        turns: list(history.steps().map(|(before, played)| turn(before, played))),
        ranking: list(history.latest().ranking()),
        standings: list((0..SEATS).map(|seat| standing(history, seat))),
    };
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        game = game.0,
        script = concat!(
            include_str!("board.js"),
            include_str!("damage.js"),
            include_str!("legend.js"),
            include_str!("charts.js"),
            include_str!("panels.js"),
            include_str!("controls.js")
        ),
    )
}

/// Whether these bytes are a page that [`write`] made, in this release or an earlier one.
pub fn is_ours(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.starts_with("<!DOCTYPE html>")
        && text.contains("<title>Sixiang replay</title>")
        && text.contains(r#"<script id="game" type="application/json">{"names":"#)
}

/// What the standings say of `seat`, besides the figures of the last turn.
fn standing(history: &History, seat: Seat) -> Json {
    let end = history.latest();
    let next = end.ranking().into_iter().skip_while(|&ahead| ahead != seat).nth(1);
    let hit = |(turn, lost): (u32, i32)| object! { turn: turn as usize, lost: lost };
    object! {
        outOn: end.players[seat].out.as_ref().map(|&(_, turn)| turn as usize),
        hardestHit: history.hardest_hit(seat).map(hit),
        tieBreak: next.and_then(|next| words::tie_break(end, seat, next)),
    }
}

fn turn(before: &Game, Turn { seat, reply, after, stderr }: &Turn) -> Json {
    let mover = &before.players[*seat];
    let could_move = reply.is_some() && !mover.entangled;
    let reach = cells_in_reach(mover.cell, mover.element(Element::Water)).filter(|_| could_move);
    object! {
        mover: *seat,
        reach: list(reach),
        marks: list(after.events.iter().filter_map(|event| mark(after, event))),
        story: list(after.events.iter().map(|event| words::sentence(*seat, event))),
        stderr: list(stderr.clone()),
        players: list(after.players.iter().map(player)),
    }
}

/// What an event leaves on the board.
fn mark(after: &Game, event: &Event) -> Option<Json> {
    Some(match *event {
        Event::Moved { from, to } => object! { step: list([from, to]) },
        Event::MirrorMoved { from, to } => object! { flight: list([from, to]) },
        Event::EntangleCast { from, water } => {
            object! { entangle: list(cells_in_reach(from, water)) }
        }
        Event::Hit { victim, damage, .. } => {
            object! { hit: after.players[victim].cell, damage: damage }
        }
        Event::Left { seat, .. } => object! { fallen: seat },
        _ => return None,
    })
}

fn player(player: &Player) -> Json {
    let mirror = player.mirror.map(|mirror| {
        object! { cell: mirror.cell, velocity: mirror.velocity, lifetime: mirror.lifetime }
    });
    object! {
        cell: player.cell,
        life: if player.is_alive() { player.life } else { 0 },
        bareLife: if player.is_alive() { player.life_without_shield() } else { 0 },
        score: player.score,
        injury: player.injury,
        elements: list(player.elements),
        cooldowns: list(player.cooldowns),
        entangled: player.entangled,
        shielded: player.shield_metal.is_some(),
        mirror: mirror,
        out: player.out.as_ref().map(|(exit, turn)| words::departure(exit, *turn)),
    }
}

impl From<Point> for Json {
    fn from(point: Point) -> Json {
        list([point.x, point.y])
    }
}
