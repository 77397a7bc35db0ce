//! Which compiler builds C and C++, and how it is asked for each kind of build.

use std::path::Path;

use super::super::build::Recipe;
use super::super::{Language, toolchain};
use super::zig;
use crate::message::Message;
use crate::process::{Launch, Rights, Scratch};

pub struct Options {
    pub optimised: &'static [&'static str],
    /// For a copy with probes, which runs on few cases.
    pub quick: &'static [&'static str],
    /// Most of testlib is never called.
    pub for_testlib: &'static [&'static str],
    /// Only finds the errors.
    pub only_check: &'static [&'static str],
    pub has_sanitizers: bool,
    pub takes_precompiled_header: bool,
}

const USUAL: Options = Options {
    optimised: &["-O2"],
    quick: &["-O0"],
    for_testlib: &["-O1", "-fwhole-program"],
    only_check: &["-fsyntax-only"],
    has_sanitizers: true,
    takes_precompiled_header: true,
};

/// Zig would build its C++ library anew for each level, so only Clang is told of another.
const ZIG: Options = Options {
    optimised: &[],
    quick: &["-Xclang", "-O0"],
    for_testlib: &["-Xclang", "-O1"],
    only_check: &["-c", "-Xclang", "-O0"],
    has_sanitizers: false,
    takes_precompiled_header: false,
};

pub fn options(recipe: &Recipe) -> Options {
    if zig::is_used_by(recipe) { ZIG } else { USUAL }
}

/// The system's own comes first, since the judges use GCC. `folder` is where the build will be.
pub fn find(language: Language, folder: &Path) -> Result<Recipe, Message> {
    let names = language.spec().tools;
    let own = toolchain::candidates(names).find_map(|tool| {
        // ccache also hides the compiler, behind a link of that name.
        let is_hidden = toolchain::is_stand_in(&tool)
            || tool.canonicalize().is_ok_and(|real| real.ends_with("ccache"));
        let compiler = Recipe::new(Launch::new(tool));
        if !is_hidden {
            return Some(compiler);
        }
        // macOS has the name even without its developer tools.
        Some(compiler.with_version(folder))
            .filter(|asked| !cfg!(target_os = "macos") || !asked.version.is_empty())
    });
    own.or_else(|| zig::compiler(language, folder))
        .ok_or_else(|| language.toolchain().missing(names[0]))
}

pub fn set_up(language: Language, announce: &dyn Fn()) {
    if let Ok(scratch) = Scratch::new(Rights::User)
        && let Ok(compiler) = find(language, scratch.path())
        && zig::is_used_by(&compiler)
    {
        // The build that needs it reports a failure.
        let _ = zig::set_up(&compiler, language, announce);
    }
}
