//! The crane game as the tools see it.

use serde::Serialize;

use super::{Outcome, Puzzle};
use crate::problem::Rules;
use crate::problem::function::{Function, Scalar, Type};
use crate::problem::solve::Solve;
use crate::problem::value::Value;

impl Rules for Puzzle {
    const NAME: &'static str = "crane";
    const ALIASES: &'static [&'static str] = &["64061", "크레인"];

    fn function() -> Option<&'static Function> {
        static FUNCTION: std::sync::LazyLock<Function> = std::sync::LazyLock::new(|| {
            let int = |depth| Type { scalar: Scalar::Int, depth };
            let parameters = vec![("board".into(), int(2)), ("moves".into(), int(1))];
            Function { name: "solution".into(), parameters, returns: int(0) }
        });
        Some(&FUNCTION)
    }

    fn answer(&self) -> u64 {
        self.solve().answer
    }

    fn arguments(&self) -> Vec<Value> {
        let board = self.board().map(Value::ints).collect();
        vec![Value::List(board), Value::ints(self.moves())]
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
