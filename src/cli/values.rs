//! Parsers for the values of options.

use derive_more::{Display, Error};

use crate::message::{Lang, Message, msg};

/// Why a value on the command line was refused, to be shown in the user's language.
#[derive(Clone, Debug, Display, Error)]
#[display("{}", _0.render(Lang::En))]
pub struct BadValue(#[error(not(source))] pub Message);

/// Parses a whole number that must lie between the bounds.
pub fn within<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32, BadValue> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| BadValue(msg!("check-whole-number-within", least = LEAST, most = MOST)))
}
