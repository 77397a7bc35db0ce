//! `banrye solve`: the right answer to each case of an input.

use std::path::PathBuf;

use serde::Serialize;

use super::console::{Console, Status, Stop};
use super::input;
use crate::Reading;
use crate::problem::Fields;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    no_sandbox: bool,
}

#[derive(Serialize)]
struct Record<'a> {
    game: &'a str,
    #[serde(flatten)]
    solution: Fields<'a>,
    warnings: Vec<String>,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    let problem = &*super::problem::alone(&args.problem, args.no_sandbox, console)?;
    for Reading { puzzle: case, warnings, .. } in
        input::read(problem, console, args.file.as_deref(), args.strict)?
    {
        let line = if args.json {
            let warnings = warnings.iter().map(|it| it.message(console.lang)).collect();
            let record = Record {
                game: problem.about.name.as_str(),
                solution: problem.oracle.solution(&case)?,
                warnings,
            };
            serde_json::to_string(&record).expect("every key is a string")
        } else {
            problem.answer(&case)?.to_string()
        };
        console.print(&(line + "\n"))?;
    }
    Ok(Status::Done)
}
