//! Finds the inputs in a paste, for a problem that only says whether a text is one.

use super::headings::labelled_inputs;
use super::lines::{Line, classify};
use super::{Dialect, Lexer, MAX_BYTES, ReadError, ReadErrorKind, Reading, look_alikes};
use crate::encoding::file_text;
use crate::message::{Message, msg};

/// One input or several: under the headings of a page, or with an empty line between them as `gen`
/// prints them.
pub fn read_each<T>(
    bytes: &[u8],
    read: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<Vec<Reading<T>>, ReadError> {
    let text = text_of(bytes).map_err(|why| ReadError::whole(ReadErrorKind::NotText, why))?;
    let read = |text: &str| read_input(text, &read).map(Reading::new);
    let error = match read(&text) {
        Ok(input) => return Ok(vec![input]),
        Err(error) => error,
    };
    let labelled = labelled_inputs(&text);
    if !labelled.is_empty() {
        return labelled.iter().map(|input| read(input)).collect();
    }
    let parts = text.split("\n\n").filter(|part| !part.trim().is_empty());
    let inputs: Option<Vec<_>> = parts.map(|part| read(part).ok()).collect();
    inputs.filter(|inputs| inputs.len() > 1).ok_or(error)
}

/// The text as it is, or else as it was most likely meant. An error is about the text as it is.
pub fn read_input<T, E>(text: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    read(text).or_else(|error| {
        let Some(plain) = look_alikes::text(text.as_bytes()) else { return Err(error) };
        // On one line, ` / ` stands for a line break. Windows' `echo` keeps the quotes.
        let unfolded = || read(&plain.trim().trim_matches('"').replace(" / ", "\n"));
        let bare = || read(&data_lines(&plain)?).ok();
        read(&plain).or_else(|_| unfolded()).ok().or_else(bare).ok_or(error)
    })
}

/// The one passage of lines that start with a number, without the titles, fences, margins and
/// comments around it.
fn data_lines(text: &str) -> Option<String> {
    const DIALECT: Dialect = Dialect { letters: "", brackets: "" };
    let (mut lexer, mut data, mut has_ended) = (Lexer::new(text, 0), String::new(), false);
    while !lexer.rest().is_empty() {
        match classify(lexer, &DIALECT) {
            (Line::Blank, _) | (_, 1..) => {}
            (Line::Data(_), _) if has_ended => return None,
            (Line::Data(start), _) => {
                let last = start.line().take_while(|token| token.depth == 0).last()?;
                data += text[start.at()..last.span.end].trim();
                data.push('\n');
            }
            (Line::NumberedTitle(_), _) if !data.is_empty() => return None,
            _ => has_ended = !data.is_empty(),
        }
        lexer.skip_line();
    }
    (!data.is_empty()).then_some(data)
}

pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > MAX_BYTES {
        return Err(msg!("read-too-long", most = MAX_BYTES >> 20));
    }
    file_text(bytes).ok_or_else(|| msg!("read-not-text"))
}
