//! Compiles a Java file, as the site's version would if it can, and with the classes it borrows.

use std::fs;

use itertools::Itertools;

use super::super::build::{BuildError, Recipe};
use super::super::context::locate_complaint;
use super::super::source::{Tree, original};
use super::super::{BuildContext, refusal};
use super::jdk::Jdk;
use super::{SPEC, outline};
use crate::engine::PrepareError;
use crate::message::{Message, msg};

const COPY: &str = "learner.java";
/// The newest Java of Programmers, which calls a function, and of Baekjoon, which does not.
const FUNCTION_RELEASE: u32 = 14;
const STDIN_RELEASE: u32 = 15;

pub fn source(recipe: Recipe, name: &str, text: &str) -> Recipe {
    recipe.args([name]).file(name, text)
}

pub fn compile(context: &mut BuildContext, jdk: &Jdk, calls: bool) -> Result<(), PrepareError> {
    let release = if calls { FUNCTION_RELEASE } else { STDIN_RELEASE };
    let mut recipe = source(jdk.javac(), COPY, &context.copy(COPY));
    if context.owner.copy_build().is_some() {
        recipe = recipe.args(["-Xmaxerrs", "100000"]);
    }
    let mut borrowed = Vec::new();
    let mut first_failure: Option<BuildError> = None;
    let too_new = loop {
        let failure = match build(context, &recipe, jdk, release) {
            Ok(too_new) => break too_new,
            Err(failure) => failure,
        };
        let lacking = failure.log().lines().filter_map(|line| line.trim().strip_prefix("symbol:"));
        let mut lacking = lacking.filter_map(|symbol| symbol.split_whitespace().nth(1));
        let found = lacking.find_map(|class| {
            let is_new = !borrowed.iter().any(|known| known == class);
            Some((class.to_owned(), is_new.then(|| neighbour(context, class))??))
        });
        let Some((class, text)) = found else {
            return Err(explain(context, first_failure.unwrap_or(failure), jdk));
        };
        first_failure.get_or_insert(failure);
        recipe = source(recipe, &format!("neighbour{}.java", borrowed.len()), &text);
        borrowed.push(class);
    };
    let borrowed = borrowed.first().map(|class| msg!("source-borrowed-class", name = class));
    let too_new = too_new
        .and_then(|refusal| locate(refusal.log(), COPY))
        .map(|(line, error)| msg!("source-newer-java", line, release, error));
    context.warnings.extend(borrowed.into_iter().chain(too_new));
    Ok(())
}

/// Gives that release's refusal, if only the JDK's own version takes the program.
fn build(
    context: &BuildContext,
    recipe: &Recipe,
    jdk: &Jdk,
    release: u32,
) -> Result<Option<BuildError>, BuildError> {
    let compile = |recipe: &Recipe| context.compile(recipe, jdk.class_archive());
    if !jdk.is_newer_than(release) || context.owner.copy_build().is_some() {
        return compile(recipe).map(|()| None);
    }
    match compile(&recipe.clone().args(["--release", &release.to_string()])) {
        Err(refusal @ BuildError::Refused { .. }) => compile(recipe).map(|()| Some(refusal)),
        built => built.map(|()| None),
    }
}

fn explain(context: &BuildContext, failure: BuildError, jdk: &Jdk) -> PrepareError {
    if context.owner.copy_build().is_some() {
        return context.reject(failure, locate);
    }
    let empty = source(jdk.javac(), "Empty.java", "class Empty {}");
    missing_package(failure.log())
        .map_or_else(|| refusal::explain(context, failure, locate, &empty), PrepareError::from)
}

/// The text of a file beside the user's that declares this class.
fn neighbour(context: &BuildContext, class: &str) -> Option<String> {
    let home = context.home.as_ref()?;
    let files = fs::read_dir(home).ok()?.flatten().map(|entry| entry.path());
    let files = files
        .filter(|path| path.is_file() && path.extension() == Some("java".as_ref()))
        .sorted_by_key(|path| (path.file_stem() != Some(class.as_ref()), path.clone()))
        .collect_vec();
    files.iter().find_map(|path| {
        let text = original::decode(&fs::read(path).ok()?).filter(|text| text.contains(class))?;
        let class = outline::only_class(&Tree::parse(&text, SPEC.grammar), class)?;
        context.reach.allows(path, &class).then_some(class)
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
