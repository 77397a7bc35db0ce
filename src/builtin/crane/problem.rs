//! The crane game as the tools see it.

use serde::Serialize;

use super::{Outcome, Puzzle};
use crate::problem::Rules;
use crate::problem::function::{Argument, Function, Shape};
use crate::problem::solve::Solve;

impl Rules for Puzzle {
    const NAME: &'static str = "crane";
    const ALIASES: &'static [&'static str] = &["64061", "크레인"];
    const FUNCTION: Option<&'static Function> = Some(&Function {
        name: "solution",
        parameters: &[("board", Shape::Matrix), ("moves", Shape::List)],
    });

    fn answer(&self) -> u64 {
        self.solve().answer
    }

    fn arguments(&self) -> Vec<Argument> {
        let board = self.board().map(<[u32]>::to_vec).collect();
        vec![Argument::Matrix(board), Argument::List(self.moves().to_vec())]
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
            picked: Vec<u32>,
            basket: Vec<u32>,
        }
        let Outcome { answer, picked, basket } = self.solve();
        Details { answer, picked, basket }
    }
}
