//! The user's own file, as errors should show it.

use std::path::{MAIN_SEPARATOR, Path};

use itertools::Itertools;

pub use crate::encoding::file_text as decode;
use crate::engine::Site;

/// Every copy of a learner's file is named this, with an extension.
pub const COPY: &str = "learner.";

pub struct Original {
    /// As the user typed it.
    pub name: String,
    text: String,
    /// The copy's file name, and each line that differs there, with the user's.
    copy: String,
    changed: Vec<(String, String)>,
}

impl Original {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), copy: String::new(), changed: Vec::new() }
    }

    pub fn note_copy(&mut self, file: &str, edited: &str) {
        let lines = edited.lines().map(str::trim).zip(self.text.lines().map(str::trim));
        let changed = lines.filter(|(edited, own)| edited != own && edited.len() > 8);
        self.changed = changed.map(|(edited, own)| (edited.into(), own.into())).collect();
        self.copy = file.into();
    }

    /// Puts the user's own name and lines in place of the copy's, which lies in one of `folders`.
    pub fn reveal(&self, log: String, folders: &[&Path]) -> String {
        if self.copy.is_empty() || !log.contains(&self.copy) {
            return log;
        }
        let mut log = folders.iter().fold(log, |log, folder| {
            log.replace(&format!("{}{MAIN_SEPARATOR}{COPY}", folder.display()), COPY)
        });
        for (edited, own) in &self.changed {
            log = log.replace(edited, own);
        }
        let without_url = |piece| match str::rsplit_once(piece, "file:///") {
            Some((kept, url)) if !url.contains(char::is_whitespace) => kept,
            _ => piece,
        };
        log.split(&self.copy).map(without_url).join(&self.name)
    }

    pub fn site(&self, line: u32, error: &str) -> Option<Site> {
        let last = self.text.lines().count() as u32;
        // A compiler may point just past the end, at a bracket that was never closed.
        let line = line.min(last);
        let code = self.text.lines().nth(line.checked_sub(1)? as usize)?;
        Some(Site { line, code: code.to_owned(), error: error.trim().to_owned(), cell: None })
    }
}

/// The line number that follows `name:` in a line of a log.
pub fn line_after(text: &str, name: &str) -> Option<u32> {
    text.match_indices(name)
        .find_map(|(at, _)| leading_number(text[at + name.len()..].strip_prefix(':')?))
}

pub fn leading_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_shows_the_users_own_name_and_line() {
        let mut original = Original::new("뱀 풀이.js", "read('C:/in/input.txt')");
        original.note_copy("learner.mjs", "read('input.txt')");
        let log = "file:///tmp/a%20b/learner.mjs:1\nread('input.txt')\n at (learner.mjs:1:1)";
        let shown = "뱀 풀이.js:1\nread('C:/in/input.txt')\n at (뱀 풀이.js:1:1)";
        assert_eq!(original.reveal(log.into(), &[]), shown);
    }
}
