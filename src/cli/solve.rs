//! `banrye solve`: the right answer to each game of an input.

use std::path::PathBuf;

use super::console::{Console, Status, Stop};
use super::input;
use crate::game::{Game, Task};
use crate::games::GameId;

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
    file: Option<PathBuf>,
    #[arg(long)]
    strict: bool,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    args.game.run(Solving { args, console })
}

struct Solving {
    args: Args,
    console: Console,
}

impl Task for Solving {
    type Output = Result<Status, Stop>;

    fn run<G: Game>(self) -> Self::Output {
        for game in input::load::<G>(self.console, self.args.file.as_deref(), self.args.strict)? {
            self.console.print(&format!("{}\n", game.answer()))?;
        }
        Ok(Status::Done)
    }
}
