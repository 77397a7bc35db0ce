//! Notices a reference that runs well and answers nothing, and would call every solution wrong.

use std::sync::{LazyLock, OnceLock};

use regex::Regex;

use super::{Folder, Test};
use crate::message::{Message, msg};
use crate::problem::{Answer, Case, Problem, Purpose, Rng, Scale};

/// A reference that gives no value for so many cases never will.
const ENOUGH_CASES: usize = 60;

/// What is wrong with the reference, if its other answers are as empty as this one.
pub fn sign(
    folder: &Folder,
    unanswered: &Problem,
    answer: &Answer,
    is_stub: &OnceLock<bool>,
) -> Option<Message> {
    if has_value(answer) {
        return None;
    }
    let labels = answer.as_printed().trim().lines().next().map(|line| format!("{line:.40}"));
    let inputs = &unanswered.inputs;
    let random = |index| inputs.generate(&mut Rng::new(0, Purpose::Confirm, index), Scale::Any);
    let mut cases: Vec<_> = (0..ENOUGH_CASES).filter_map(random).collect();
    // To print nothing may be right for the few tests that a folder has. Labels alone are not.
    if labels.is_some()
        && let Some(prepared) = folder.prepared.get()
    {
        cases.extend(prepared.tests.iter().take(ENOUGH_CASES).map(|test| test.case.clone()));
    }
    if cases.is_empty() || !is_stub.get_or_init(|| gives_no_value(folder, unanswered, &cases)) {
        return None;
    }
    if let Some(labels) = labels {
        return Some(msg!("problem-reference-stub", answer = labels));
    }
    let function = unanswered.about.function.as_ref().map(|function| function.name.as_str());
    let has_function = u32::from(function.is_some());
    Some(msg!("problem-reference-silent", function = function.unwrap_or_default(), has_function))
}

fn gives_no_value(folder: &Folder, unanswered: &Problem, cases: &[Case]) -> bool {
    let is_right_so =
        |test: &Test| test.answer.as_ref().is_some_and(|file| !has_value(&file.answer));
    let gets_value = |case: &Case| {
        let expected = || folder.references.ask(|reference| reference.expected(unanswered, case));
        unanswered.inputs.admits(case) == Ok(true)
            && expected().map_or(true, |expected| has_value(&expected.answer))
    };
    !folder.tests.iter().any(is_right_so) && !cases.iter().any(gets_value)
}

/// Whether it holds more than labels such as `Case #1:` and `#1`.
fn has_value(answer: &Answer) -> bool {
    static LABELS: LazyLock<Regex> = LazyLock::new(|| {
        let label = r"(?:[A-Za-z]+ ?){1,3}#?[0-9]+ ?:|(?:[A-Za-z]+ )?#[0-9]+";
        Regex::new(&format!(r"(?-u)^(?:\s*(?:{label}))*\s*$")).expect("the pattern is fixed")
    });
    let Answer::Printed(text) = answer else { return true };
    let is_labels = text.contains([':', '#']) && LABELS.is_match(text);
    !text.trim().is_empty() && !is_labels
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
