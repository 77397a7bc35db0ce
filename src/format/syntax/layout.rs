//! The `input` section as a tree: lines, and repetitions with their indented blocks.

use itertools::Itertools;

use super::{Ast, Lexed, Parser, Token, unescaped};
use crate::format::error::{FileError, Span};
use crate::format::model::MOST_DEPTH;
use crate::message::msg;

pub enum Entry {
    /// A line's choices. Most lines have one.
    Line(Vec<Vec<Part>>),
    Repeat(Name, Times, Vec<Entry>),
}

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

pub enum Part {
    /// One word.
    Literal(String),
    /// With the count in each of its brackets.
    Name(Name, Vec<Ast>),
}

pub enum Times {
    Count(Ast),
    /// An empty text stands for the end.
    Until(String),
}

pub fn too_deep(span: &Span) -> FileError {
    FileError::new(span, msg!("format-too-deep", most = MOST_DEPTH))
}

/// The entries of lines that are not blank.
pub fn entries(mut lines: &[Lexed]) -> Result<Vec<Entry>, FileError> {
    let entries = block(&mut lines, 0)?;
    lines.first().map_or(Ok(entries), |line| Err(misindented(line)))
}

fn misindented(line: &Lexed) -> FileError {
    FileError::new(&line.span(), msg!("format-indent")).hint(msg!("format-hint-block"))
}

fn block(lines: &mut &[Lexed], depth: usize) -> Result<Vec<Entry>, FileError> {
    let indent = lines.first().map_or(0, |line| line.indent);
    let mut entries = Vec::new();
    while let [line, rest @ ..] = *lines
        && line.indent >= indent
    {
        if line.indent > indent {
            return Err(misindented(line));
        }
        *lines = rest;
        entries.push(entry(&mut Parser::new(&line.tokens), indent, lines, depth)?);
    }
    Ok(entries)
}

fn entry(
    parser: &mut Parser,
    indent: usize,
    lines: &mut &[Lexed],
    depth: usize,
) -> Result<Entry, FileError> {
    if !(0..).map_while(|ahead| parser.peek(ahead)).any(|token| *token == Token::Sign(":")) {
        return choices(parser).map(Entry::Line);
    }
    let (name, times) = head(parser).map_err(|error| error.or_hint(msg!("format-hint-repeat")))?;
    if depth == MOST_DEPTH {
        return Err(too_deep(&name.span));
    }
    let body = if parser.peek(0).is_some() {
        vec![entry(parser, indent, lines, depth + 1)?]
    } else if lines.first().is_some_and(|line| line.indent > indent) {
        block(lines, depth + 1)?
    } else {
        let cause = msg!("format-empty-block", name = &name.text);
        return Err(FileError::new(&name.span, cause).hint(msg!("format-hint-block")));
    };
    Ok(Entry::Repeat(name, times, body))
}

fn head(parser: &mut Parser) -> Result<(Name, Times), FileError> {
    let name = parser.name()?;
    parser.expect("[")?;
    let times = match until(parser)? {
        Some(last) => Times::Until(last),
        None => Times::Count(parser.sum()?),
    };
    parser.expect("]")?;
    parser.expect(":")?;
    Ok((name, times))
}

fn until(parser: &mut Parser) -> Result<Option<String>, FileError> {
    if !matches!(parser.peek(0), Some(Token::Name(word)) if word == "until") {
        return Ok(None);
    }
    parser.next += 1;
    let last = match parser.peek(0) {
        Some(Token::Name(word)) if word == "end" || word == "EOF" => String::new(),
        Some(Token::Text(text)) if !text.trim().is_empty() => {
            unescaped(text).split_whitespace().join(" ")
        }
        _ => return Err(parser.error(msg!("format-expected-until"))),
    };
    parser.next += 1;
    Ok(Some(last))
}

fn choices(parser: &mut Parser) -> Result<Vec<Vec<Part>>, FileError> {
    let mut choices = vec![parts(parser)?];
    while parser.eat("|") {
        if choices.len() == u64::BITS as usize {
            return Err(parser.error(msg!("format-line-too-long")));
        }
        choices.push(parts(parser)?);
    }
    parser.end().map_err(|error| error.hint(msg!("format-hint-layout")))?;
    Ok(choices)
}

fn parts(parser: &mut Parser) -> Result<Vec<Part>, FileError> {
    let (start, mut parts) = (parser.next, Vec::new());
    loop {
        match parser.peek(0) {
            Some(Token::Text(text)) => {
                parts.extend(
                    unescaped(text).split_whitespace().map(|word| Part::Literal(word.into())),
                );
                parser.next += 1;
            }
            Some(Token::Name(_)) => {
                let (name, mut counts) = (parser.name()?, Vec::new());
                while parser.eat("[") {
                    if until(parser)?.is_some() {
                        parser.expect("]")?;
                        return Err(parser
                            .error(msg!("format-expected-sign", sign = ":"))
                            .hint(msg!("format-hint-repeat")));
                    }
                    counts.push(parser.sum()?);
                    parser.expect("]")?;
                }
                parts.push(Part::Name(name, counts));
            }
            _ if parser.next > start => return Ok(parts),
            _ => {
                return Err(parser
                    .error(msg!("format-expected-name"))
                    .hint(msg!("format-hint-layout")));
            }
        }
    }
}

impl Entry {
    /// Every name in it, at any depth.
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Line(choices) => choices.iter().flatten().filter_map(Part::name).collect(),
            Self::Repeat(name, _, body) => {
                [name].into_iter().chain(body.iter().flat_map(Self::names)).collect()
            }
        }
    }
}

impl Part {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Name(name, _) => Some(name),
            Self::Literal(_) => None,
        }
    }
}
