//! A fault as a compiler shows one: the cause, the line with its place marked, and the likely fix.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::error::{FileError, InputError, Span};
use crate::message::{Lang, Message, msg};
use crate::paste::{self, Excerpt};
use crate::printable::printable;

/// A text, and the name that the user knows it by.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

impl FileError {
    /// Styled for a terminal.
    pub fn render(&self, file: Source, lang: Lang) -> String {
        render(&self.cause, &[(file, &self.span)], self.hint.as_ref(), lang)
    }
}

impl InputError {
    /// Styled for a terminal. It also shows the limit in the problem file, if one is broken.
    pub fn render(&self, input: Source, file: Source, lang: Lang) -> String {
        let limit = self.limit.iter().map(|limit| (file, limit));
        let places: Vec<_> = [(input, &self.span)].into_iter().chain(limit).collect();
        render(&self.cause, &places, self.hint.as_ref(), lang)
    }
}

fn render(
    cause: &Message,
    places: &[(Source, &Span)],
    hint: Option<&Message>,
    lang: Lang,
) -> String {
    let say = |message: &Message| printable(&message.render(lang));
    let title = Level::ERROR.with_name(say(&msg!("label-error"))).primary_title(say(cause));
    let hint = hint.map(|hint| Level::HELP.with_name(say(&msg!("label-hint"))).message(say(hint)));
    let snippets = places.iter().map(|&(source, span)| snippet(source, span));
    Renderer::styled().render(&[Group::with_title(title).elements(snippets).elements(hint)])
}

fn snippet(source: Source, span: &Span) -> Snippet<'static, Annotation<'static>> {
    let text = source.text;
    let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
    let end = text.ceil_char_boundary(span.end.max(start));
    let Excerpt { text, mark, line, .. } = Excerpt::new(text, paste::Span { start, end });
    let shown = |end: usize| printable(&text[..end]).len();
    let mark = AnnotationKind::Primary.span(shown(mark.start)..shown(mark.end));
    Snippet::source(printable(&text)).path(printable(source.path)).line_start(line).annotation(mark)
}
