//! The keypad (Programmers 67256): which thumb presses each digit?

mod rules;
mod scene;
mod state;

use self::rules::{Dialling, Hand};
use crate::builtin::simulation::{Simulation, Statement, Words};

pub type Parts = Simulation<Dialling>;

impl Statement for Dialling {
    const NAME: &str = "keypad";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");

    fn read(words: &mut Words) -> Self {
        let count = words.number();
        let numbers = words.list(count);
        Self { numbers, hand: if words.word() == "left" { Hand::Left } else { Hand::Right } }
    }

    fn work(&self) -> u64 {
        self.numbers.len() as u64
    }
}
