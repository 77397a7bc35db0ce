//! The command line: one file for each command. Not part of the library's interface.

mod check;
mod collection;
mod completions;
mod consent;
mod console;
mod doctor;
mod generate;
mod help;
mod input;
mod language;
mod lsp;
mod mistakes;
mod misuse;
mod new;
mod overwrite;
mod problem;
mod problems;
mod progress;
mod replay;
mod rules;
mod solve;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, Parser, Subcommand};

use self::console::{Console, Status, Stop};
use crate::Lang;

/// `cargo install` copies nothing but the binary, and the font's licence must go with it.
const LICENSES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../LICENSE-FONT"));

// The words are added only when help is asked for, so that other runs load no messages.
#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version)]
#[command(disable_help_flag = true, disable_help_subcommand = true, disable_version_flag = true)]
struct Call {
    #[command(subcommand)]
    subcommand: Option<Command>,
    #[arg(long, global = true, overrides_with = "lang", display_order = 100)]
    lang: Option<Lang>,
    #[arg(short, long, global = true, action = ArgAction::HelpShort, display_order = 101)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: Option<bool>,
    #[arg(long, display_order = 103)]
    license: bool,
}

#[derive(Subcommand)]
enum Command {
    Check(Box<check::Args>),
    New(new::Args),
    Problems(problems::Args),
    Collection(collection::Args),
    Solve(solve::Args),
    Replay(replay::Args),
    Rules(rules::Args),
    Gen(generate::Args),
    Doctor,
    Lsp,
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let words = help::help_as_flag(std::env::args_os().collect());
    let call = Call::try_parse_from(&words);
    let asked = call.as_ref().map_or_else(|_| language::asked_in(&words), |call| call.lang);
    let console = language::console(asked);
    let result = match call {
        Ok(call) if call.license => console.print(LICENSES).map(|()| Status::Done),
        Ok(call) => run(call.subcommand, console),
        Err(error) => answer_unparsed(&error, &words, console),
    };
    ExitCode::from(result.unwrap_or_else(|stop| console.explain(stop)) as u8)
}

fn run(subcommand: Option<Command>, console: Console) -> Result<Status, Stop> {
    match subcommand {
        Some(Command::Check(args)) => check::run(*args, console),
        Some(Command::New(args)) => new::run(args, console),
        Some(Command::Problems(args)) => problems::run(args, console),
        Some(Command::Collection(args)) => collection::run(args, console),
        Some(Command::Solve(args)) => solve::run(args, console),
        Some(Command::Replay(args)) => replay::run(args, console),
        Some(Command::Rules(args)) => rules::run(args, console),
        Some(Command::Gen(args)) => generate::run(args, console),
        Some(Command::Doctor) => doctor::run(console),
        Some(Command::Lsp) => lsp::run(console),
        Some(Command::Completions(args)) => completions::run(args, Call::command(), console),
        None => console.print(&help::welcome(console)).map(|()| Status::Done),
    }
}

fn answer_unparsed(
    error: &clap::Error,
    words: &[OsString],
    console: Console,
) -> Result<Status, Stop> {
    match error.kind() {
        ErrorKind::DisplayVersion => console.print(&error.to_string())?,
        ErrorKind::DisplayHelp => console.print(&help::page(Call::command(), words, console))?,
        _ => return Err(misuse::report(error, Call::command(), words, console)),
    }
    Ok(Status::Done)
}
