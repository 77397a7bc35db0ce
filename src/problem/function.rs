//! How a site hands a puzzle to a learner's function.

use std::fmt::{self, Display};

/// The function that the site calls. It returns an integer.
#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Shape)],
}

/// The type of a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    List,
    Matrix,
}

/// A value for a parameter. It displays as the site shows it: `[[1,2],[3,4]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    List(Vec<u32>),
    Matrix(Vec<Vec<u32>>),
}

impl Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = match self {
            Self::List(items) => serde_json::to_string(items),
            Self::Matrix(rows) => serde_json::to_string(rows),
        };
        f.write_str(&json.map_err(|_| fmt::Error)?)
    }
}
