//! Java.

mod outline;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use super::build::{BuildError, Recipe};
use super::context::locate_complaint;
use super::source::Tree;
use super::source::original::{self, line_after};
use super::{BuildContext, LanguageSpec, LaunchPlan, toolchain};
use crate::engine::execution::PrepareError;
use crate::exec::process::Launch;
use crate::message::{Message, msg};
use crate::problem::function::{Function, Type};

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["java"],
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    prepare,
    signature: Some(signature),
    crash,
    missing_module: |_| None,
    out_of_memory: &["java.lang.OutOfMemoryError"],
};

const COPY: &str = "learner.java";
const RUNNER: [(&str, &str); 4] = [
    ("Classes.java", include_str!("../../../../runners/java/Classes.java")),
    ("Program.java", include_str!("../../../../runners/java/Program.java")),
    ("Runner.java", include_str!("../../../../runners/java/Runner.java")),
    ("Values.java", include_str!("../../../../runners/java/Values.java")),
];
/// For a quick start, few threads, no files left behind, and the same text on every system.
const JVM_OPTIONS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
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
    "setAccessible",
    "setDefault",
    "setDefaultUncaughtExceptionHandler",
    "setName",
    "setProperty",
    "setUncaughtExceptionHandler",
];

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let (javac, java) = jdk()?;
    let entry = outline::adapt(context);
    let runner_folder = context.folder.with_file_name("runner");
    let runner = RUNNER
        .iter()
        .fold(Recipe::new(compiler(&javac)), |recipe, file| source(recipe, file.0, file.1));
    thread::scope(|scope| {
        let runner = scope.spawn(|| runner.build(&runner_folder));
        compile(context, &javac)?;
        let built = runner.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        built.map_err(|failure| PrepareError::from(failure.blame_tool()))
    })?;
    let entry = entry.ok_or_else(|| context.no_entry())?;
    fs::write(context.folder.join("entry"), entry.class)?;

    let function = context.function.filter(|_| entry.is_function);
    let heap = context.heap_mib();
    // Relative to the folder that a case runs in, since a command line may lose Hangul.
    let classes = Path::new("..").join(context.folder.file_name().unwrap_or_default());
    let runner = |mode: &str| {
        in_utf8(Launch::new(&java))
            .args(JVM_OPTIONS)
            .args([
                format!("-Xms{}m", heap.min(32)),
                format!("-Xmx{heap}m"),
                format!("-Xmn{}m", (heap / 8).min(16)),
            ])
            .args([
                "-Xss64m",
                "-XX:-OmitStackTraceInFastThrow",
                "-Djdk.reflect.useNativeAccessorOnly=true",
            ])
            .args([
                "-DONLINE_JUDGE=1",
                "-cp",
                "../runner",
                "banrye.Runner",
                mode,
                &function.map(Function::code).unwrap_or_default(),
            ])
            .arg(&classes)
            .talking()
    };
    let stays_warm = context.tree.word(WHOLE_JVM).is_none();
    Ok(LaunchPlan {
        plain: runner("once"),
        warm: stays_warm.then(|| runner("warm")).into_iter().collect(),
        calls: function.is_some(),
        spare_memory: 192 << 20,
        // A JVM's first case loads the classes of `Scanner`, streams and lambdas.
        least_time: Duration::from_millis(250),
        ..LaunchPlan::default()
    })
}

/// The compiler, and the JVM that came with it: the `java` on the path may be an older one.
fn jdk() -> Result<(PathBuf, PathBuf), Message> {
    let at_home = || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin/javac")).ok();
    let javac = toolchain::find(&["javac"], "java").or_else(|missing| at_home().ok_or(missing))?;
    let real = if cfg!(unix) { javac.canonicalize().ok() } else { Some(javac.clone()) };
    let beside = real.and_then(|real| which::which(real.with_file_name("java")).ok());
    Ok((javac, beside.map_or_else(|| toolchain::find(&["java"], "java"), Ok)?))
}

/// Under the C locale, a JVM on Linux cannot name a class file in Hangul.
fn in_utf8(launch: Launch) -> Launch {
    if cfg!(target_os = "linux") { launch.env("LC_ALL", "C.UTF-8") } else { launch }
}

fn compiler(javac: &Path) -> Launch {
    in_utf8(Launch::new(javac))
        .args(JVM_OPTIONS.iter().map(|option| format!("-J{option}")))
        // Joining strings the newer way would cost each case a bootstrap.
        .args(["-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8"])
        .args(["-cp", ".", "-d", "."])
}

fn source(recipe: Recipe, name: &str, text: &str) -> Recipe {
    recipe.args([name]).file(name, text)
}

/// Compiles the file, with those beside it that declare the classes it lacks.
fn compile(context: &mut BuildContext, javac: &Path) -> Result<(), PrepareError> {
    let mut recipe = source(Recipe::new(compiler(javac)), COPY, &context.copy(COPY));
    let mut borrowed = Vec::new();
    let mut first_failure: Option<BuildError> = None;
    while let Err(failure) = recipe.build(context.folder) {
        let lacking = failure.log().lines().filter_map(|line| line.trim().strip_prefix("symbol:"));
        let mut lacking = lacking.filter_map(|symbol| symbol.split_whitespace().nth(1));
        let found = lacking.find_map(|class| {
            let is_new = !borrowed.iter().any(|known| known == class);
            Some((class.to_owned(), is_new.then(|| neighbour(context, class))??))
        });
        let Some((class, text)) = found else {
            let failure = first_failure.unwrap_or(failure);
            return Err(missing_package(failure.log())
                .map_or_else(|| context.reject(failure, locate), PrepareError::from));
        };
        first_failure.get_or_insert(failure);
        recipe = source(recipe, &format!("neighbour{}.java", borrowed.len()), &text);
        borrowed.push(class);
    }
    context
        .warnings
        .extend(borrowed.first().map(|class| msg!("source-borrowed-class", name = class)));
    Ok(())
}

/// The text of a file beside the user's that declares this class.
fn neighbour(context: &BuildContext, class: &str) -> Option<String> {
    let files = fs::read_dir(context.home.as_ref()?).ok()?.flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        files.filter(|path| path.is_file() && path.extension() == Some("java".as_ref())).collect();
    files.sort_by_key(|path| (path.file_stem() != Some(class.as_ref()), path.clone()));
    files.iter().find_map(|path| {
        let text = original::decode(&fs::read(path).ok()?)?;
        outline::only_class(&Tree::parse(&text, SPEC.grammar), class)
    })
}

/// Adds the symbol to javac's "cannot find symbol".
fn locate(log: &str, name: &str) -> Option<(u32, String)> {
    let (line, error) = locate_complaint(log, name)?;
    let symbol = log.lines().find_map(|line| line.trim().strip_prefix("symbol:"));
    match symbol.filter(|_| error == "cannot find symbol") {
        Some(symbol) => Some((line, format!("{error}: {}", symbol.trim()))),
        None => Some((line, error)),
    }
}

/// An import from outside the JDK. A slip in the name of one inside it is a compile error.
fn missing_package(log: &str) -> Option<Message> {
    let (_, after) = log.split_once("error: package ")?;
    let (package, after) = after.split_once(" does not exist")?;
    let is_standard = package.starts_with("jav")
        && !["javax.", "javafx."].iter().any(|other| package.starts_with(other));
    let is_library = after.trim_start().starts_with("import") && !is_standard;
    is_library.then(|| msg!("run-no-own-module", module = package))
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
