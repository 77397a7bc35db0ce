//! The lines that pass between banrye and a runner. runners/README.md describes them.

use std::fmt::{self, Write};

use crate::message::{Message, msg};
use crate::problem::Value;
use crate::process::Exit;

/// What a runner said of a case.
#[derive(Default)]
pub struct Replies {
    pub value: Option<String>,
    pub skipped: Option<Message>,
    /// The file has no function that takes the arguments.
    pub absent: bool,
}

impl Replies {
    /// Gives the case's end, if that is what the line says.
    pub fn hear(&mut self, line: &str) -> Option<Exit> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        match word {
            "skipped" => {
                let line: u32 = first.parse().ok()?;
                self.skipped = Some(msg!("source-top-level-error", line, error = second));
            }
            "called" => {
                let line: u32 = first.parse().ok()?;
                self.skipped = Some(msg!("source-top-level-call", line, name = second));
            }
            "absent" => self.absent = true,
            "done" => {
                return Some(Exit::reported(first.parse().ok()?, second.parse().unwrap_or(0)));
            }
            _ => {}
        }
        None
    }
}

/// One line of tokens. A list is its length and its items; a string, its length and its hex.
pub fn request(arguments: &[Value]) -> String {
    fn write(line: &mut String, value: &Value) -> fmt::Result {
        match value {
            Value::List(items) => {
                write!(line, "{} ", items.len())?;
                items.iter().try_for_each(|item| write(line, item))
            }
            Value::Text(text) if text.is_empty() => write!(line, "0 "),
            Value::Text(text) => {
                write!(line, "{} ", text.len())?;
                let digits = text.bytes().flat_map(|byte| [byte >> 4, byte & 15]);
                line.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)));
                write!(line, " ")
            }
            Value::Bool(truth) => write!(line, "{} ", u8::from(*truth)),
            number => write!(line, "{number} "),
        }
    }
    let mut line = String::new();
    arguments.iter().try_for_each(|value| write(&mut line, value)).expect("a string takes it all");
    line.pop();
    line + "\n"
}

/// The tokens that end a request where a returned array has no length: its own, and its rows'.
pub fn lengths(items: &[Value]) -> String {
    let rows = items
        .iter()
        .filter_map(|item| if let Value::List(row) = item { Some(row.len()) } else { None });
    std::iter::once(items.len()).chain(rows).map(|length| format!(" {length}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Decimal;

    #[test]
    fn a_request_holds_every_type() {
        let arguments = [
            Value::Int(i64::MIN),
            Value::Decimal(Decimal { units: -5, places: 2 }),
            Value::Bool(true),
            Value::List(vec![Value::Text("뱀 \n".into()), Value::Text(String::new())]),
            Value::List(vec![Value::ints(&[7]), Value::ints(&[])]),
        ];
        assert_eq!(request(&arguments), "-9223372036854775808 -0.05 1 2 5 ebb180200a 0 2 1 7 0\n");
        assert_eq!(request(&[]), "\n");
    }
}
