//! From what the user typed to a problem.

mod answers;
mod checker;
mod clues;
pub mod collection;
mod contents;
mod folder;
mod generator;
mod jury;
pub mod likeness;
pub mod listing;
mod metadata;
mod open;
mod path_name;
pub mod placing;
mod reference;
mod store;
mod supply;
mod validator;

use std::ops::Deref;
use std::path::{Path, PathBuf};

use self::contents::Contents;
use self::folder::Folder;
pub use self::folder::stock::Order;
use self::metadata::StatedLimits;
pub use self::open::OpenError;
use crate::builtin::{self, BuiltIn};
use crate::engine::execution::Limits;
use crate::engine::finding::Finding;
use crate::engine::observation::Observation;
use crate::language::Language;
use crate::message::{Message, msg};
use crate::problem::Problem;
use crate::process::Rights;

pub enum Found {
    BuiltIn(&'static BuiltIn),
    Folder(Box<Folder>),
}

pub fn built_in() -> impl Iterator<Item = &'static dyn Problem> {
    builtin::ALL.iter().map(|it| it.problem)
}

/// The built-in problems that this one may have been taken for, if it is one of them.
pub fn others(problem: &dyn Problem) -> impl DoubleEndedIterator<Item = &'static BuiltIn> {
    let is_built_in = built_in().any(|known| known.address() == problem.address());
    builtin::ALL.iter().filter(move |it| is_built_in && it.problem.address() != problem.address())
}

/// Where a problem's programs come from.
pub enum Origin<'a> {
    /// The folder of a problem that is given by its path.
    Path(&'a Path),
    /// The folder that `BANRYE_PROBLEMS` lists.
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
        match collection::find(&address).map_err(OpenError::Refused)? {
            Some(folder) => {
                let root = collection::roots().into_iter().find(|root| folder.starts_with(root));
                let root = root.as_ref().unwrap_or(&folder);
                open::folder(&address, &folder, &|| permit(Origin::Collection(root)))
            }
            None if here.is_problem() => by_path(),
            None => Err(OpenError::Refused(unknown(typed, &address))),
        }
    };
    Ok(Found::Folder(opened?.into()))
}

/// Whether [`find`] has something to open.
pub fn may_be_problem(typed: &str) -> bool {
    builtin::named(&typed.to_lowercase()).is_some()
        || Contents::of(typed.as_ref()).is_problem()
        || collection::find(typed) != Ok(None)
}

fn unknown(typed: &str, address: &str) -> Message {
    let (path, names) = (Path::new(typed), built_in().map(Problem::name));
    let is_near =
        |name: &str| strsim::damerau_levenshtein(name, typed) <= 2.min((name.len() - 1) / 2);
    let near = built_in().find(|known| is_near(known.name()));
    let last = address.rsplit('/').next().unwrap_or_default();
    match near {
        _ if path.is_dir() && !collection::is_number(typed) => msg!("problem-no-file"),
        _ if path.is_file() || Language::of_path(path).is_some() => msg!("problem-comes-first"),
        Some(near) => msg!("problem-mistyped", nearest = near.name()),
        None => msg!("problem-unknown", places = collection::places(), folder = last),
    }
    .with("name", typed)
    .with("names", names.collect::<Vec<_>>().join(", "))
}

impl Found {
    /// For a program in this language, which is None if banrye does not know it.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        match self {
            Self::BuiltIn(known) => StatedLimits::of_site(known, language),
            Self::Folder(folder) => folder.limits(language),
        }
    }

    /// Builds the problem's programs and runs its generators, once. True if its cases are no
    /// longer those that it gave before.
    pub fn prepare(&self, order: &Order) -> bool {
        self.folder().is_some_and(|folder| folder.prepare(order))
    }

    /// The user's files that make up the problem.
    pub fn paths(&self) -> &[PathBuf] {
        self.folder().map_or(&[], |folder| &folder.paths)
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.paths().iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false))
    }

    /// Adds what the problem's own files leave untried or unsaid. With `only`, they gave no case.
    pub fn annotate(&self, finding: &mut Finding, only: bool) {
        let Some(folder) = self.folder() else { return };
        match &mut finding.counterexample {
            None if only => {}
            None => finding.untested.extend(folder.untested(finding.largest_input_bytes)),
            Some(found) => {
                let is_ever_right = finding.evidence.iter().any(Observation::passes);
                found.may_be_another_answer =
                    is_ever_right && folder.may_have_several_answers(&found.result);
            }
        }
    }

    /// Whether its tests may be a function's arguments, though nothing says so.
    pub fn may_lack_function(&self) -> bool {
        self.folder().is_some_and(Folder::may_lack_function)
    }

    /// What a verdict on this problem should be read with.
    pub fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        self.folder().map_or_else(Vec::new, |folder| folder.warnings(has_counterexample))
    }

    fn folder(&self) -> Option<&Folder> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }
}

impl Deref for Found {
    type Target = dyn Problem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::BuiltIn(known) => known.problem,
            Self::Folder(problem) => problem.as_ref(),
        }
    }
}
