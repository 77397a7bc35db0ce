//! Opens a problem's folder: its problem.toml, its metadata, its programs and its tests.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::checker::Checker;
use super::contents::{Contents, PROBLEM_FILE, TestFile};
use super::folder::reading::line_of;
use super::folder::{Folder, Layout, Test};
use super::generator::Generator;
use super::jury::Jury;
use super::metadata::{self, Metadata, StatedLimits};
use super::reference::Reference;
use super::supply::{Maker, Supply, ended};
use super::validator::Validator;
use crate::Lang;
use crate::engine::execution::Source;
use crate::format::plain::Text;
use crate::format::{FileError, ProblemFile, Source as Marked};
use crate::format::{read_call, text_of};
use crate::message::{Message, msg};
use crate::paste::MAX_BYTES;
use crate::problem::Answer;
use crate::problem::function::Scalar;
use crate::process::{Rights, guard_interrupts};
use crate::program::tool::ToolFile;

/// For a function that returns `double`, where the file states none.
const USUAL_TOLERANCE: f64 = 1e-6;

/// Why there is no problem to work with.
pub enum OpenError {
    Refused(Message),
    Unreadable(PathBuf, std::io::Error),
    /// Its programs may not run.
    NotAllowed(Message),
    /// Gives the fault with its lines marked, for a terminal.
    Faulty(Box<dyn Fn(Lang) -> String>),
}

/// Gives the rights of a problem's programs. It may ask the user, so it is called only if there are any.
pub type Permit<'a> = &'a dyn Fn() -> Result<Rights, Message>;

pub fn folder(address: &str, folder: &Path, permit: Permit) -> Result<Folder, OpenError> {
    let contents = Contents::of(folder);
    match contents.has_problem_file {
        true => file(address, &folder.join(PROBLEM_FILE), permit),
        false => assemble(address, folder, contents, None, permit),
    }
}

/// What a problem.toml leaves out comes from the files beside it, if one of them is a reference.
pub fn file(address: &str, path: &Path, permit: Permit) -> Result<Folder, OpenError> {
    let (text, folder) = (text_in(path)?, path.parent().unwrap_or(Path::new("")));
    let fault = |error: FileError| {
        let (path, text) = (path.display().to_string(), text.clone());
        OpenError::Faulty(Box::new(move |lang| {
            error.render(Marked { path: &path, text: &text }, lang)
        }))
    };
    let mut contents = Contents::of(folder);
    let goes_by_names = path.ends_with(PROBLEM_FILE) && !contents.references.is_empty();
    if !goes_by_names {
        contents = Contents { tests: contents.tests, ..Contents::default() };
    }
    let has_examples = contents.tests.iter().any(|test| test.answer.is_some());
    let file = ProblemFile::parse_beside(&text, goes_by_names || has_examples).map_err(fault)?;
    file.format.satisfiable().map_err(fault)?;

    let program = |named: &Option<(String, Range<usize>)>| {
        let Some((name, span)) = named.clone() else { return Ok(None) };
        // A file written on Windows should open anywhere.
        let path = folder.join(name.replace('\\', "/"));
        let cause = msg!("problem-no-program", path = path.display().to_string());
        let error = FileError { span, cause, hint: Some(msg!("problem-hint-relative")) };
        bytes_in(&path).map(|_| Some(path)).map_err(|_| fault(error))
    };
    if let Some(reference) = program(&file.reference)? {
        contents.references.retain(|other| *other != reference);
        contents.references.insert(0, reference);
    } else if !goes_by_names && !has_examples {
        return Err(fault(FileError {
            span: 0..0,
            cause: msg!("problem-no-reference"),
            hint: None,
        }));
    }
    if let Some(generator) = program(&file.generator)? {
        contents.generators = vec![generator];
    }
    contents.validator = program(&file.validator)?.or(contents.validator);
    contents.checker = program(&file.checker)?.or(contents.checker);
    let makes_inputs = !contents.generators.is_empty() || !contents.singles.is_empty();
    if file.function.is_some() && !file.has_input && (makes_inputs || contents.validator.is_some())
    {
        return Err(fault(FileError {
            span: 0..0,
            cause: msg!("format-no-input"),
            hint: Some(msg!("format-hint-input")),
        }));
    }
    let guesses = file.guesses.iter().map(|mark| line_of(&text, mark.start)).collect();
    let layout = Layout { format: file.format.clone(), path: path.to_owned(), text, guesses };
    assemble(address, folder, contents, Some(Described { file, layout, goes_by_names }), permit)
}

struct Described {
    file: ProblemFile,
    layout: Layout,
    goes_by_names: bool,
}

