//! Python.

mod reach;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::build::Recipe;
use super::source::Syntax;
use super::source::original::leading_number;
use super::{BuildContext, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::execution::PrepareError;
use crate::exec::process::Launch;
use crate::message::{Message, msg};
use crate::problem::function::Function;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["python", "py", "pypy"],
    extensions: &["py", "pyw"],
    syntax: Syntax::Python,
    grammar: || tree_sitter_python::LANGUAGE.into(),
    prepare,
    signature: Some(signature),
    crash,
    missing_module,
    out_of_memory: &["\nMemoryError", "ArrayMemoryError"],
};

const COPY: &str = "learner.py";

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let python = interpreter(context)?;
    let function = context.function.filter(|function| defines(context, function));
    hide_encoding_comment(context);
    let builder = Launch::new(&python).args(["-E", "-S", "-X", "utf8", "build.py"]);
    let recipe = Recipe::new(builder.args(function.map(|function| function.name.as_str())))
        .file(COPY, context.copy(COPY))
        .file("build.py", include_str!("../../../../runners/python/build.py"))
        .file("runner.py", include_str!("../../../../runners/python/runner.py"));
    context.build(&recipe, crash)?;
    let left_out = fs::read_to_string(context.folder.join("left-out"))?;
    if let Some((function, line)) = function.zip(leading_number(&left_out)) {
        context.warnings.push(msg!(
            "source-top-level-call",
            line = line,
            name = function.name.as_str()
        ));
    }

    let runner = |mode: &str| {
        Launch::new(&python)
            .args(["-B", "-X", "utf8"])
            .arg(context.folder.join("runner.pyc"))
            .args([mode, &super::call(function)])
            .arg(context.home.clone().unwrap_or_default())
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONHASHSEED", "0")
            // Otherwise numpy starts a thread a core, and each burns CPU time.
            .env("OPENBLAS_NUM_THREADS", "1")
            .talking()
    };
    let modules = reach::imports(context.code);
    let reuse = reach::is_contained(context.code, &modules).then_some("reuse");
    let fork = (cfg!(unix) && !reach::starts_processes(context.code)).then_some("fork");
    let warm = reuse.into_iter().chain(fork).map(|mode| runner(mode).args(&modules));
    Ok(LaunchPlan {
        plain: runner("once"),
        warm: warm.collect(),
        calls: function.is_some(),
        // After a call that was left out, an error is most likely banrye's own doing.
        may_raise: function.is_some() && left_out.is_empty() && has_top_level_work(context),
        // The program's own imports count, and numpy's take this long.
        least_time: Duration::from_millis(if reuse.is_some() { 0 } else { 250 }),
        ..LaunchPlan::default()
    })
}

fn interpreter(context: &BuildContext) -> Result<PathBuf, Message> {
    const ASK: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let names: &[&str] =
        if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python", "pypy3"] };
    let real = |found: PathBuf| {
        if toolchain::is_stand_in(&found) {
            toolchain::resolve(&Launch::new(found).args(["-c", ASK]), context.folder)
        } else {
            Some(found)
        }
    };
    toolchain::candidates(names)
        .find_map(real)
        .ok_or_else(|| toolchain::missing(names[0], "python"))
}

fn is_at_margin(context: &BuildContext, token: usize) -> bool {
    let token = context.code.tokens[token];
    token.depth == 0 && (token.start == 0 || context.code.text[..token.start].ends_with('\n'))
}

/// Whether the file's last top-level definition of the name can take the site's arguments.
fn defines(context: &mut BuildContext, function: &Function) -> bool {
    let code = context.code;
    let is_definition = |&name: &usize| match code.before(name, 1) {
        "def" => is_at_margin(context, name - 1),
        _ => {
            is_at_margin(context, name) && code.at(name + 1) == "=" && code.at(name + 2) == "lambda"
        }
    };
    let names: Vec<_> = code.find(&[function.name.as_str()]).filter(is_definition).collect();
    let Some(&last) = names.last() else { return false };
    let fits =
        code.at(last + 1) == "=" || code.takes(&code.items(last + 1), function.parameters.len());
    if fits && names.len() > 1 {
        context.warn("source-last-definition", last);
    }
    fits
}

fn has_top_level_work(context: &BuildContext) -> bool {
    let is_work =
        |token| !matches!(context.code.at(token), "def" | "class" | "import" | "from" | "@" | ")");
    (0..context.code.tokens.len()).any(|token| is_at_margin(context, token) && is_work(token))
}

/// The copy is UTF-8, whatever the file says of itself.
fn hide_encoding_comment(context: &mut BuildContext) {
    let first_token = context.code.tokens[0].start;
    for (at, word) in context.code.text[..first_token].match_indices("coding") {
        context.edits.replace(at..at + word.len(), "");
    }
}

fn signature(function: &Function) -> String {
    format!(
        "def {}({}):",
        function.name.as_str(),
        super::parameters(function, |name, _| name.into())
    )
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
        _ => msg!(
            "run-no-module",
            module = module,
            command = format!("{python} -m pip install {module}")
        ),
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
