//! A user's file, which may hold several inputs, as a page or an editor left them.

use super::super::{Format, InputError};
use crate::encoding::file_text;
use crate::message::{Message, msg};
use crate::paste::{self, ReadError, ReadErrorKind, Reading};
use crate::problem::Case;

impl Format {
    /// The one case in a text, read as it looks if it cannot be read as it is. On one line, ` / `
    /// stands for a line break.
    pub fn read_pasted(&self, text: &str) -> Result<Case, InputError> {
        let as_it_looks = || self.read(&paste::as_it_looks(text.as_bytes())?).ok();
        // Windows' `echo` keeps the quotes.
        let unfolded = || self.read(&text.trim().trim_matches('"').replace(" / ", "\n")).ok();
        self.read(text).or_else(|error| as_it_looks().or_else(unfolded).ok_or(error))
    }
}

/// One case or several: under the headings of a page, or with an empty line between them as `gen`
/// prints them.
pub fn read_each(
    bytes: &[u8],
    read: impl Fn(&str) -> Result<Case, ReadError>,
) -> Result<Vec<Reading<Case>>, ReadError> {
    let text = text_of(bytes).map_err(|why| ReadError::whole(ReadErrorKind::NotText, why))?;
    let error = match read(&text) {
        Ok(case) => return Ok(vec![Reading::new(case)]),
        Err(error) => error,
    };
    let labelled = paste::labelled_inputs(&text);
    if !labelled.is_empty() {
        return labelled.iter().map(|input| read(input).map(Reading::new)).collect();
    }
    let parts = text.split("\n\n").filter(|part| !part.trim().is_empty());
    let cases: Option<Vec<_>> = parts.map(|part| read(part).ok().map(Reading::new)).collect();
    cases.filter(|cases| cases.len() > 1).ok_or(error)
}

pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > paste::MAX_BYTES {
        return Err(msg!("read-too-long", most = paste::MAX_BYTES >> 20));
    }
    file_text(bytes).ok_or_else(|| msg!("read-not-text"))
}
