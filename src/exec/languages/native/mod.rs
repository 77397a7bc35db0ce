//! C and C++, with GCC or Clang.

mod glue;
mod headers;
mod visual_studio;

use std::env::consts::EXE_SUFFIX;

use super::build::{BuildError, Recipe};
use super::context::locate_complaint;
use super::sanitized::Sanitized;
use super::source::Syntax;
use super::{BuildContext, Language, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::execution::PrepareError;
use crate::exec::process::Launch;

pub(super) const C: LanguageSpec = LanguageSpec {
    names: &["c"],
    extensions: &["c"],
    syntax: Syntax::C,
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

const USUAL_CPP: &str = "-std=gnu++17";
const OPTIMISED: &str = "-O2";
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
    let (names, file) = if is_cpp {
        (["g++", "clang++", "c++"], "learner.cpp")
    } else {
        (["gcc", "clang", "cc"], "learner.c")
    };
    // Clang takes one language's standard for all its files, so the runner is valid in both.
    let runner = if is_cpp { "runner.cpp" } else { "runner.c" };
    let compiler = toolchain::find(&names, "gcc")?;
    let glue = glue::for_function(context);
    let calls = glue.is_some();
    let ending = glue.unwrap_or_else(|| visual_studio::fix_void_main(context));

    let tool = Launch::new(compiler)
        .args(["-w", "-pipe", "-fdiagnostics-color=never", "-DONLINE_JUDGE"])
        .args(calls.then_some("-DBANRYE_CALL"))
        .args(if is_cpp { &[] } else { LENIENT_C });
    let recipe = Recipe::new(tool)
        .file(runner, include_str!("../../../../runners/native/runner.c"))
        .file("call.h", include_str!("../../../../runners/native/call.h"));
    let recipe = visual_studio::fix_calls(context, recipe);
    let recipe = headers::supply(context, recipe);
    let copy = context.copy(file);
    let mut alone = recipe.clone().file(file, copy.as_str());
    alone.tool = alone.tool.args(["-fsyntax-only", file]);
    let mut recipe = recipe.file(file, copy + &ending);
    recipe.tool = recipe.tool.args([file, runner]).args(LINKING);

    let standard =
        compile(context, &recipe, is_cpp).map_err(|failure| explain(context, failure, &alone))?;
    recipe.tool = recipe.tool.arg(standard);
    let program = Launch::new(context.folder.join(program_name()));
    // The runner links every symbol once, and not each child again.
    let forking = program.clone().env("BANRYE_WAY", "fork").env("LD_BIND_NOW", "1").talking();
    let starts_processes =
        ["fork", "vfork", "system", "popen", "posix_spawn", "daemon", "clone"].iter().any(|call| {
            context
                .code
                .find(&[call, "("])
                .any(|at| !visual_studio::is_console_command(context.code, at))
        });
    let sanitized = context.folder.with_extension("sanitized").join(program_name());
    Ok(LaunchPlan {
        plain: plain(program, calls),
        warm: (cfg!(unix) && !starts_processes).then_some(forking).into_iter().collect(),
        calls,
        sanitized: Some(Sanitized::new(recipe, plain(Launch::new(sanitized), calls))),
        ..LaunchPlan::default()
    })
}

fn program_name() -> String {
    format!("program{EXE_SUFFIX}")
}

/// A stdin program runs as if the runner were not in it.
fn plain(program: Launch, calls: bool) -> Launch {
    if calls { program.env("BANRYE_WAY", "once").talking() } else { program }
}

/// Gives the standard that worked. The judges offer several, and a file does not say which.
fn compile(
    context: &BuildContext,
    recipe: &Recipe,
    is_cpp: bool,
) -> Result<&'static str, BuildError> {
    let attempt = |standard: &'static str| {
        let tool = recipe.tool.clone().args([standard, OPTIMISED, "-o", &program_name()]);
        let recipe = recipe.with_tool(tool);
        let starts_with_all =
            context.code.texts(0..11).collect::<String>() == "#include<bits/stdc++.h>";
        let built = match context.precompiled.filter(|_| standard == USUAL_CPP && starts_with_all) {
            Some(precompiled) => precompiled.build(&recipe, context.folder),
            None => recipe.build(context.folder),
        };
        built.map(|()| standard)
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

/// `alone` is the recipe for the learner's file without the glue.
fn explain(context: &BuildContext, failure: BuildError, alone: &Recipe) -> PrepareError {
    const UNLINKED: &[&str] =
        &["undefined reference", "Undefined symbols", "undefined symbol", "relocation truncated"];
    let log = failure.log();
    let mentions = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    if let Some(missing) = headers::missing(log) {
        missing.into()
    } else if mentions(&[glue::FILE]) {
        // Either the function cannot be called so, or a brace that was left open took in the glue.
        alone
            .build(context.folder)
            .map_or_else(|own| context.reject(own, locate_complaint), |()| context.no_entry())
    } else if !mentions(UNLINKED) {
        context.reject(failure, locate_complaint)
    } else if mentions(&["main'", "_main", "WinMain"]) && !context.code.has(&["main"]) {
        context.no_entry()
    } else {
        PrepareError::CompileError { log: context.original.reveal(log.to_owned(), &[]), site: None }
    }
}
