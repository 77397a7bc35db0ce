//! A problem with long answers, and with nothing that is optional.

use std::sync::Arc;

use super::super::observation::Verdict;
use super::*;
use crate::problem::{Candidates, Cases, Expected, Inputs, Oracle, Rng, Scale};
use crate::{ReadError, Reading, snake};

/// Snake's cases, whose answer is their own text many times over.
struct Echo;

impl Inputs for Echo {
    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        snake::Snake.read(bytes, strictness)
    }

    fn cases(&self, _: u64) -> Cases<'_> {
        Cases::default()
    }

    fn generate(&self, rng: &mut Rng, _: Scale) -> Option<Case> {
        snake::Snake.generate(rng, Scale::Small)
    }

    fn smaller(&self, _: &Case) -> Candidates<'_> {
        Candidates::none()
    }
}

impl Oracle for Echo {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(Answer::Printed(case.to_string().repeat(20)).into())
    }
}

#[test]
fn every_word_counts_and_no_list_has_to_be_filled() {
    let (inputs, oracle) = (Arc::new(Echo), Arc::new(Echo));
    let echo = Problem { inputs, oracle, mistakes: None, animation: None, ..snake::problem() };
    let spaced = |case: &Case| case.to_string().replace('\n', " ").repeat(20);
    assert_eq!(checked_answering(&echo, 0, spaced).verdict(), Verdict::Accepted);

    let finding = checked_answering(&echo, 0, |case| spaced(case).replacen('L', "D", 1));
    assert_eq!(finding.verdict(), Verdict::WrongAnswer);
    let found = finding.counterexample.unwrap();
    assert!(found.result.seen.case.to_string().contains('L'));
}
