//! What makes a compiler start faster: GCC's precompiled `bits/stdc++.h`, and the JVM's archive of
//! javac's classes. Either saves half of a build or more.
//!
//! Making one takes a few builds' time, so that is done in the background, and only once a second
//! program has been built. It is kept in the cache. A build that fails with it is tried without.

use std::path::Path;
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;

use super::build::{BuildError, Recipe};
use super::cache::{Files, Key};
use crate::process::{Cancel, Rights, Scratch};

#[derive(Debug, Default)]
pub struct Precompiled {
    /// Many builds are sure to come.
    is_eager: bool,
    makers: Mutex<Vec<(String, JoinHandle<()>)>>,
    cancel: Cancel,
}

/// One of those files.
pub(super) struct Aid {
    /// Makes it.
    pub recipe: Recipe,
    /// The compiler and the options that it fits.
    pub key: Key,
    /// Its path in the recipe's folder, and those of any that belong with it.
    pub files: &'static [&'static str],
    /// Has a recipe use the files in this folder, with no change to its place in the cache.
    pub apply: fn(Recipe, &Path) -> Recipe,
}

impl Precompiled {
    pub fn new(is_eager: bool) -> Self {
        Self { is_eager, makers: Mutex::default(), cancel: Cancel::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.makers.lock().iter().any(|(_, maker)| !maker.is_finished())
    }

    /// Waits for what is being made, so that the next check has it.
    pub fn finish(&self) {
        for (_, maker) in self.makers.lock().drain(..) {
            let _ = maker.join();
        }
    }

    /// `may_make` is false for a build that says nothing of more to come.
    pub(super) fn build(
        &self,
        recipe: &Recipe,
        folder: &Path,
        (aid, may_make): (Aid, bool),
    ) -> Result<(), BuildError> {
        let Some(kept) = aid.key.kept(aid.files) else {
            if may_make && (self.is_second(&aid, recipe) || self.is_eager) {
                self.make(aid);
            }
            return recipe.build(folder);
        };
        let mut aided = (aid.apply)(recipe.clone(), &kept);
        aided.tool.reads.extend(aid.files.iter().map(|name| kept.join(name)).chain([kept.clone()]));
        match aided.build(folder) {
            Err(failure) if !blames_only_the_program(&failure, &kept) => {
                recipe.build(folder).inspect(|()| aid.key.forget())
            }
            built => built,
        }
    }

    /// Notes the first program that is built, and says whether this is another. False if the cache
    /// can keep nothing.
    fn is_second(&self, aid: &Aid, recipe: &Recipe) -> bool {
        let note = Key::of([aid.key.name().as_bytes(), b"first"]);
        let own = Key::of(recipe.files.values().map(Vec::as_slice));
        let own = Files::from([(own.name().to_owned(), Vec::new())]);
        let first = note.load();
        first.as_ref() != Some(&own) && note.store(&own).is_some() && first.is_some()
    }

    fn make(&self, Aid { recipe, key, files, .. }: Aid) {
        let mut makers = self.makers.lock();
        // A failure is noted, so that not every check waits for it.
        let failed = Key::of([key.name().as_bytes(), b"failed"]);
        if makers.iter().any(|(name, _)| name == key.name()) || failed.load().is_some() {
            return;
        }
        let (name, recipe) =
            (key.name().to_owned(), Recipe { cancel: self.cancel.clone(), ..recipe });
        let work = move || {
            // It is made of banrye's own text.
            let made = Scratch::new(Rights::User)
                .ok()
                .filter(|scratch| recipe.run(scratch.path()).is_ok());
            let kept = made.and_then(|scratch| key.keep(scratch.path(), files));
            if kept.is_none() && !recipe.cancel.is_set() {
                failed.store(&Files::new());
            }
        };
        makers.extend(thread::Builder::new().spawn(work).map(|maker| (name, maker)));
    }
}

impl Drop for Precompiled {
    fn drop(&mut self) {
        self.cancel.set();
        self.finish();
    }
}

fn blames_only_the_program(failure: &BuildError, kept: &Path) -> bool {
    let log = failure.log();
    let is_learners = |line: &str| line.starts_with("learner.") && line.contains("error: ");
    let mentions_aid =
        ["PCH", "precompiled", "internal compiler"].iter().any(|it| log.contains(it));
    log.lines().any(is_learners) && !mentions_aid && !log.contains(&*kept.to_string_lossy())
}
