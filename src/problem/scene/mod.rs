//! What a replay needs from a problem: its events, turned into one scene that every output draws.

mod area;
mod frame;
pub mod history;
mod sprite;
mod steps;

pub use self::area::{Area, Spot};
pub use self::frame::{Frame, Slot, State};
use self::history::History;
pub use self::sprite::{Ink, Point, Shape, Sprite, SpriteId};
pub use self::steps::{Floor, Form, Item, Key, Poster, Scene, Step, Strip};
use super::mistake::MistakeSet;
use super::{Case, Fields};
use crate::message::{Message, msg};

/// The most rows, and the most columns, that a replay draws.
pub const MAX_SIDE: usize = 200;
/// The most steps that a replay draws.
pub const MAX_STEPS: usize = 20_000;

/// A problem that can be watched.
pub trait Animate: Send + Sync {
    /// Refuses a case too large to draw. One that fits is quick to play, also when `misread`.
    fn fits(&self, case: &Case, misread: bool) -> Result<(), Message>;

    /// The case as these mistakes play it. It must fit, and may still prove too long.
    fn scene(&self, case: &Case, set: MistakeSet) -> Result<Scene, Message>;

    /// The step of the true scene at which `answer` would have been right. It may lie past the end.
    fn step_named(&self, truth: &Scene, answer: u64) -> Option<usize> {
        truth.step_counting(answer)
    }

    /// The true state after each round. None for a game that is too long or too large.
    fn history(&self, case: &Case) -> Option<History>;

    /// The fields `start` and `events` of `replay --json`, for a case that has a scene.
    fn trace<'a>(&self, case: &'a Case, set: MistakeSet) -> Fields<'a>;
}

/// Refuses `found` of `what` when it is over `limit`.
pub fn within(what: Message, found: usize, limit: usize) -> Result<(), Message> {
    if found <= limit { Ok(()) } else { Err(msg!("replay-too-large", what, found, limit)) }
}
