//! Loading cases from a file or a paste, and showing what is wrong with them.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::console::{Console, Status, Stop};
use crate::catalog;
use crate::command_line::command;
use crate::encoding::read_up_to;
use crate::judge::other_language::{check_words, is_program};
use crate::message::{Message, msg};
use crate::paste::{MAX_BYTES, Strictness, render_fault};
use crate::problem::{Case, Problem};
use crate::storage::files;
use crate::{ReadError, Reading};

/// Reading a longer input once for each other problem would delay its error.
const MOST_BYTES_TO_GUESS: usize = 1 << 20;

/// The cases in a file, never none. No path, or `-`, is stdin. Warnings are shown here, and so
/// is a fault. `strict` refuses what is beyond the official limits.
pub fn read(
    problem: &Problem,
    console: Console,
    path: Option<&Path>,
    strict: bool,
) -> Result<Vec<Reading<Case>>, Stop> {
    let file = path.filter(|&path| path != "-");
    let is_paste = file.is_none() && io::stdin().is_terminal();
    if is_paste {
        console.note(&console.render(&msg!("input-waiting", keys = keys_to_end_a_paste())));
    }
    let bytes = contents(file);
    let bytes =
        bytes.map_err(|error| files::cannot_read(file.unwrap_or("stdin".as_ref()), &error))?;
    match problem
        .inputs
        .read(&bytes, if strict { Strictness::Official } else { Strictness::Banrye })
    {
        Ok(readings) => {
            for warning in readings.iter().flat_map(|reading| &reading.warnings) {
                console.warn(&in_file(file, warning.message(console.lang)));
            }
            Ok(readings)
        }
        Err(error) => {
            if let Some(program) = file.filter(|file| is_program(file)) {
                return Err(refuse_program(problem, console, program, &error));
            }
            let mut hints = match other_problem(problem, &bytes) {
                Some(other) => vec![msg!(
                    "input-other-game",
                    game = &other.about.name,
                    asked = &problem.about.name
                )],
                None => error.hints.clone(),
            };
            if is_paste && may_be_cut(&bytes) {
                hints.push(msg!("input-long-paste"));
            }
            let cause = in_file(file, error.message(console.lang));
            let place = error.excerpt.map(|excerpt| excerpt.marked());
            console.note(&render_fault(&cause, place, &hints, console.lang));
            Err(Stop::Quietly(Status::BadCall))
        }
    }
}

/// A solution was given where its input belongs.
fn refuse_program(problem: &Problem, console: Console, file: &Path, error: &ReadError) -> Stop {
    let status = console.explain(msg!("input-is-program", path = file).into());
    let mut check = check_words(problem.about.address.as_str(), file);
    check.extend(["--report", "report.html"].map(str::to_owned));
    console.note(&console.render(&msg!("input-is-program-check", command = command(&check))));
    // Code may hold an input, as a test call does, and that may be what was meant.
    if error.line().is_some() {
        let cause = msg!("input-is-program-cause", cause = error.message(console.lang));
        console.note(&console.render(&cause));
    }
    Stop::Quietly(status)
}

pub fn keys_to_end_a_paste() -> Message {
    if cfg!(windows) { msg!("input-end-windows") } else { msg!("input-end-unix") }
}

fn contents(file: Option<&Path>) -> io::Result<Vec<u8>> {
    let Some(path) = file else { return read_up_to(io::stdin(), MAX_BYTES) };
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES as u64 {
        // Only the length matters now, and the system hands out zeros without touching memory.
        return Ok(vec![0; MAX_BYTES + 1]);
    }
    read_up_to(file, MAX_BYTES)
}

/// Terminals drop what does not fit a line of 1,024 bytes (macOS) or 4,096 (Linux).
fn may_be_cut(paste: &[u8]) -> bool {
    paste.split(|&byte| byte == b'\n').any(|line| line.len() >= 1023)
}

/// A built-in problem that the input is good for.
fn other_problem(asked: &Problem, bytes: &[u8]) -> Option<&'static Problem> {
    if bytes.len() > MOST_BYTES_TO_GUESS {
        return None;
    }
    catalog::others(asked)
        .map(|known| &*known.problem)
        .find(|other| other.inputs.read(bytes, Strictness::Banrye).is_ok())
}

fn in_file(file: Option<&Path>, text: String) -> Message {
    match file {
        Some(file) => msg!("input-in-file", path = file, text),
        None => msg!("input-in-stdin", text),
    }
}
