//! Opens a problem's folder: its problem.toml, its metadata, its programs and its tests.

use std::fs::File;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::answer_file::AnswerFile;
use super::checker::Checker;
use super::contents::{Contents, PROBLEM_FILE, TestFile};
use super::folder::described::{DescribedInputs, Layout, line_of};
use super::folder::oracle::FolderOracle;
use super::folder::plain::PlainInputs;
use super::folder::{Folder, FolderInputs, Test};
use super::generator::Generator;
use super::metadata::{self, Metadata, Site, StatedLimits};
use super::on_disk::OnDisk;
use super::reference::{Reference, without_answers};
use super::references::References;
use super::supply::{Maker, Supply, ended};
use super::validator::Validator;
use crate::encoding::read_up_to;
use crate::engine::Source;
use crate::format::plain::{Text, read_call};
use crate::format::{FileError, ProblemFile, Source as Marked};
use crate::message::{Lang, Message, msg};
use crate::paste::{MAX_BYTES, read_input, text_of};
use crate::problem::{About, Case, Function, Problem, Scalar, Spacing};
use crate::process::{Rights, guard_interrupts};
use crate::program::ToolFile;
use std::sync::{Arc, OnceLock};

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

pub fn folder(address: &str, folder: &Path, permit: Permit) -> Result<OnDisk, OpenError> {
    let contents = Contents::of(folder);
    if contents.has_problem_file {
        file(address, &folder.join(PROBLEM_FILE), permit)
    } else {
        assemble(address, folder, contents, None, permit)
    }
}

/// What a problem.toml leaves out comes from the files beside it, if one of them is a reference.
pub fn file(address: &str, path: &Path, permit: Permit) -> Result<OnDisk, OpenError> {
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
        let cause = msg!("problem-no-program", path = &path);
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

/// Reads a problem's programs, and lists its files.
struct Loader<'a> {
    metadata: &'a Metadata,
    rights: Rights,
    paths: Vec<PathBuf>,
}

impl Loader<'_> {
    fn program(&mut self, path: PathBuf) -> Result<ToolFile, OpenError> {
        self.paths.push(path.clone());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let version = self.metadata.codes.as_ref().and_then(|codes| codes.get(&*name)).cloned();
        let (name, bytes) = (path.display().to_string(), bytes_in(&path)?);
        Ok(ToolFile {
            source: Source { name, path: Some(path), bytes },
            version,
            rights: self.rights,
        })
    }

    fn answer(
        &mut self,
        path: Option<PathBuf>,
        function: Option<&Function>,
    ) -> Result<Option<AnswerFile>, OpenError> {
        let Some(path) = path else { return Ok(None) };
        self.paths.push(path.clone());
        let text = text_in(&path)?;
        Ok(Some(AnswerFile::new(path, text, function)))
    }

    /// The folder, without its tests.
    fn programs(
        &mut self,
        contents: &Contents,
        function: Option<&Function>,
        limits: &StatedLimits,
        goes_by_names: bool,
    ) -> Result<Folder, OpenError> {
        let (mut references, mut generators, mut singles) = (Vec::new(), Vec::new(), Vec::new());
        for path in &contents.references {
            let file = self.program(path.clone())?;
            let limits = limits.limits(file.language());
            references.push(Reference::new(file, function.cloned(), limits));
        }
        for path in &contents.generators {
            generators.push(Maker::new(Generator::new(self.program(path.clone())?), None));
        }
        for TestFile { input, answer } in &contents.singles {
            let generator = Generator::single(self.program(input.clone())?);
            singles.push(Maker::new(generator, self.answer(answer.clone(), None)?));
        }
        let mut helper =
            |path: &Option<PathBuf>| path.clone().map(|path| self.program(path)).transpose();
        let validator = helper(&contents.validator)?.map(Validator::new);
        Ok(Folder {
            tests: Vec::new(),
            references: References(references),
            checker: helper(&contents.checker)?.map(Checker::new),
            supply: Supply::new(generators, singles, validator, goes_by_names),
            prepared: OnceLock::new(),
        })
    }
}

