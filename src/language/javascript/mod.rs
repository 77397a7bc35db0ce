//! JavaScript, on Node.js.

mod dialect;
mod top_level;
mod traps;

use std::path::Path;

use super::build::Recipe;
use super::source::original::line_after;
use super::source::{Node, Tree};
use super::{Allowance, BuildContext, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::message::{Message, msg};
use crate::problem::Function;
use crate::process::{self, Launch};

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["javascript", "js", "node", "nodejs", "node.js"],
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    toolchain: Toolchain {
        name: "Node.js",
        packages: Packages {
            brew: "node",
            winget: "OpenJS.NodeJS.LTS",
            ..Packages::named("nodejs")
        },
        page: "https://nodejs.org",
        remark: None,
    },
    find: |_| toolchain::find(SPEC.tools, &SPEC.toolchain),
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    prepare,
    is_interpreted: true,
    signature: Some(signature),
    crash,
    missing_module,
    allowance: Allowance { time: (3, 2), memory: (2, 0), mib_if_tight: 512, ..Allowance::NONE },
    dialect: Some(&dialect::DIALECT),
    first_doubt: super::harmless::javascript::first_doubt,
    out_of_memory: &[
        "heap out of memory",
        "Fatal JavaScript invalid size error",
        "Fatal JavaScript out of memory",
        "Array buffer allocation failed",
    ],
    ..LanguageSpec::DEFAULT
};

const RUNNER: [(&str, &str); 8] = [
    ("deep.cjs", include_str!("../../../runners/javascript/deep.cjs")),
    ("once.cjs", include_str!("../../../runners/javascript/once.cjs")),
    ("output.cjs", include_str!("../../../runners/javascript/output.cjs")),
    ("protocol.cjs", include_str!("../../../runners/javascript/protocol.cjs")),
    ("realm.cjs", include_str!("../../../runners/javascript/realm.cjs")),
    ("sandbox.cjs", include_str!("../../../runners/javascript/sandbox.cjs")),
    ("values.cjs", include_str!("../../../runners/javascript/values.cjs")),
    ("warm.cjs", include_str!("../../../runners/javascript/warm.cjs")),
];
/// As on Baekjoon.
const STACK_MIB: u64 = 64;

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let node = (SPEC.find)(context.folder)?;
    let is_module = is_module(context.tree);
    let file = if is_module { "learner.mjs" } else { "learner.cjs" };
    if context.tree.text.starts_with("#!") {
        context.edits.replace(0..2, "//");
    }
    if is_module {
        point_imports_home(context);
    }
    let function = context.function_if_named();
    let call = function.map(Function::code).unwrap_or_default();
    let check = |context: &mut BuildContext, ending: &str| {
        let recipe = Recipe::new(Launch::new(&node).args(["--check", file]));
        let recipe = RUNNER.iter().fold(recipe, |recipe, (name, text)| recipe.file(name, *text));
        let recipe = recipe.file(file, context.copy(file) + ending);
        context.build(&recipe, crash)
    };
    let mut needs_example_run = false;
    if let Some(function) = function {
        let ending = format!("\n;banrye$.call(typeof {0} == 'function' && {0});", function.name);
        let unguarded = (context.edits.clone(), context.warnings.clone());
        needs_example_run = context.may_edit && top_level::guard(context, function);
        if check(context, &ending).is_err() {
            (context.edits, context.warnings) = unguarded;
            check(context, "")?;
            check(context, &ending)?;
        }
    } else {
        check(context, "")?;
    }

    let runner = |script: &str| {
        let launch = Launch::new(&node).arg(format!("--max-old-space-size={}", context.heap_mib()));
        let launch = if process::stack_bytes() / 8 * 7 >= STACK_MIB << 20 {
            launch.arg(format!("--stack-size={}", STACK_MIB << 10))
        } else {
            launch.arg(context.folder.join("deep.cjs")).arg(STACK_MIB.to_string())
        };
        launch
            .arg(context.folder.join(script))
            .args([file, &call])
            .arg(context.home.clone().unwrap_or_default())
            // Reading certificates can take most of a start.
            .env("NODE_EXTRA_CA_CERTS", "")
            .talking()
    };
    // A warm case cannot import, and would share the modules' state if it could.
    let stays_warm = !is_module && context.tree.word(&["import"]).is_none();
    Ok(LaunchPlan {
        plain: runner("once.cjs"),
        warm: stays_warm.then(|| runner("warm.cjs")).into_iter().collect(),
        calls: function.is_some(),
        needs_example_run,
        spare_memory: (48 + STACK_MIB) << 20,
        ..LaunchPlan::default()
    })
}

/// Whether the file is an ES module.
fn is_module(tree: &Tree) -> bool {
    const SIGNS: &[&str] = &["import_statement", "export_statement", "await"];
    let is_sign = |node: Node| node.is_any(SIGNS) || node.text() == "import.meta";
    top_level::outside_functions(tree.root()).any(is_sign)
}

/// The copy lies elsewhere, so its relative imports need the whole way.
fn point_imports_home(context: &mut BuildContext) {
    let Some(home) = &context.home else { return };
    let statements = context.tree.root().children();
    for path in statements.iter().filter_map(|statement| statement.field("source")) {
        if path.text().get(1..2) == Some(".") {
            context.edits.insert(path.span().start + 1, file_url(home));
        }
    }
}

fn file_url(folder: &Path) -> String {
    let escape = |&byte: &u8| match byte {
        b'/' | b'\\' => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || byte == b':' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let path: String = folder.as_os_str().as_encoded_bytes().iter().map(escape).collect();
    format!("file:///{}/", path.trim_start_matches('/'))
}

fn signature(function: &Function) -> String {
    format!("function {}({})", function.name, super::parameters(function, |name, _| name.into()))
}

/// Node prints the place, the line, a mark under it, the error, and then the stack.
fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let lines: Vec<_> = stderr.lines().collect();
    let is_frame = |line: &&str| line.trim_start().starts_with("at ");
    let is_error =
        |line: &&&str| line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"));
    let stack = lines.iter().position(is_frame).unwrap_or(lines.len());
    let thrown = || {
        lines.iter().find(|line| line.trim_start().starts_with('^')).and_then(|mark| {
            lines.iter().skip_while(|line| *line != mark).skip(1).find(|line| !line.is_empty())
        })
    };
    let error = lines[..stack].iter().rfind(is_error).or_else(thrown)?;
    Some((lines.iter().find_map(|line| line_after(line, name))?, (*error).to_owned()))
}

fn missing_module(stderr: &str) -> Option<Message> {
    if stderr.contains("ERR_REQUIRE_ESM") {
        return Some(msg!("run-relative-import"));
    }
    let (_, after) = stderr
        .split_once("Cannot find module '")
        .or_else(|| stderr.split_once("Cannot find package '"))?;
    let module = after.split('\'').next()?;
    Some(if module.starts_with('.') || Path::new(module).is_absolute() {
        msg!("run-no-own-module", module)
    } else {
        msg!("run-no-module", module, command = format!("npm install {module}"))
    })
}
