//! Opens a problem.toml, with the programs that it names and the tests beside it.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::described::reading::{line_of, text_of};
use super::described::{Described, Test};
use super::helpers::{Checker, Generator, Validator};
use super::reference::Reference;
use super::test_files::{self, TestFile};
use super::{OpenError, PROBLEM_FILE};
use crate::engine::execution::{Limits, Source};
use crate::exec::process::guard_interrupts;
use crate::format::{FileError, ProblemFile, Source as Marked};
use crate::message::{Message, msg};
use crate::paste::MAX_BYTES;
use crate::problem::Answer;
use crate::problem::function::Scalar;

/// For a function that returns `double`, where the file states none.
const USUAL_TOLERANCE: f64 = 1e-6;

pub fn open(address: &str, path: &Path) -> Result<Described, OpenError> {
    let (text, folder) = (text_in(path)?, path.parent().unwrap_or(Path::new("")));
    let fault = |error: FileError| {
        let (path, text) = (path.display().to_string(), text.clone());
        OpenError::Faulty(Box::new(move |lang| {
            error.render(Marked { path: &path, text: &text }, lang)
        }))
    };
    let file = ProblemFile::parse(&text).map_err(fault)?;
    file.format.satisfiable().map_err(fault)?;

    // From here on, any command may start programs.
    guard_interrupts();
    let mut paths = vec![path.to_owned()];
    let mut source = |named: Option<(String, Range<usize>)>| {
        let Some((name, span)) = named else { return Ok(None) };
        // A file written on Windows should open anywhere.
        let path = folder.join(name.replace('\\', "/"));
        let bytes = bytes_in(&path).ok().ok_or_else(|| {
            let cause = msg!("problem-no-program", path = path.display().to_string());
            fault(FileError { span, cause, hint: Some(msg!("problem-hint-relative")) })
        })?;
        paths.push(path.clone());
        Ok(Some(Source { name: path.display().to_string(), path: Some(path), bytes }))
    };
    let reference = source(file.reference)?.ok_or_else(|| {
        fault(FileError { span: 0..0, cause: msg!("problem-no-reference"), hint: None })
    })?;
    let generator = source(file.generator)?.map(Generator::new);
    let validator = source(file.validator)?.map(Validator::new);
    let checker = source(file.checker)?.map(Checker::new);

    let usual = Limits::default();
    let time = file.time_limit.map_or(usual.time, Duration::from_secs_f64);
    let limits = Limits {
        time,
        memory_bytes: file.memory_limit.map_or(usual.memory_bytes, |mib| mib << 20),
        ..usual
    };
    let returns_double =
        file.function.as_ref().is_some_and(|it| it.returns.scalar == Scalar::Double);
    let mut problem = Described {
        address: address.to_owned(),
        name: name_of(path),
        title: file.title,
        paths,
        limits,
        reference: Reference::new(reference, file.function.clone(), limits),
        format: file.format,
        has_layout: file.has_input,
        function: file.function,
        tolerance: file.tolerance.unwrap_or(if returns_double { USUAL_TOLERANCE } else { 0.0 }),
        guesses: file.guesses.iter().map(|mark| line_of(&text, mark.start)).collect(),
        text: text.clone(),
        tests: Vec::new(),
        generator,
        validator,
        checker,
        unusable: Default::default(),
        is_silent: Default::default(),
    };
    for test in test_files::beside(folder) {
        problem.tests.push(read_test(&problem, &test)?);
        problem.paths.extend([test.input].into_iter().chain(test.answer));
    }
    Ok(problem)
}

fn read_test(
    problem: &Described,
    TestFile { input, answer }: &TestFile,
) -> Result<Test, OpenError> {
    let text = text_in(input)?;
    let case = problem.read_one(&text).map_err(|mut error| {
        let [path, file] = [input, &problem.paths[0]].map(|path| path.display().to_string());
        error.hint.get_or_insert(msg!("problem-hint-test", file = &file));
        let (text, file_text) = (text.clone(), problem.text.clone());
        OpenError::Faulty(Box::new(move |lang| {
            let file = Marked { path: &file, text: &file_text };
            error.render(Marked { path: &path, text: &text }, file, lang)
        }))
    })?;
    if let Some(refusal) = problem.refusal(&case) {
        return Err(refused(input, refusal));
    }
    let stated = |path: &PathBuf| {
        let text = text_in(path)?;
        // A function's answer may be written as the site shows it, or as `gen --out` does.
        let is_value = problem.function.is_some() && text.trim().starts_with(['[', '"']);
        let value = Some(Answer::Returned(text.trim().to_owned()))
            .filter(|it| is_value && it.returned().is_some());
        Ok((path.clone(), value.unwrap_or(Answer::Printed(text))))
    };
    Ok(Test { case, stated: answer.as_ref().map(stated).transpose()? })
}

/// That of its folder, unless the file has one of its own.
fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = whole.parent().and_then(Path::file_name).filter(|_| path.ends_with(PROBLEM_FILE));
    folder.or(path.file_stem()).unwrap_or_default().to_string_lossy().into_owned()
}

fn refused(path: &Path, why: Message) -> OpenError {
    OpenError::Refused(msg!("input-in-file", path = path.display().to_string(), text = why))
}

fn text_in(path: &Path) -> Result<String, OpenError> {
    text_of(&bytes_in(path)?).map_err(|why| refused(path, why))
}

/// At most a byte more than can be read, so that a device ends too.
fn bytes_in(path: &Path) -> Result<Vec<u8>, OpenError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| OpenError::Unreadable(path.to_owned(), error))
}
