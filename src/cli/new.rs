//! `banrye new`: a problem's folder, from a right solution and its samples.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::console::{Console, Status, Stop};
use super::files::{self, NewFiles};
use crate::encoding::file_text;
use crate::engine::{Input, Limits, RunMode, Source};
use crate::file_name::has_extension;
use crate::format::ProblemFile;
use crate::format::draft::{self, Draft};
use crate::language::{Document, Language};
use crate::message::{Message, msg};
use crate::problem::Type;
use crate::process::{Rights, guard_interrupts};
use crate::program::{Tool, ToolFile};
use crate::report::style::printable;

const MOST_MIB: u64 = 8;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "FILE", required = true)]
    reference: PathBuf,
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    sample: Vec<PathBuf>,
}

pub fn run(Args { folder, reference, sample }: Args, console: Console) -> Result<Status, Stop> {
    let source = Source {
        name: shown(&reference),
        bytes: contents(&reference)?,
        path: Some(reference.clone()),
    };
    let (language, code) = code_in(&source, &reference)?;
    let paths = sample.into_iter().flat_map(files::matching).collect_vec();
    let samples = paths.iter().map(|path| sample_text(path)).collect::<Result<Vec<_>, _>>()?;
    let mut draft = draft(language, &code, &samples)?;
    let bytes = source.bytes.clone();
    let name = reference.file_name().unwrap_or_default().to_string_lossy();
    if draft.call.is_some() && draft.returns.is_none() {
        draft.returns = returned_type(&draft, source, &samples);
    }

    let (file, text) = (folder.join("problem.toml"), draft.file(&name));
    let mut all = vec![(file.clone(), text.as_bytes())];
    // What is in the folder already needs no copy.
    let needs_copy = |from: &Path, to: &Path| files::destination(from) != files::destination(to);
    all.extend(
        Some((folder.join(&*name), &bytes[..])).filter(|(to, _)| needs_copy(&reference, to)),
    );
    for (number, (path, text)) in (1..).zip(paths.iter().zip(&samples)) {
        let is_there = has_extension(path, &["in"])
            && !needs_copy(path, &folder.join(path.file_name().unwrap_or_default()));
        if !is_there {
            all.push((folder.join(format!("sample{number}.in")), text.as_bytes()));
        }
    }
    write(&folder, &all)?;

    if draft.is_partial {
        console.warn(&msg!("new-layout-unsure"));
    }
    if draft.call.is_some() && draft.returns.is_none() {
        console.warn(&msg!("new-return-unsure"));
    }
    let written = console.render(&msg!("new-written", path = shown(&file)));
    let folder = shown(&folder);
    let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
    let next = console.render(&msg!("new-next", folder, extension = language.extension()));
    console.print(&format!("{written}\n\n{}\n{next}\n", printable(&text))).map(|()| Status::Done)
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn contents(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path)
        .and_then(|file| file.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|error| files::cannot_read(path, &error))? as u64 > MOST_MIB << 20 {
        Err(msg!("new-too-long", path = shown(path), most = MOST_MIB))
    } else {
        Ok(bytes)
    }
}

/// The program's text, which may stand in a notebook or a post.
fn code_in(source: &Source, path: &Path) -> Result<(Language, String), Message> {
    let listing = Document::of_path(path).map(|document| document.listings(source, None, None));
    let listing = listing.transpose()?.and_then(|listings| listings.into_iter().next());
    let language = listing.as_ref().map(|it| it.language).or(Language::of_path(path));
    let unknown = || msg!("new-unknown-language", path = shown(path), known = Language::names());
    let code = file_text(&listing.as_ref().map_or(source, |it| &it.source).bytes);
    Ok((language.ok_or_else(unknown)?, code.ok_or_else(|| msg!("source-not-text"))?))
}

fn sample_text(path: &Path) -> Result<String, Message> {
    let text = file_text(&contents(path)?).map(|text| draft::tidy(&text));
    text.filter(|text| !text.trim().is_empty())
        .ok_or_else(|| msg!("new-sample-empty", path = shown(path)))
}

/// A program that reads stdin may also have a `solution`. Its samples then look like no call.
fn draft(language: Language, code: &str, samples: &[String]) -> Result<Draft, Message> {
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
fn returned_type(draft: &Draft, source: Source, samples: &[String]) -> Option<Type> {
    let file = ProblemFile::parse(&draft.file("-")).ok()?;
    guard_interrupts();
    let reference = Tool::new(
        "reference",
        ToolFile { source, version: None, rights: Rights::User },
        file.function,
        Limits::default(),
    );
    let results = samples.iter().map(|sample| {
        reference.run(&Input::of(&file.format.read(sample).ok()?), RunMode::Fresh).ok()?.returned
    });
    draft::type_of_results(&results.take(5).map_while(|result| result).collect_vec())
}

/// Writes all the files or none.
fn write(folder: &Path, all: &[(PathBuf, &[u8])]) -> Result<(), Message> {
    if let Some((taken, _)) = all.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(msg!("gen-would-overwrite", path = shown(taken)));
    }
    let mut written = NewFiles::default();
    written.folder(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            msg!("gen-not-a-folder", path = shown(folder))
        }
        _ => files::cannot_write(folder, &error),
    })?;
    all.iter().try_for_each(|(path, contents)| written.write(path, contents))?;
    written.keep();
    Ok(())
}
