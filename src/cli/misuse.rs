//! A command line that does not parse: what is wrong with it, and what was probably meant.

use std::error::Error;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, ValueEnum};

use super::console::{Console, Status, Stop, layout};
use super::{Call, help};
use crate::Lang;
use crate::builtin::GameId;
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

/// Says all this on stderr.
pub fn report(error: &clap::Error, words: &[OsString], console: Console) -> Stop {
    let words: Vec<String> = words.iter().map(|word| word.to_string_lossy().into()).collect();
    console.explain(cause(error).into());
    let typed = words.get(1..).unwrap_or_default();
    for meant in mended(typed).map_or_else(|| with_each_game(typed), |meant| vec![meant]) {
        console.note(&console.say(&msg!("call-did-you-mean", command = layout::command(&meant))));
    }

    let mut banrye = Call::command();
    banrye.build();
    let subcommand = words.iter().find_map(|word| banrye.find_subcommand(word));
    let mut command = subcommand.unwrap_or(&banrye).clone();
    let usage = command.render_usage().to_string();
    let heading = help::heading(console, &msg!("heading-usage"));
    let more = msg!("call-more", command = command.get_bin_name().unwrap_or_default());
    let usage = usage.trim_start_matches("Usage:");
    console.note(&format!("\n{heading}{usage}\n{}", console.say(&more)));
    Stop::Quietly(Status::BadCall)
}

fn cause(error: &clap::Error) -> Message {
    let part = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let (choices, other) = (part(ContextKind::ValidValue), part(ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let subcommands = subcommands().join(", ");
            msg!(
                "call-unknown-subcommand",
                subcommand = part(ContextKind::InvalidSubcommand),
                subcommands = subcommands
            )
        }
        ErrorKind::UnknownArgument if argument.parse::<i8>().is_ok_and(i8::is_negative) => {
            msg!("call-negative")
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            msg!("call-unknown-option", argument = argument)
        }
        ErrorKind::UnknownArgument => msg!("call-extra-argument", argument = argument),
        ErrorKind::MissingRequiredArgument => msg!("call-missing", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => {
            msg!("call-needs-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let reason = error.source().map_or(msg!("value-choices", choices = choices), reason);
            msg!("call-bad-value", value = value, argument = argument, reason = reason)
        }
        ErrorKind::TooManyValues => msg!("call-takes-no-value", argument = argument),
        ErrorKind::ArgumentConflict if argument == other => {
            msg!("call-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => msg!("call-conflict", argument = argument, other = other),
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

fn subcommands() -> Vec<String> {
    Call::command().get_subcommands().map(|subcommand| subcommand.get_name().to_owned()).collect()
}

/// The nearest command line that does parse.
fn mended(words: &[String]) -> Option<Vec<String>> {
    let respelt = respelt(&reordered(&respelt(&with_game(words))));
    let mut guesses = vec![reordered(words), respelt.clone()];
    // With no verb, a game and a file: a text is to be solved, anything else checked.
    let is_input = |word: &String| word.ends_with(".txt") || word.ends_with(".in");
    let subcommand = if words.len() == 1 || words.iter().any(is_input) { "solve" } else { "check" };
    if !respelt.iter().any(|word| subcommands().contains(word)) {
        guesses.push(reordered(&[&[subcommand.to_owned()][..], &with_game(words)].concat()));
    }
    guesses.into_iter().find(|guess| guess != words && parses(guess))
}

/// For a call that names a file, and leaves its game to be guessed.
fn with_each_game(words: &[String]) -> Vec<Vec<String>> {
    let has_file = words.iter().any(|word| word.contains('.'));
    if !has_file || names_a_game(words) {
        return Vec::new();
    }
    let with = |game: &GameId| reordered(&[&[game.name().to_owned()], words].concat());
    GameId::ALL.iter().map(with).filter(|guess| parses(guess)).collect()
}

fn names_a_game(words: &[String]) -> bool {
    words.iter().any(|word| GameId::from_str(word, false).is_ok())
}

fn parses(words: &[String]) -> bool {
    parse(words).map_or_else(|shown| !shown.use_stderr(), |call| call.subcommand.is_some())
}

fn parse(words: &[String]) -> Result<Call, clap::Error> {
    Call::try_parse_from(["banrye"].into_iter().chain(words.iter().map(String::as_str)))
}

/// With a game's name spelt out, where a word is nearly one or a file is named after one.
fn with_game(words: &[String]) -> Vec<String> {
    let mut words = words.to_vec();
    if names_a_game(&words) {
        return words;
    }
    for game in GameId::ALL.iter().map(|game| game.name()) {
        let is_slip = |word: &String| strsim::damerau_levenshtein(&word.to_lowercase(), game) <= 2;
        if let Some(at) = words.iter().position(|word| is_slip(word) && !word.contains('.')) {
            words[at] = game.to_owned();
            break;
        } else if let Some(at) = words.iter().position(|word| word.to_lowercase().contains(game)) {
            words.insert(at, game.to_owned());
            break;
        }
    }
    words
}

/// The verb, then the game, then the rest.
fn reordered(words: &[String]) -> Vec<String> {
    let (subcommands, mut words) = (subcommands(), words.to_vec());
    if let Some(game) = words.iter().position(|word| GameId::from_str(word, false).is_ok()) {
        words[..=game].rotate_right(1);
    }
    if let Some(subcommand) = words.iter().position(|word| subcommands.contains(word)) {
        words[..=subcommand].rotate_right(1);
    }
    words
}

/// With the word that was not known replaced by the nearest one that is.
fn respelt(words: &[String]) -> Vec<String> {
    let Err(error) = parse(words) else { return words.to_vec() };
    // Clap lists its suggestions from the worst to the best.
    let best = |kind| match error.get(kind)? {
        ContextValue::Strings(several) => several.last().cloned(),
        one => Some(one.to_string()),
    };
    let swap = [
        (ContextKind::InvalidSubcommand, ContextKind::SuggestedSubcommand),
        (ContextKind::InvalidValue, ContextKind::SuggestedValue),
        (ContextKind::InvalidArg, ContextKind::SuggestedArg),
    ]
    .into_iter()
    .find_map(|(wrong, right)| {
        // A file's name is no misspelling.
        let wrong = best(wrong).filter(|wrong| !wrong.contains('.'))?;
        let lower = Some(wrong.to_lowercase()).filter(|lower| *lower != wrong);
        Some((wrong, best(right).or(lower)?))
    });
    let Some((wrong, right)) = swap else { return words.to_vec() };
    let part = |part: &str| if part == wrong { right.clone() } else { part.to_owned() };
    words.iter().map(|word| word.split('=').map(part).collect::<Vec<_>>().join("=")).collect()
}
