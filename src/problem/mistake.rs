//! Misread rules, as models that can be played like the true ones.

use super::Rules;
use super::cases::{Cases, Shrink};
use crate::message::{Message, msg};

/// A way to play: a set of departures from the true rules. Each game gives the bits meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MistakeSet(u64);

impl MistakeSet {
    /// The true rules.
    pub const TRUE: Self = Self(0);

    pub const fn departure(bit: u32) -> Self {
        Self(1 << bit)
    }

    /// Both ways of going wrong at once.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn has(self, departure: Self) -> bool {
        self.0 & departure.0 != 0
    }
}

/// One entry of a game's catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    /// The slightly different ways in which code makes this mistake, the commonest first.
    pub variants: &'static [MistakeSet],
}

impl Mistake {
    /// What a program with this mistake does differently.
    pub fn summary<G: Rules>(&self) -> Message {
        msg!(format!("{}-mistake-{}", G::NAME, self.id))
    }

    /// What to look for in the code.
    pub fn advice<G: Rules>(&self) -> Message {
        msg!(format!("{}-mistake-{}-advice", G::NAME, self.id))
    }

    /// Such code and its mend, as the lines of a diff.
    pub fn fix<G: Misread>(&self) -> impl Iterator<Item = &'static str> {
        let lines = G::FIXES.lines().skip_while(|line| line.strip_prefix("@@ ") != Some(self.id));
        lines.skip(1).take_while(|line| !line.is_empty())
    }

    /// The smallest puzzle on which the mistake's commonest form gives a wrong answer.
    pub fn smallest_input<G: Misread + Cases + Shrink>(&self) -> G {
        let suite = G::suite().into_iter().map(|(_, game)| game);
        let telling = suite.filter(|game| game.misread_answer(self.variants[0]) != game.answer());
        telling.min_by_key(G::size_rank).expect("the suite catches every mistake")
    }
}

/// A game's catalogue of mistakes.
pub trait Misread: Rules {
    const MISTAKES: &'static [Mistake];
    /// For each mistake, a line `@@ id`, a diff in Python that mends it, and a blank line.
    const FIXES: &'static str;

    /// What a program that plays by `mistake_set` answers.
    fn misread_answer(&self, mistake_set: MistakeSet) -> u64;

    /// The catalogue's entry for `id`.
    fn mistake(id: &str) -> Option<&'static Mistake> {
        Self::MISTAKES.iter().find(|mistake| mistake.id == id)
    }

    /// A model of all `mistakes` at once, preferring one that changes this puzzle's answer.
    fn variant_for(&self, mistakes: &[&Mistake]) -> MistakeSet {
        let variants = combinations(mistakes);
        let truth = self.answer();
        let telling =
            variants.iter().find(|&&mistake_set| self.misread_answer(mistake_set) != truth);
        *telling.unwrap_or(&variants[0])
    }
}

/// Every way to make all `mistakes` at once.
pub fn combinations(mistakes: &[&Mistake]) -> Vec<MistakeSet> {
    mistakes.iter().fold(vec![MistakeSet::TRUE], |so_far, mistake| {
        let joined = |mistake_set: MistakeSet| {
            mistake.variants.iter().map(move |&next| mistake_set.and(next))
        };
        so_far.into_iter().flat_map(joined).collect()
    })
}
