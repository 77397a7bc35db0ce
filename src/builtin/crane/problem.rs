//! The crane game as the tools see it.

use std::sync::LazyLock;

use serde::Serialize;

use super::cases::{self, extremes, generate};
use super::{Outcome, Puzzle};
use crate::paste::{self, ReadError, Reading, Strictness};
use crate::problem::case::{CaseData, Size};
use crate::problem::feature::Feature;
use crate::problem::function::{Function, Scalar, Type};
use crate::problem::mistake::Mistakes;
use crate::problem::rng::Rng;
use crate::problem::scene::Animate;
use crate::problem::shrink::Candidates;
use crate::problem::value::Value;
use crate::problem::{Answer, CannotJudge, Case, Cases, Fields, Problem, Scale};

pub struct Crane;

impl Problem for Crane {
    fn name(&self) -> &str {
        "crane"
    }

    fn function(&self) -> Option<&Function> {
        static FUNCTION: LazyLock<Function> = LazyLock::new(|| {
            let int = |depth| Type { scalar: Scalar::Int, depth };
            let parameters = vec![("board".into(), int(2)), ("moves".into(), int(1))];
            Function { name: "solution".into(), parameters, returns: int(0) }
        });
        Some(&FUNCTION)
    }

    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        let readings = paste::read::<Puzzle>(bytes, strictness)?;
        Ok(readings.into_iter().map(|reading| reading.map(Case::new)).collect())
    }

    fn cases(&self, _: u64) -> Cases<'_> {
        let sweep = cases::sweep().into_iter().map(Case::new).collect();
        Cases { sweep, ..Cases::of(cases::samples(), cases::suite(), extremes::all()) }
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        Some(Case::new(if scale == Scale::Small {
            generate::small(rng)
        } else {
            generate::any(rng)
        }))
    }

    fn answer(&self, case: &Case) -> Result<Answer, CannotJudge> {
        Ok(Answer::Number(case.data::<Puzzle>().solve().answer.into()))
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        let puzzle = case.data::<Puzzle>().clone();
        Candidates::new(puzzle.edits(), move |edit| puzzle.edited(edit).map(Case::new))
    }

    fn features(&self, case: &Case) -> Vec<Feature<'_>> {
        case.data::<Puzzle>().features()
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

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(self)
    }

    fn animation(&self) -> Option<&dyn Animate> {
        Some(self)
    }
}

impl CaseData for Puzzle {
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
