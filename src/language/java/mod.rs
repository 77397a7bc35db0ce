//! Java.

mod compile;
mod dialect;
mod jdk;
mod outline;
mod traps;

use std::time::Duration;
use std::{fs, thread};

pub(super) use jdk::jvm;
use jdk::{Jdk, QUICK_JIT, UNVERIFIED};

use super::build::joined;
use super::source::Tree;
use super::source::original::line_after;
use super::{Allowance, Build, BuildContext, LanguageSpec, LaunchPlan, Node};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::problem::{Function, Type};

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["java"],
    extensions: &["java"],
    tools: &["javac", "java"],
    toolchain: Toolchain {
        name: "JDK",
        packages: Packages {
            apt: "default-jdk",
            dnf: "java-devel",
            pacman: "jdk-openjdk",
            brew: "temurin",
            winget: "Microsoft.OpenJDK.21",
        },
        page: "https://adoptium.net",
        remark: None,
    },
    find: |scratch| Jdk::find(scratch).map(|jdk| jdk.javac),
    grammar: || tree_sitter_java::LANGUAGE.into(),
    prepare,
    signature: Some(signature),
    crash,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    allowance: Allowance { time: (2, 1), memory: (2, 16), mib_if_tight: 512, ..Allowance::NONE },
    dialect: Some(&dialect::DIALECT),
    first_doubt: super::harmless::java::first_doubt,
    ..LanguageSpec::DEFAULT
};

const RUNNER: [(&str, &str); 4] = [
    ("Classes.java", include_str!("../../../runners/java/Classes.java")),
    ("Program.java", include_str!("../../../runners/java/Program.java")),
    ("Runner.java", include_str!("../../../runners/java/Runner.java")),
    ("Values.java", include_str!("../../../runners/java/Values.java")),
];
/// What reaches state that a new class loader does not renew.
const WHOLE_JVM: &[&str] = &[
    "CompletableFuture",
    "ProcessBuilder",
    "ProcessHandle",
    "addShutdownHook",
    "clearProperty",
    "exec",
    "forName",
    "getProperties",
    "halt",
    "intern",
    "parallel",
    "parallelStream",
    "readln",
    "setAccessible",
    "setDefault",
    "setDefaultUncaughtExceptionHandler",
    "setName",
    "setProperty",
    "setUncaughtExceptionHandler",
];

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let jdk = Jdk::find(context.folder)?;
    let entry = outline::adapt(context);
    let runner_folder = context.folder.with_file_name("runner");
    let runner =
        RUNNER.iter().fold(jdk.javac(), |recipe, file| compile::source(recipe, file.0, file.1));
    thread::scope(|scope| {
        let runner = scope.spawn(|| runner.build(&runner_folder));
        compile::compile(context, &jdk, entry.as_ref().is_some_and(|entry| entry.is_function))?;
        joined(runner).map_err(|failure| PrepareError::from(failure.blame_tool()))
    })?;
    let entry = entry.ok_or_else(|| context.no_entry())?;
    fs::write(context.folder.join("entry"), entry.class)?;

    let function = if entry.is_function { context.function } else { None };
    let classes = context.folder_from_case();
    let runner = |mode: &str| {
        let is_warm = mode == "warm";
        jdk.java()
            .args(is_warm.then_some(QUICK_JIT))
            // Verifying a large copy for each case would take longer than running it.
            .args(if context.owner.copy_build() == Some(Build::Probed) { UNVERIFIED } else { &[] })
            .args(memory_options(context, is_warm))
            .args(["-XX:-OmitStackTraceInFastThrow", "-Djdk.reflect.useNativeAccessorOnly=true"])
            .args([
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
                "-cp",
                "../runner",
                "banrye.Runner",
                mode,
                &function.map(Function::code).unwrap_or_default(),
            ])
            .arg(&classes)
            .talking()
    };
    let stays_warm = !reaches_whole_jvm(context.tree);
    Ok(LaunchPlan {
        plain: runner("once"),
        warm: stays_warm.then(|| runner("warm")).into_iter().collect(),
        calls: function.is_some(),
        ..plan_for_jvm()
    })
}

fn reaches_whole_jvm(tree: &Tree) -> bool {
    let is_probe = |node: Node| node.field_text("name") == "BanryeShow";
    // Without a thread or the runtime, these can only be the program's own methods.
    let has_jvm_object = tree.word(&["Runtime", "Thread", "getRuntime"]).is_some();
    let is_own = |word: &str| !has_jvm_object && ["exec", "halt", "setName"].contains(&word);
    let mut words =
        tree.root().walk_into(|it| !is_probe(it)).filter(|it| it.kind().ends_with("identifier"));
    words.any(|it| WHOLE_JVM.contains(&it.text()) && !is_own(it.text()))
}

/// A new process has the last word on the time limit, so it runs as fast as the site's. A warm one
/// keeps its heap small, so that the memory that it reports is not garbage.
pub(super) fn memory_options(context: &BuildContext, is_warm: bool) -> [String; 5] {
    let heap = context.heap_mib();
    let (first_mib, young_mib) = if is_warm { (32, 16) } else { (1024, 256) };
    [
        format!("-Xms{}m", heap.min(first_mib)),
        format!("-Xmx{heap}m"),
        format!("-Xmn{}m", (heap / 8).min(young_mib)),
        // As on Baekjoon.
        "-Xss512m".into(),
        // Else an overflow has the JVM walk that stack, in three times its memory.
        "-XX:StackReservedPages=0".into(),
    ]
}

pub(super) fn plan_for_jvm() -> LaunchPlan {
    LaunchPlan {
        // With room for an endless recursion to overflow the stack.
        spare_memory: 448 << 20,
        // A JVM's first case loads the classes of `Scanner`, streams and lambdas.
        least_time: Duration::from_millis(250),
        ..LaunchPlan::default()
    }
}

fn signature(function: &Function) -> String {
    let declare = |name: &str, kind: Type| {
        format!("{}{} {name}", outline::takers(kind.scalar)[0], "[]".repeat(kind.depth.into()))
    };
    let (start, parameters) =
        (declare(&function.name, function.returns), super::parameters(function, declare));
    format!("class Solution {{ public {start}({parameters}) }}")
}

/// The first frame in the learner's file, of the deepest cause that has one.
fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let (_, trace) = stderr.rsplit_once("Exception in thread \"")?;
    trace.split_once("\" ")?.1.rsplit("\nCaused by: ").find_map(|cause| {
        let line = cause.lines().skip(1).find_map(|frame| line_after(frame, name))?;
        Some((line, cause.lines().next()?.to_owned()))
    })
}
