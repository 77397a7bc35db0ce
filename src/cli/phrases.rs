//! What several verbs say alike.

use crate::message::{Arg, Message, msg};
use crate::problem::Game;

/// Text or a number that is the same in every language.
pub fn verbatim(text: impl Into<Arg>) -> Message {
    msg!("check-verbatim", text = text)
}

/// The input as the learner's site shows it: the function's arguments, or else the text.
pub fn pasteable<G: Game>(game: &G) -> String {
    let arguments = game.arguments();
    if arguments.is_empty() {
        game.to_string()
    } else {
        arguments.iter().map(|argument| format!("{argument}\n")).collect()
    }
}

/// Names the likeliest id, and lists them all.
pub fn unknown_mistake<G: Game>(id: &str) -> Message {
    let ids: Vec<_> = G::MISTAKES.iter().map(|mistake| mistake.id).collect();
    let typed = id.to_lowercase().replace(['_', ' '], "-");
    let likeness = |id: &&str| match typed.len() > 3 && id.contains(&typed) {
        true => 1.0,
        false => strsim::sorensen_dice(id, &typed),
    };
    let nearest = ids.iter().copied().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let refusal = match nearest.filter(|nearest| likeness(nearest) >= 0.4) {
        Some(nearest) => msg!("replay-mistake-mistyped", nearest = nearest),
        None => msg!("replay-mistake-unknown"),
    };
    refusal.with("id", id).with("game", G::NAME).with("ids", format!("\n  {}", ids.join("\n  ")))
}
