//! What an accepted program was not tried on.

use crate::message::{Message, msg};

#[derive(Clone, Debug)]
pub struct Untested {
    /// A few words, for a headline.
    pub what: Message,
    pub sentence: Message,
}

impl Untested {
    pub fn large(sentence: Message) -> Self {
        Self { what: msg!("untested-large"), sentence }
    }

    /// Where the problem's limits are not known.
    pub fn maybe_large(sentence: Message) -> Self {
        Self { what: msg!("untested-maybe-large"), sentence }
    }

    /// Some of the cases that a whole check has.
    pub fn some(sentence: Message) -> Self {
        Self { what: msg!("untested-some"), sentence }
    }

    /// A large case failed, and that may not be the program's fault.
    pub fn doubt(sentence: Message) -> Self {
        Self { what: msg!("untested-doubt"), sentence }
    }

    /// Most cases had no answer to compare with.
    pub fn answers(sentence: Message) -> Self {
        Self { what: msg!("untested-answers"), sentence }
    }

    /// Anything but a few given inputs.
    pub fn others(sentence: Message) -> Self {
        Self { what: msg!("untested-others"), sentence }
    }
}
