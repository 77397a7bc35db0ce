//! `bits/stdc++.h`, precompiled. GCC passes over one that does not fit its options.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::super::build::Recipe;
use super::super::precompiled::Aid;
use crate::process::Launch;

const FILES: &[&str] = &["made/bits/stdc++.h.gch", "made/bits/stdc++.h"];
const SEARCH_PATH: &str = "CPLUS_INCLUDE_PATH";

pub fn of(build: &Recipe) -> Aid {
    let must_match = |arg: &&OsString| {
        ["-std=", "-O", "-pthread"].iter().any(|start| arg.to_string_lossy().starts_with(start))
    };
    let compiler = Launch::new(&build.tool.program).args(build.tool.args.iter().filter(must_match));
    let recipe = Recipe { version: build.version.clone(), ..Recipe::new(compiler) }
        .args(["-x", "c++-header", "all.h", "-o", FILES[0]])
        .file("all.h", "#include <bits/stdc++.h>\n")
        // For a second `#include`, GCC wants a text beside the precompiled header.
        .file(FILES[1], "#include_next <bits/stdc++.h>\n");
    Aid { key: recipe.key(), recipe, files: FILES, apply }
}

fn apply(recipe: Recipe, kept: &Path) -> Recipe {
    // The user's own folders come first, since one may hold a header of that name.
    let own = env::var_os(SEARCH_PATH);
    match env::join_paths(own.iter().flat_map(env::split_paths).chain([kept.join("made")])) {
        Ok(folders) => Recipe { tool: recipe.tool.clone().env(SEARCH_PATH, folders), ..recipe },
        Err(_) => recipe,
    }
}
