//! C and C++, with GCC or Clang.

mod glue;
mod headers;
mod scan;
mod visual_studio;

use std::env::consts::EXE_SUFFIX;

use super::build::{BuildError, Recipe};
use super::context::locate_complaint;
use super::sanitized::Sanitized;
use super::source::Node;
use super::{BuildContext, Language, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::execution::PrepareError;
use crate::exec::process::Launch;
use crate::message::msg;
use crate::problem::function::{Function, Scalar};

pub(super) const C: LanguageSpec = LanguageSpec {
    names: &["c"],
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    prepare,
    signature: Some(glue::c_signature),
    crash: |_, _| None,
    missing_module: |_| None,
    out_of_memory: &[],
};

pub(super) const CPP: LanguageSpec = LanguageSpec {
    names: &["cpp", "c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    signature: Some(glue::cpp_signature),
    out_of_memory: &["std::bad_alloc"],
    ..C
};

const RUNNER_HEADERS: [(&str, &str); 3] = [
    ("call.h", include_str!("../../../../runners/native/call.h")),
    ("call.hpp", include_str!("../../../../runners/native/call.hpp")),
    ("values.h", include_str!("../../../../runners/native/values.h")),
];
/// A fork server could not follow what these start.
const STARTING_PROCESSES: &[&str] =
    &["fork", "vfork", "system", "popen", "posix_spawn", "daemon", "clone"];
const USUAL_CPP: &str = "-std=gnu++17";
/// GCC 14 and Clang 16 refuse old habits that the judges' compilers take.
const LENIENT_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
];
const LINKING: &[&str] = if cfg!(windows) {
    // Without `-static`, the program would load whichever libstdc++ is first on the path.
    &["-static", "-Wl,--stack,268435456"]
} else if cfg!(target_os = "macos") {
    &["-Wl,-stack_size,0x10000000"]
} else {
    &["-lm", "-pthread"]
};
/// What a log mentions when the program was written for C++20.
const NEWER_CPP: &[&str] =
    &["c++20", "C++20", "c++2a", "ranges", "views", "contains", "ssize", "<=>", "span", "erase"];

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let is_cpp = context.language == Language::Cpp;
    let names = if is_cpp { ["g++", "clang++", "c++"] } else { ["gcc", "clang", "cc"] };
    let recipe = Recipe::new(Launch::new(toolchain::find(&names, "gcc")?))
        .args(["-w", "-pipe", "-fdiagnostics-color=never", "-DONLINE_JUDGE"])
        .args(if is_cpp { &[] } else { LENIENT_C });
    let mut tokens = scan::tokens(context.tree);
    visual_studio::drop_console_commands(context, &mut tokens);
    let recipe = headers::supply(context, recipe);
    let function =
        context.function.filter(|function| scan::mention(&tokens, &[&function.name]).is_some());
    let calls = function.map(|function| glue::candidates(context, function)).unwrap_or_default();
    let function = function.filter(|_| !calls.is_empty());
    let recipe = match function {
        Some(function) => build_function(context, &tokens, recipe, function, &calls)?,
        None => {
            let ending = visual_studio::fix_void_main(context, &tokens);
            let recipe = visual_studio::stand_in(context, &tokens, recipe);
            build(context, &recipe, &ending).map_err(|failure| explain(context, failure))?
        }
    };

    let calls = function.is_some();
    let program = Launch::new(context.folder.join(program_name()));
    let sanitized = Launch::new(context.folder.with_extension("sanitized").join(program_name()));
    // The runner links every symbol once, and not each child again.
    let forking = program.clone().env("BANRYE_WAY", "fork").env("LD_BIND_NOW", "1").talking();
    let may_fork = cfg!(unix) && scan::mention(&tokens, STARTING_PROCESSES).is_none();
    Ok(LaunchPlan {
        plain: plain(program, calls),
        warm: may_fork.then_some(forking).into_iter().collect(),
        calls,
        needs_lengths: function.is_some_and(|function| function.returns.depth > 0),
        sanitized: Some(Sanitized::new(recipe, plain(sanitized, calls))),
        ..LaunchPlan::default()
    })
}

