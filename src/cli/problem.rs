//! The problem that a command names, or what is wrong with it.

use super::consent;
use super::console::{Console, Status, Stop};
use crate::catalog::{self, Found, OpenError, Origin};
use crate::message::Message;
use crate::process::Rights;
use crate::storage::files;
use crate::trust::{Confine, Trust};

/// One that the user has typed.
pub fn named(typed: &str, trust: &Trust, console: Console) -> Result<Found, Stop> {
    open(typed, console, &|origin| trust.of_named(origin))
}

/// The same, for a command that runs no solution.
pub fn alone(typed: &str, no_sandbox: bool, console: Console) -> Result<Found, Stop> {
    let confine = Confine::by_flags(false, no_sandbox);
    named(typed, &Trust::new(confine, Vec::new(), consent::asker(console)), console)
}

/// One that a solution's path has led to.
pub fn inferred(address: &str, trust: &Trust, console: Console) -> Result<Found, Stop> {
    open(address, console, &|origin| trust.of_inferred(origin))
}

/// For a command that has no use for the problem's programs.
pub fn without_programs(typed: &str, console: Console) -> Result<Found, Stop> {
    open(typed, console, &|_| Ok(Rights::Confined))
}

fn open(
    address: &str,
    console: Console,
    permit: &dyn Fn(Origin) -> Result<Rights, Message>,
) -> Result<Found, Stop> {
    catalog::find(address, permit).map_err(|error| match error {
        OpenError::Refused(why) => why.into(),
        OpenError::NotAllowed(why) => Stop::NotJudged(why),
        OpenError::Unreadable(path, error) => files::cannot_read(&path, &error).into(),
        OpenError::Faulty(marked) => {
            console.note(&marked(console.lang));
            Stop::Quietly(Status::BadCall)
        }
    })
}
