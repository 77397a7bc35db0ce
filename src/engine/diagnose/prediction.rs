//! Whether a set of mistakes accounts for what a program did.

use super::super::observation::{Observation, Verdict};
use super::super::outline::Outline;
use super::super::output::OutputKind;
use super::super::tester::Tester;
use crate::problem::{Answer, MistakeSet, Mistakes};

#[derive(Clone, Copy)]
pub struct Predictor<'a> {
    pub catalogue: &'a dyn Mistakes,
    has_debug_prints: bool,
}

impl<'a> Predictor<'a> {
    pub fn new(catalogue: &'a dyn Mistakes, tester: &Tester) -> Self {
        Self { catalogue, has_debug_prints: tester.has_seen_debug_prints() }
    }

    /// Whether both the case and the program's answer to it are known.
    pub fn knows(self, seen: &Observation) -> bool {
        let was_cut_off = self.has_debug_prints && seen.logic == Verdict::OutputLimit;
        !was_cut_off && seen.case.downcast::<Outline>().is_none()
    }

    pub fn predicts(self, set: MistakeSet, seen: &Observation) -> bool {
        if self.catalogue.crashes(&seen.case, set) {
            return seen.logic == Verdict::RuntimeError;
        }
        // A list of one number, when it is printed, is that number.
        let answer = self.catalogue.misread_answer(&seen.case, set);
        let printed = Answer::Printed(answer.as_printed().into());
        [answer, printed].iter().any(|it| seen.output.kind == OutputKind::of(it))
    }

    pub fn is_refuted(self, set: MistakeSet, seen: &Observation) -> bool {
        self.knows(seen) && !self.predicts(set, seen)
    }
}