fn assemble(
    address: &str,
    place: &Path,
    contents: Contents,
    described: Option<Described>,
    permit: Permit,
) -> Result<OnDisk, OpenError> {
    // From here on, any command may start programs.
    guard_interrupts();
    let rights = if contents.has_programs() {
        permit().map_err(OpenError::NotAllowed)?
    } else {
        Rights::Confined
    };
    let goes_by_names = described.as_ref().is_none_or(|described| described.goes_by_names);
    let metadata = if goes_by_names { metadata(place)? } else { Metadata::default() };
    let site = metadata.site(place);
    let mut limits = StatedLimits { site, ..StatedLimits::of(&metadata) };
    let mut loader = Loader { metadata: &metadata, rights, paths: Vec::new() };
    if goes_by_names {
        loader.paths.push(place.join(metadata::FILE));
    }
    if let Some(Described { file, layout, .. }) = &described {
        limits.exact = (file.time_limit.map(Duration::from_secs_f64), file.memory_limit);
        loader.paths.push(layout.path.clone());
    }
    let mut about = about(address, place, &metadata, described.as_ref());
    let any_order = described.as_ref().is_some_and(|described| described.file.any_order);
    let layout =
        described.filter(|described| described.file.has_input).map(|described| described.layout);

    let function = about.function.as_ref();
    let mut folder = loader.programs(&contents, function, &limits, goes_by_names)?;
    // A validator may hold what a layout leaves out, but a generator knows the limits itself.
    let unvalidated = layout.is_none().then(|| folder.drop_validator_without_tool()).flatten();
    for TestFile { input, answer } in contents.tests {
        let case = read_test(&input, layout.as_ref(), function)?;
        // In a collection, an illegal test is not the user's to correct, and is only skipped.
        if !goes_by_names
            && layout.is_some()
            && let Some(refusal) = folder.supply.refusal(&case)
        {
            return Err(refused(&input, refusal));
        }
        loader.paths.push(input.clone());
        folder.tests.push(Test { path: input, case, answer: loader.answer(answer, function)? });
    }
    if metadata.output_only && folder.tests.is_empty() && layout.is_none() {
        let (path, case) = (place.join(metadata::FILE), Text::case(String::new()));
        folder.tests.push(Test { path, case, answer: None });
    }

    let is_special = metadata.is_special_judge == Some(true);
    about.has_checker = folder.checker.is_some();
    let is_lenient = about.has_checker || about.tolerance > 0.0;
    if is_lenient || is_special || about.function.is_some() {
        about.spacing = Spacing::Ignored;
    } else if site == Site::Baekjoon {
        about.spacing = Spacing::Counts;
    }
    about.lacks_reference = layout.is_some() && folder.references.0.is_empty();
    let has_only_tests = layout.is_none() && folder.references.0.is_empty();
    let may_lack_function = has_only_tests && about.function.is_none() && site == Site::Unknown;

    let folder = Arc::new(folder);
    let inputs: Arc<dyn FolderInputs> = match layout {
        Some(layout) => Arc::new(DescribedInputs { folder: folder.clone(), layout }),
        None => Arc::new(PlainInputs::new(folder.clone(), about.function.clone())),
    };
    let oracle = Arc::new(FolderOracle {
        folder: folder.clone(),
        unanswered: without_answers(&about, inputs.clone()),
        lacks_checker: is_special && !is_lenient,
        any_order,
        is_stub: OnceLock::new(),
    });
    Ok(OnDisk {
        problem: Problem { about, inputs: inputs.clone(), oracle, mistakes: None, animation: None },
        paths: loader.paths,
        folder,
        inputs,
        limits,
        goes_by_names,
        has_metadata: metadata.is_special_judge.is_some(),
        may_lack_function,
        unvalidated,
    })
}

/// As if it had no checker, and were no site's.
fn about(address: &str, place: &Path, metadata: &Metadata, described: Option<&Described>) -> About {
    let file = described.map(|described| &described.file);
    let name = name_of(place, described.map(|described| described.layout.path.as_path()));
    let title = file.and_then(|file| file.title.clone()).or_else(|| metadata.title.clone());
    let (function, stated) =
        (file.and_then(|file| file.function.clone()), file.and_then(|file| file.tolerance));
    let tolerance = match &function {
        None => stated.unwrap_or(0.0),
        Some(function) if function.returns.scalar == Scalar::Double => {
            stated.unwrap_or(USUAL_TOLERANCE)
        }
        Some(_) => 0.0,
    };
    About {
        title: title.unwrap_or_else(|| name.clone()),
        name,
        address: address.to_owned(),
        function,
        spacing: Spacing::CountsInLayouts,
        tolerance,
        has_checker: false,
        lacks_reference: false,
    }
}

pub fn metadata(folder: &Path) -> Result<Metadata, OpenError> {
    let path = folder.join(metadata::FILE);
    let text = if path.is_file() { text_in(&path)? } else { String::new() };
    Metadata::parse(&text).map_err(|why| refused(&path, why))
}

fn read_test(
    path: &Path,
    layout: Option<&Layout>,
    function: Option<&Function>,
) -> Result<Case, OpenError> {
    let text = text_in(path)?;
    match (layout, function) {
        (None, None) => Ok(Text::case(ended(&text))),
        (None, Some(function)) => read_call(function, &text).map_err(|error| {
            let line = line_of(&text, error.span.start);
            refused(path, msg!("read-on-line", line, cause = error.cause))
        }),
        (Some(layout), _) => {
            read_input(&text, |text| layout.format.read(text)).map_err(|mut error| {
                let [path, file] = [path, &layout.path].map(|path| path.display().to_string());
                error.hint.get_or_insert(msg!("problem-hint-test", file = &file));
                let (text, file_text) = (text.clone(), layout.text.clone());
                OpenError::Faulty(Box::new(move |lang| {
                    let file = Marked { path: &file, text: &file_text };
                    error.render(Marked { path: &path, text: &text }, file, lang)
                }))
            })
        }
    }
}

/// That of its folder, unless the problem file has one of its own.
fn name_of(folder: &Path, file: Option<&Path>) -> String {
    let whole = Path::new(".").join(folder).canonicalize().unwrap_or_default();
    let own = file.filter(|file| !file.ends_with(PROBLEM_FILE)).and_then(Path::file_stem);
    own.or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned()
}

fn refused(path: &Path, why: Message) -> OpenError {
    OpenError::Refused(msg!("input-in-file", path, text = why))
}

pub fn text_in(path: &Path) -> Result<String, OpenError> {
    text_of(&bytes_in(path)?).map_err(|why| refused(path, why))
}

fn bytes_in(path: &Path) -> Result<Vec<u8>, OpenError> {
    let bytes = File::open(path).and_then(|file| read_up_to(file, MAX_BYTES));
    bytes.map_err(|error| OpenError::Unreadable(path.to_owned(), error))
}
