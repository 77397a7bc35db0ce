//! The crane game as the tools see it.

use serde::Serialize;

use super::cases::{self, extremes, generate};
use super::{Outcome, Puzzle};
use crate::paste::{ReadError, Reading, Strictness};
use crate::problem::{
    Answer, Candidates, CannotJudge, Case, CaseData, Cases, Expected, Feature, Fields, Function,
    Inputs, Oracle, Problem, Rng, Scalar, Scale, Size, Type, Value,
};

pub struct Crane;

pub fn problem() -> Problem {
    let int = |depth| Type { scalar: Scalar::Int, depth };
    let parameters = vec![("board".into(), int(2)), ("moves".into(), int(1))];
    let function = Function { name: "solution".into(), parameters, returns: int(0) };
    Problem::built_in("crane", Some(function), Crane)
}

impl Inputs for Crane {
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

impl Oracle for Crane {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(Answer::Number(case.data::<Puzzle>().solve().answer.into()).into())
    }

    fn solution(&self, case: &Case) -> Result<Fields<'_>, CannotJudge> {
        #[derive(Serialize)]
        struct Solution {
            answer: u64,
            picked: Vec<u32>,
            basket: Vec<u32>,
        }
        let Outcome { answer, picked, basket } = case.data::<Puzzle>().solve();
        Ok(Box::new(Solution { answer, picked, basket }))
    }
}

impl CaseData for Puzzle {
    fn features(&self) -> Vec<Feature> {
        self.facts()
    }

    fn size_rank(&self) -> Size {
        let dolls = || self.board().flatten().filter(|&&doll| doll != 0);
        let columns = self.board().flat_map(|row| (0..).zip(row)).filter(|&(_, &doll)| doll != 0);
        [
            (dolls().count() + self.moves().len()) as u64,
            self.rows().into(),
            dolls().sum::<u32>().into(),
            self.moves().iter().sum::<u32>().into(),
            columns.map(|(column, _)| column).sum(),
        ]
    }

    fn arguments(&self) -> Vec<Value> {
        vec![Value::List(self.board().map(Value::ints).collect()), Value::ints(self.moves())]
    }
}