fn assemble(
    address: &str,
    folder: &Path,
    contents: Contents,
    described: Option<Described>,
    permit: Permit,
) -> Result<Folder, OpenError> {
    // From here on, any command may start programs.
    guard_interrupts();
    let rights = if contents.has_programs() {
        permit().map_err(OpenError::NotAllowed)?
    } else {
        Rights::Confined
    };
    let goes_by_names = described.as_ref().is_none_or(|it| it.goes_by_names);
    let metadata = if goes_by_names { metadata(folder)? } else { Metadata::default() };
    let (file, layout) = described.map(|it| (it.file, it.layout)).unzip();
    let (file, function) = (file.as_ref(), file.as_ref().and_then(|it| it.function.clone()));
    let site = metadata.site(folder);
    let mut limits = StatedLimits { site, ..StatedLimits::of(&metadata) };
    if let Some(file) = file {
        limits.exact = (file.time_limit.map(Duration::from_secs_f64), file.memory_limit);
    }

    let mut paths = Vec::from_iter(layout.as_ref().map(|it| it.path.clone()));
    paths.extend(goes_by_names.then(|| folder.join(metadata::FILE)));
    let mut program = |path: PathBuf| {
        paths.push(path.clone());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let version = metadata.codes.as_ref().and_then(|codes| codes.get(&*name)).cloned();
        let (name, bytes) = (path.display().to_string(), bytes_in(&path)?);
        Ok(ToolFile { source: Source { name, path: Some(path), bytes }, version, rights })
    };
    let (mut references, mut generators, mut singles) = (Vec::new(), Vec::new(), Vec::new());
    for path in contents.references {
        let file = program(path)?;
        let limits = limits.limits(file.language());
        references.push(Reference::new(file, function.clone(), limits));
    }
    for path in contents.generators {
        generators.push(Maker::new(Generator::new(program(path)?), None));
    }
    for TestFile { input, answer } in contents.singles {
        let answer = answer.map(|path| stated(path, false)).transpose()?;
        singles.push(Maker::new(Generator::single(program(input)?), answer));
    }
    let validator = contents.validator.map(&mut program).transpose()?.map(Validator::new);
    let checker = contents.checker.map(program).transpose()?.map(Checker::new);
    paths.extend(singles.iter().filter_map(|it| Some(it.stated.as_ref()?.0.clone())));

    let stated_tolerance = file.and_then(|file| file.tolerance);
    let tolerance = match &function {
        None => stated_tolerance,
        Some(function) if function.returns.scalar == Scalar::Double => {
            stated_tolerance.or(Some(USUAL_TOLERANCE))
        }
        Some(_) => None,
    };
    let mut problem = Folder {
        address: address.to_owned(),
        name: name_of(folder, layout.as_ref().map(|it| it.path.as_path())),
        title: file.and_then(|it| it.title.clone()).or(metadata.title),
        paths,
        limits,
        site,
        goes_by_names,
        layout: layout.filter(|_| file.is_some_and(|it| it.has_input)),
        function,
        has_metadata: metadata.is_special_judge.is_some(),
        lacks_checker: metadata.is_special_judge == Some(true)
            && checker.is_none()
            && tolerance.is_none(),
        tests: Vec::new(),
        jury: Jury { references, checker, tolerance: tolerance.unwrap_or(0.0) },
        supply: Supply::new(generators, singles, validator),
        learnt: Default::default(),
    };
    for test in contents.tests {
        problem.paths.extend([&test.input].into_iter().chain(&test.answer).cloned());
        problem.tests.push(read_test(&problem, test)?);
    }
    if metadata.output_only && problem.tests.is_empty() && problem.layout.is_none() {
        let (path, case) = (folder.join(metadata::FILE), Text::case(String::new()));
        problem.tests.push(Test { path, case, stated: None });
    }
    Ok(problem)
}

pub fn metadata(folder: &Path) -> Result<Metadata, OpenError> {
    let path = folder.join(metadata::FILE);
    let text = if path.is_file() { text_in(&path)? } else { String::new() };
    Metadata::parse(&text).map_err(|why| refused(&path, why))
}

fn read_test(problem: &Folder, TestFile { input, answer }: TestFile) -> Result<Test, OpenError> {
    let text = text_in(&input)?;
    let stated = answer.map(|path| stated(path, problem.function.is_some())).transpose()?;
    let Some(layout) = &problem.layout else {
        let case = match &problem.function {
            Some(function) => read_call(function, &text).map_err(|error| {
                let line = line_of(&text, error.span.start);
                refused(&input, msg!("read-on-line", line = line, cause = error.cause))
            })?,
            None => Text::case(ended(&text)),
        };
        return Ok(Test { path: input, case, stated });
    };
    let case = layout.format.read_pasted(&text).map_err(|mut error| {
        let [path, file] = [&input, &layout.path].map(|path| path.display().to_string());
        error.hint.get_or_insert(msg!("problem-hint-test", file = &file));
        let (text, file_text) = (text.clone(), layout.text.clone());
        OpenError::Faulty(Box::new(move |lang| {
            let file = Marked { path: &file, text: &file_text };
            error.render(Marked { path: &path, text: &text }, file, lang)
        }))
    })?;
    // In a collection, an illegal test is not the user's to correct, and is only skipped.
    match (!problem.goes_by_names).then(|| problem.refusal(&case)).flatten() {
        Some(refusal) => Err(refused(&input, refusal)),
        None => Ok(Test { path: input, case, stated }),
    }
}

/// A function's answer may be written as the site shows it, or as `gen --out` does.
fn stated(path: PathBuf, has_function: bool) -> Result<(PathBuf, Answer), OpenError> {
    let text = text_in(&path)?;
    let is_value = has_function && text.trim().starts_with(['[', '"']);
    let value = Some(Answer::Returned(text.trim().to_owned()))
        .filter(|it| is_value && it.returned().is_some());
    Ok((path, value.unwrap_or(Answer::Printed(text))))
}

/// That of its folder, unless the problem file has one of its own.
fn name_of(folder: &Path, file: Option<&Path>) -> String {
    let whole = Path::new(".").join(folder).canonicalize().unwrap_or_default();
    let own = file.filter(|file| !file.ends_with(PROBLEM_FILE)).and_then(Path::file_stem);
    own.or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned()
}

fn refused(path: &Path, why: Message) -> OpenError {
    OpenError::Refused(msg!("input-in-file", path = path.display().to_string(), text = why))
}

pub fn text_in(path: &Path) -> Result<String, OpenError> {
    text_of(&bytes_in(path)?).map_err(|why| refused(path, why))
}

/// At most a byte more than can be read, so that a device ends too.
fn bytes_in(path: &Path) -> Result<Vec<u8>, OpenError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| OpenError::Unreadable(path.to_owned(), error))
}
