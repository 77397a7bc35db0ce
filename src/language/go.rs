//! Go, through stdin only.

use super::build::{BuildError, Recipe};
use super::source::original::line_after;
use super::{Allowance, BuildContext, LanguageSpec, LaunchPlan, refusal, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::process::Launch;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["go", "golang"],
    extensions: &["go"],
    tools: &["go"],
    toolchain: Toolchain {
        name: "Go",
        packages: Packages {
            apt: "golang-go",
            dnf: "golang",
            winget: "GoLang.Go",
            ..Packages::named("go")
        },
        page: "https://go.dev/dl/",
        remark: None,
    },
    find: |_| toolchain::find(SPEC.tools, &SPEC.toolchain),
    prepare,
    input_words: &["Scan", "Scanf", "Scanln", "Stdin"],
    crash,
    out_of_memory: &["runtime: out of memory"],
    allowance: Allowance { time: (1, 2), memory: (1, 512), ..Allowance::NONE },
    ..LanguageSpec::DEFAULT
};

const COPY: &str = "learner.go";
const EMPTY: &str = r#"package main; import (_ "bufio"; _ "fmt"; _ "sort"); func main() {}"#;

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    // Go takes 10 s to compile its library, and a cache that programs shared could be poisoned.
    // So each build gets its own copy of the one that an empty program has filled.
    let library = context.folder.with_file_name("library");
    let go = Launch::new((SPEC.find)(context.folder)?).env("GOCACHE", library.join("cache"));
    let go = go.env("GOENV", "off").env("GOTOOLCHAIN", "local").env("CGO_ENABLED", "0");
    let go = Recipe::new(go).args(["build", "-buildmode=exe", "-trimpath", "-ldflags=-s -w"]);
    let go = go.args(["-gcflags=all=-dwarf=false", "-o", "program.exe", COPY]);
    context.expect_main()?;
    go.clone().file(COPY, EMPTY).build(&library).map_err(BuildError::blame_tool)?;
    refusal::build(context, go, COPY, EMPTY, locate)?;
    Ok(LaunchPlan { plain: Launch::new(context.folder.join("program.exe")), ..Default::default() })
}

fn locate(log: &str, name: &str) -> Option<(u32, String)> {
    log.lines().find_map(|line| Some((line_after(line, name)?, line.split_once(": ")?.1.into())))
}

fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let (_, trace) = stderr.split_once("panic: ").or_else(|| stderr.split_once("fatal error: "))?;
    Some((line_after(trace, name)?, trace.lines().next()?.to_owned()))
}
