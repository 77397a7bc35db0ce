//! The commands that a report offers, ready to type.

use std::path::Path;

use super::Args;
use super::args::DEFAULT_CASES;
use crate::cli::console::layout::command;
use crate::cli::phrases::pasteable;
use crate::engine::finding::Counterexample;
use crate::problem::Game;

/// A longer input is no use on a command line.
const LONGEST_ECHO: usize = 160;

/// The same check of one file. Only what changes the result is repeated.
pub fn repeat(args: &Args, file: Option<&str>) -> Vec<String> {
    let mut words: Vec<String> =
        ["check", args.game.name()].into_iter().chain(file).map(guarded).collect();
    let inputs = args.input.iter().map(|path| ("--input", Some(shown(path))));
    let options = [
        ("--language", args.language.map(|language| language.name().to_owned())),
        ("--cmd", args.cmd.clone()),
        ("--seed", (!args.only).then(|| args.seed.to_string())),
        ("--cases", (args.cases != DEFAULT_CASES).then(|| args.cases.to_string())),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
    ];
    words.extend(
        inputs.chain(options).filter_map(|(name, value)| Some([name.to_owned(), value?])).flatten(),
    );
    words.extend(
        [("--only", args.only), ("--fresh", args.fresh)]
            .iter()
            .filter(|(_, on)| *on)
            .map(|(name, _)| name.to_string()),
    );
    words
}

/// The replay of a counterexample, from its saved file or from the command line itself.
pub fn replay<G: Game>(failure: &Counterexample<G>, saved: Option<&Path>) -> Option<String> {
    let mut words = vec!["replay".to_owned(), G::NAME.to_owned()];
    words.extend(saved.map(shown));
    if let Some(naming) = failure.naming() {
        let ids: Vec<_> = naming.mistakes.iter().map(|mistake| mistake.id).collect();
        words.extend(ids.iter().flat_map(|id| ["--mistake".to_owned(), id.to_string()]));
    }
    let input = pasteable(&failure.trial.seen.game).trim_end().replace('\n', " ");
    match saved {
        Some(_) => Some(command(&words)),
        None => {
            (input.len() <= LONGEST_ECHO).then(|| format!("echo \"{input}\" | {}", command(&words)))
        }
    }
}

fn shown(path: &Path) -> String {
    guarded(&path.display().to_string())
}

/// A file whose name starts with a dash would read as an option.
fn guarded(name: &str) -> String {
    if name.starts_with('-') && name != "-" { format!("./{name}") } else { name.to_owned() }
}
