//! Reads a user's inputs for a problem on disk.

use super::{Folder, Layout};
use crate::catalog::supply::ended;
use crate::format::draft::tidy;
use crate::format::plain::Text;
use crate::format::{InputError, read_call, read_each};
use crate::message::{Message, msg};
use crate::paste::{ReadError, ReadErrorKind};
use crate::problem::Case;
use crate::program::tool::how_it_ended;

impl Folder {
    pub(super) fn read_all(&self, bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
        read_each(bytes, |text| {
            let case = match &self.layout {
                Some(layout) => {
                    layout.format.read_pasted(text).map_err(|error| layout.placed(error, text))?
                }
                None if let Some(function) = &self.function => read_call(function, text)
                    .map_err(|error| ReadError::at(text, error.span, error.cause, error.hint))?,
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

impl Layout {
    fn placed(&self, InputError { span, cause, limit, hint }: InputError, text: &str) -> ReadError {
        let file = self.path.display().to_string();
        let line = limit.map(|limit| line_of(&self.text, limit.start));
        let place = line.map(|line| msg!("problem-hint-limit", file = file, line = line));
        ReadError::at(text, span, cause, place.or(hint))
    }
}

pub fn line_of(text: &str, byte: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..byte]).count()
}
