//! What must hold for any text at all. The fuzzer and the tests share it.

use super::{ProblemFile, Source};
use crate::Lang;

/// Takes a problem file and then some inputs, parted by zero bytes. It panics unless each fault
/// has a place and a message, and each input that is read reads back as it is written.
pub fn try_problem_file(all: &str) {
    let mut parts = all.split('\0');
    let text = parts.next().unwrap_or("");
    let source = Source { path: "problem.toml", text };
    let file = match ProblemFile::parse(text) {
        Ok(file) => file,
        Err(error) => {
            assert!(text.get(error.span.clone()).is_some(), "{error:?}");
            assert_ne!(error.render(source, Lang::En), error.render(source, Lang::Ko));
            return;
        }
    };
    for text in parts {
        match file.format.read(text) {
            Ok(case) => assert_eq!(
                file.format.read(&case.pasteable()).map(|again| again.pasteable()),
                Ok(case.pasteable())
            ),
            Err(error) => {
                assert!(!error.render(Source { path: "1.in", text }, source, Lang::En).is_empty())
            }
        }
    }
}
