//! Reads a user's inputs for a problem file.

use super::Described;
use crate::encoding::file_text;
use crate::exec::program::tool::how_it_ended;
use crate::format::InputError;
use crate::message::{Message, msg};
use crate::paste::{self, ReadError, ReadErrorKind, Reading};
use crate::problem::Case;

impl Described {
    pub(super) fn read_all(&self, bytes: &[u8]) -> Result<Vec<Reading<Case>>, ReadError> {
        let text = text_of(bytes).map_err(|why| ReadError::whole(ReadErrorKind::NotText, why))?;
        let cases = self.read_one(&text).map(|case| vec![case]).or_else(|error| {
            // `gen` puts an empty line between cases.
            let parts = text.split("\n\n").filter(|part| !part.trim().is_empty());
            let cases: Option<Vec<_>> = parts.map(|part| self.read_one(part).ok()).collect();
            cases.filter(|cases| cases.len() > 1).ok_or(error)
        });
        let cases = cases.map_err(|InputError { span, cause, limit, hint }| {
            let line = limit.map(|limit| line_of(&self.text, limit.start));
            let place =
                line.map(|line| msg!("problem-hint-limit", file = self.file(), line = line));
            ReadError::at(&text, span, cause, place.or(hint))
        })?;
        match cases.iter().find_map(|case| self.refusal(case)) {
            Some(refusal) => Err(ReadError::whole(ReadErrorKind::Invalid, refusal)),
            None => Ok(cases.into_iter().map(Reading::new).collect()),
        }
    }

    /// The one case in a text, read as it looks if it cannot be read as it is.
    pub fn read_one(&self, text: &str) -> Result<Case, InputError> {
        let as_it_looks = || self.format.read(&paste::as_it_looks(text.as_bytes())?).ok();
        self.format.read(text).or_else(|error| as_it_looks().ok_or(error))
    }

    /// Why the validator refuses a user's case. Its own failure shows when the case is tried.
    pub fn refusal(&self, case: &Case) -> Option<Message> {
        let validator = self.validator.as_ref()?;
        let how = how_it_ended(&validator.refusal(case).ok()??, &validator.0.limits);
        Some(msg!("problem-validator-refuses", file = &validator.0.source.name, how = how))
    }
}

pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > paste::MAX_BYTES {
        return Err(msg!("read-too-long", most = paste::MAX_BYTES >> 20));
    }
    file_text(bytes).ok_or_else(|| msg!("read-not-text"))
}

pub fn line_of(text: &str, byte: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..byte]).count()
}
