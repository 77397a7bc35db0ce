//! Snake as the tools see it.

use serde::Serialize;

use super::{End, Outcome, Puzzle};
use crate::problem::Rules;
use crate::problem::solve::Solve;

impl Rules for Puzzle {
    const NAME: &'static str = "snake";
    const ALIASES: &'static [&'static str] = &["3190", "뱀"];

    fn answer(&self) -> u64 {
        self.solve().answer
    }
}

impl Solve for Puzzle {
    #[cfg(test)]
    fn is_official(&self) -> bool {
        self.is_official()
    }

    fn details(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Details {
            answer: u64,
            end: &'static str,
        }
        let Outcome { answer, end } = self.solve();
        Details { answer, end: end_name(end) }
    }
}

/// The name in JSON.
pub fn end_name(end: End) -> &'static str {
    match end {
        End::Wall => "wall",
        End::Body => "body",
    }
}
