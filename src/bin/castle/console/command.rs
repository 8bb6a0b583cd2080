//! From a typed line to a command.

use super::Request;
use super::choice::Choices;
use crate::rules::{Action, Direction, Id, Item, Move, View};
use std::path::PathBuf;
use upsolve::text::quote;

const VERBS: &str = "n, e, s, w, stay, tunnel, attack, charm, take, drop, use, end, look, map, bag, save, load, help or quit";
/// Words that people put in, which change nothing.
const FILLERS: [&str; 6] = ["the", "a", "an", "my", "up", "to"];

pub enum Command {
    Act(Action),
    /// Takes things until the floor is bare or the bag is full.
    TakeAll,
    Request(Request),
    Look,
    Map,
    Bag,
    Help,
    /// A blank line or a comment.
    Nothing,
}

/// The error tells the player why the line is no command, and what would work.
pub fn parse(line: &str, view: View) -> Result<Command, String> {
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(Command::Nothing);
    }
    let (typed, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (verb, lower) = (typed.to_lowercase(), rest.to_lowercase());
    let words: Vec<&str> =
        lower.split_whitespace().filter(|word| !FILLERS.contains(word)).collect();
    let alone = |command| match words[..] {
        [] => Ok(command),
        _ => Err(format!("Expected nothing after \"{verb}\". Type it alone.")),
    };
    let action = match (verb.as_str(), &words[..]) {
        ("go" | "take" | "use" | "enter", ["tunnel"]) => Action::Move(Move::Tunnel),
        ("go" | "walk" | "move", _) => {
            let step = parse_move(&words.join(" "));
            Action::Move(step.ok_or("Go where? Try north, east, south or west.")?)
        }
        ("attack" | "a" | "hit" | "kill" | "fight", _) => {
            Action::Attack(Choices::people(view).pick("attack", &words)?)
        }
        ("charm" | "c", _) => Action::Charm(Choices::creatures(view).pick("charm", &words)?),
        ("take" | "t" | "get" | "pick", ["all"]) if !view.room().floor.is_empty() => {
            return Ok(Command::TakeAll);
        }
        ("take" | "t" | "get" | "pick", _) => {
            Action::Take { spot: Choices::floor(view).pick("take", &words)? }
        }
        ("drop" | "d", _) => Action::Drop { slot: Choices::bag(view).pick("drop", &words)? },
        ("use" | "u" | "drink", _) => parse_use(&words, view)?,
        ("save", _) => return Ok(Command::Request(Request::Save(parse_path("save", rest)?))),
        ("load", _) => return Ok(Command::Request(Request::Load(parse_path("load", rest)?))),
        ("quit" | "q" | "exit", _) => return alone(Command::Request(Request::Quit)),
        ("end", [] | ["turn" | "round"]) => Action::End,
        ("end", _) => return alone(Command::Act(Action::End)),
        ("look" | "l", _) => return Ok(Command::Look),
        ("map" | "m", _) => return Ok(Command::Map),
        ("bag" | "b" | "i" | "inventory", _) => return Ok(Command::Bag),
        ("help" | "h" | "?", _) => return Ok(Command::Help),
        _ => {
            let unknown = || format!("{} is no command. Try {VERBS}.", quote(typed));
            return alone(Command::Act(Action::Move(parse_move(&verb).ok_or_else(unknown)?)));
        }
    };
    Ok(Command::Act(action))
}

fn parse_move(word: &str) -> Option<Move> {
    let is_named = |way: &Direction| word == way.name() || word == &way.name()[..1];
    match word {
        "stay" | "wait" => Some(Move::Stay),
        "tunnel" => Some(Move::Tunnel),
        _ => Direction::ALL.into_iter().find(is_named).map(Move::Go),
    }
}

/// `THING`, `THING on WHO` or `THING WHO`.
fn parse_use(words: &[&str], view: View) -> Result<Action, String> {
    let bag = Choices::bag(view);
    let (thing, who) = match words.iter().position(|&word| word == "on" || word == "at") {
        Some(on) => (&words[..on], &words[on + 1..]),
        None => {
            let cut = (1..=words.len()).rfind(|&cut| bag.pick("use", &words[..cut]).is_ok());
            words.split_at(cut.unwrap_or(words.len()))
        }
    };
    let slot = bag.pick("use", thing)?;
    let item = view.me().bag.items()[slot];
    let on: Option<Id> = match who {
        [] if item != Item::POISON => None,
        ["me" | "myself" | "self"] => None,
        _ if who.join(" ") == view.me().name.to_lowercase() && item != Item::POISON => None,
        _ => Some(Choices::people(view).pick(&format!("use {} on", slot + 1), who)?),
    };
    Ok(Action::Use { slot, on })
}

/// The rest of the line, so that a path may hold spaces. Quotes around it are dropped.
fn parse_path(verb: &str, rest: &str) -> Result<PathBuf, String> {
    let rest = rest.trim();
    let unquote = |mark: char| rest.strip_prefix(mark)?.strip_suffix(mark);
    match unquote('"').or_else(|| unquote('\'')).unwrap_or(rest) {
        path if path.is_empty() || path.contains(char::is_control) => {
            Err(format!("Name the file, as in: {verb} castle.txt"))
        }
        path => Ok(path.into()),
    }
}
