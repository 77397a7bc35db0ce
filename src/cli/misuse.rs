//! A command line that does not parse: what is wrong with it, and what was probably meant.

use std::error::Error;
use std::ffi::OsString;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;

use super::console::{Console, Status, Stop};
use super::help;
use super::values::BadValue;
use crate::message::{Message, msg};

/// Says all this on stderr.
pub fn report(
    error: &clap::Error,
    mut banrye: Command,
    words: &[OsString],
    console: Console,
) -> Stop {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue};
    console.explain(cause(error, &banrye).into());
    // Clap lists its suggestions from the worst to the best.
    let meant = [SuggestedSubcommand, SuggestedValue, SuggestedArg]
        .iter()
        .find_map(|&kind| error.get(kind));
    if let Some(best) =
        meant.map(ToString::to_string).as_ref().and_then(|all| all.rsplit(", ").next())
    {
        console.note(&console.render(&msg!("call-did-you-mean", command = best)));
    }

    banrye.build();
    let subcommand = words.iter().find_map(|word| banrye.find_subcommand(word));
    let mut command = subcommand.unwrap_or(&banrye).clone();
    let usage = command.render_usage().to_string();
    let heading = help::heading(console, &msg!("heading-usage"));
    let more = msg!("call-more", command = command.get_bin_name().unwrap_or_default());
    let usage = usage.trim_start_matches("Usage:");
    console.note(&format!("\n{heading}{usage}\n{}", console.render(&more)));
    Stop::Quietly(Status::BadCall)
}

fn cause(error: &clap::Error, banrye: &Command) -> Message {
    let part = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let (choices, other) = (part(ContextKind::ValidValue), part(ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let subcommands = banrye.get_subcommands().map(Command::get_name).join(", ");
            msg!(
                "call-unknown-subcommand",
                subcommand = part(ContextKind::InvalidSubcommand),
                subcommands
            )
        }
        ErrorKind::UnknownArgument if argument.parse::<i8>().is_ok_and(i8::is_negative) => {
            msg!("call-negative")
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            msg!("call-unknown-option", argument)
        }
        ErrorKind::UnknownArgument => msg!("call-extra-argument", argument),
        ErrorKind::MissingRequiredArgument => msg!("call-missing", argument),
        ErrorKind::InvalidValue if value.is_empty() => {
            msg!("call-needs-value", argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let reason = error.source().map_or(msg!("value-choices", choices), reason);
            msg!("call-bad-value", value, argument, reason)
        }
        ErrorKind::TooManyValues => msg!("call-takes-no-value", argument),
        ErrorKind::ArgumentConflict if argument == other => {
            msg!("call-repeated", argument)
        }
        ErrorKind::ArgumentConflict => msg!("call-conflict", argument, other),
        ErrorKind::InvalidUtf8 => msg!("call-not-text"),
        _ => msg!("call-unclear"),
    }
}

/// Why a value's parser refused it.
fn reason(refusal: &(dyn Error + 'static)) -> Message {
    if let Some(BadValue(message)) = refusal.downcast_ref() {
        return message.clone();
    }
    match refusal.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::InvalidDigit | IntErrorKind::Empty) => msg!("value-whole-number"),
        None if refusal.is::<ParseFloatError>() => msg!("value-number"),
        _ => msg!("value-out-of-range"),
    }
}
