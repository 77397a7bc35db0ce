//! Misread rules, which can be played like the true ones.

use super::rng::Rng;
use super::{Answer, Case, Problem};
use crate::message::{Message, msg};

/// A set of departures from the true rules. Each problem gives the bits meaning.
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

/// One entry of a problem's catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    /// The slightly different ways in which code makes this mistake, the commonest first.
    pub variants: &'static [MistakeSet],
}

impl Mistake {
    /// What a program with this mistake does differently.
    pub fn summary(&self, problem: &Problem) -> Message {
        msg!(format!("{}-mistake-{}", problem.about.name.as_str(), self.id))
    }

    /// What to look for in the code.
    pub fn advice(&self, problem: &Problem) -> Message {
        msg!(format!("{}-mistake-{}-advice", problem.about.name.as_str(), self.id))
    }
}

/// A problem's catalogue of mistakes.
pub trait Mistakes: Send + Sync {
    fn list(&self) -> &'static [Mistake];

    /// For each mistake, a line `@@ id`, a diff in Python that fixes it, and a blank line.
    fn fixes(&self) -> &'static str;

    /// What a program with these mistakes answers.
    fn misread_answer(&self, case: &Case, set: MistakeSet) -> Answer;

    /// Whether such a program crashes on the case, and so gives no answer.
    fn crashes(&self, _: &Case, _: MistakeSet) -> bool {
        false
    }

    /// The case that a program with these mistakes would take for this one, if one is legal.
    ///
    /// A mistake that wrecks every case early hides any other. Undoing it in the input lets
    /// the program go on, so that the rest of it is seen.
    fn disguised_for(&self, _: &Case, _: MistakeSet) -> Option<Case> {
        None
    }

    /// A small case that such a program follows far enough to show a second mistake.
    fn probe(&self, rng: &mut Rng, set: MistakeSet) -> Case;

    fn find(&self, id: &str) -> Option<&'static Mistake> {
        self.list().iter().find(|mistake| mistake.id == id)
    }

    /// The lines of the mistake's diff.
    fn fix(&self, mistake: &Mistake) -> Vec<&'static str> {
        let lines =
            self.fixes().lines().skip_while(|it| it.strip_prefix("@@ ") != Some(mistake.id));
        lines.skip(1).take_while(|line| !line.is_empty()).collect()
    }

    /// Whether these mistakes change the case's answer.
    fn shows(&self, case: &Case, set: MistakeSet) -> bool {
        self.misread_answer(case, set) != self.misread_answer(case, MistakeSet::TRUE)
    }

    /// All of `mistakes` at once, in a variant that changes the case's answer if one does.
    fn variant_for(&self, case: &Case, mistakes: &[&Mistake]) -> MistakeSet {
        let variants = combinations(mistakes);
        *variants.iter().find(|&&set| self.shows(case, set)).unwrap_or(&variants[0])
    }
}

/// The smallest case found that the mistake's commonest form gets wrong.
pub fn smallest_input(problem: &Problem, mistake: &Mistake) -> Option<Case> {
    let (mistakes, cases) = (problem.mistakes.as_deref()?, problem.inputs.cases(0));
    let fixed = cases.small.into_iter().map(|(_, case)| case).chain(cases.sweep);
    let shows = |case: &Case| mistakes.shows(case, mistake.variants[0]);
    let smaller = |case: &Case| {
        let edits = problem.inputs.smaller(case);
        let mut edited = (0..edits.count).filter_map(edits.get);
        edited.find(|it| it.size_rank() < case.size_rank() && shows(it))
    };
    let least = fixed.filter(shows).min_by_key(|case| case.size_rank());
    // A suite that was written out is as small as can be. A format's is only near that.
    if cases.may_be_slow { std::iter::successors(least, smaller).last() } else { least }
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
