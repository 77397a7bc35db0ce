//! From an input's text, or from a function's pasted arguments, to legal data.

mod arguments;
mod blame;

mod filler;
mod left_out;
mod line;
mod literals;

mod text;
mod words;

use self::filler::{Filler, too_large};
pub use self::literals::{Literal, Shape, literals};
pub use self::words::{first_line, parse_number};
use super::data::Data;
use super::error::InputError;
use super::model::{MOST_VALUES, Model};

pub type Read<T = ()> = Result<T, InputError>;
/// One way to take a text.
type Reader = fn(&mut Filler, &str) -> Read;

pub fn read(model: &Model, text: &str) -> Read<Data> {
    refuse_if_huge(text)?;
    let mut readers: [Reader; 2] = [text::read, arguments::read];
    if model.parameters.is_empty() {
        return checked(model, text, readers[0]);
    } else if text.contains(['[', '{', '"', '\'', '“', ',', '=']) {
        // A text may hold such signs too, but is less likely to start with one.
        let is_call = text.trim_start().starts_with(['[', '{', '"', '\'', '“'])
            || text.contains(['=', '(', '\t']);
        if !is_call && let Ok(data) = checked(model, text, text::read) {
            return Ok(data);
        }
        readers.reverse();
    }
    // Values that only break a limit were understood, and must not be taken another way.
    checked(model, text, readers[0]).or_else(|error| match error.limit {
        Some(_) => Err(error),
        None => checked(model, text, readers[1])
            .map_err(|other| if other.limit.is_some() { other } else { error }),
    })
}

/// Each word is a value or more, so counting them finds this before any is kept.
pub fn refuse_if_huge(text: &str) -> Read {
    let most = MOST_VALUES as usize;
    if text.len() <= most {
        return Ok(());
    }
    let mut words =
        text.split([' ', '\t', '\n', ',']).filter(|word| !matches!(*word, "" | "\r" | "[" | "]"));
    match words.nth(most) {
        Some(word) => {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            Err(too_large(&(start..start + word.len())))
        }
        None => Ok(()),
    }
}

fn checked(model: &Model, text: &str, reader: Reader) -> Read<Data> {
    let mut filler = Filler::new(model, None);
    let result = reader(&mut filler, text);
    let violation = match &result {
        Ok(()) => model.check(&filler.data).err(),
        Err(_) => filler.broken_so_far(),
    };
    let Some(violation) = violation else { return result.map(|()| filler.data) };
    let (error, culprit) = blame::explain(model, &filler.data, &violation);
    // Places are not kept, since a second reading finds the one that matters.
    let mut again = Filler::new(model, culprit);
    let _ = reader(&mut again, text);
    Err(InputError { span: again.found.unwrap_or_else(|| words::first_line(text)), ..error })
}
