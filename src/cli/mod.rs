//! The command line: a file a verb. Not part of the library's interface.

mod check;
mod console;
mod files;
mod generate;
mod input;
mod replay;
mod rules;

use std::process::ExitCode;

use clap::Parser;

use self::console::{Console, Status};
use crate::Lang;
use crate::games::GameId;

#[derive(Parser)]
enum Verb {
    Check(check::Args),
    Gen(generate::Args),
    Replay(replay::Args),
    Rules(rules::Args),
}

impl std::str::FromStr for GameId {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |game: &&Self| game.name() == name || game.aliases().contains(&name);
        Self::ALL.iter().find(named).copied().ok_or_else(|| name.to_owned())
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let console = Console { lang: Lang::En };
    let result = match Verb::parse() {
        Verb::Check(args) => check::run(args, console),
        Verb::Gen(args) => generate::run(args, console),
        Verb::Replay(args) => replay::run(args, console),
        Verb::Rules(args) => rules::run(args, console),
    };
    let status: Status = result.unwrap_or_else(|stop| console.explain(stop));
    ExitCode::from(status as u8)
}

/// Why a value on the command line was refused, to be shown in the user's language.
#[derive(Clone, Debug)]
pub(crate) struct BadValue(pub crate::message::Message);

impl std::fmt::Display for BadValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.render(Lang::En))
    }
}

impl std::error::Error for BadValue {}
