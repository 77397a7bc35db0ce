//! The problems that can be named: those built in, and those in the user's collections.

use std::path::Path;

use itertools::Itertools;

use super::contents::{Contents, PROBLEM_FILE};
use super::{collection, exercises, open};
use crate::builtin::exercise::Exercise;
use crate::builtin::{self, EXERCISES};
use crate::format::ProblemFile;
use crate::message::{Message, msg};

pub struct Entry {
    /// What to type.
    pub address: String,
    pub title: String,
    /// What a user should know before choosing it.
    pub note: Option<Message>,
}

pub fn built_in() -> Vec<Entry> {
    let entry = |it: &builtin::BuiltIn| Entry {
        address: it.name.to_owned(),
        title: format!("{} ({}/{})", it.titles[0], it.site, it.number),
        note: None,
    };
    builtin::ALL.iter().map(entry).collect()
}

/// By site and level, each with its heading.
pub fn exercises() -> Vec<(Message, Vec<Entry>)> {
    // Silver comes before Gold, and neither is a number.
    let level = |it: &Exercise| {
        (it.site != "programmers", it.statement.level == "Gold", it.statement.level)
    };
    let all =
        EXERCISES.iter().sorted_by_key(|it| (level(it), it.number.len(), it.number)).collect_vec();
    let group = |group: &[&Exercise]| {
        let entry = |it: &&Exercise| Entry {
            address: it.address(),
            title: it.statement.title.into(),
            note: None,
        };
        let heading =
            msg!("problems-level", site = group[0].site, level = group[0].statement.level);
        (heading, group.iter().map(entry).collect())
    };
    all.chunk_by(|one, other| level(one) == level(other)).map(group).collect()
}

pub fn under(root: &Path) -> Vec<Entry> {
    let entry = |(folder, contents): (std::path::PathBuf, Contents)| {
        let address = collection::address_in(root, &folder);
        let exercise = exercises::named(&address).ok().flatten();
        if let Some(exercise) = exercise.filter(|it| exercises::replaces(it, &folder)) {
            let title = exercise.statement.title.into();
            return Entry { address, title, note: Some(msg!("problems-is-built-in")) };
        }
        match title_and_note(&folder, &contents) {
            Some((title, note)) => Entry { address, title: title.unwrap_or_default(), note },
            None => Entry { address, title: String::new(), note: Some(msg!("problems-faulty")) },
        }
    };
    collection::all(root).into_iter().map(entry).collect()
}

/// None if a file that describes it is faulty.
fn title_and_note(folder: &Path, contents: &Contents) -> Option<(Option<String>, Option<Message>)> {
    let metadata = open::metadata(folder).ok()?;
    if contents.has_problem_file {
        let text = open::text_in(&folder.join(PROBLEM_FILE)).ok()?;
        return Some((ProblemFile::parse_beside(&text, true).ok()?.title.or(metadata.title), None));
    }
    let has_tests = !contents.tests.is_empty() || !contents.singles.is_empty();
    let can_make_cases = !contents.generators.is_empty() && !contents.references.is_empty();
    let note = if !contents.has_answers() {
        Some(msg!("problems-no-answers"))
    } else if metadata.output_only || can_make_cases {
        None
    } else if has_tests {
        Some(msg!("problems-tests-only"))
    } else {
        Some(msg!("problems-no-inputs"))
    };
    Some((metadata.title, note))
}
