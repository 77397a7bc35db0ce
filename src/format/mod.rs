//! The language of problem files. One description of an input drives reading, checking, writing,
//! generation and shrinking.
//!
//! ```text
//! problem.toml -file-> lines -syntax-> trees -compile-> Model
//! text or arguments -read-> Data -check-> Case -write-> text or arguments
//! ```

mod bounds;
mod check;
mod compile;
mod data;
pub mod draft;
mod draws;
mod error;
mod eval;
mod expr;
mod features;
mod file;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod generate;
mod graph;
mod input;
mod interval;
mod model;
mod pattern;
pub mod plain;
mod read;
mod render;
pub mod reverse;
mod shrink;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use self::data::Data;
pub use self::error::{FileError, InputError};
pub use self::file::ProblemFile;
pub use self::generate::SizeOutOfReach;
pub use self::graph::Sets;
use self::input::Input;

pub use self::render::Source;

use crate::problem::{Case, Feature};

/// An input's layout and limits. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Format {
    model: Arc<generate::Plan>,
}

impl Format {
    /// A legal input, from its text or from a function's arguments as a site shows them.
    pub fn read(&self, text: &str) -> Result<Case, InputError> {
        read::read(&self.model, text).map(|data| self.case(data))
    }

    /// For a case of a format with the same layout.
    pub fn allows(&self, case: &Case) -> bool {
        self.model.check(Self::data(case)).is_ok()
    }

    /// Of a case of a format with the same layout. They depend on the limits.
    pub fn features(&self, case: &Case) -> Vec<Feature> {
        self.model.features(Self::data(case))
    }

    fn case(&self, data: Data) -> Case {
        Case::new(Input::new(self.model.clone(), data))
    }

    fn data(case: &Case) -> &Data {
        &case.data::<Input>().data
    }
}

/// White space, and the unseen characters that a copied page or a byte order mark leaves.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}')
}
