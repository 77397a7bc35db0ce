//! The code blocks of a Markdown file.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::Block;

pub fn blocks(text: &str) -> Vec<Block> {
    // By the standard, a fence just under `<details>` or `<br>` would be part of the HTML.
    let without_html = text.replace('<', "x");
    let (mut blocks, mut open) = (Vec::new(), None::<Block>);
    let (mut line, mut counted) = (1, 0);
    for (event, span) in Parser::new(&without_html).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                line += text[counted..span.start].matches('\n').count() as u32;
                counted = span.start;
                let (tag, line) = match &kind {
                    CodeBlockKind::Fenced(info) => (tag(info), line + 1),
                    CodeBlockKind::Indented => ("", line),
                };
                let number = blocks.len() + 1;
                open = Some(Block { number, line, tag: tag.into(), code: String::new() });
            }
            // The parser makes up the spaces for a part of a tab.
            (Event::Text(code), Some(block)) if code.len() != span.len() => block.code += &code,
            (Event::Text(_), Some(block)) => block.code += &text[span],
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// The first word of `python title="a.py"`, `{.cpp}` or `js:a.js`.
fn tag(info: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || "{}:,=".contains(c);
    info.split(is_gap).find(|word| !word.is_empty()).unwrap_or_default().trim_start_matches('.')
}
