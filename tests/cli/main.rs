//! banrye from the outside, with a module for each topic. `cargo test --test cli solve::` runs one.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod class;
mod collections;
mod docs;
mod generate;
mod languages;
mod layout;
mod locate;
mod lsp;
mod messages;
mod new;
mod problem_files;
mod puzzles;
mod reading;
mod released;
mod replay;
mod replay_terminal;
mod repository;
mod rules;
mod running;
mod safety;
mod sandbox;
mod shells;
mod simulations;
mod solve;
mod usage;
mod verdicts;
mod wording;
