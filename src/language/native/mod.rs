//! C and C++, with GCC, Clang or Zig.

mod compiler;
mod dialect;
mod errors;
mod glue;
mod header_aid;
mod headers;
mod scan;
mod standards;
mod traps;
mod visual_studio;
mod widths;
mod zig;

pub(super) use compiler::set_up;
use standards::{Built, program_name};

use super::build::{BuildError, Recipe};
use super::sanitized::Sanitized;
use super::source::Node;
use super::{Build, BuildContext, Language, LanguageSpec, LaunchPlan, Owner};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::message::msg;
use crate::problem::{Function, Scalar};
use crate::process::Launch;

pub(super) const C: LanguageSpec = LanguageSpec {
    names: &["c"],
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    toolchain: Toolchain {
        name: "GCC",
        packages: Packages {
            apt: "g++",
            dnf: "gcc-c++",
            pacman: "gcc",
            brew: "",
            winget: "BrechtSanders.WinLibs.POSIX.UCRT",
        },
        page: "https://gcc.gnu.org/install/binaries.html",
        remark: Some("install-gcc"),
    },
    find: |scratch| compiler::find(Language::C, scratch).map(|found| found.tool.program),
    grammar: || tree_sitter_c::LANGUAGE.into(),
    prepare,
    signature: Some(glue::c_signature),
    dialect: Some(&dialect::C),
    first_doubt: super::harmless::native::first_doubt,
    ..LanguageSpec::DEFAULT
};

pub(super) const CPP: LanguageSpec = LanguageSpec {
    names: &["cpp", "c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    find: |scratch| compiler::find(Language::Cpp, scratch).map(|found| found.tool.program),
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    signature: Some(glue::cpp_signature),
    out_of_memory: &["std::bad_alloc"],
    dialect: Some(&dialect::CPP),
    ..C
};

/// A fork server could not follow what these start.
const STARTING_PROCESSES: &[&str] =
    &["fork", "vfork", "system", "popen", "posix_spawn", "daemon", "clone"];
/// GCC 14 and Clang 16 refuse old habits that the judges' compilers take.
const LENIENT_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
];
/// Clang refuses these, and GCC does not.
const LENIENT_CPP: &[&str] =
    &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let is_cpp = context.language == Language::Cpp;
    let compiler = compiler::find(context.language, context.folder)?;
    if zig::is_used_by(&compiler) {
        zig::set_up(&compiler, context.language, &|| ()).map_err(PrepareError::CannotJudge)?;
    }
    let compiler = compiler
        .args(["-w", "-pipe", "-fdiagnostics-color=never", "-DONLINE_JUDGE", "-DBOJ"])
        .args(if is_cpp { LENIENT_CPP } else { LENIENT_C })
        // Else testlib wants Windows line ends in every input.
        .args((cfg!(windows) && context.owner.is_problem()).then_some("-DFOR_LINUX"));
    let mut tokens = scan::tokens(context.tree);
    visual_studio::drop_console_commands(context, &mut tokens);
    let is_widened = widths::widen_long(context, &compiler);
    let mut recipe = headers::supply(context, compiler.clone());
    if is_cpp {
        recipe = headers::like_gnu(recipe, &tokens);
    }
    if context.is_leetcode && is_cpp {
        let supplied = "#include <bits/stdc++.h>\nusing namespace std;\n";
        recipe = recipe.args(["-include", "leetcode.h"]).file("leetcode.h", supplied);
    }
    let is_named = |function: &&Function| {
        let in_headers =
            headers::texts(&recipe).flat_map(super::names_in).any(|word| word == function.name);
        in_headers || scan::mention(&tokens, &[&function.name]).is_some()
    };
    let function = context.function.filter(is_named);
    let calls = function.map(|function| glue::candidates(context, function)).unwrap_or_default();
    let function = if !calls.is_empty() { function } else { None };
    let built = match function {
        Some(function) => build_function(context, &tokens, recipe, function, &calls).transpose(),
        None => {
            let ending = visual_studio::fix_void_main(context, &tokens);
            let recipe = visual_studio::stand_in(context, &tokens, recipe);
            Some(standards::build(context, &recipe, &ending))
        }
    };
    let built = built.ok_or_else(|| context.no_entry())?;
    let Built { recipe, warning, standard } = built.map_err(|failure| {
        if is_widened && errors::has_clashing_types(failure.log()) {
            return msg!("source-narrow-long").into();
        }
        errors::explain(context, failure, &compiler)
    })?;
    context.warnings.extend(warning);

    let calls = function.is_some();
    let program = Launch::new(context.folder.join(program_name()));
    let program = match context.owner.copy_build() {
        Some(Build::Checked) => program.env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0"),
        _ => program,
    };
    let sanitized = Launch::new(context.folder.with_extension("sanitized").join(program_name()));
    // The runner links every symbol once, and not each child again.
    let forking = program.clone().env("BANRYE_WAY", "fork").env("LD_BIND_NOW", "1").talking();
    let takes_seed = matches!(context.owner, Owner::Problem { is_generator: true, .. });
    let forking = if takes_seed { forking.env("BANRYE_SEED", "1").arg("SEED") } else { forking };
    let may_fork = cfg!(unix) && scan::mention(&tokens, STARTING_PROCESSES).is_none();
    Ok(LaunchPlan {
        plain: plain(program, calls),
        warm: may_fork.then_some(forking).into_iter().collect(),
        calls,
        takes_seed,
        needs_lengths: function.is_some_and(|function| glue::returns_c_array(context, function)),
        standard: Some(standard),
        sanitized: compiler::options(&recipe)
            .has_sanitizers
            .then(|| Sanitized::new(recipe, plain(sanitized, calls))),
        ..LaunchPlan::default()
    })
}

