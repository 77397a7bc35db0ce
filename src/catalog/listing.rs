//! The problems that can be named: those built in, and those in the user's collections.

use std::path::Path;

use super::contents::{Contents, PROBLEM_FILE};
use super::{collection, open};
use crate::builtin;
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

pub fn under(root: &Path) -> Vec<Entry> {
    let entry = |(folder, contents): (std::path::PathBuf, Contents)| {
        let address = collection::address_in(root, &folder);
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
