//! Headers that a program expects and the compiler lacks: the user's own, and GCC's.

use std::fs;
use std::path::{Path, PathBuf};

use super::super::BuildContext;
use super::super::build::Recipe;
use super::super::source::{Edits, original};
use super::scan;

/// How the name of a header's copy starts.
pub const PREFIX: &str = "own-";
const MOST_OWN_HEADERS: usize = 100;

/// Adds a stand-in for `bits/stdc++.h`, which counts only where the real one lacks, and copies of
/// the user's own headers, made plain UTF-8.
pub fn supply(context: &mut BuildContext, recipe: Recipe) -> Recipe {
    let mut recipe = recipe
        .args(["-idirafter", "stand-ins"])
        .file("stand-ins/bits/stdc++.h", include_str!("../../../../runners/native/stdc++.h"));
    let Some(home) = &context.home else { return recipe };
    for (at, (path, text)) in
        copies(context.tree.text, home, &mut context.edits).into_iter().enumerate()
    {
        recipe = recipe.file(&copy_name(at, &path), text);
    }
    recipe
}

/// Each header that a text includes, directly or not, and the text of its copy.
fn copies(text: &str, home: &Path, edits: &mut Edits) -> Vec<(PathBuf, String)> {
    let (mut paths, mut copies) = (Vec::new(), Vec::new());
    redirect(text, home, &mut paths, edits);
    while let Some(path) =
        paths.get(copies.len()).cloned().filter(|_| copies.len() < MOST_OWN_HEADERS)
    {
        let text = fs::read(&path).ok().and_then(|bytes| original::decode(&bytes));
        let (text, mut edits) = (text.unwrap_or_default(), Edits::default());
        redirect(&text, path.parent().unwrap_or(home), &mut paths, &mut edits);
        copies.push((path, edits.apply(&text)));
    }
    copies
}

/// Points each `#include "x"` of a file in `folder` at the copy of x, and adds x to `paths`.
fn redirect(text: &str, folder: &Path, paths: &mut Vec<PathBuf>, edits: &mut Edits) {
    for rest in scan::directives(text, "include") {
        let Some((name, _)) = rest.strip_prefix('"').and_then(|rest| rest.split_once('"')) else {
            continue;
        };
        let Some(path) = folder.join(name).canonicalize().ok().filter(|path| path.is_file()) else {
            continue;
        };
        let at = paths.iter().position(|known| *known == path).unwrap_or(paths.len());
        let start = name.as_ptr().addr() - text.as_ptr().addr();
        edits.replace(start..start + name.len(), copy_name(at, &path));
        paths.extend((at == paths.len()).then_some(path));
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
    let copies = copies(context.tree.text, home, &mut Edits::default());
    copies.iter().enumerate().fold(log.into(), |log, (at, (path, _))| {
        let shown =
            path.strip_prefix(&real).unwrap_or(path.file_name().unwrap_or_default().as_ref());
        log.replace(&copy_name(at, path), &shown.to_string_lossy())
    })
}
