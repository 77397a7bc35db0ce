//! From a file to a program. Where a file can be read in several ways, the example decides:
//!
//! ```text
//! which code of a notebook or a post
//!   └─ its function, else the whole file on stdin, else the file without banrye's edits
//!        └─ with or without the files that it names, and Windows line ends (example_run.rs)
//! ```
//!
//! The first way that gives the example's answer is taken, and otherwise the one that comes closest.

use super::copies::Origin;
use super::example_run::{ExampleRun, Score};
use super::{Program, Setup, command};
use crate::engine::{CaseResult, Input, PrepareError, Source};
use crate::language::{Document, Language, Listing, Request};
use crate::message::msg;
use crate::problem::Function;
use crate::process::Scratch;

impl Program {
    /// `source` may be None only with a command.
    pub fn prepare(source: Option<&Source>, setup: &Setup) -> Result<Self, PrepareError> {
        if let Some(command) = &setup.command {
            let scratch = Scratch::new(setup.rights)?;
            let prepared = command::prepare(command, source, setup, scratch.path())?;
            return Ok(Self::new(prepared, None, None, setup.limits, scratch));
        }
        let source = source.ok_or_else(|| msg!("run-no-source"))?;
        if let Some(document) = source.path.as_deref().and_then(Document::of_path) {
            let name = setup.function.map(|function| function.name.as_str());
            let mut program =
                best_listing(document.listings(source, setup.language, name)?, setup)?;
            program.origin.iter_mut().for_each(|it| it.document = Some(source.bytes.clone()));
            return Ok(program);
        }
        let language = setup.language.or_else(|| Language::of_path(source.path.as_ref()?));
        let language =
            language.ok_or_else(|| msg!("run-unknown-language", known = Language::names()))?;
        Ok(Builder { source, language, setup }.best(false)?.0)
    }

    /// The program without banrye's edits, if that passes a case on which this one has failed.
    pub fn unedited(&self, setup: &Setup, failed: &CaseResult) -> Option<Self> {
        let builder = Builder { source: self.unedited.as_ref()?, language: self.language?, setup };
        let mut program = builder.build(setup.function.filter(|_| self.plan.calls), false).ok()?;
        let example =
            (Input::expecting(&failed.seen.case, &failed.expected), failed.expected.clone());
        let passes = program.run_example(&example).score == Score::Right;
        program.warnings.splice(..0, self.excerpt.iter().map(|excerpt| excerpt.note()));
        passes.then_some(Self { excerpt: self.excerpt.clone(), ..program })
    }
}

fn best_listing(listings: Vec<Listing>, setup: &Setup) -> Result<Program, PrepareError> {
    let has_others = listings.len() > 1;
    let enough = match (setup.example)() {
        None => Score::NoAnswer,
        Some((_, answer)) if answer.as_printed().is_empty() => Score::Answer,
        Some(_) => Score::Right,
    };
    let mut best = None;
    for Listing { source, language, excerpt } in listings {
        let (program, score) = match (Builder { source: &source, language, setup }).best(has_others)
        {
            Ok((program, score)) => (Ok(program), score),
            Err(error) => (Err(error), Score::NoAnswer),
        };
        let is_settled = program.is_ok() && score >= enough;
        // Where none answers, the longest is the program, and the others are pieces of it.
        let length = source.bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        let rank = (is_settled, score, if score == Score::NoAnswer { length } else { 0 });
        if best.as_ref().is_none_or(|(best, _, _)| rank > *best) {
            best = Some((rank, program, excerpt));
        }
        if is_settled {
            break;
        }
    }
    let (_, program, excerpt) = best.ok_or_else(|| msg!("source-empty"))?;
    let mut program = program.map_err(|error| match error {
        PrepareError::CompileError { log, site } => {
            PrepareError::CompileError { log, site: site.map(|site| excerpt.place(site)) }
        }
        PrepareError::CannotJudge(why) => {
            msg!("source-excerpt-unfit", why = why.0, excerpt = excerpt.describe()).into()
        }
    })?;
    program.warnings.insert(0, excerpt.note());
    Ok(Program { excerpt: Some(excerpt), ..program })
}

struct Builder<'a> {
    source: &'a Source,
    language: Language,
    setup: &'a Setup<'a>,
}

impl Builder<'_> {
    /// The score is a true one only if there was a doubt to settle, or with `needs_score`.
    fn best(&self, needs_score: bool) -> Result<(Program, Score), PrepareError> {
        let mut program = match self.build(self.setup.function, true) {
            // What looked like the site's function may be a helper in a stdin program.
            Err(PrepareError::CannotJudge(why)) if self.setup.function.is_some() => {
                self.build(None, true).ok().filter(|program| program.reads_input).ok_or(why)?
            }
            built => built?,
        };
        let example = (needs_score || program.is_unsure()).then(self.setup.example).flatten();
        let Some(example) = &example else {
            program.settle_by_text();
            return Ok((program, Score::NoAnswer));
        };
        let ExampleRun { mut score, lacks_function } = program.run_example(example);
        let attempt = |function, may_edit| {
            let mut other = self.build(function, may_edit).ok()?;
            let score = other.run_example(example).score;
            Some((other, score))
        };
        if score < Score::Right
            && program.plan.calls
            && (lacks_function || program.reads_input)
            && let Some((mut whole, better)) = attempt(None, true)
            && (better > score || better == score && lacks_function)
        {
            if lacks_function {
                whole.function = self.setup.function.cloned()
            } else {
                whole.function = None;
                whole.warnings.push(msg!("source-judged-through-stdin"));
            }
            (program, score) = (whole, better);
        }
        if score < Score::Right
            && program.unedited.is_some()
            && let Some((unedited, better)) =
                attempt(self.setup.function.filter(|_| program.plan.calls), false)
            // Any other answer of a stdin program may be to a file of the user's own.
            && (better == Score::Right || better > score && program.plan.calls)
        {
            return Ok((unedited, better));
        }
        Ok((program, score))
    }

    fn build(&self, function: Option<&Function>, may_edit: bool) -> Result<Program, PrepareError> {
        let Self { source, language, setup } = *self;
        let scratch = Scratch::new(setup.rights)?;
        let folder = &scratch.path().join("build");
        std::fs::create_dir(folder)?;
        let (limits, precompiled) = (setup.limits, setup.precompiled);
        let prepared = language.prepare(Request {
            source,
            owner: setup.owner,
            reach: &setup.reach,
            function,
            limits,
            folder,
            precompiled,
            may_edit,
        })?;
        let unedited = prepared.is_edited.then(|| source.clone());
        let program = Program::new(prepared, Some(language), setup.function, limits, scratch);
        let origin = Some(Origin {
            source: source.clone(),
            may_edit,
            document: None,
            rights: setup.rights,
            reach: setup.reach.clone(),
        });
        Ok(Program { unedited, origin, ..program })
    }
}
