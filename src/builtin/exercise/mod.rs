//! What the exercises share. Each is one file with a [`Statement`] and a model answer, and has no
//! named mistakes and no replay.

mod call;
mod cases;
mod parts;
pub mod prelude;
mod statement;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use self::call::Solution;
use self::parts::{Parts, Solve};
pub use self::statement::Statement;
use crate::format::SizeOutOfReach;
use crate::problem::{About, Problem, Spacing};

pub struct Exercise {
    pub site: &'static str,
    pub number: &'static str,
    pub statement: &'static Statement,
    solve: Solve,
    /// Made when first needed, so that a command pays only for its own.
    made: OnceLock<Made>,
}

struct Made {
    parts: Arc<Parts>,
    problem: Problem,
}

impl Exercise {
    pub const fn new(
        site: &'static str,
        number: &'static str,
        statement: &'static Statement,
        solve: Solve,
    ) -> Self {
        Self { site, number, statement, solve, made: OnceLock::new() }
    }

    pub fn address(&self) -> String {
        format!("{}/{}", self.site, self.number)
    }

    /// If not, a program reads stdin.
    pub fn is_function(&self) -> bool {
        self.site != "boj"
    }

    pub fn problem(&self) -> &Problem {
        &self.made().problem
    }

    pub fn sizes_out_of_reach(&self) -> Vec<SizeOutOfReach> {
        self.made().parts.gentle.sizes_out_of_reach()
    }

    fn made(&self) -> &Made {
        self.made.get_or_init(|| {
            let parts = Arc::new(Parts::new(
                self.address(),
                self.statement,
                self.solve,
                self.is_function(),
            ));
            let about = About {
                name: self.number.into(),
                title: self.statement.title.into(),
                address: self.address(),
                function: parts.function.clone(),
                spacing: if self.is_function() { Spacing::Ignored } else { Spacing::Counts },
                tolerance: 0.0,
                has_checker: false,
                lacks_reference: false,
            };
            let (inputs, oracle) = (parts.clone(), parts.clone());
            let problem = Problem { about, inputs, oracle, mistakes: None, animation: None };
            Made { parts, problem }
        })
    }
}
