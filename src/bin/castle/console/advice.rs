//! A refusal in words: why, and what would work.

use super::scene::exits;
use crate::rules::{Bag, Character, Refusal, View};

pub fn advice(refusal: Refusal, view: View) -> String {
    let text = match refusal {
        Refusal::GameOver => "The game is over.",
        Refusal::AlreadyMoved => "You have moved this round. Type end first.",
        Refusal::NoDoor(way) => &format!("There is a wall to the {}. {}", way.name(), exits(view)),
        Refusal::NoTunnel => &format!("Only some corners have a tunnel. {}", exits(view)),
        Refusal::NobodyThere => "They are not here. Type look to see who is.",
        Refusal::AlreadyStruck => {
            "You get one attack or poisoning a round. Type end, then strike again."
        }
        Refusal::OnlyHumans => "Only a human can do that.",
        Refusal::NotACreature => "Humans cannot be charmed. Try it on a creature.",
        Refusal::FollowsAnother => {
            "It follows another master. Wait until that charm ends, or slay the master."
        }
        Refusal::TooLittleMana { cost } => &format!(
            "That costs {cost} mana, and you have {}. Drink a mana flask, or wound it first.",
            view.me().mana
        ),
        Refusal::NoSuchItem => "There is no such thing. Type look to see what there is.",
        Refusal::BagFull => {
            &format!("Your bag holds only {} things. Drop or use one first.", Bag::SLOTS)
        }
        Refusal::OnlyThePlayer => "The hidden key answers to the player alone.",
        Refusal::NeedsTarget => "Poison is for someone else, as in: use poison on 1",
        Refusal::TakesNoTarget => "That works only on yourself. Use it without naming anyone.",
        Refusal::NotAFollower => "You can heal only yourself or a creature that you have charmed.",
        Refusal::Unhurt => "There are no wounds to heal. Keep the flask for later.",
        Refusal::ManaFull => {
            &format!("You can hold only {} mana. Charm a creature first.", Character::MOST_MANA)
        }
        Refusal::CarryingIsEnough => {
            "No need: your best weapon and shield count whenever you fight."
        }
        Refusal::KeySpent => "A key works once a round. Type end, then use it again.",
        Refusal::KeyFacesWall(way) => &format!(
            "That key jumps {}, into the wall. Try it from further {}.",
            way.name(),
            way.opposite().name()
        ),
    };
    text.to_owned()
}
