//! Which problem a file solves, told from where it lies.

use std::env;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::clues::{Clue, clues};
use super::contents::PROBLEM_FILE;
use super::{Found, collection, exercises};
use crate::message::{Message, msg};

#[derive(Clone)]
pub struct Placement {
    /// What to give to [`find`](super::find).
    pub address: String,
    /// Whether the path has only a bare number or a title.
    pub is_guess: bool,
}

/// The error says why the file is skipped.
pub fn problem_of(file: &Path) -> Result<Placement, Message> {
    let folder = Path::new(".").join(file).parent().and_then(|it| it.canonicalize().ok());
    let whole = folder.unwrap_or_default().join(file.file_name().unwrap_or_default());
    if let Some(described) = problem_file_above(&whole, None) {
        let own = described.parent().unwrap_or(&described);
        let below = clues(whole.strip_prefix(own).unwrap_or(file));
        let is_other = |it: &&Clue| it.built_in().is_some() && !own.ends_with(&it.number);
        return match below.iter().find(is_other) {
            Some(other) => Err(ambiguous([shown(&described), other.address()])),
            None => Ok(Placement { address: shown(&described), is_guess: false }),
        };
    }
    // The folders above the given one count only if it says nothing itself.
    let found = Some(clues(file)).filter(|it| !it.is_empty()).unwrap_or_else(|| clues(&whole));
    let mut known = Vec::new();
    for clue in &found {
        known.extend(
            address(clue, file)?.map(|address| Placement { address, is_guess: clue.is_guess }),
        );
    }
    match (&known[..], &found[..]) {
        ([only], [_] | [Clue { is_clear: false, .. }, ..]) => Ok(only.clone()),
        (_, []) => Err(msg!("skip-no-problem")),
        ([], [only]) => Err(msg!("skip-unknown", problem = only.address())),
        _ => Err(ambiguous(found.iter().map(Clue::address))),
    }
}

/// Whether that error is for want of a clue or of the problem, and not of a choice.
pub fn means_unknown(why: &Message) -> bool {
    why.is_like(&msg!("skip-no-problem")) || why.is_like(&msg!("skip-unknown"))
}

fn address(clue: &Clue, file: &Path) -> Result<Option<String>, Message> {
    let Some(known) = clue.built_in() else {
        let drafted = Path::new(&clue.number).join(PROBLEM_FILE);
        let drafted = drafted.is_file().then(|| shown(&drafted));
        let is_collected = |address: &str| collection::find(address).map(|it| it.is_some());
        let address = match drafted {
            Some(_) if !is_collected(&clue.address())? => return Ok(drafted),
            _ => exercises::with_site(&clue.address(), file)?,
        };
        let is_known = is_collected(&address)? || exercises::named(&address)?.is_some();
        return Ok(is_known.then_some(address));
    };
    // Baekjoon's numbers reach into those of Programmers.
    let on_baekjoon = format!("boj/{}", clue.number);
    if clue.site.or(clue.likely_site).is_none()
        && known.site != "boj"
        && collection::find(&on_baekjoon)?.is_some()
    {
        return Err(ambiguous([on_baekjoon, format!("{}/{}", known.site, known.number)]));
    }
    Ok(Some(known.name.to_owned()))
}

fn ambiguous(names: impl IntoIterator<Item = String>) -> Message {
    msg!("skip-ambiguous", problems = Vec::from_iter(names).join(", "))
}

/// The nearest, in a folder below `top`.
fn problem_file_above(file: &Path, top: Option<&Path>) -> Option<PathBuf> {
    let folders = file.ancestors().skip(1).take_while(|&it| Some(it) != top);
    folders.map(|it| it.join(PROBLEM_FILE)).find(|it| it.is_file())
}

fn shown(path: &Path) -> String {
    let here = env::current_dir().and_then(|it| it.canonicalize()).unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

impl Found {
    /// For each of the files found in a folder, the other problem that it clearly names, if any.
    pub fn strangers(&self, folder: &Path, files: &[PathBuf]) -> Vec<Option<Message>> {
        let is_own = |clue: &Clue| match self {
            Self::BuiltIn(known) => {
                known.number == clue.number && clue.site.is_none_or(|site| site == known.site)
            }
            Self::Exercise(_) | Self::OnDisk(_) => {
                let site =
                    self.about.address.split('/').next().filter(|it| collection::is_site(it));
                self.about.name == clue.number
                    && site.zip(clue.site).is_none_or(|(one, other)| one == other)
            }
        };
        let has_number =
            matches!(self, Self::BuiltIn(_)) || collection::is_number(&self.about.name);
        // The folder's own name may say which site this is, but not that all its files are strangers.
        let named = |file: &PathBuf| {
            let below = clues(file.strip_prefix(folder).unwrap_or(file));
            let whole = clues(file);
            let with_site = |clue: Clue| {
                whole.iter().find(|it| it.number == clue.number).cloned().unwrap_or(clue)
            };
            below.into_iter().map(with_site).collect_vec()
        };
        let files = files.iter().map(|file| (file, named(file))).collect_vec();
        // Where one file goes by this problem's number, other numbers are problems too.
        let goes_by_numbers = files.iter().any(|(file, found)| {
            found.iter().any(|it| is_own(it) && file.to_string_lossy().contains(&it.number))
        });
        let is_other =
            |it: &&Clue| it.built_in().is_some() || has_number && (it.is_clear || goes_by_numbers);
        let stranger = |(file, found): (&PathBuf, Vec<Clue>)| {
            let other = match problem_file_above(file, Some(folder)) {
                _ if found.iter().any(is_own) => None,
                Some(described) => (!self.has_file(&described)).then(|| shown(&described)),
                None => found.iter().find(is_other).map(Clue::address),
            };
            other.map(|other| msg!("skip-other", problem = other))
        };
        files.into_iter().map(stranger).collect()
    }
}
