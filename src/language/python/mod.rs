//! Python.

mod dialect;
mod traps;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::build::Recipe;
use super::source::original::leading_number;
use super::{Allowance, BuildContext, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::message::{Message, msg};
use crate::problem::Function;
use crate::process::Launch;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["python", "py", "pypy"],
    extensions: &["py", "pyw"],
    tools: &["python3", "python", "py", "pypy3"],
    toolchain: Toolchain {
        name: "Python",
        packages: Packages {
            apt: "python3",
            dnf: "python3",
            winget: "Python.Python.3.13",
            ..Packages::named("python")
        },
        page: "https://www.python.org/downloads/",
        remark: None,
    },
    find: |scratch| interpreter(false, scratch),
    grammar: || tree_sitter_python::LANGUAGE.into(),
    prepare,
    is_interpreted: true,
    signature: Some(signature),
    crash,
    missing_module,
    out_of_memory: &["\nMemoryError", "ArrayMemoryError"],
    allowance: Allowance { time: (3, 2), memory: (2, 32), faster_runtime: 3, ..Allowance::NONE },
    dialect: Some(&dialect::DIALECT),
    first_doubt: super::harmless::python::first_doubt,
    ..LanguageSpec::DEFAULT
};

const COPY: &str = "learner.py";
/// Baekjoon adds 128 MiB for PyPy, where it adds 32 for CPython.
const PYPY_SPARE_MEMORY: u64 = 96 << 20;
const POOL: &str = include_str!("../../../runners/python/banrye_pool.py");

const BUILDER: [(&str, &str); 5] = [
    ("build.py", include_str!("../../../runners/python/build.py")),
    ("banrye_reach.py", include_str!("../../../runners/python/banrye_reach.py")),
    ("runner.src", include_str!("../../../runners/python/runner.py")),
    ("banrye_case.src", include_str!("../../../runners/python/banrye_case.py")),
    ("banrye_values.src", include_str!("../../../runners/python/banrye_values.py")),
];

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let is_for_pypy = context.owner.version().is_some_and(|version| version.starts_with("pypy"));
    let python = interpreter(is_for_pypy, context.folder)?;
    let function = context.function_if_named();
    let call = function.map(Function::code).unwrap_or_default();
    hide_encoding_comment(context);
    let builder = Launch::new(&python).args(["-B", "-E", "-S", "-X", "utf8", "build.py", &call]);
    let builder = builder.args((!context.may_edit).then_some("unguarded"));
    let builder = builder.args(context.is_leetcode.then_some("leetcode"));
    let recipe = Recipe::new(builder).file(COPY, context.copy(COPY));
    let recipe = BUILDER.iter().fold(recipe, |recipe, (name, text)| recipe.file(name, *text));
    context.build(&recipe, crash)?;
    let facts = fs::read_to_string(context.folder.join("facts"))?;
    let fact = |name| facts.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    if let Some((function, line)) = function.zip(fact("redefined").and_then(leading_number)) {
        context.warnings.push(msg!("source-last-definition", line, name = &function.name));
    }

    let [modes, modules] = ["modes", "modules"].map(|name| fact(name).unwrap_or_default());
    let has_pool = modules.contains("multiprocessing")
        || context.tree.word(&["ProcessPoolExecutor"]).is_some();
    if has_pool {
        fs::write(context.folder.join("banrye_pool.py"), POOL)?;
    }
    let runner = |mode: &str| {
        Launch::new(&python)
            .args(["-B", "-X", "utf8"])
            .arg(context.folder.join("runner.pyc"))
            .args([mode, &call])
            .arg(context.home.clone().unwrap_or_default())
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONHASHSEED", "0")
            // Programmers' Python is older than the limit on an integer's digits.
            .env("PYTHONINTMAXSTRDIGITS", if function.is_some() { "0" } else { "4300" })
            // Otherwise numpy starts a thread a core, and each burns CPU time.
            .env("OPENBLAS_NUM_THREADS", "1")
            .env("BANRYE_POOL", if has_pool { "1" } else { "" })
            .talking()
    };
    let warm = modes.split_whitespace().map(|mode| runner(mode).args(modules.split_whitespace()));
    Ok(LaunchPlan {
        plain: runner("once"),
        warm: warm.collect(),
        calls: function.is_some(),
        needs_example_run: fact("unsure").is_some(),
        spare_memory: if fact("pypy").is_some() { PYPY_SPARE_MEMORY } else { 0 },
        // The program's own imports count, and numpy's take this long.
        least_time: Duration::from_millis(if modes.contains("reuse") { 0 } else { 250 }),
        ..LaunchPlan::default()
    })
}

fn interpreter(is_for_pypy: bool, scratch: &Path) -> Result<PathBuf, Message> {
    const ASK: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let names: &[&str] =
        if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python", "pypy3"] };
    let real = |found: PathBuf| {
        if toolchain::is_stand_in(&found) {
            toolchain::resolve(&Launch::new(found).args(["-c", ASK]).only_asking(), scratch)
        } else {
            Some(found)
        }
    };
    toolchain::candidates(if is_for_pypy { &["pypy3"] } else { &[] })
        .chain(toolchain::candidates(names))
        .find_map(real)
        .ok_or_else(|| SPEC.toolchain.missing(names[0]))
}

/// The copy is UTF-8, whatever the file says of itself.
fn hide_encoding_comment(context: &mut BuildContext) {
    let code_start = context.tree.root().children().first().map_or(0, |first| first.span().start);
    for (at, word) in context.tree.text[..code_start].match_indices("coding") {
        context.edits.replace(at..at + word.len(), "");
    }
}

fn signature(function: &Function) -> String {
    format!("def {}({}):", function.name, super::parameters(function, |name, _| name.into()))
}

/// The last frame in the learner's file, and the exception that follows the traceback.
fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let (_, after) = stderr.rsplit_once(&format!("File \"{name}\", line "))?;
    let error = after.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some((leading_number(after)?, error.to_owned()))
}

fn missing_module(stderr: &str) -> Option<Message> {
    let module = stderr.lines().rev().find_map(|line| match line.split_once(": ")? {
        ("ModuleNotFoundError", why) => why.split('\'').nth(1)?.split('.').next(),
        ("ImportError", why) => why.contains("relative import").then_some("."),
        _ => None,
    })?;
    let python = if cfg!(windows) { "py" } else { "python3" };
    Some(match module {
        "." => msg!("run-relative-import"),
        _ => msg!("run-no-module", module, command = format!("{python} -m pip install {module}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_placed_at_the_last_frame_in_the_learners_file() {
        let stderr = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    f()\n  \
            File \"a.py\", line 4, in f\n    q.get()\n  File \"/lib/queue.py\", line 168, in get\n    \
            raise Empty\n_queue.Empty\n";
        assert_eq!(crash(stderr, "a.py"), Some((4, "_queue.Empty".into())));
    }
}
