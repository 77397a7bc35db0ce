//! Kotlin on the JVM, through stdin only.

use super::build::Recipe;
use super::context::locate_complaint;
use super::{BuildContext, LanguageSpec, LaunchPlan, java, refusal, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::process::Launch;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["kotlin", "kt"],
    extensions: &["kt"],
    tools: &["kotlinc", "java"],
    toolchain: Toolchain {
        name: "Kotlin",
        packages: Packages { pacman: "kotlin", brew: "kotlin", ..Packages::named("") },
        page: "https://kotlinlang.org/docs/command-line.html",
        remark: None,
    },
    find: |_| toolchain::find(&["kotlinc"], &SPEC.toolchain),
    grammar: java::SPEC.grammar,
    prepare,
    input_words: &["bufferedReader", "readLine", "readln", "readlnOrNull", "StreamTokenizer"],
    crash: java::SPEC.crash,
    out_of_memory: java::SPEC.out_of_memory,
    allowance: java::SPEC.allowance,
    ..LanguageSpec::DEFAULT
};

const COPY: &str = "learner.kt";
/// Has the compiler's own JVM start quickly, and write only in its folder.
const JAVA_OPTS: &str = "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -Djava.io.tmpdir=. -Dkotlin.colors.enabled=false";

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let kotlinc = Launch::new((SPEC.find)(context.folder)?);
    let jvm = java::jvm(&toolchain::find(&["java"], &java::SPEC.toolchain)?);
    context.expect_main()?;
    let options = [COPY, "-nowarn", "-include-runtime", "-no-reflect", "-d", "program.jar"];
    let kotlinc = Recipe::new(kotlinc.env("JAVA_OPTS", JAVA_OPTS)).args(options);
    refusal::build(context, kotlinc, COPY, "fun main() {}", locate_complaint)?;
    let plain = jvm
        .args(java::memory_options(context, false))
        .args(["-DONLINE_JUDGE=1", "-DBOJ=1", "-jar"])
        .arg(context.folder_from_case().join("program.jar"));
    Ok(LaunchPlan { plain, ..java::plan_for_jvm() })
}
