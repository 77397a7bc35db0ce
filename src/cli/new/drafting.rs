//! Tells what the samples are the inputs of: a program, or a function with some signature.

use std::path::PathBuf;

use itertools::Itertools;

use super::contents;
use super::samples::Samples;
use crate::encoding::file_text;
use crate::engine::{Input, Limits, RunMode, Source};
use crate::format::ProblemFile;
use crate::format::draft::{Draft, Examples, type_of_results};
use crate::language::{Document, Language};
use crate::message::{Message, msg};
use crate::problem::{Declared, Function, Scalar, Type};
use crate::process::{Rights, guard_interrupts};
use crate::program::{Tool, ToolFile};

pub struct Reference {
    pub path: PathBuf,
    pub source: Source,
    pub language: Language,
    /// It may stand in a notebook or a post.
    code: String,
}

impl Reference {
    pub fn read(path: PathBuf) -> Result<Self, Message> {
        let name = path.display().to_string();
        let source = Source { name, bytes: contents(&path)?, path: Some(path.clone()) };
        let listing =
            Document::of_path(&path).map(|document| document.listings(&source, None, None));
        let listing = listing.transpose()?.and_then(|listings| listings.into_iter().next());
        let language = listing.as_ref().map(|it| it.language).or(Language::of_path(&path));
        let unknown = || msg!("new-unknown-language", path = &path, known = Language::names());
        let language = language.ok_or_else(unknown)?;
        let code = file_text(&listing.as_ref().map_or(&source, |it| &it.source).bytes);
        Ok(Self { code: code.ok_or_else(|| msg!("source-not-text"))?, path, source, language })
    }

    pub fn may_be_function(&self) -> bool {
        !self.language.functions(&self.code).is_empty()
    }
}

pub fn draft(reference: Option<&Reference>, samples: &Samples) -> Result<Draft, Message> {
    let (inputs, answers) = (samples.inputs(), samples.answers());
    let mut draft = match (&samples.page, reference) {
        (Some(page), _) => of_page(page, reference, &inputs)?,
        (None, Some(reference)) => of_reference(reference, &inputs)?,
        (None, None) if answers.is_empty() => return Err(msg!("new-no-answers")),
        (None, None) => Draft::of_text(&inputs).ok_or_else(|| msg!("new-no-layout"))?,
    };
    if draft.call.is_some() && draft.returns.is_none() {
        draft.returns =
            type_of_results(&answers).or_else(|| returned_type(&draft, reference?, &inputs));
    }
    if let Some((page, returns)) = samples.page.as_ref().zip(draft.returns) {
        // LeetCode shows five places.
        draft.settings.extend(
            (page.is_leetcode && returns.scalar == Scalar::Double).then_some("tolerance = 1e-5"),
        );
        draft.settings.extend((page.any_order && returns.depth > 0).then_some("any_order = true"));
    }
    Ok(draft)
}

fn of_page(
    page: &Examples,
    reference: Option<&Reference>,
    inputs: &[String],
) -> Result<Draft, Message> {
    let name = if page.is_leetcode { Function::ANY_METHOD } else { "solution" };
    let names = page.names.iter().map(String::as_str).collect_vec();
    let declared = match reference {
        // Only for its refusals: the examples show what LeetCode's `char[]` holds, and it does not.
        Some(it) if page.is_leetcode => {
            it.language.leetcode_declaration(&it.code, &names).map(|_| None)?
        }
        Some(it) => {
            it.language.functions(&it.code).into_iter().find(|function| function.name == name)
        }
        None => None,
    };
    let declared = declared.unwrap_or_else(|| Declared {
        name: name.into(),
        parameters: names.iter().map(|&name| (name.into(), None)).collect(),
        returns: None,
    });
    Draft::of_function(&declared, inputs)
        .ok_or_else(|| msg!("new-odd-arguments", names = names.join(", ")))
}

/// A program that reads stdin may also have a `solution`. Its samples then look like no call.
fn of_reference(
    Reference { language, code, .. }: &Reference,
    samples: &[String],
) -> Result<Draft, Message> {
    let (functions, reads_stdin) = (language.functions(code), language.mentions_stdin(code));
    let has_punctuation = samples.iter().all(|sample| sample.contains(['[', '{', '"', ',', '=']));
    let mut called = functions.iter().filter(|function| {
        if function.name == "solution" {
            !reads_stdin
                || has_punctuation
                    && samples.iter().all(|sample| sample.trim().lines().count() == 1)
        } else {
            !reads_stdin && has_punctuation
        }
    });
    let site = called.clone().find(|function| function.name == "solution" && !reads_stdin);
    match (called.find_map(|function| Draft::of_function(function, samples)), site) {
        (Some(draft), _) => Ok(draft),
        (None, Some(function)) => {
            let names = function.parameters.iter().map(|(name, _)| name.as_str()).collect_vec();
            Err(msg!("new-not-arguments", names = names.join(", ")))
        }
        (None, None) => Draft::of_text(samples).ok_or_else(|| msg!("new-no-layout")),
    }
}

/// Python and JavaScript declare none, so the reference is called on the samples.
fn returned_type(draft: &Draft, reference: &Reference, samples: &[String]) -> Option<Type> {
    let file = ProblemFile::parse(&draft.file(None)).ok()?;
    guard_interrupts();
    let reference = Tool::new(
        "reference",
        ToolFile { source: reference.source.clone(), version: None, rights: Rights::User },
        file.function,
        Limits::default(),
    );
    let results = samples.iter().map(|sample| {
        reference.run(&Input::of(&file.format.read(sample).ok()?), RunMode::Fresh).ok()?.returned
    });
    type_of_results(&results.take(5).map_while(|result| result).collect_vec())
}
