//! Shows a fault in a problem file or in an input, styled for a terminal.

use super::error::{FileError, InputError, Span};
use crate::message::{Lang, Message};
use crate::paste::{Excerpt, render_fault};
use crate::printable::printable;

/// A text, and the name that the user knows it by.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

impl FileError {
    pub fn render(&self, file: Source, lang: Lang) -> String {
        render(&self.cause, &[(file, &self.span)], &self.hint, lang)
    }
}

impl InputError {
    /// It also shows the limit in the problem file, if one is broken.
    pub fn render(&self, input: Source, file: Source, lang: Lang) -> String {
        let mut places = vec![(input, &self.span)];
        places.extend(self.limit.iter().map(|limit| (file, limit)));
        render(&self.cause, &places, &self.hint, lang)
    }
}

fn render(
    cause: &Message,
    places: &[(Source, &Span)],
    hint: &Option<Message>,
    lang: Lang,
) -> String {
    let marked = places.iter().map(|&(source, span)| {
        Excerpt::new(source.text, span.clone()).marked().path(printable(source.path))
    });
    render_fault(cause, marked, hint.as_slice(), lang)
}
