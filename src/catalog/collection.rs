//! The problem folders in the collections: those that `BANRYE_PROBLEMS` lists, then the added ones.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::contents::Contents;
use crate::message::{Message, msg};
use crate::storage::{collections, files};

pub const VARIABLE: &str = "BANRYE_PROBLEMS";
/// How many folders may lie between a listed one and a problem's, as `testcase/boj` do.
const MOST_BETWEEN: usize = 2;
/// How deep a listing goes. `testcase/koi/2024/1/high/2` is six.
const MOST_DEPTH: usize = 8;
/// A site's name in an address, and what comes before a problem's number in its URLs.
const SITES: [(&str, &[&str]); 2] =
    [("boj", &["acmicpc.net/problem/", "boj.kr/"]), ("programmers", &["/lessons/"])];

pub fn roots() -> Vec<PathBuf> {
    [listed(), collections::folders()].concat()
}

pub fn listed() -> Vec<PathBuf> {
    let list = env::var_os(VARIABLE).unwrap_or_default();
    // A shell leaves a `~` inside quotes as it is.
    let root = |path: PathBuf| match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    };
    env::split_paths(&list).filter(|path| !path.as_os_str().is_empty()).map(root).collect()
}

/// `boj/1000` for a URL of that problem, and anything else as it is.
pub fn address(typed: &str) -> String {
    let mut marks = SITES.iter().flat_map(|(site, marks)| marks.iter().map(move |it| (site, it)));
    let of_url = marks.find_map(|(site, mark)| {
        let number = typed.split_once(mark)?.1.split(['/', '?', '#']).next()?;
        is_number(number).then(|| format!("{site}/{number}"))
    });
    of_url.unwrap_or_else(|| typed.to_owned())
}

pub fn is_site(name: &str) -> bool {
    SITES.iter().any(|&(site, _)| site == name)
}

pub fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// The problem with this address in the first listed folder that has it.
pub fn find(address: &str) -> Result<Option<PathBuf>, Message> {
    let path = Path::new(address);
    if address.is_empty() || !path.components().all(|it| matches!(it, Component::Normal(_))) {
        return Ok(None);
    }
    for root in roots() {
        match &under(&root, path)[..] {
            [] => {}
            [only] => return Ok(Some(only.clone())),
            several => {
                let mut relative = several.iter().map(|path| address_in(&root, path));
                let names = relative.join(", ");
                return Err(msg!("folder-ambiguous", name = address, names));
            }
        }
    }
    Ok(None)
}

/// The matches that are nearest to the root. Folders named by numbers are problems, of which
/// there may be thousands, so none of them is entered.
fn under(root: &Path, address: &Path) -> Vec<PathBuf> {
    let mut level = vec![root.to_owned()];
    for _ in 0..=MOST_BETWEEN {
        let found = level.iter().map(|folder| folder.join(address));
        let found = found.filter(|path| Contents::of(path).is_problem()).collect_vec();
        if !found.is_empty() {
            return found;
        }
        level = level.iter().flat_map(|folder| subfolders(folder, |it| !is_number(it))).collect();
    }
    // The listed folder may be the site's own, under its name or any that is no other site's.
    let own_site = SITES.iter().find(|(site, _)| root.ends_with(site));
    let sites = SITES.iter().filter(|site| own_site.is_none_or(|own| own == *site));
    let found = sites.filter_map(|(site, _)| Some(root.join(address.strip_prefix(site).ok()?)));
    found.filter(|path| Contents::of(path).is_problem()).collect()
}

fn subfolders(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder =
            |kind: fs::FileType| kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
        !name.starts_with('.') && is_wanted(&name) && entry.file_type().is_ok_and(is_folder)
    });

    entries
        .map(|entry| entry.path())
        .sorted_by_cached_key(|path| {
            (path.file_name().and_then(|it| it.to_str()?.parse::<u64>().ok()), path.clone())
        })
        .collect_vec()
}

/// What to type for a problem's folder.
pub fn address_in(root: &Path, folder: &Path) -> String {
    let relative = folder.strip_prefix(root).unwrap_or(folder);
    let parts = relative.strip_prefix("testcase").unwrap_or(relative).iter();
    parts.map(|part| part.to_string_lossy()).join("/")
}

/// Every problem under a folder, in the order of their numbers.
pub fn all(root: &Path) -> Vec<(PathBuf, Contents)> {
    let (mut found, mut met) = (Vec::new(), rustc_hash::FxHashSet::default());
    let mut waiting = vec![(root.to_owned(), 0)];
    while let Some((folder, depth)) = waiting.pop() {
        let contents = Contents::of(&folder);
        // A stray test file does not make the whole collection one problem.
        if depth > 0 && contents.is_problem() {
            found.push((folder, contents));
        } else if depth < MOST_DEPTH && folder.canonicalize().is_ok_and(|real| met.insert(real)) {
            let below = subfolders(&folder, |_| true).into_iter().rev();
            waiting.extend(below.map(|path| (path, depth + 1)));
        }
    }
    found
}

/// Where a problem was looked for, other than in the current folder.
pub fn places() -> Message {
    if let Err(unreadable) = collections::all() {
        return unreadable;
    }
    let (present, absent): (Vec<_>, _) = roots().into_iter().partition(|root| root.is_dir());
    let shown = |roots: &[PathBuf]| roots.iter().map(|root| files::shown(root)).join(", ");
    match (&present[..], &absent[..]) {
        ([], []) => msg!("folder-no-collection"),
        (_, []) => msg!("folder-looked-in", folders = shown(&present)),
        ([], _) => msg!("folder-roots-missing", missing = shown(&absent)),
        _ => msg!("folder-looked-in-some", folders = shown(&present), missing = shown(&absent)),
    }
}
