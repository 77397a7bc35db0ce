//! Headers that a program expects and the compiler lacks: the user's own, and GCC's.

use std::fs;
use std::path::{Path, PathBuf};

use super::super::BuildContext;
use super::super::build::Recipe;
use super::super::source::{Edits, original};
use super::scan;
use crate::message::{Message, msg};

const MOST_OWN_HEADERS: usize = 100;

/// Adds a stand-in for `bits/stdc++.h`, which counts only where the real one lacks, and copies of
/// the user's own headers, made plain UTF-8.
pub fn supply(context: &mut BuildContext, recipe: Recipe) -> Recipe {
    let mut recipe = recipe
        .args(["-idirafter", "stand-ins"])
        .file("stand-ins/bits/stdc++.h", include_str!("../../../../runners/native/stdc++.h"));
    let Some(home) = &context.home else { return recipe };
    let mut paths = Vec::new();
    redirect(context.tree.text, home, &mut paths, &mut context.edits);
    for at in 0..MOST_OWN_HEADERS {
        let Some(path) = paths.get(at).cloned() else { break };
        let text = fs::read(&path).ok().and_then(|bytes| original::decode(&bytes));
        let (text, mut edits) = (text.unwrap_or_default(), Edits::default());
        redirect(&text, path.parent().unwrap_or(home), &mut paths, &mut edits);
        recipe = recipe.file(&copy_name(at, &path), edits.apply(&text));
    }
    recipe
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
    format!("own-{at}-{}", name.replace(|c: char| !c.is_ascii(), "_"))
}

/// A library that is not installed. A slip in a standard header's name is a compile error.
pub fn missing(log: &str) -> Option<Message> {
    let mut lines = log.lines().skip_while(|line| !line.contains("fatal error: "));
    let complaint = lines.next()?.split_once("fatal error: ")?.1;
    let header = complaint
        .strip_suffix(": No such file or directory")
        .or(complaint.strip_suffix(" file not found"))?;
    let header = header.trim_matches('\'');
    let is_own = lines.next().is_some_and(|line| line.contains('"'));
    (is_own || header.contains('/') && !header.starts_with("bit"))
        .then(|| msg!("run-no-own-module", module = header))
}
