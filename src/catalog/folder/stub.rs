//! Notices a reference that runs well and answers nothing, and would call every solution wrong.

use std::sync::LazyLock;

use regex::Regex;

use super::{Folder, Test};
use crate::message::{Message, msg};
use crate::problem::rng::{Purpose, Rng};
use crate::problem::{Answer, Case, Problem, Scale};

/// A reference that gives no value for so many cases never will.
const ENOUGH_CASES: usize = 60;

impl Folder {
    /// What is wrong with the reference, if its other answers are as empty as this one.
    pub(super) fn stub_sign(&self, answer: &Answer) -> Option<Message> {
        let Answer::Printed(text) = answer else { return None };
        if has_value(answer) {
            return None;
        }
        // To print nothing may be right for the few tests that a folder has. Labels alone are not.
        let first_line = text.trim().lines().next();
        let random = |index| self.generate(&mut Rng::new(0, Purpose::Confirm, index), Scale::Any);
        let mut cases: Vec<_> = (0..ENOUGH_CASES).filter_map(random).collect();
        if let Some(stock) = self.stock().filter(|_| first_line.is_some()) {
            cases.extend(stock.tests.iter().take(ENOUGH_CASES).map(|test| test.case.clone()));
        }
        if cases.is_empty() || !self.learnt.is_stub.get_or_init(|| self.is_stub(&cases)) {
            return None;
        }
        if let Some(labels) = first_line {
            return Some(msg!("problem-reference-stub", answer = format!("{labels:.40}")));
        }
        let function = self.function.as_ref().map_or("", |function| &function.name);
        let has_function = u32::from(self.function.is_some());
        Some(msg!("problem-reference-silent", function = function, has_function = has_function))
    }

    fn is_stub(&self, cases: &[Case]) -> bool {
        let is_stated_so = |test: &Test| test.stated.as_ref().is_some_and(|it| !has_value(&it.1));
        let gets_value = |case: &Case| {
            self.admits(case) == Ok(true)
                && self.jury.expected(self, case).map_or(true, |it| has_value(&it.answer))
        };
        !self.tests.iter().any(is_stated_so) && !cases.iter().any(gets_value)
    }
}

/// Whether it holds more than labels such as `Case #1:` and `#1`.
fn has_value(answer: &Answer) -> bool {
    static LABELS: LazyLock<Regex> = LazyLock::new(|| {
        let label = r"(?:[A-Za-z]+ ?){1,3}#?[0-9]+ ?:|(?:[A-Za-z]+ )?#[0-9]+";
        Regex::new(&format!(r"(?-u)^(?:\s*(?:{label}))*\s*$")).expect("the pattern is fixed")
    });
    let Answer::Printed(text) = answer else { return true };
    let may_be_labels = text.contains([':', '#']);
    !text.trim().is_empty() && !(may_be_labels && LABELS.is_match(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_alone_are_no_value() {
        for (text, expected) in [
            (" \n", false),
            ("Case #1: Case #2: ", false),
            ("Data Set 1:\n\n#2\n", false),
            ("Case #1: 0", true),
            ("Hello World!", true),
            ("12:30", true),
            ("#.#", true),
        ] {
            assert_eq!(has_value(&Answer::Printed(text.into())), expected, "{text}");
        }
    }
}
