//! Searches for the smallest edit that makes a program right.
//!
//! Where none does, the one that fixes most is kept, and the search goes on from there.

mod clues;
mod needless;
mod order;
mod round;
mod verify;

use self::round::Round;
use super::quick_tests::{Grade, QuickTests};
use super::undefined::Undefined;
use super::{Deadlines, Study};
use crate::language::code::Code;

/// How many of the best first edits the search goes on from. Three edits that pass together are
/// seldom what a teacher would make, so a second is the last.
const BRANCHES: usize = 4;

#[derive(Default)]
pub struct Outcome {
    pub verified: Option<Fix>,
    /// The single edits that gain, and are not right or not known to be. The best first.
    pub gaining: Vec<Candidate>,
    /// The unedited program's grades, on the same tests.
    pub before: Vec<Grade>,
    /// The statements that ran on the counterexample.
    pub reached: Option<Vec<bool>>,
}

pub struct Fix {
    pub text: String,
    pub cases: usize,
    pub traps: Vec<&'static str>,
}

/// An edited program, and how it does on the tests.
#[derive(Clone)]
pub struct Candidate {
    pub text: String,
    pub trap: Option<&'static str>,
    /// The lowest is the likeliest.
    pub rank: i32,
    /// Its edit is as small and as likely as a slip of the pen.
    pub is_natural: bool,
    pub grades: Vec<Grade>,
    pub standing: Standing,
    /// It steers the tests around code that ran, and leaves that in place.
    pub hides_code: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It passes so many cases, which are all that the problem has.
    Unconfirmed(usize),
    /// It passes every test, and the time was up before it was verified.
    Unfinished,
    /// It fails a test.
    Partial,
}

pub(super) fn search<'a>(
    study: Study,
    own_text: &str,
    own_tests: &QuickTests,
    deadlines: &Deadlines,
    undefined: &(dyn Fn() -> &'a Undefined + Sync),
) -> Outcome {
    let mut outcome = Outcome::default();
    let Some(language) = study.program.language() else { return outcome };
    let mut starts =
        vec![Start { text: own_text.to_owned(), tests: own_tests.clone(), traps: Vec::new() }];
    while let Some(Start { text, tests, mut traps }) = starts.pop() {
        let (tree, edits) = (language.parse(&text), traps.len());
        let Some(code) = Code::of(&tree, language).filter(|_| tests.failing().next().is_some())
        else {
            continue;
        };
        // Lines have moved, and the sanitizers knew only the first text.
        let nothing = Undefined::default();
        let undefined =
            || Some(undefined()).filter(|it| edits == 0 || it.answer_changes).unwrap_or(&nothing);
        let mut round = Round::new(study, &code, tests, deadlines, &undefined);
        if let Some((candidate, cases)) = round.run(edits == 0) {
            traps.push(candidate.trap);
            let traps = traps.into_iter().flatten().collect();
            let mut fix = Fix { text: candidate.text, cases, traps };
            if edits > 0 {
                fix = needless::without(study, own_text, fix, own_tests, &deadlines.all);
            }
            return Outcome { verified: Some(fix), ..outcome };
        }
        let best = round.best();
        if edits == 0 {
            outcome.gaining = best.iter().copied().cloned().collect();
            outcome.reached = round.reached.clone();
            outcome.before = round.tests.all.iter().map(|test| test.grade).collect();
        }
        if deadlines.search.is_set()
            || best.first().is_some_and(|it| it.standing != Standing::Partial)
        {
            break;
        }
        if edits == 0 {
            starts.extend(best.into_iter().take(BRANCHES).rev().map(|candidate| Start {
                text: candidate.text.clone(),
                tests: round.tests.regraded(&candidate.grades),
                traps: vec![candidate.trap],
            }));
        }
    }
    outcome
}

/// A text to search from.
struct Start {
    text: String,
    tests: QuickTests,
    /// For each edit so far, the trap that it avoids.
    traps: Vec<Option<&'static str>>,
}
