//! Snake as the tools see it.

use super::Puzzle;
use crate::game::Rules;
use crate::game::solve::Solve;

impl Rules for Puzzle {
    const NAME: &'static str = "snake";
    const ALIASES: &'static [&'static str] = &["3190", "뱀"];

    fn answer(&self) -> u64 {
        self.solve().answer
    }
}

impl Solve for Puzzle {
    fn is_official(&self) -> bool {
        self.is_official()
    }
}
