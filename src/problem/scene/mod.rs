//! What a replay needs from a game: its events, turned into one scene that every output draws.

mod area;
mod frame;
mod sprite;
mod steps;

use serde::Serialize;

pub use self::area::{Area, Spot};
pub use self::frame::{Frame, Slot, State};
pub use self::sprite::{Ink, Point, Shape, Sprite, SpriteId};
pub use self::steps::{Floor, Form, Item, Poster, Scene, Step, Strip};
use super::mistake::{Misread, MistakeSet};
use crate::message::{Message, msg};

/// The most rows, and the most columns, that a replay draws.
pub const MAX_SIDE: usize = 200;
/// The most steps that a replay draws. No official game needs more, however it is misread.
pub const MAX_STEPS: usize = 20_000;

/// A game that can be watched.
pub trait Animate: Misread {
    /// Refuses a puzzle too large to draw. One that fits is quick to play, also when `misread`.
    fn fits(&self, misread: bool) -> Result<(), Message>;

    /// The game as `mistake_set` plays it. The puzzle must fit; the game may still prove too long.
    fn scene(&self, mistake_set: MistakeSet) -> Result<Scene, Message>;

    /// The fields `start` and `events` of `replay --json`, for a game that has a scene.
    fn trace(&self, mistake_set: MistakeSet) -> impl Serialize;
}

/// Refuses `found` of `what` when it is over `limit`.
pub fn within(what: Message, found: usize, limit: usize) -> Result<(), Message> {
    match found <= limit {
        true => Ok(()),
        false => Err(msg!("replay-too-large", what = what, found = found, limit = limit)),
    }
}