/// Builds with the first of the calls that the compiler takes. None if it takes none.
fn build_function(
    context: &mut BuildContext,
    tokens: &[Node],
    recipe: Recipe,
    function: &Function,
    calls: &[String],
) -> Result<Option<Built>, BuildError> {
    let mains = scan::declarators(context.tree, "main").into_iter().filter_map(scan::definition);
    for main in mains {
        context.warnings.push(msg!("source-own-main", line = main.line()));
        // Only under its own name may it have no type.
        context.edits.insert(main.span().start, main.field("type").map_or("int ", |_| ""));
    }
    let recipe = visual_studio::stand_in(context, tokens, recipe)
        .args(["-DBANRYE_CALL", "-Dmain=learner_main"])
        .args((function.returns.scalar == Scalar::Bool).then_some("-DBANRYE_BOOL"))
        .args((function.returns.scalar == Scalar::String).then_some("-DBANRYE_TEXT"));
    let has_main = scan::mention(tokens, &["main"]).is_some();
    let is_own = context.owner.copy_build().is_none();
    for call in calls {
        let texts = headers::texts(&recipe).chain([context.tree.text]);
        let ending = glue::wrap(call, &function.name, texts);
        let mut built = standards::build(context, &recipe, &ending);
        if built.as_ref().is_err_and(|failure| errors::redefines(failure.log(), &function.name))
            && glue::keep_last_definition(context, &function.name)
        {
            built = standards::build(context, &recipe, &ending);
        }
        let failure = match built {
            Err(failure) if errors::starts_in_glue(failure.log()) => failure,
            Err(failure) if failure.log().contains(glue::FILE) && is_own => failure,
            built => return built.map(Some),
        };
        // The glue also fails after an error of the file's own, such as a brace left open.
        let is_unfit = errors::starts_in_glue(failure.log());
        if !is_unfit || context.tree.root().has_error() {
            standards::build(
                context,
                &recipe.clone().args(compiler::options(&recipe).only_check),
                "",
            )?;
        }
        // The error is in a template that only the glue uses.
        if !is_unfit && !has_main {
            return Err(failure);
        }
    }
    Ok(None)
}

/// A stdin program runs as if the runner were not in it.
fn plain(program: Launch, calls: bool) -> Launch {
    if calls { program.env("BANRYE_WAY", "once").talking() } else { program }
}
