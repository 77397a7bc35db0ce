//! A fault as a compiler shows one: the cause, the line with its place marked, and the likely fix.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::Excerpt;
use crate::message::{Lang, Message, msg};
use crate::printable::printable;

type Place = Snippet<'static, Annotation<'static>>;

/// Styled for a terminal.
pub fn render_fault(
    cause: &Message,
    places: impl IntoIterator<Item = Place>,
    hints: &[Message],
    lang: Lang,
) -> String {
    let say = |message: &Message| printable(&message.render(lang));
    let title = Level::ERROR.with_name(say(&msg!("label-error"))).primary_title(say(cause));
    let hint = |hint| Level::HELP.with_name(say(&msg!("label-hint"))).message(say(hint));
    let report = Group::with_title(title).elements(places).elements(hints.iter().map(hint));
    Renderer::styled().render(&[report])
}

impl Excerpt {
    pub fn marked(&self) -> Place {
        let shown = |end: usize| printable(&self.text[..end]).len();
        let mark = AnnotationKind::Primary.span(shown(self.mark.start)..shown(self.mark.end));
        Snippet::source(printable(&self.text)).line_start(self.line).annotation(mark)
    }
}
