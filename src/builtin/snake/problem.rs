//! Snake as the tools see it.

use serde::Serialize;

use super::cases::{self, extremes, generate};
use super::{End, Outcome, Puzzle, Side};
use crate::paste::{ReadError, Reading, Strictness};
use crate::problem::{
    Answer, Candidates, CannotJudge, Case, CaseData, Cases, Expected, Feature, Fields, Inputs,
    Oracle, Problem, Rng, Scale, Size,
};

pub struct Snake;

pub fn problem() -> Problem {
    Problem::built_in("snake", None, Snake)
}

impl Inputs for Snake {
    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        Case::read_all::<Puzzle>(bytes, strictness)
    }

    fn cases(&self, _: u64) -> Cases<'_> {
        Cases::of(cases::samples(), cases::suite(), extremes::all(), cases::sweep())
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        Some(Case::new(if scale == Scale::Small {
            generate::small(rng)
        } else {
            generate::any(rng)
        }))
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        let puzzle = case.data::<Puzzle>().clone();
        Candidates::new(puzzle.edits(), move |edit| puzzle.edited(edit).map(Case::new))
    }
}

impl Oracle for Snake {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(Answer::Number(case.data::<Puzzle>().solve().answer.into()).into())
    }

    fn solution(&self, case: &Case) -> Result<Fields<'_>, CannotJudge> {
        #[derive(Serialize)]
        struct Solution {
            answer: u64,
            end: &'static str,
        }
        let Outcome { answer, end } = case.data::<Puzzle>().solve();
        Ok(Box::new(Solution { answer, end: end_name(end) }))
    }
}

impl CaseData for Puzzle {
    fn features(&self) -> Vec<Feature> {
        self.facts()
    }

    fn size_rank(&self) -> Size {
        let (apples, turns) = (self.apples(), self.turns());
        let untidiness = apples.iter().map(|apple| 2 * (apple.row + apple.column)).sum::<u32>()
            + u32::from(!apples.is_sorted());
        [
            (apples.len() + turns.len()) as u64,
            self.size().into(),
            turns.iter().map(|turn| turn.second).sum(),
            turns.iter().filter(|turn| turn.side == Side::Left).count() as u64,
            untidiness.into(),
        ]
    }
}

/// The name in JSON.
pub fn end_name(end: End) -> &'static str {
    match end {
        End::Wall => "wall",
        End::Body => "body",
    }
}
