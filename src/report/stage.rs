//! What a check is doing, in words.

use crate::engine::Progress;
use crate::judge::Event;
use crate::message::{Message, msg};

pub struct Stage {
    pub doing: Message,
    /// How many there will be, if that is known.
    pub steps: Option<usize>,
}

impl Stage {
    /// None for an event that starts none.
    pub fn of(event: &Event) -> Option<Self> {
        let (doing, steps) = match *event {
            Event::Verdict(_) | Event::Progress(Progress::Step) => return None,
            Event::SettingUp => (msg!("check-setting-up"), None),
            Event::Progress(Progress::Building { programs }) => {
                (msg!("check-building"), Some(programs))
            }
            Event::Progress(Progress::Generating { cases }) => {
                (msg!("check-generating"), Some(cases))
            }
            Event::Progress(Progress::Searching { cases }) => {
                (msg!("check-searching"), Some(cases))
            }
            Event::Progress(Progress::Enlarging) => (msg!("check-enlarging"), None),
            Event::Progress(Progress::Shrinking) => (msg!("check-shrinking"), None),
            Event::Progress(Progress::Diagnosing) => (msg!("check-diagnosing"), None),
            Event::Repairing => (msg!("locate-searching"), None),
            Event::Tracing => (msg!("trace-running"), None),
        };
        Some(Self { doing, steps })
    }
}
