//! From what the user typed to a problem.

use crate::builtin;
use crate::message::{Message, msg};
use crate::problem::Problem;

pub fn built_in() -> impl Iterator<Item = &'static dyn Problem> {
    builtin::ALL.iter().map(|&(problem, _)| problem)
}

pub fn find(name: &str) -> Result<&'static dyn Problem, Message> {
    let is_named = |(problem, aliases): &&(&dyn Problem, &[&str])| {
        problem.name() == name || aliases.contains(&name)
    };
    builtin::ALL.iter().find(is_named).map(|&(problem, _)| problem).ok_or_else(|| {
        let names: Vec<_> = built_in().map(Problem::name).collect();
        msg!("problem-unknown", name = name, names = names.join(", "))
    })
}
