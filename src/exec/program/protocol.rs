//! The lines that pass between banrye and a runner. runners/README.md describes them.

use std::fmt::Write;

use crate::exec::process::Exit;
use crate::message::{Message, msg};
use crate::problem::value::Value;

/// What a runner said of a case.
#[derive(Default)]
pub struct Replies {
    pub value: Option<String>,
    pub skipped: Option<Message>,
}

impl Replies {
    /// Gives the case's end, if that is what the line says.
    pub fn hear(&mut self, line: &str) -> Option<Exit> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        match word {
            "value" => self.value = Some(rest.to_owned()),
            "skipped" => {
                let line: u32 = first.parse().ok()?;
                self.skipped = Some(msg!("source-top-level-error", line = line, error = second));
            }
            "done" => {
                return Some(Exit::reported(first.parse().ok()?, second.parse().unwrap_or(0)));
            }
            _ => {}
        }
        None
    }
}

/// Each list is its length and then its items.
pub fn request(arguments: &[Value]) -> String {
    fn write(line: &mut String, value: &Value) {
        let _ = match value {
            Value::List(items) => write!(line, "{} ", items.len()),
            scalar => write!(line, "{scalar} "),
        };
        if let Value::List(items) = value {
            items.iter().for_each(|item| write(line, item));
        }
    }
    let mut line = String::new();
    arguments.iter().for_each(|argument| write(&mut line, argument));
    line + "\n"
}
