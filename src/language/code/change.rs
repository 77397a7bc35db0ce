//! One change to a program's text, written as its author would write it.

use std::ops::Range;

use super::{Code, extent, is_unbraced, reindent};
use crate::language::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Before,
    After,
}

#[derive(Clone, Debug)]
pub enum Change<'a> {
    Replace(Node<'a>, String),
    /// Of a statement.
    Remove(Node<'a>),
    /// Beside a statement. The new one is written as at the margin.
    Insert(Side, Node<'a>, String),
}

pub type Splice = (Range<usize>, String);

impl<'a> Change<'a> {
    pub fn node(&self) -> Node<'a> {
        match self {
            Self::Replace(node, _) | Self::Remove(node) | Self::Insert(_, node, _) => *node,
        }
    }

    /// None where the line has no room for it.
    pub fn splice(&self, code: &Code<'a>) -> Option<Splice> {
        let node = self.node();
        let (span, indent) = (extent(node), code.indent(node));
        let line_end = code.text[span.end..].find('\n').map_or(code.text.len(), |it| span.end + it);
        let rest = code.text[span.end..line_end].trim_start_matches([' ', '\t', ';']);
        let ends_line = rest.is_empty() || rest.starts_with('#') || rest.starts_with("//");
        let has_own_lines = code.starts_line(node) && ends_line;
        Some(match self {
            Self::Replace(_, text) => (span, text.clone()),
            Self::Remove(_)
                if let Some(clause) = emptied_else(code, node).filter(|_| has_own_lines) =>
            {
                let start = code.line_start(clause.span().start);
                (start..(line_end + 1).min(code.text.len()), String::new())
            }
            Self::Remove(_) if is_unbraced(node) => (span, "{}".into()),
            Self::Remove(_)
                if code.dialect.blocks_by_indentation
                    && (!has_own_lines || code.beside(node).len() == 1) =>
            {
                (span, "pass".into())
            }
            Self::Remove(_) if has_own_lines => {
                (code.line_start(span.start)..(line_end + 1).min(code.text.len()), String::new())
            }
            Self::Remove(_) => (span, String::new()),
            Self::Insert(side, _, new) => {
                let (new, old) = (reindent(new, "", indent), &code.text[span.clone()]);
                let gap = if code.dialect.blocks_by_indentation { "; " } else { " " };
                match side {
                    Side::Before if is_unbraced(node) => (span, format!("{{ {new} {old} }}")),
                    Side::After if is_unbraced(node) => (span, format!("{{ {old} {new} }}")),
                    Side::Before if code.starts_line(node) => {
                        let start = code.line_start(span.start);
                        (start..start, format!("{indent}{new}\n"))
                    }
                    // Past the line break, which goes with a block's last statement if that moves.
                    Side::After if has_own_lines && line_end < code.text.len() => {
                        (line_end + 1..line_end + 1, format!("{indent}{new}\n"))
                    }
                    Side::After if has_own_lines => {
                        (line_end..line_end, format!("\n{indent}{new}"))
                    }
                    _ if code.dialect.blocks_by_indentation && new.contains(':') => return None,
                    Side::Before => (span.start..span.start, format!("{new}{gap}")),
                    Side::After => (span.end..span.end, format!("{gap}{new}")),
                }
            }
        })
    }
}

/// The `else:` that holds this statement alone.
fn emptied_else<'a>(code: &Code<'a>, statement: Node<'a>) -> Option<Node<'a>> {
    let clause = statement.ancestors().nth(1).filter(|it| it.kind() == "else_clause");
    clause.filter(|_| code.dialect.blocks_by_indentation && code.beside(statement).len() == 1)
}

/// The part of `text` in `span`, with the splices made. None if they overlap.
pub fn spliced(text: &str, span: Range<usize>, mut splices: Vec<Splice>) -> Option<String> {
    splices.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), span.start);
    for (span, new) in splices {
        result.extend([text.get(done..span.start)?, &new]);
        done = span.end;
    }
    Some(result + text.get(done..span.end)?)
}
