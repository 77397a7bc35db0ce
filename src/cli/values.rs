//! Parsers for the values of options.

use std::error::Error;
use std::fmt::{self, Display};

use crate::Lang;
use crate::message::{Message, msg};

/// Why a value on the command line was refused, to be shown in the user's language.
#[derive(Clone, Debug)]
pub struct BadValue(pub Message);

impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.render(Lang::En))
    }
}

impl Error for BadValue {}

/// Parses a whole number that must lie between the bounds.
pub fn within<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32, BadValue> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| BadValue(msg!("check-whole-number-within", least = LEAST, most = MOST)))
}
