//! Rust, through stdin only.

use std::env::consts::EXE_SUFFIX;

use super::build::{READ_LIST, Recipe};
use super::source::original::line_after;
use super::{Allowance, BuildContext, LanguageSpec, LaunchPlan, refusal, toolchain};
use crate::engine::PrepareError;
use crate::language::install::{Packages, Toolchain};
use crate::message::{Message, msg};
use crate::process::Launch;

pub(super) const SPEC: LanguageSpec = LanguageSpec {
    names: &["rust", "rs"],
    extensions: &["rs"],
    tools: &["rustc"],
    toolchain: Toolchain {
        name: "Rust",
        packages: Packages { apt: "rustc", winget: "Rustlang.Rustup", ..Packages::named("rust") },
        page: "https://rustup.rs",
        remark: None,
    },
    find: |_| toolchain::find(SPEC.tools, &SPEC.toolchain),
    prepare,
    crash,
    out_of_memory: &["memory allocation of "],
    allowance: Allowance { memory: (1, 16), ..Allowance::NONE },
    ..LanguageSpec::DEFAULT
};

const COPY: &str = "learner.rs";

fn prepare(context: &mut BuildContext) -> Result<LaunchPlan, PrepareError> {
    let program = format!("program{EXE_SUFFIX}");
    // It is nearly always rustup's stand-in.
    let rustc = Recipe::new(Launch::new((SPEC.find)(context.folder)?))
        .with_version(context.folder)
        .args(["--edition=2021", "-O", "-Cstrip=symbols", "--cap-lints=allow", "--color=never"])
        .args([COPY, "-o", &program, &format!("--emit=link,dep-info={READ_LIST}")]);
    if let Err(failure) = rustc.clone().file(COPY, context.copy(COPY)).build(context.folder) {
        return Err(match missing_crate(failure.log()) {
            Some(missing) => missing.into(),
            None if failure.log().starts_with("error[E0601]") => context.no_entry(),
            None => refusal::explain(context, failure, locate, &rustc.file(COPY, "fn main() {}")),
        });
    }
    let plain = Launch::new(context.folder.join(program)).env("RUST_BACKTRACE", "0");
    Ok(LaunchPlan { plain, ..LaunchPlan::default() })
}

fn missing_crate(log: &str) -> Option<Message> {
    const SIGNS: &[&str] = &[
        "can't find crate for `",
        "file not found for module `",
        "cargo add ",
        "missing crate `",
        "missing a crate named `",
    ];
    let is_import = ["E0432", "E0463", "E0583"].iter().any(|code| log.contains(code));
    let after =
        SIGNS.iter().find_map(|sign| Some(log.split_once(sign)?.1)).filter(|_| is_import)?;
    Some(msg!("run-no-own-module", module = after.split('`').next()?))
}

fn locate(log: &str, name: &str) -> Option<(u32, String)> {
    let error = log.lines().find(|line| line.starts_with("error"))?.split_once(": ")?.1;
    Some((log.lines().find_map(|line| line_after(line, name))?, error.to_owned()))
}

fn crash(stderr: &str, name: &str) -> Option<(u32, String)> {
    let mut lines = stderr.rsplit_once("panicked at ")?.1.lines();
    let place = lines.next()?;
    Some((line_after(place, name)?, lines.next().unwrap_or(place).to_owned()))
}
