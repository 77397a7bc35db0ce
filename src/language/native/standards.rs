//! Builds a C or C++ file under the standard that it was written for. The judges offer several,
//! and a file does not say which, so the compiler is asked.

use std::env::consts::EXE_SUFFIX;
use std::thread;

use itertools::Itertools;

use super::super::build::{BuildError, READ_LIST, Recipe, joined};
use super::super::{Build, BuildContext, Language, Owner};
use super::{compiler, errors, header_aid};
use crate::message::{Message, msg};

/// The option, and the standard's name if the learner must be told to choose it.
type Standard = (&'static str, Option<&'static str>);

/// The usual one comes first.
const C: &[Standard] = &[("-std=gnu11", None), ("-std=gnu2x", Some("C23"))];
const CPP: &[Standard] = &[
    ("-std=gnu++17", None),
    ("-std=gnu++2a", None),
    // C++17 added `size`, `data` and `byte`, which older programs use for their globals.
    ("-std=gnu++14", Some("C++14")),
    ("-std=gnu++2b", Some("C++23")),
    // The last to have `gets`.
    ("-std=gnu++11", Some("C++11")),
];
const LINKING: &[&str] = if cfg!(windows) {
    // Without `-static`, the program would load whichever libstdc++ is first on the path.
    &["-static", "-Wl,--stack,268435456"]
} else if cfg!(target_os = "macos") {
    &["-Wl,-stack_size,0x10000000"]
} else {
    &["-lm", "-pthread"]
};
const RUNNER: &str = include_str!("../../../runners/native/runner.c");
const PROBES: &str = include_str!("../../../runners/probes/probes.c");
/// These let GCC use, without optimising, a header that was precompiled with `-O2`.
const AS_IF_OPTIMISED: &[&str] = &["-D__OPTIMIZE__", "-U__NO_INLINE__"];
const CHECKS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const RUNNER_HEADERS: [(&str, &str); 3] = [
    ("call.h", include_str!("../../../runners/native/call.h")),
    ("call.hpp", include_str!("../../../runners/native/call.hpp")),
    ("values.h", include_str!("../../../runners/native/values.h")),
];

pub struct Built {
    /// All but the optimisation and the program's name.
    pub recipe: Recipe,
    pub warning: Option<Message>,
    pub standard: &'static str,
}

pub fn program_name() -> String {
    format!("program{EXE_SUFFIX}")
}

/// Builds the copy, with `ending` after it.
pub fn build(
    context: &mut BuildContext,
    recipe: &Recipe,
    ending: &str,
) -> Result<Built, BuildError> {
    let copy = format!("learner.{}", context.language.extension());
    // Clang takes one language's standard for all its files, so the runner is valid in both.
    let runner = format!("runner.{}", context.language.extension());
    let has_probes = context.owner.copy_build().is_some_and(|build| build != Build::Plain);
    let recipe = RUNNER_HEADERS
        .iter()
        .fold(recipe.clone(), |recipe, (name, text)| recipe.file(name, *text))
        .file(&runner, [RUNNER, if has_probes { PROBES } else { "" }].concat())
        .file(&copy, context.copy(&copy) + ending)
        // On macOS the first file's constructor runs first. The last file's list is the one kept.
        .args([&runner, &copy, "-MD", "-MF", READ_LIST])
        .args(LINKING);
    if let Owner::Copy { standard: Some(standard), .. } = context.owner {
        return attempt(context, &recipe, (standard, None));
    }
    let usual = if context.language == Language::Cpp { CPP } else { C };
    let pinned = context.owner.version().and_then(|version| pinned(version, context.language));
    let standards = pinned
        .into_iter()
        .chain(usual.iter().copied().filter(|it| Some(it.0) != pinned.map(|it| it.0)))
        .collect_vec();
    let failure = match attempt(context, &recipe, standards[0]) {
        Err(failure) if errors::may_be_the_standards(failure.log(), &copy) => failure,
        built => return built,
    };

    let check = |(option, _): Standard| {
        let folder = context.folder.with_extension(&option["-std=".len()..]);
        let recipe = recipe.clone().args([option]).args(compiler::options(&recipe).only_check);
        move || recipe.build(&folder)
    };
    let checks = thread::scope(|scope| {
        let started = standards[1..].iter().map(|other| scope.spawn(check(*other))).collect_vec();
        started.into_iter().map(joined).collect_vec()
    });
    if let Some(fitting) = checks.iter().position(Result::is_ok) {
        return attempt(context, &recipe, standards[1 + fitting]);
    }
    // The standard that gets farthest blames nothing that is right.
    let reached = |failure: &BuildError| errors::locate(failure.log(), &copy).map(|(line, _)| line);
    let farther = |best, other| if reached(&other) > reached(&best) { other } else { best };
    Err(checks.into_iter().filter_map(Result::err).fold(failure, farther))
}

/// The standard that a problem's metadata names, such as `cpp14` or `c99`.
fn pinned(version: &str, language: Language) -> Option<Standard> {
    let option = match (language, version.trim_start_matches(char::is_alphabetic)) {
        (Language::C, "99") => "-std=gnu99",
        (Language::Cpp, "11") => "-std=gnu++11",
        (Language::Cpp, "14") => "-std=gnu++14",
        (Language::Cpp, "20") => "-std=gnu++2a",
        (Language::Cpp, "23") => "-std=gnu++2b",
        _ => return None,
    };
    Some((option, None))
}

fn attempt(
    context: &BuildContext,
    recipe: &Recipe,
    standard: Standard,
) -> Result<Built, BuildError> {
    let recipe = recipe.clone().args([standard.0]);
    let first = context.tree.root().children().first().map(|first| first.field_text("path"));
    let options = compiler::options(&recipe);
    let has_header = options.takes_precompiled_header
        && standard.0 == CPP[0].0
        && first == Some("<bits/stdc++.h>");
    let is_testlibs = context.owner.is_problem()
        && context.function.is_none()
        && context.tree.text.contains("testlib.h");
    let optimisation = if is_testlibs { options.for_testlib } else { options.optimised };
    let optimised = recipe.clone().args(optimisation).args(["-o", &program_name()]);
    let aid = has_header.then(|| header_aid::of(&optimised));
    let quick = recipe
        .clone()
        .args(options.quick)
        .args(if has_header { AS_IF_OPTIMISED } else { &[] })
        .args(["-o", &program_name()]);
    match context.owner.copy_build() {
        Some(Build::Probed) => context.compile(&quick, aid)?,
        Some(Build::Checked) if !options.has_sanitizers => {
            return Err(BuildError::Broken(msg!("run-no-sanitizers").into()));
        }
        Some(Build::Checked) => context.compile(&quick.args(CHECKS), aid)?,
        _ => context.compile(&optimised, aid)?,
    }
    let warning = standard.1.map(|name| msg!("source-other-standard", name));
    Ok(Built { recipe, warning, standard: standard.0 })
}
