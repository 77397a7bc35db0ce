//! Preparing one source file: what a language is given, and what it hands back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::build::{BuildError, Recipe};
use super::precompiled::{Aid, Precompiled};
use super::reach::Reach;
use super::reads::Reads;
use super::sanitized::Sanitized;
use super::source::original::{self, Original};
use super::source::{Edits, Tree, data_files, odd_spaces};
use super::{DataFiles, Language, LineEnds};
use crate::engine::{Limits, PrepareError, Source};
use crate::message::{Message, msg};
use crate::problem::Function;
use crate::process::{Cancel, Launch, is_confined};

/// No solution is this long, and reading it as one would take long.
const MOST_SOURCE_MIB: usize = 1;
/// A copy may have hundreds of errors, and each one counts.
const COPY_LOG_BYTES: usize = 16 << 20;

/// How to start a program.
#[derive(Default)]
pub struct LaunchPlan {
    /// A new process for each case.
    pub plain: Launch,
    /// Runners that serve many cases, the fastest first. One that gives up hands on to the next.
    pub warm: Vec<Launch>,
    /// Whether the program is called as a function.
    pub calls: bool,
    /// Whether a request to a warm runner is a generator's seed.
    pub takes_seed: bool,
    /// Whether a returned array has no length, so that the request ends with those to read.
    pub needs_lengths: bool,
    /// Whether only a run can tell that the function is there, and what the top level does.
    pub needs_example_run: bool,
    /// What the runtime itself takes, beyond the memory limit.
    pub spare_memory: u64,
    /// The shortest time limit that leaves a program time to load its libraries.
    pub least_time: Duration,
    pub sanitized: Option<Sanitized>,
    /// The option for the standard of C or C++ that it was built under.
    pub standard: Option<&'static str>,
}

pub struct Prepared {
    pub plan: LaunchPlan,
    pub original: Original,
    pub files: DataFiles,
    pub warnings: Vec<Message>,
    pub reads_input: bool,
    pub line_ends: LineEnds,
    /// Whether the copy may behave otherwise than the user's file.
    pub is_edited: bool,
}

/// Whose program it is.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    Learner,
    /// It may use headers from the folders above, and name its language's version, as in `cpp14`.
    Problem {
        version: Option<&'a str>,
        is_generator: bool,
    },
    /// banrye's own text, made from a learner's program that was built under this standard.
    Copy {
        build: Build,
        standard: Option<&'static str>,
        cancel: &'a Cancel,
    },
}

/// How a copy is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// As the learner's program is.
    Plain,
    /// With what its probes call, and as quickly as can be.
    Probed,
    /// Also with sanitizers, which end it at their first finding.
    Checked,
}

impl<'a> Owner<'a> {
    pub(super) fn is_problem(self) -> bool {
        matches!(self, Self::Problem { .. })
    }

    pub(super) fn copy_build(self) -> Option<Build> {
        if let Self::Copy { build, .. } = self { Some(build) } else { None }
    }

    pub(super) fn version(self) -> Option<&'a str> {
        if let Self::Problem { version, .. } = self { version } else { None }
    }
}

/// What to prepare.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub source: &'a Source,
    pub owner: Owner<'a>,
    pub reach: &'a Reach,
    pub function: Option<&'a Function>,
    pub limits: Limits,
    pub folder: &'a Path,
    pub precompiled: Option<&'a Precompiled>,
    /// Whether to redirect its files, and to stop its own calls of the function.
    pub may_edit: bool,
}

pub struct BuildContext<'a> {
    pub language: Language,
    pub owner: Owner<'a>,
    pub reach: &'a Reach,
    pub tree: &'a Tree<'a>,
    /// The function to call, if the file has it.
    pub function: Option<&'a Function>,
    /// Whether the file gets what LeetCode supplies.
    pub is_leetcode: bool,
    pub limits: Limits,
    /// The folder of the user's file, where its own modules are.
    pub home: Option<PathBuf>,
    /// Where to build.
    pub folder: &'a Path,
    pub precompiled: Option<&'a Precompiled>,
    pub may_edit: bool,
    pub edits: Edits,
    pub warnings: Vec<Message>,
    pub original: Original,
}

