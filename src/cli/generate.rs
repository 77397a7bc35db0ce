//! `banrye gen`: legal cases, printed or written as a folder of tests.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::console::{Console, Status, Stop};
use super::files::{NewFiles, cannot_write};
use super::values::within;
use crate::catalog;
use crate::engine::cases::generated;
use crate::message::msg;
use crate::problem::{Case, Problem};

const USUAL_TESTS: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = within::<1, 1_000_000>)]
    count: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Args { problem, seed, count, out }: Args, console: Console) -> Result<Status, Stop> {
    let problem = catalog::find(&problem)?;
    let Some(folder) = out else {
        for (index, case) in random(problem, seed).take(count.unwrap_or(1) as usize).enumerate() {
            console.print(&format!("{}{case}", if index == 0 { "" } else { "\n" }))?;
        }
        return Ok(Status::Done);
    };
    let asked = count.unwrap_or(USUAL_TESTS) as usize;
    let written = write_tests(problem, &folder, seed, asked)?;
    if written > asked {
        console.warn(&msg!("gen-suite-is-larger", count = written));
    }
    let done = msg!("gen-written", count = written, folder = folder.display().to_string());
    console.print(&(console.say(&done) + "\n")).map(|()| Status::Done)
}

fn random(problem: &dyn Problem, seed: u64) -> impl Iterator<Item = Case> {
    (0..).filter_map(move |index| generated(problem, seed, index))
}

/// Writes the whole suite, then random cases until there are `count` tests. Gives how many.
/// A failure leaves none, since a part would pass for the whole and block the next try.
fn write_tests(
    problem: &dyn Problem,
    folder: &Path,
    seed: u64,
    count: usize,
) -> Result<usize, Stop> {
    let cases = problem.cases(seed);
    let fixed = [&cases.small[..], &cases.extreme].concat();
    let count = count.max(fixed.len());
    let digits = count.to_string().len().max(3);
    let paths = |index: usize| {
        let name =
            fixed.get(index).map_or_else(|| format!("seed-{seed}"), |(name, _)| name.to_string());
        ["in", "out"].map(|ending| folder.join(format!("{:0digits$}-{name}.{ending}", index + 1)))
    };
    if let Some(taken) = (0..count).flat_map(paths).find(|path| path.symlink_metadata().is_ok()) {
        return Err(msg!("gen-would-overwrite", path = taken.display().to_string()).into());
    }
    let mut tests = NewFiles::default();
    tests.folder(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            msg!("gen-not-a-folder", path = folder.display().to_string())
        }
        _ => cannot_write(folder, &error),
    })?;
    for (index, case) in cases.suite().cloned().chain(random(problem, seed)).take(count).enumerate()
    {
        let answer = problem.answer(&case)?;
        for (path, text) in paths(index)
            .iter()
            .zip([case.to_string(), format!("{}\n", answer.as_printed().trim_end())])
        {
            tests.write(path, text.as_bytes())?;
        }
    }
    tests.keep();
    Ok(count)
}
