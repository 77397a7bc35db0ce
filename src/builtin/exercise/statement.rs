//! What an exercise's file says of its problem.

use crate::message::{Message, msg};
use crate::problem::{Rng, Value};

pub struct Statement {
    pub title: &'static str,
    pub level: &'static str,
    /// The site's time limit, before any allowance for a language.
    pub seconds: f64,
    /// These three are as in a problem.toml. On Baekjoon the function is only the model answer's.
    pub function: &'static str,
    pub input: &'static [&'static str],
    pub limits: &'static [&'static str],
    /// What the limits cannot say. The model answer gives None for an input that breaks it.
    pub promise: Option<Text>,
    /// More limits for the cases that are made, where the statement is silent, or the site accepts
    /// programs that could not cope with all that it allows.
    pub gentle: &'static [&'static str],
    /// Those of the problem's page.
    pub samples: &'static [Sample],
    pub traps: &'static [Trap],
    /// Of the model answer, with its complexity.
    pub idea: Text,
    pub source: Source,
}

impl Statement {
    pub const PLAIN: Self = Self {
        title: "",
        level: "",
        seconds: 10.0,
        function: "",
        input: &[],
        limits: &[],
        promise: None,
        gentle: &[],
        samples: &[],
        traps: &[],
        idea: Text { en: "", ko: "" },
        source: Source::Format,
    };
}

pub struct Sample {
    pub input: &'static str,
    pub answer: &'static str,
}

/// A case that many programs fail though they pass the official samples.
pub struct Trap {
    pub input: &'static str,
    pub answer: &'static str,
    pub why: Text,
}

#[derive(Clone, Copy)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub fn message(self) -> Message {
        msg!("exercise-text", en = self.en, ko = self.ko)
    }
}

/// Gives the function's arguments, with about `size` items or as many as the limits allow.
pub type Maker = fn(rng: &mut Rng, size: usize) -> Vec<Value>;

/// Where the cases come from.
#[derive(Clone, Copy)]
pub enum Source {
    Format,
    /// A few hundred of the format's, where a right program may take seconds for a short input.
    Few,
    /// Half of them, where the format's own seldom have a telling answer.
    Mixed(Maker),
    /// All of them, where the format's own would hardly ever keep the promise.
    Aimed(Maker),
}
