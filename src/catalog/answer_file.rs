//! A test's right answer, as a file beside it gives it.

use std::path::PathBuf;

use crate::problem::{Answer, Function, Scalar, Type};

#[derive(Clone)]
pub struct AnswerFile {
    pub path: PathBuf,
    pub answer: Answer,
}

impl AnswerFile {
    /// A function's answer may be written as the site shows it, or as `gen --out` does.
    pub fn new(path: PathBuf, text: String, function: Option<&Function>) -> Self {
        let is_number = |kind: Type| kind.depth == 0 && kind.scalar != Scalar::String;
        if function.is_some_and(|it| is_number(it.returns) || text.trim().starts_with(['[', '"'])) {
            let answer = Answer::Returned(text.trim().to_owned());
            if answer.returned().is_some() {
                return Self { path, answer };
            }
        }
        Self { path, answer: Answer::Printed(text) }
    }
}
