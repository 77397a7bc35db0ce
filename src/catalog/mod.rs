//! From what the user typed to a problem.

mod answers;
mod described;
mod helpers;
mod open;
mod reference;
mod test_files;

use std::ops::Deref;
use std::path::{Path, PathBuf};

use self::described::Described;
use crate::engine::execution::Limits;
use crate::exec::languages::Language;
use crate::message::{Message, msg};
use crate::problem::Problem;
use crate::{Lang, builtin};

/// The file that makes a folder a problem.
pub const PROBLEM_FILE: &str = "problem.toml";

pub enum Found {
    BuiltIn(&'static dyn Problem),
    File(Box<Described>),
}

/// Why there is no problem to work with.
pub enum OpenError {
    Refused(Message),
    Unreadable(PathBuf, std::io::Error),
    /// Gives the fault with its lines marked, for a terminal.
    Faulty(Box<dyn Fn(Lang) -> String>),
}

pub fn built_in() -> impl Iterator<Item = &'static dyn Problem> {
    builtin::ALL.iter().map(|&(problem, _)| problem)
}

/// The built-in problems that this one may have been taken for, if it is one of them.
pub fn others(problem: &dyn Problem) -> impl Iterator<Item = &'static dyn Problem> {
    let is_built_in = built_in().any(|known| known.address() == problem.address());
    built_in().filter(move |other| is_built_in && other.address() != problem.address())
}

pub fn find(typed: &str) -> Result<Found, OpenError> {
    let name = typed.to_lowercase();
    let is_named = |(problem, aliases): &&(&dyn Problem, &[&str])| {
        problem.name() == name || aliases.contains(&name.as_str())
    };
    if let Some(&(problem, _)) = builtin::ALL.iter().find(is_named) {
        return Ok(Found::BuiltIn(problem));
    }
    let path = Path::new(typed);
    let file = match path.extension() {
        _ if path.join(PROBLEM_FILE).exists() && !typed.is_empty() => path.join(PROBLEM_FILE),
        Some(ending) if ending.eq_ignore_ascii_case("toml") => path.to_owned(),
        _ => return Err(OpenError::Refused(unknown(typed))),
    };
    Ok(Found::File(open::open(typed, &file)?.into()))
}

fn unknown(typed: &str) -> Message {
    let (path, names) = (Path::new(typed), built_in().map(Problem::name));
    let near = built_in().find(|known| strsim::damerau_levenshtein(known.name(), typed) <= 2);
    match near {
        _ if path.is_dir() => msg!("problem-no-file"),
        _ if path.is_file() || Language::of_path(path).is_some() => msg!("problem-comes-first"),
        Some(near) => msg!("problem-mistyped", nearest = near.name()),
        None => msg!("problem-unknown"),
    }
    .with("name", typed)
    .with("names", names.collect::<Vec<_>>().join(", "))
}

impl Found {
    pub fn limits(&self) -> Limits {
        self.file().map_or_else(Limits::default, |file| file.limits)
    }

    /// The user's files that make up the problem.
    pub fn paths(&self) -> &[PathBuf] {
        self.file().map_or(&[], |file| &file.paths)
    }

    /// What any verdict on this problem should be read with.
    pub fn warnings(&self) -> Vec<Message> {
        self.file().map_or_else(Vec::new, Described::warnings)
    }

    fn file(&self) -> Option<&Described> {
        if let Self::File(file) = self { Some(file) } else { None }
    }
}

impl Deref for Found {
    type Target = dyn Problem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::BuiltIn(problem) => *problem,
            Self::File(problem) => problem.as_ref(),
        }
    }
}