impl Language {
    pub fn parse(self, text: &str) -> Tree<'_> {
        Tree::parse(text, self.spec().grammar)
    }

    /// A file's text, without the spaces that no compiler takes.
    pub fn code(self, bytes: &[u8], warnings: &mut Vec<Message>) -> Option<String> {
        Some(odd_spaces::remove(&original::decode(bytes)?, self.spec().grammar, warnings))
    }

    pub fn prepare(self, request: Request) -> Result<Prepared, PrepareError> {
        let Request { source, owner, reach, function, limits, folder, precompiled, may_edit } =
            request;
        if source.bytes.len() > MOST_SOURCE_MIB << 20 {
            return Err(msg!("source-too-large", path = &source.name, mib = MOST_SOURCE_MIB).into());
        }
        let text = original::decode(&source.bytes).ok_or_else(|| msg!("source-not-text"))?;
        if is_web_page(&text) {
            return Err(msg!("source-web-page").into());
        }
        let mut warnings = Vec::new();
        let cleaned = odd_spaces::remove(&text, self.spec().grammar, &mut warnings);
        let tree = &self.parse(&cleaned);
        if tree.root().children().is_empty() {
            return Err(msg!("source-empty").into());
        }
        let method =
            function.map(|function| self.leetcode_method(tree, function)).transpose()?.flatten();
        let mut edits = Edits::default();
        let files = if may_edit { data_files::adapt(tree, &mut edits) } else { Default::default() };
        let is_redirected = edits.alter(tree.text);
        let path = source.path.as_deref().and_then(|path| std::path::absolute(path).ok());
        let home = path.as_deref().and_then(Path::parent).map(Path::to_owned);
        let original = Original::new(&source.name, &text);
        let mut context = BuildContext {
            language: self,
            owner,
            reach,
            tree,
            function: method.as_ref().or(function),
            is_leetcode: method.is_some(),
            limits,
            home,
            folder,
            precompiled,
            may_edit,
            edits,
            warnings,
            original,
        };
        let mut plan = match (self.spec().prepare)(&mut context) {
            // What looked like two paths may be two labels of one `switch`.
            Err(error @ PrepareError::CompileError { .. })
                if is_redirected && owner.copy_build().is_none() =>
            {
                return self.prepare(Request { may_edit: false, ..request }).map_err(|_| error);
            }
            plan => plan?,
        };
        let BuildContext { original, warnings, home, .. } = context;
        // The others' own files have been copied and compiled.
        if self.is_interpreted()
            && is_confined(folder)
            && let Some(home) = home
        {
            let reads = modules_to_read(tree.text, &home, reach);
            let packages: Vec<_> =
                home.ancestors().map(|above| above.join("node_modules")).collect();
            for launch in plan.warm.iter_mut().chain([&mut plan.plain]) {
                launch.reads.clone_from(&reads);
                launch.libraries.clone_from(&packages);
            }
        }
        let is_edited = is_redirected || may_edit && plan.needs_example_run;
        let (reads_input, line_ends) = (self.reads_input(tree), LineEnds::of(tree.text));
        Ok(Prepared { plan, original, files, warnings, reads_input, line_ends, is_edited })
    }
}

/// What a browser or `curl` saves in place of the code.
fn is_web_page(text: &str) -> bool {
    let start = format!("{:.16}", text.trim_start()).to_lowercase();
    let marks =
        ["<!doctype", "<html", "<head", "<body", "<?xml", "<!--", "<meta", "404: not found"];
    marks.iter().any(|mark| start.starts_with(mark))
}