/// Builds with the first of the calls that the compiler takes.
fn build_function(
    context: &mut BuildContext,
    tokens: &[Node],
    recipe: Recipe,
    function: &Function,
    calls: &[String],
) -> Result<Recipe, PrepareError> {
    let mains = scan::declarators(context.tree, "main").into_iter().filter_map(scan::definition);
    for main in mains {
        context.warnings.push(msg!("source-own-main", line = main.line()));
        // Only under its own name may it have no type.
        context.edits.insert(main.span().start, main.field("type").map_or("int ", |_| ""));
    }
    let recipe = visual_studio::stand_in(context, tokens, recipe)
        .args(["-DBANRYE_CALL", "-Dmain=learner_main"])
        .args((function.returns.scalar == Scalar::Bool).then_some("-DBANRYE_BOOL"));
    let headers = recipe.files.values().filter_map(|bytes| str::from_utf8(bytes).ok());
    for call in calls {
        let ending = glue::wrap(call, &function.name, headers.clone().chain([context.tree.text]));
        let mut built = build(context, &recipe, &ending);
        if built.as_ref().is_err_and(|failure| failure.log().contains("redefinition of"))
            && glue::keep_last_definition(context, &function.name)
        {
            built = build(context, &recipe, &ending);
        }
        match built {
            // Either the function cannot be called so, or a brace left open took in the glue.
            Err(failure) if failure.log().contains(glue::FILE) => {
                let alone = recipe.clone().args(["-fsyntax-only"]);
                build(context, &alone, "").map_err(|own| explain(context, own))?
            }
            built => return built.map_err(|failure| explain(context, failure)),
        };
    }
    Err(context.no_entry())
}

fn program_name() -> String {
    format!("program{EXE_SUFFIX}")
}

/// A stdin program runs as if the runner were not in it.
fn plain(program: Launch, calls: bool) -> Launch {
    if calls { program.env("BANRYE_WAY", "once").talking() } else { program }
}

/// Builds the copy with `ending` after it, and gives the recipe with the standard that worked.
/// The judges offer several, and a file does not say which.
fn build(context: &mut BuildContext, recipe: &Recipe, ending: &str) -> Result<Recipe, BuildError> {
    let is_cpp = context.language == Language::Cpp;
    // Clang takes one language's standard for all its files, so the runner is valid in both.
    let [runner, copy] =
        ["runner", "learner"].map(|name| format!("{name}.{}", context.language.extension()));
    let recipe = RUNNER_HEADERS
        .iter()
        .fold(recipe.clone(), |recipe, (name, text)| recipe.file(name, *text))
        .file(&runner, include_str!("../../../../runners/native/runner.c"))
        .file(&copy, context.copy(&copy) + ending)
        .args([runner, copy])
        .args(LINKING);
    let starts_with_all = context
        .tree
        .root()
        .children()
        .first()
        .is_some_and(|first| first.field_text("path") == "<bits/stdc++.h>");
    let attempt = |standard: &str| {
        let recipe = recipe.clone().args([standard]);
        let optimised = recipe.clone().args(["-O2", "-o", &program_name()]);
        let built = match context.precompiled.filter(|_| standard == USUAL_CPP && starts_with_all) {
            Some(precompiled) => precompiled.build(&optimised, context.folder),
            None => optimised.build(context.folder),
        };
        built.map(|()| recipe)
    };
    attempt(if is_cpp { USUAL_CPP } else { "-std=gnu11" }).or_else(|failure| {
        let complaints: Vec<_> =
            failure.log().lines().filter(|line| line.contains("error")).collect();
        let mentions = |sign: &&str| complaints.iter().any(|line| line.contains(sign));
        let other = match is_cpp {
            // C++17 added `size`, `data` and `byte`, which older programs use for their globals.
            true if mentions(&"ambiguous") => "-std=gnu++14",
            true if NEWER_CPP.iter().any(mentions) => "-std=gnu++2a",
            false if ["bool", "true", "false"].iter().any(mentions) => "-std=gnu2x",
            _ => return Err(failure),
        };
        attempt(other).map_err(|_| failure)
    })
}

fn explain(context: &BuildContext, failure: BuildError) -> PrepareError {
    const UNLINKED: &[&str] =
        &["undefined reference", "Undefined symbols", "undefined symbol", "relocation truncated"];
    let log = failure.log();
    let mentions = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    if let Some(missing) = headers::missing(log) {
        missing.into()
    } else if !mentions(UNLINKED) {
        context.reject(failure, locate_complaint)
    } else if mentions(&["main'", "_main", "WinMain"]) && context.tree.word(&["main"]).is_none() {
        context.no_entry()
    } else {
        PrepareError::CompileError { log: context.original.reveal(log.to_owned(), &[]), site: None }
    }
}
