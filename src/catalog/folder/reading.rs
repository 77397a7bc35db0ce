//! Reads a user's inputs for a problem on disk.

use super::{Folder, Layout};
use crate::catalog::supply::ended;
use crate::encoding::file_text;
use crate::exec::program::tool::how_it_ended;
use crate::format::InputError;
use crate::format::draft::tidy;
use crate::format::plain::Text;
use crate::message::{Message, msg};
use crate::paste::{self, ReadError, ReadErrorKind};
use crate::problem::Case;

impl Folder {
    pub(super) fn read_all(&self, bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
        let text = text_of(bytes).map_err(|why| ReadError::whole(ReadErrorKind::NotText, why))?;
        one_or_several(&text, |text| {
            let case = match &self.layout {
                Some(layout) => {
                    layout.read_one(text).map_err(|error| layout.placed(error, text))?
                }
                None => {
                    Text::case(self.supply.legal(text).ok().flatten().unwrap_or(ended(&tidy(text))))
                }
            };
            let refusal = self.refusal(&case);
            refusal.map_or(Ok(case), |why| Err(ReadError::whole(ReadErrorKind::Invalid, why)))
        })
    }

    /// Why the validator refuses a user's case. Its own failure shows when a check needs it.
    pub fn refusal(&self, case: &Case) -> Option<Message> {
        let validator = self.supply.validator.as_ref()?;
        let how = how_it_ended(&validator.refusal(&case.to_string()).ok()??, &validator.0.limits);
        Some(msg!("problem-validator-refuses", file = &validator.0.file.source.name, how = how))
    }
}

/// `gen` puts an empty line between cases.
fn one_or_several(
    text: &str,
    read: impl Fn(&str) -> Result<Case, ReadError>,
) -> Result<Vec<Case>, ReadError> {
    read(text).map(|case| vec![case]).or_else(|error| {
        let parts = text.split("\n\n").filter(|part| !part.trim().is_empty());
        let cases: Option<Vec<_>> = parts.map(|part| read(part).ok()).collect();
        cases.filter(|cases| cases.len() > 1).ok_or(error)
    })
}

impl Layout {
    /// The one case in a text, read as it looks if it cannot be read as it is.
    pub fn read_one(&self, text: &str) -> Result<Case, InputError> {
        let as_it_looks = || self.format.read(&paste::as_it_looks(text.as_bytes())?).ok();
        self.format.read(text).or_else(|error| as_it_looks().ok_or(error))
    }

    fn placed(&self, InputError { span, cause, limit, hint }: InputError, text: &str) -> ReadError {
        let file = self.path.display().to_string();
        let line = limit.map(|limit| line_of(&self.text, limit.start));
        let place = line.map(|line| msg!("problem-hint-limit", file = file, line = line));
        ReadError::at(text, span, cause, place.or(hint))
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
