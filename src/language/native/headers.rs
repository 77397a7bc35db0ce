//! Headers that a program expects and the compiler lacks: the user's own, and GCC's.

use std::fs;
use std::path::{Path, PathBuf};

use super::super::build::Recipe;
use super::super::source::{Edits, Node, original};
use super::super::{BuildContext, Owner, Reach};
use super::{scan, zig};
use crate::language::reads::places_above;

/// How the name of a header's copy starts.
pub const PREFIX: &str = "own-";
/// What a compiler says of a header that a confined program may not have.
pub const WITHHELD: &str = "banrye-withholds-this-file";
const MOST_OWN_HEADERS: usize = 100;

/// Adds a stand-in for `bits/stdc++.h`, which counts only where the real one lacks, and copies of
/// the user's own headers, made plain UTF-8.
pub fn supply(context: &mut BuildContext, recipe: Recipe) -> Recipe {
    let mut recipe = recipe
        .args(["-idirafter", "stand-ins"])
        .file("stand-ins/bits/stdc++.h", include_str!("../../../runners/native/stdc++.h"));
    let Some(home) = &context.home else { return recipe };
    for (at, (path, text)) in
        copies(context.tree.text, home, context.owner, context.reach, &mut context.edits)
            .into_iter()
            .enumerate()
    {
        recipe = recipe.file(&copy_name(at, &path), text);
    }
    recipe
}

/// Adds what a C++ program uses of GCC's library, where the library may be Clang's.
pub fn like_gnu(recipe: Recipe, tokens: &[Node]) -> Recipe {
    if !cfg!(target_os = "macos") && !zig::is_used_by(&recipe) {
        return recipe;
    }
    let part = |name, words: &[&'static str]| scan::mention(tokens, words).map(|_| name);
    let parts = [
        part("-DBANRYE_ARITHMETIC", &["__gcd", "__lg"]),
        part("-DBANRYE_STREAMS", &["sync_with_stdio"]),
    ];
    if parts == [None, None] {
        return recipe;
    }
    let recipe = recipe.args(parts.iter().flatten()).args(["-include", "gnu.hpp"]);
    recipe.file("gnu.hpp", include_str!("../../../runners/native/gnu.hpp"))
}

/// Each header that a text includes, directly or not, and the text of its copy.
fn copies(
    text: &str,
    home: &Path,
    owner: Owner,
    reach: &Reach,
    edits: &mut Edits,
) -> Vec<(PathBuf, String)> {
    let (mut paths, mut copies) = (Vec::new(), Vec::new());
    redirect(text, home, owner, &mut paths, edits);
    while copies.len() < MOST_OWN_HEADERS
        && let Some(path) = paths.get(copies.len()).cloned()
    {
        let text = fs::read(&path).ok().and_then(|bytes| original::decode(&bytes));
        let text = match text.unwrap_or_default() {
            text if reach.allows(&path, &text) => text,
            _ => format!("#error {WITHHELD}"),
        };
        let mut edits = Edits::default();
        redirect(&text, path.parent().unwrap_or(home), owner, &mut paths, &mut edits);
        copies.push((path, edits.apply(&text)));
    }
    copies
}

/// Points each `#include` of a file in `folder` at the header's copy, and adds it to `paths`.
fn redirect(text: &str, folder: &Path, owner: Owner, paths: &mut Vec<PathBuf>, edits: &mut Edits) {
    for rest in scan::directives(text, "include") {
        let named = rest.strip_prefix(['"', '<']).and_then(|rest| rest.split_once(['"', '>']));
        let Some((name, _)) = named else { continue };
        let beside = rest.starts_with('"').then(|| folder.join(name));
        let above = owner.is_problem().then(|| places_above(folder, name));
        let mut places = beside.into_iter().chain(above.into_iter().flatten());
        let Some(path) = places.find(|it| it.is_file()).and_then(|it| it.canonicalize().ok())
        else {
            continue;
        };
        let at = paths.iter().position(|known| *known == path).unwrap_or(paths.len());
        let start = rest.as_ptr().addr() - text.as_ptr().addr();
        edits.replace(start..start + name.len() + 2, format!("\"{}\"", copy_name(at, &path)));
        if at == paths.len() {
            paths.push(path);
        }
    }
}

fn copy_name(at: usize, path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!("{PREFIX}{at}-{}", name.replace(|c: char| !c.is_ascii(), "_"))
}

/// The user's own headers in a recipe.
pub fn texts(recipe: &Recipe) -> impl Iterator<Item = &str> {
    let own = recipe.files.iter().filter(|(name, _)| name.starts_with(PREFIX));
    own.filter_map(|(_, bytes)| str::from_utf8(bytes).ok())
}

/// Puts the headers' own names in place of their copies' in a log.
pub fn reveal(context: &BuildContext, log: &str) -> String {
    let Some(home) = &context.home else { return log.into() };
    let real = home.canonicalize().unwrap_or_default();
    let copies =
        copies(context.tree.text, home, context.owner, context.reach, &mut Edits::default());
    copies.iter().enumerate().fold(log.into(), |log, (at, (path, _))| {
        let shown =
            path.strip_prefix(&real).unwrap_or(path.file_name().unwrap_or_default().as_ref());
        log.replace(&copy_name(at, path), &shown.to_string_lossy())
    })
}
