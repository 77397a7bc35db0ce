//! C# on Mono, through stdin only.

use super::build::Recipe;
use super::source::original::{leading_number, line_after};
use super::{Allowance, BuildContext, LanguageSpec, LaunchPlan, java, refusal, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::process::Launch;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["csharp", "c#", "cs"],
    extensions: &["cs"],
    tools: &["mono", "csc", "mcs"],
    toolchain: Toolchain {
        name: "Mono",
        packages: Packages {
            apt: "mono-devel",
            dnf: "mono-devel",
            winget: "Mono.Mono",
            ..Packages::named("mono")
        },
        page: "https://www.mono-project.com/download/",
        remark: Some("install-mono"),
    },
    find: |_| toolchain::find(&["mono"], &SPEC.toolchain),
    grammar: java::SPEC.grammar,
    prepare,
    input_words: &["In", "OpenStandardInput", "Read", "ReadLine"],
    crash,
    out_of_memory: &["System.OutOfMemoryException"],
    allowance: Allowance { time: (2, 1), memory: (2, 16), mib_if_tight: 64, ..Allowance::NONE },
    ..LanguageSpec::DEFAULT
};

const COPY: &str = "learner.cs";
const NO_MAIN: &str = "error CS5001";

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let mono = Launch::new((SPEC.find)(context.folder)?);
    let compiler = Recipe::new(Launch::new(toolchain::find(&["csc", "mcs"], &SPEC.toolchain)?))
        .args(["-nologo", "-warn:0", "-codepage:65001", "-optimize+", "-debug:portable", "-unsafe"])
        .args(["-r:System.Numerics.dll", "-define:ONLINE_JUDGE;BOJ", "-out:program.exe", COPY]);
    if let Err(failure) = compiler.clone().file(COPY, context.copy(COPY)).build(context.folder) {
        if failure.log().starts_with(NO_MAIN) {
            return Err(context.no_entry());
        }
        let empty = compiler.file(COPY, "class Empty { static void Main() {} }");
        return Err(refusal::explain(context, failure, locate, &empty));
    }
    let plain = mono.arg("--debug").arg(context.folder.join("program.exe"));
    Ok(LaunchPlan { plain, ..LaunchPlan::default() })
}

fn locate(log: &str, name: &str) -> Option<(u32, String)> {
    let (place, error) = log.split_once(&format!("{name}("))?.1.split_once("): error ")?;
    Some((leading_number(place)?, error.lines().next()?.to_owned()))
}

fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let (_, trace) = stderr.split_once("Unhandled Exception:")?;
    Some((line_after(trace, name)?, trace.trim_start().lines().next()?.to_owned()))
}
