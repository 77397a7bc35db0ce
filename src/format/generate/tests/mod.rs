//! In a format or an input here, `;` stands for a line break.

mod aim;
mod classics;
mod legal;
mod problems;
mod triggers;

use crate::format::Format;
use crate::problem::{Case, Purpose, Rng};

#[track_caller]
fn format(input: &str, limits: &str) -> Format {
    crate::format::tests::format("", input, limits)
}

fn one_line(case: &Case) -> String {
    case.to_string().trim_end().replace('\n', ";")
}

fn random(format: &Format, seed: u64, index: usize, most_values: u64) -> Option<Case> {
    format.random(&mut Rng::new(seed, Purpose::Search, index), most_values)
}

fn extreme(format: &Format, name: &str) -> Case {
    let index = format.extreme_names().iter().position(|it| *it == name).unwrap();
    format.extreme(0, index).unwrap()
}

fn numbers(case: &Case) -> Vec<i64> {
    case.to_string().split_whitespace().map(|word| word.parse().unwrap()).collect()
}