/// The folder is listed even for a module that is refused, so that the error says why.
fn modules_to_read(text: &str, home: &Path, reach: &Reach) -> Vec<PathBuf> {
    let named = Reads::of(text, home).code;
    if named.is_empty() {
        return Vec::new();
    }
    let allowed = named.into_iter().filter(|(path, text)| reach.allows(path, text));
    allowed.map(|(path, _)| path).chain([home.to_owned()]).collect()
}

impl<'a> BuildContext<'a> {
    /// The function, unless the file cannot have it. Whether it does is for the runtime to say.
    pub fn function_if_named(&self) -> Option<&'a Function> {
        self.function.filter(|function| self.tree.word(&[&function.name]).is_some())
    }

    /// The copy to build, with the edits so far.
    pub fn copy(&mut self, file: &str) -> String {
        let edited = self.edits.apply(self.tree.text);
        self.original.note_copy(file, &edited);
        edited
    }

    /// Builds the recipe, and reads a failure with `locate`.
    pub fn build(&self, recipe: &Recipe, locate: Locate) -> Result<(), PrepareError> {
        self.compile(recipe, None).map_err(|failure| self.reject(failure, locate))
    }

    pub(super) fn compile(&self, recipe: &Recipe, aid: Option<Aid>) -> Result<(), BuildError> {
        let recipe = &match self.owner {
            Owner::Copy { cancel, .. } => {
                Recipe { cancel: cancel.clone(), log_bytes: COPY_LOG_BYTES, ..recipe.clone() }
            }
            _ => recipe.clone(),
        };
        let may_make = matches!(self.owner, Owner::Learner);
        match self.precompiled.zip(aid) {
            Some((precompiled, aid)) => precompiled.build(recipe, self.folder, (aid, may_make)),
            None => recipe.build(self.folder),
        }
    }

    /// A failure is the learner's only if the tool's log points into their file.
    pub fn reject(&self, failure: BuildError, locate: Locate) -> PrepareError {
        let BuildError::Refused { tool, log } = failure else { return failure.blame_tool().into() };
        if self.owner.copy_build().is_some() {
            return PrepareError::CompileError { log, site: None };
        }
        let log = self.original.reveal(log, &[self.folder]);
        match locate(&log, &self.original.name) {
            Some((line, error)) => {
                PrepareError::CompileError { site: self.original.site(line, &error), log }
            }
            None => BuildError::Refused { tool, log }.blame_tool().into(),
        }
    }

    /// Relative to the folder that a case runs in, since a command line may lose Hangul.
    pub fn folder_from_case(&self) -> PathBuf {
        Path::new("..").join(self.folder.file_name().unwrap_or_default())
    }

    /// The memory limit as a heap size that the runtimes accept.
    pub fn heap_mib(&self) -> u64 {
        (self.limits.memory_bytes >> 20).clamp(16, 1 << 20)
    }

    /// For a compiler that would not say plainly that a file has no `main`.
    pub fn expect_main(&self) -> Result<(), PrepareError> {
        if self.tree.text.contains("main") { Ok(()) } else { Err(self.no_entry()) }
    }

    /// The file has neither a `main` nor the function.
    pub fn no_entry(&self) -> PrepareError {
        self.function.map_or(msg!("run-no-main"), |function| self.language.lacks(function)).into()
    }
}

/// Finds the line and the error in a log, given the file's name.
pub type Locate = fn(&str, &str) -> Option<(u32, String)>;

/// For compilers that write `name:line: error: what`. The error may lie in a header.
pub fn locate_complaint(log: &str, name: &str) -> Option<(u32, String)> {
    let (complaint, error) =
        log.lines().find_map(|line| Some((line, line.split_once("error: ")?.1)))?;
    let mentions = std::iter::once(complaint).chain(log.lines());
    let line = mentions
        .filter(|line| !line.contains("included from"))
        .find_map(|line| original::line_after(line, name))?;
    Some((line, error.to_owned()))
}
