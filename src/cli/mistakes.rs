//! A mistake's id, as the user typed it.

use crate::message::{Message, msg};
use crate::problem::{Mistake, Problem};

/// The refusal names the likeliest id, and lists them all.
pub fn find(problem: &Problem, id: &str) -> Result<&'static Mistake, Message> {
    if let Some(found) = problem.mistakes.as_deref().and_then(|mistakes| mistakes.find(id.trim())) {
        return Ok(found);
    }
    let ids: Vec<_> =
        problem.mistakes.as_deref().into_iter().flat_map(|it| it.list()).map(|it| it.id).collect();
    let typed = id.to_lowercase().replace(['_', ' '], "-");
    let likeness = |id: &&str| {
        if typed.len() > 3 && id.contains(&typed) { 1.0 } else { strsim::sorensen_dice(id, &typed) }
    };
    let nearest = ids.iter().copied().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let refusal = match nearest.filter(|nearest| likeness(nearest) >= 0.4) {
        Some(nearest) => msg!("replay-mistake-mistyped", nearest),
        None => msg!("replay-mistake-unknown"),
    };
    Err(refusal
        .with("id", id)
        .with("game", problem.about.name.as_str())
        .with("ids", format!("\n  {}", ids.join("\n  "))))
}
