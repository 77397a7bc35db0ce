//! A verb.

use super::console::{Console, Status, Stop};
use crate::games::GameId;

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
}

pub fn run(_args: Args, _console: Console) -> Result<Status, Stop> {
    Err(crate::message::msg!("not-built").into())
}
