//! An event in words. The past tense has one form for "you" and for anyone else.

use crate::rules::{Event, Happening, Id, Item, Way, Who};
use upsolve::term::{Colour, paint};

/// `None` for what goes without saying.
pub fn tell(event: &Event) -> Option<String> {
    let is_player = event.who.id == Id::PLAYER;
    let deed = match &event.what {
        Happening::Left(Way::Door(direction)) if is_player => format!("went {}", direction.name()),
        Happening::Left(way) => departure(*way),
        Happening::Arrived(_) | Happening::TurnedAggressive if is_player => return None,
        Happening::Arrived(way) => arrival(*way),
        Happening::Followed { master } if master.id == Id::PLAYER => return None,
        Happening::Followed { master } => format!("followed {}", object(master)),
        Happening::Appeared => "stepped out of the shadows".to_owned(),
        Happening::Attacked { target, attack, defence } if attack > defence => {
            format!("hit {} for {} ({attack} against {defence})", object(target), attack - defence)
        }
        Happening::Attacked { target, attack, defence } => {
            format!("missed {} ({attack} against {defence})", object(target))
        }
        Happening::Poisoned { target, damage } => {
            format!("poisoned {} for {damage}", object(target))
        }
        Happening::TurnedAggressive => "turned aggressive".to_owned(),
        Happening::Died => "died".to_owned(),
        Happening::Charmed { target, cost } => {
            format!("charmed {} for {cost} mana", object(target))
        }
        Happening::Freed { master } => format!("stopped following {}", object(master)),
        Happening::Healed { target, health } if target.id == event.who.id => {
            format!("drank a life flask and gained {health} health")
        }
        Happening::Healed { target, health } => format!("healed {} by {health}", object(target)),
        Happening::GainedMana(mana) => format!("drank a mana flask and gained {mana} mana"),
        Happening::Took(item) => format!("took the {item}"),
        Happening::Dropped(Item::HiddenKey) if !is_player => "coughed up the hidden key".to_owned(),
        Happening::Dropped(item) => format!("dropped the {item}"),
        Happening::Escaped => "turned the hidden key, and the walls melted away".to_owned(),
    };
    let subject = if is_player { "You".to_owned() } else { title(&event.who) };
    let sentence = format!("{subject} {deed}.");
    Some(colour(&event.what).map_or(sentence.clone(), |colour| paint(colour, &sentence)))
}

pub fn title(who: &Who) -> String {
    format!("{} the {}", who.name, who.kind)
}

fn object(who: &Who) -> String {
    if who.id == Id::PLAYER { "you".to_owned() } else { title(who) }
}

fn departure(way: Way) -> String {
    match way {
        Way::Door(direction) => format!("left by the {} door", direction.name()),
        Way::Key(direction) => format!("turned a key and jumped {}", direction.name()),
        Way::Tunnel => "dived into the tunnel".to_owned(),
    }
}

fn arrival(way: Way) -> String {
    match way {
        Way::Door(direction) => format!("came in by the {} door", direction.opposite().name()),
        Way::Key(_) => "landed here, key in hand".to_owned(),
        Way::Tunnel => "tumbled out of thin air".to_owned(),
    }
}

fn colour(what: &Happening) -> Option<Colour> {
    match what {
        Happening::Attacked { target, .. } | Happening::Poisoned { target, .. } => {
            (target.id == Id::PLAYER).then_some(Colour::Red)
        }
        Happening::Left(_) | Happening::Arrived(_) | Happening::Followed { .. } => {
            Some(Colour::Dim)
        }
        Happening::Died => Some(Colour::Bold),
        Happening::Dropped(Item::HiddenKey) => Some(Colour::Magenta),
        _ => None,
    }
}
