//! `banrye gen`: legal games, printed or written as a folder of tests.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::console::{Console, Status, Stop};
use super::files::cannot_write;
use super::misuse::within;
use crate::builtin::GameId;
use crate::engine::cases::generated;
use crate::message::{Message, msg};
use crate::problem::{Game, Task};

const USUAL_TESTS: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = within::<1, 1_000_000>)]
    count: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    args.game.run(Generating { args, console })?;
    Ok(Status::Done)
}

struct Generating {
    args: Args,
    console: Console,
}

impl Task for Generating {
    type Output = Result<(), Stop>;

    fn run<G: Game>(self) -> Self::Output {
        let Self { args: Args { seed, count, out, .. }, console } = self;
        let Some(folder) = out else {
            return (0..count.unwrap_or(1) as usize).try_for_each(|index| {
                let gap = if index == 0 { "" } else { "\n" };
                console.print(&format!("{gap}{}", generated::<G>(seed, index)))
            });
        };
        let asked = count.unwrap_or(USUAL_TESTS) as usize;
        let written = write_tests::<G>(&folder, seed, asked)?;
        if written > asked {
            console.warn(&msg!("gen-suite-is-larger", count = written));
        }
        let done = msg!("gen-written", count = written, folder = folder.display().to_string());
        console.print(&(console.say(&done) + "\n"))
    }
}

/// Writes the whole suite, then generated games until there are `count` tests. Gives how many.
fn write_tests<G: Game>(folder: &Path, seed: u64, count: usize) -> Result<usize, Message> {
    let fixed = [G::suite(), G::extremes()].concat();
    let count = count.max(fixed.len());
    let digits = count.to_string().len().max(3);
    let paths = |index: usize| {
        let name =
            fixed.get(index).map_or_else(|| format!("seed-{seed}"), |(name, _)| name.to_string());
        ["in", "out"].map(|ending| folder.join(format!("{:0digits$}-{name}.{ending}", index + 1)))
    };
    if let Some(taken) = (0..count).flat_map(paths).find(|path| path.symlink_metadata().is_ok()) {
        return Err(msg!("gen-would-overwrite", path = taken.display().to_string()));
    }
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            msg!("gen-not-a-folder", path = folder.display().to_string())
        }
        _ => cannot_write(folder, &error),
    })?;
    for index in 0..count {
        let game = fixed
            .get(index)
            .map_or_else(|| generated(seed, index - fixed.len()), |(_, game)| game.clone());
        for (path, text) in
            paths(index).iter().zip([game.to_string(), format!("{}\n", game.answer())])
        {
            let written =
                File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.map_err(|error| cannot_write(path, &error))?;
        }
    }
    Ok(count)
}
