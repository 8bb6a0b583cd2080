//! Writing a save.

use super::{FLOOR, READINESS, STAGE, VERSION};
use crate::rules::{Character, Game, Item, Place};

/// The whole of a game that waits for the player.
pub fn write(game: &Game) -> String {
    let world = game.world();
    let (castle, totals) = (&world.castle, world.totals);
    let mut lines = vec![
        format!("castle save {VERSION}"),
        format!("size {}", castle.size()),
        format!("round {} {}", game.round(), STAGE[usize::from(game.has_moved())]),
        format!("random {}", world.rng.state()),
        format!("newcomer {}", world.next_id.0),
        format!(
            "total characters {} flasks {} gear {}",
            totals.characters, totals.flasks, totals.gear
        ),
    ];
    for corner in castle.corners().into_iter().filter(|&corner| castle[corner].has_tunnel) {
        lines.push(format!("tunnel {}", place(corner)));
    }
    for (&at, &littered) in game.chart() {
        lines.push(format!("seen {} {}", place(at), FLOOR[usize::from(littered)]));
    }
    lines.extend(castle.litter().map(|(at, thing)| format!("floor {} {}", place(at), item(thing))));
    lines.extend(world.characters().flat_map(character));
    lines.push(format!("end {}\n", lines.len()));
    lines.join("\n")
}

fn character(one: &Character) -> Vec<String> {
    let Character { name, health, full_health, mana, skill, .. } = one;
    let (temper, blow) = (one.temper.name(), READINESS[usize::from(one.has_struck)]);
    let mut lines = vec![
        format!("character {} {} {name}", one.id.0, one.kind.name),
        format!(
            "  room {} health {health} of {full_health} mana {mana} skill {skill} {temper} {blow}",
            place(one.place)
        ),
    ];
    if let Some(charm) = one.charm {
        lines.push(format!("  follows {} for {}", charm.master.0, charm.rounds_left));
    }
    lines.extend(one.bag.items().iter().map(|&thing| format!("  carries {}", item(thing))));
    lines
}

fn place(place: Place) -> String {
    format!("{} {}", place.row, place.column)
}

fn item(item: Item) -> String {
    match item {
        Item::Key(key) => format!("{item} {} {}", key.rooms, READINESS[usize::from(key.spent)]),
        _ => item.to_string(),
    }
}
