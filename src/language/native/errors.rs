//! Reads the log of a C or C++ build that failed.

use super::super::build::{BuildError, Recipe};
use super::super::context::locate_complaint;
use super::super::source::original::line_after;
use super::super::{BuildContext, Language, Owner, refusal};
use super::{glue, headers};
use crate::engine::PrepareError;
use crate::language::install::Toolchain;
use crate::message::{Message, msg};

const UNLINKED: &[&str] = &["undefined reference", "Undefined symbols", "undefined symbol"];
/// As in `int a[n] = {0};`, which GCC takes.
const CLANG_ONLY: &str = "variable-sized object may not be initialized";

/// The place of the first error, and what it says.
fn first_error(log: &str) -> Option<(&str, &str)> {
    log.lines().find_map(|line| line.split_once("error: "))
}

pub fn starts_in_glue(log: &str) -> bool {
    let is_glue = |place: &str| {
        [glue::FILE, "call.h"].iter().any(|file| place.trim_start_matches("./").starts_with(file))
    };
    first_error(log).is_some_and(|(place, _)| is_glue(place))
}

pub fn redefines(log: &str, name: &str) -> bool {
    log.lines()
        .any(|line| line.split_once("redefinition of").is_some_and(|(_, what)| what.contains(name)))
}

/// As when a function is written both for `long` and for `long long`.
pub fn has_clashing_types(log: &str) -> bool {
    let signs = ["redefinition of", "redeclar", "cannot be overloaded", "conflicting", "ambiguous"];
    first_error(log).is_some_and(|(_, error)| {
        error.contains("long") && signs.iter().any(|sign| error.contains(sign))
    })
}

/// Whether another standard might do better: not for a missing header, nor for the linker.
pub fn may_be_the_standards(log: &str, copy: &str) -> bool {
    let is_in_source = |place: &str| place.contains('.') && !place.ends_with("fatal ");
    first_error(log).is_some_and(|(place, _)| is_in_source(place))
        && log.contains(copy)
        && !starts_in_glue(log)
}

/// `compiler` is the recipe for the tool alone.
pub fn explain(context: &BuildContext, failure: BuildError, compiler: &Recipe) -> PrepareError {
    if context.owner.copy_build().is_some() {
        return context.reject(failure, locate);
    }
    let mentions = |signs: &[&str]| signs.iter().any(|sign| failure.log().contains(sign));
    if mentions(&[headers::WITHHELD]) {
        return msg!("sandbox-withheld").into();
    }
    if let Some(missing) = missing_library(failure.log(), context.owner) {
        return missing.into();
    }
    if context.language == Language::Cpp
        && first_error(failure.log()).is_some_and(|(_, error)| error == CLANG_ONLY)
    {
        let how = Toolchain { remark: None, ..context.language.toolchain() }.instruction();
        return msg!("source-needs-gcc", how).into();
    }
    if mentions(UNLINKED)
        && mentions(&["main'", "_main", ": main", "WinMain"])
        && context.tree.word(&["main"]).is_none()
    {
        return context.no_entry();
    }
    let file = format!("empty.{}", context.language.extension());
    let empty = compiler.clone().args([&file]).file(&file, "#include <stdio.h>\nint main() {}\n");
    let mut error = refusal::explain(context, failure, locate, &empty);
    if let PrepareError::CompileError { log, site } = &mut error {
        // An older GCC ends with notes on banrye's options for a newer one.
        let is_noise = |line: &str| line.contains("option ") && line.contains("-Wno-");
        *log = log.split_inclusive('\n').filter(|line| !is_noise(line)).collect();
        log.truncate(log.trim_end().strip_suffix("At top level:").map_or(log.len(), str::len));
        for text in [log].into_iter().chain(site.as_mut().map(|site| &mut site.error)) {
            *text = headers::reveal(context, text).replace("learner_main", "main");
        }
    }
    error
}

/// An error in the user's own header belongs to the line that includes it.
pub fn locate(log: &str, name: &str) -> Option<(u32, String)> {
    let (place, error) = first_error(log)?;
    let place = place.trim_start_matches("./");
    if !place.starts_with(headers::PREFIX) {
        return locate_complaint(log, name);
    }
    Some((log.lines().find_map(|line| line_after(line, name))?, format!("{place}{error}")))
}

/// A library that is not installed. A slip in a standard header's name is a compile error.
fn missing_library(log: &str, owner: Owner) -> Option<Message> {
    let mut lines = log.lines().skip_while(|line| !line.contains("fatal error: "));
    let complaint = lines.next()?.split_once("fatal error: ")?.1;
    let header = complaint
        .strip_suffix(": No such file or directory")
        .or(complaint.strip_suffix(" file not found"))?;
    let header = header.trim_matches('\'');
    match header.split('/').next() {
        Some("boost") => {
            return Some(msg!("folder-needs-library", library = "boost", header));
        }
        Some("ext" | "tr1" | "tr2") => {
            return Some(msg!("folder-needs-library", library = "gnu", header));
        }
        _ => {}
    }
    if owner.is_problem() {
        return Some(msg!("folder-no-header", header));
    }
    let is_own = lines.next().is_some_and(|line| line.contains('"'));
    (is_own || header.contains('/') && !header.starts_with("bit"))
        .then(|| msg!("run-no-own-module", module = header))
}
