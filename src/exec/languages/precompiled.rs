//! `bits/stdc++.h`, compiled once for a check that builds many programs.
//!
//! Reading that header is most of a build. Precompiling it takes three builds' time and 100 MB, so
//! it is done in the background, and not kept. GCC passes over one that does not fit its options.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::{env, fs};

use super::build::{BuildError, Recipe, run_tool};
use crate::exec::process::{Launch, Scratch};

const HEADER: &str = "bits/stdc++.h";
/// Not an option, so that a build has the same place in the cache with the header and without.
const SEARCH_PATH: &str = "CPLUS_INCLUDE_PATH";

#[derive(Default)]
pub struct Precompiled {
    worker: OnceLock<Option<JoinHandle<()>>>,
    folder: Arc<OnceLock<Scratch>>,
    is_given_up: Arc<AtomicBool>,
}

impl Precompiled {
    /// Builds the recipe, with the header if it is ready. Only a plain build can fail.
    pub(super) fn build(&self, recipe: &Recipe, folder: &Path) -> Result<(), BuildError> {
        let Some(search_path) = self.search_path() else {
            let built = recipe.build(folder);
            self.worker.get_or_init(|| self.start(&recipe.tool));
            return built;
        };
        let tool = recipe.tool.clone().env(SEARCH_PATH, search_path);
        Recipe { tool, ..recipe.clone() }.build(folder).or_else(|_| {
            // If this works, the fault was the header's.
            recipe.build(folder).inspect(|()| self.is_given_up.store(true, Relaxed))
        })
    }

    fn search_path(&self) -> Option<OsString> {
        let folder = self.folder.get().filter(|_| !self.is_given_up.load(Relaxed))?;
        // The user's own folders come first, since one may hold a header of that name.
        let own = env::var_os(SEARCH_PATH);
        env::join_paths(own.iter().flat_map(env::split_paths).chain([folder.path().into()])).ok()
    }

    fn start(&self, tool: &Launch) -> Option<JoinHandle<()>> {
        let must_match = |arg: &&OsString| {
            ["-std=", "-O", "-pthread"].iter().any(|start| arg.to_string_lossy().starts_with(start))
        };
        let compiler = Launch::new(&tool.program).args(tool.args.iter().filter(must_match));
        let (folder, is_given_up) = (self.folder.clone(), self.is_given_up.clone());
        let work = move || {
            if let Ok(made) = precompile(compiler, &|| is_given_up.load(Relaxed)) {
                folder.get_or_init(|| made);
            }
        };
        thread::Builder::new().spawn(work).ok()
    }
}

impl Drop for Precompiled {
    fn drop(&mut self) {
        self.is_given_up.store(true, Relaxed);
        if let Some(worker) = self.worker.take().flatten() {
            let _ = worker.join();
        }
    }
}

fn precompile(compiler: Launch, abandon: &dyn Fn() -> bool) -> Result<Scratch, BuildError> {
    let scratch = Scratch::new()?;
    let folder = scratch.path();
    fs::create_dir(folder.join("bits"))?;
    fs::write(folder.join("all.h"), format!("#include <{HEADER}>\n"))?;
    let tool = compiler.args(["-x", "c++-header", "all.h", "-o", &format!("{HEADER}.gch")]);
    run_tool(&tool, Some(folder), folder, abandon)?;
    // For a second `#include`, GCC wants a text beside the precompiled header.
    fs::write(folder.join(HEADER), format!("#include_next <{HEADER}>\n"))?;
    Ok(scratch)
}
