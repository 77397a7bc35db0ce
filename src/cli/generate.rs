//! `banrye gen`: legal cases, printed or written as a folder of tests.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::console::{Console, Status, Stop};
use super::values::within;
use crate::message::msg;
use crate::problem::{CannotJudge, Case, Cases, Lazy, Named, Problem};
use crate::storage::files::{NewFiles, cannot_write};

const USUAL_TESTS: u32 = 100;
/// After so many illegal cases in a row, no legal one will come.
const MOST_MISSES: usize = 20_000;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = within::<1, 1_000_000>)]
    count: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(
    Args { problem, seed, count, out, no_sandbox }: Args,
    console: Console,
) -> Result<Status, Stop> {
    let problem = &*super::problem::alone(&problem, no_sandbox, console)?;
    let cases = problem.inputs.cases(seed);
    let Some(folder) = out else {
        let supplied = cases.supplied.iter().map(|(_, make)| make());
        let legal = legal(problem, supplied.chain(random(problem, seed)));
        for (index, case) in legal.take(count.unwrap_or(1) as usize).enumerate() {
            console.print(&format!("{}{}", if index == 0 { "" } else { "\n" }, case?))?;
        }
        return Ok(Status::Done);
    };
    let asked = count.unwrap_or(USUAL_TESTS) as usize;
    let written = write_tests(problem, &cases, &folder, seed, asked)?;
    if written > asked {
        console.warn(&msg!("gen-suite-is-larger", count = written));
    }
    let done = msg!("gen-written", count = written, folder = &folder);
    console.print(&(console.render(&done) + "\n")).map(|()| Status::Done)
}

/// A case, if making one worked.
type Made = Result<Option<Case>, CannotJudge>;

fn random(problem: &Problem, seed: u64) -> impl Iterator<Item = Made> {
    (0..).map(move |index| problem.inputs.random(seed, index))
}

/// Those that the problem admits, and an error in place of an endless search for the next.
fn legal(
    problem: &Problem,
    mut made: impl Iterator<Item = Made>,
) -> impl Iterator<Item = Result<Case, CannotJudge>> {
    let admitted = |made: Made| match made? {
        Some(case) if problem.inputs.admits(&case)? => Ok(Some(case)),
        _ => Ok(None),
    };
    std::iter::repeat_with(move || {
        let next = made.by_ref().take(MOST_MISSES).find_map(|made| admitted(made).transpose());
        next.unwrap_or_else(|| Err(msg!("check-no-legal-case").into()))
    })
}

/// The tests that have names. A suite that catches named mistakes is only of use whole; any other
/// is thinned out to leave room for random cases.
fn suite<'a>(problem: &Problem, cases: &'a Cases, count: usize) -> Vec<Named<Lazy<'a>>> {
    let most = |share: usize| {
        if problem.mistakes.as_deref().is_some() { usize::MAX } else { count / share }
    };
    let made = |list: &'a [Named], most| {
        let list = list.iter().step_by(list.len().div_ceil(1.max(most)).max(1)).take(most);
        list.map(|(name, case)| (*name, Box::new(|| Ok(Some(case.clone()))) as Lazy))
    };
    let lazy = |list: &'a [Named<Lazy>], most| {
        list.iter().take(most).map(|(name, make)| (*name, Box::new(make) as Lazy))
    };
    let made = made(&cases.small, most(4)).chain(made(&cases.extreme, most(2)));
    made.chain(lazy(&cases.supplied, most(4))).chain(lazy(&cases.heavy, most(2))).collect()
}

/// Writes the suite, then random cases until there are `count` tests. Gives how many.
/// A failure leaves none, since a part would pass for the whole and block the next try.
fn write_tests(
    problem: &Problem,
    cases: &Cases,
    folder: &Path,
    seed: u64,
    count: usize,
) -> Result<usize, Stop> {
    let fixed = suite(problem, cases, count);
    let count = count.max(fixed.len());
    let digits = count.to_string().len().max(3);
    let paths = |index: usize| {
        let name =
            fixed.get(index).map_or_else(|| format!("seed-{seed}"), |(name, _)| name.to_string());
        ["in", "out"].map(|ending| folder.join(format!("{:0digits$}-{name}.{ending}", index + 1)))
    };
    if let Some(taken) = (0..count).flat_map(paths).find(|path| path.symlink_metadata().is_ok()) {
        return Err(msg!("gen-would-overwrite", path = &taken).into());
    }
    let mut tests = NewFiles::default();
    tests.folder(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            msg!("gen-not-a-folder", path = folder)
        }
        _ => cannot_write(folder, &error),
    })?;
    let mut random = random(problem, seed);
    for index in 0..count {
        // A random case stands in for one of the suite's that turns out illegal.
        let own = fixed.get(index).map(|(_, make)| make());
        let case =
            legal(problem, own.into_iter().chain(&mut random)).next().expect("it is endless")?;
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
