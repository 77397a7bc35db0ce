//! `banrye solve`: the right answer to each game of an input.

use std::path::PathBuf;

use serde::Serialize;

use super::console::{Console, Status, Stop};
use super::input;
use crate::Reading;
use crate::builtin::GameId;
use crate::problem::{Game, Task};

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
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

#[derive(Serialize)]
struct Record<D> {
    game: &'static str,
    #[serde(flatten)]
    details: D,
    warnings: Vec<String>,
}

impl Task for Solving {
    type Output = Result<Status, Stop>;

    fn run<G: Game>(self) -> Self::Output {
        let Self { args, console } = self;
        for Reading { puzzle, warnings, .. } in
            input::read::<G>(console, args.file.as_deref(), args.strict)?
        {
            let line = if args.json {
                let warnings = warnings.iter().map(|it| it.message(console.lang)).collect();
                let record = Record { game: G::NAME, details: puzzle.details(), warnings };
                serde_json::to_string(&record).expect("every key is a string")
            } else {
                puzzle.answer().to_string()
            };
            console.print(&(line + "\n"))?;
        }
        Ok(Status::Done)
    }
}
