//! From what the user typed to a problem.

mod answer_file;
mod answers;
mod checker;
mod clues;
pub mod collection;
mod contents;
mod exercises;
mod folder;
mod generator;
pub mod likeness;
pub mod listing;
mod metadata;
mod on_disk;
mod open;
mod path_name;
pub mod placing;
mod reference;
mod references;
mod store;
mod supply;
mod validator;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use self::contents::Contents;
pub use self::exercises::with_site;
pub use self::folder::prepare::Request;
use self::metadata::StatedLimits;
use self::on_disk::OnDisk;
pub use self::open::OpenError;
pub use crate::builtin::exercise::Exercise;
use crate::builtin::{self, BuiltIn};
use crate::engine::{Finding, Limits};
use crate::language::Language;
use crate::message::{Message, msg};
use crate::problem::Problem;
use crate::process::Rights;

pub enum Found {
    BuiltIn(&'static BuiltIn),
    Exercise(&'static Exercise),
    OnDisk(Box<OnDisk>),
}

#[cfg(test)]
pub fn built_in() -> impl Iterator<Item = &'static Problem> {
    builtin::ALL.iter().map(|known| &*known.problem)
}

/// The built-in problems that this one may have been taken for, if it is one of them.
pub fn others(problem: &Problem) -> impl DoubleEndedIterator<Item = &'static BuiltIn> {
    let address = &problem.about.address;
    let is_built_in = builtin::ALL.iter().any(|known| known.name == address);
    builtin::ALL.iter().filter(move |known| is_built_in && known.name != address)
}

/// Where a problem's programs come from.
pub enum Origin<'a> {
    /// The folder of a problem that is given by its path.
    Path(&'a Path),
    /// A collection's top folder.
    Collection(&'a Path),
}

/// `permit` gives the rights of the problem's programs, or says why they may not run.
pub fn find(
    typed: &str,
    permit: &dyn Fn(Origin) -> Result<Rights, Message>,
) -> Result<Found, OpenError> {
    let address = collection::address(typed);
    if let Some(known) = builtin::named(&address.to_lowercase()) {
        return Ok(Found::BuiltIn(known));
    }
    let path = Path::new(typed);
    let here = if typed.is_empty() { Contents::default() } else { Contents::of(path) };
    let is_file = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let by_path = || open::folder(typed, path, &|| permit(Origin::Path(path)));
    let opened = if is_file && !here.has_answers() {
        open::file(typed, path, &|| permit(Origin::Path(path.parent().unwrap_or(path))))
    } else if here.has_answers() {
        by_path()
    } else {
        // A learner's own folder may well be named after the problem.
        let exercise = exercises::named(&address.to_lowercase()).map_err(OpenError::Refused)?;
        let folder = collection::find(&address).map_err(OpenError::Refused)?;
        if let Some(exercise) = exercise
            && folder.as_ref().is_none_or(|folder| exercises::replaces(exercise, folder))
        {
            return Ok(Found::Exercise(exercise));
        }
        match folder {
            Some(folder) => {
                let root = collection::roots().into_iter().find(|root| folder.starts_with(root));
                let root = root.as_ref().unwrap_or(&folder);
                open::folder(&address, &folder, &|| permit(Origin::Collection(root)))
            }
            None if here.is_problem() => by_path(),
            None => Err(OpenError::Refused(unknown(typed, &address))),
        }
    };
    Ok(Found::OnDisk(opened?.into()))
}

/// Such a folder wins over an exercise of its name.
pub fn is_own_problem(path: &Path) -> bool {
    Contents::of(path).has_answers()
}

/// Whether [`find`] has something to open.
pub fn may_be_problem(typed: &str) -> bool {
    builtin::named(&typed.to_lowercase()).is_some()
        || !matches!(exercises::named(&typed.to_lowercase()), Ok(None))
        || Contents::of(typed.as_ref()).is_problem()
        || collection::find(typed) != Ok(None)
}

fn unknown(typed: &str, address: &str) -> Message {
    let (path, mut names) = (Path::new(typed), builtin::ALL.iter().map(|known| known.name));
    let is_near =
        |name: &str| strsim::damerau_levenshtein(name, typed) <= 2.min((name.len() - 1) / 2);
    let near = names.clone().find(|name| is_near(name));
    let last = address.rsplit('/').next().unwrap_or_default();
    match near {
        _ if path.is_dir() && !collection::is_number(typed) => msg!("problem-no-file"),
        _ if path.is_file() || Language::of_path(path).is_some() => msg!("problem-comes-first"),
        Some(near) => msg!("problem-mistyped", nearest = near),
        None => msg!("problem-unknown", places = collection::places(), folder = last),
    }
    .with("name", typed)
    .with("names", names.join(", "))
}

impl Found {
    /// For a program in this language, which is None if banrye does not know it.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        match self {
            Self::BuiltIn(known) => {
                StatedLimits::of_site(known.site, known.seconds.map(Duration::from_secs), language)
            }
            Self::Exercise(exercise) => {
                let time = Duration::from_secs_f64(exercise.statement.seconds);
                StatedLimits::of_site(exercise.site, Some(time), language)
            }
            Self::OnDisk(problem) => problem.limits(language),
        }
    }

    /// Builds the problem's programs and runs its generators, once.
    pub fn prepare(&self, request: &Request) {
        if let Some(problem) = self.on_disk() {
            problem.inputs.prepare(request);
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.on_disk().is_none()
    }

    /// Those of the problem's own programs.
    pub fn languages(&self) -> Vec<Language> {
        let tools = self.on_disk().into_iter().flat_map(|problem| problem.folder.tools());
        tools.filter_map(|tool| tool.file.language()).collect()
    }

    /// The user's files that make up the problem.
    pub fn paths(&self) -> &[PathBuf] {
        self.on_disk().map_or(&[], |problem| &problem.paths)
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.paths().iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false))
    }

    /// Adds what the problem's own files leave untried or unsaid.
    pub fn annotate(&self, finding: &mut Finding) {
        match self {
            Self::BuiltIn(_) => {}
            Self::Exercise(exercise) => exercises::annotate(exercise, finding),
            Self::OnDisk(problem) => problem.annotate(finding),
        }
    }

    /// Whether its tests may be a function's arguments, though nothing says so.
    pub fn may_lack_function(&self) -> bool {
        self.on_disk().is_some_and(|problem| problem.may_lack_function)
    }

    /// What a verdict on this problem should be read with.
    pub fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        self.on_disk().map_or_else(Vec::new, |problem| problem.warnings(has_counterexample))
    }

    fn on_disk(&self) -> Option<&OnDisk> {
        if let Self::OnDisk(problem) = self { Some(problem) } else { None }
    }
}

impl Deref for Found {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        match self {
            Self::BuiltIn(known) => &known.problem,
            Self::Exercise(exercise) => exercise.problem(),
            Self::OnDisk(on_disk) => &on_disk.problem,
        }
    }
}
