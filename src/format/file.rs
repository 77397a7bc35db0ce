//! The keys of a problem.toml.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::compile::{bind, compile, unbound};
use super::error::{FileError, Span, excerpt};
use super::syntax::{Lexed, Source, lex};
use super::{Format, is_space};
use crate::message::{Message, msg};
use crate::problem::Function;

const KEYS: [&str; 13] = [
    "reference",
    "input",
    "limits",
    "function",
    "tolerance",
    "any_order",
    "generator",
    "validator",
    "checker",
    "title",
    "time_limit",
    "memory_limit",
    "version",
];
const MOST_BYTES: usize = 64 << 10;
const MOST_SECONDS: f64 = 3600.0;
const MOST_MIB: f64 = 1_048_576.0;
/// The layout and the limits where only a generator knows the input.
const ANY_TEXT: [&str; 2] = ["lines[until end]: line", "line matches '.*'"];

#[derive(Clone, Debug)]
pub struct ProblemFile {
    pub title: Option<String>,
    /// Each program is a path from the file's folder.
    pub reference: Option<(String, Span)>,
    pub generator: Option<(String, Span)>,
    pub validator: Option<(String, Span)>,
    pub checker: Option<(String, Span)>,
    pub tolerance: Option<f64>,
    /// Whether the items of a returned list may come in any order.
    pub any_order: bool,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In MiB.
    pub memory_limit: Option<u64>,
    pub function: Option<Function>,
    pub format: Format,
    /// Without an `input`, the format reads any text, and cases come from the generator alone.
    pub has_input: bool,
    /// The lines that are marked `# guess`.
    pub guesses: Vec<Span>,
}

impl ProblemFile {
    pub fn parse(text: &str) -> Result<Self, FileError> {
        Self::parse_beside(text, false)
    }

    /// It needs no `input` if its folder `has_cases` of its own.
    pub fn parse_beside(text: &str, has_cases: bool) -> Result<Self, FileError> {
        Self::parse_plain(&without_paste_marks(text), has_cases).map_err(|error| {
            let span =
                text.floor_char_boundary(error.span.start)..text.ceil_char_boundary(error.span.end);
            FileError { span, ..error }
        })
    }

    fn parse_plain(text: &str, has_cases: bool) -> Result<Self, FileError> {
        let keys = Keys::parse(text)?;
        keys.number("version", msg!("format-wants-version"), |version| version == 1.0)?;
        let (generator, function) = (keys.program("generator")?, keys.source("function")?);
        let (input, limits) = (keys.source("input")?, keys.source("limits")?);
        let has_input = input.is_some();
        let [input, limits] = match (input, limits) {
            (Some(input), limits) => [input, limits.unwrap_or(Source::plain(""))],
            (None, None) if has_cases || generator.is_some() && function.is_none() => {
                ANY_TEXT.map(Source::plain)
            }
            (None, _) => return Err(no_input(&(0..text.find(['\r', '\n']).unwrap_or(text.len())))),
        };
        let (layout, limits) = (lines(&input)?, lines(&limits)?);
        if let (Some(value), true) = (keys.get("input"), layout.is_empty()) {
            return Err(no_input(&value.span()));
        }
        let mut model = compile(&layout, &limits)?;
        let is_guess = |line: &&Lexed| {
            line.comment.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("guess"))
        };
        let is_memory = |mib: f64| mib.fract() == 0.0 && (1.0..=MOST_MIB).contains(&mib);
        Ok(Self {
            title: keys.text("title")?.map(|(title, _)| title.into()),
            reference: keys.program("reference")?,
            generator,
            validator: keys.program("validator")?,
            checker: keys.program("checker")?,
            tolerance: keys.number("tolerance", msg!("format-wants-tolerance"), |error| {
                (0.0..1.0).contains(&error)
            })?,
            any_order: keys.flag("any_order")?,
            time_limit: keys.number("time_limit", msg!("format-wants-seconds"), |seconds| {
                0.0 < seconds && seconds <= MOST_SECONDS
            })?,
            memory_limit: keys
                .number("memory_limit", msg!("format-wants-mib"), is_memory)?
                .map(|mib| mib as u64),
            function: match function {
                Some(source) if has_input => Some(bind(&mut model, source.whole())?),
                Some(source) => Some(unbound(source.whole())?),
                None => None,
            },
            format: Format { model: Arc::new(super::generate::Plan::new(model)) },
            has_input,
            guesses: layout.iter().chain(&limits).filter(is_guess).map(Lexed::span).collect(),
        })
    }
}

/// Blanks the code fences and the odd spaces around keys that a copy from a blog brings, and that
/// TOML refuses. Every byte keeps its place.
fn without_paste_marks(text: &str) -> String {
    let blank = |text: &str| " ".repeat(text.len());
    let plain = |text: &str| -> String {
        text.split_inclusive(|_| true)
            .map(|c| if !c.is_ascii() && c.starts_with(is_space) { blank(c) } else { c.into() })
            .collect()
    };
    let mut is_in_text = false;
    let lines = text.split_inclusive('\n').map(|line| {
        let was_in_text = is_in_text;
        is_in_text ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        let start = if was_in_text { 0 } else { line.find(['"', '\'']).unwrap_or(line.len()) };
        let end = if is_in_text {
            line.len()
        } else {
            line.rfind(['"', '\'']).map_or(start, |last| last + 1)
        };
        match line.trim_end() {
            fence if !was_in_text && fence.starts_with("```") => {
                blank(fence) + &line[fence.len()..]
            }
            _ => plain(&line[..start]) + &line[start..end] + &plain(&line[end..]),
        }
    });
    lines.collect()
}

fn no_input(span: &Span) -> FileError {
    FileError::new(span, msg!("format-no-input")).hint(msg!("format-hint-input"))
}

/// Those that are not blank.
fn lines(source: &Source) -> Result<Vec<Lexed<'_>>, FileError> {
    let mut lines = source.lines().map(lex).collect::<Result<Vec<_>, _>>()?;
    lines.retain(|line| !line.tokens.is_empty());
    Ok(lines)
}

struct Keys<'a> {
    file: &'a str,
    table: DeTable<'a>,
}

impl<'a> Keys<'a> {
    fn parse(file: &'a str) -> Result<Self, FileError> {
        if file.len() > MOST_BYTES {
            return Err(FileError::new(
                &(0..0),
                msg!("format-file-too-long", most = MOST_BYTES >> 10),
            ));
        }
        let table = DeTable::parse(file).map_err(|error| not_toml(file, &error))?.into_inner();
        let unknown = table.keys().filter(|key| !KEYS.contains(&key.get_ref().as_ref()));
        if let Some(key) = unknown.min_by_key(|key| key.span().start) {
            let error = FileError::new(
                &key.span(),
                msg!("format-key-unknown", key = excerpt(key.get_ref())),
            );
            return Err(error
                .suggest(key.get_ref(), KEYS)
                .or_hint(msg!("format-hint-known", names = KEYS.join(", "))));
        }
        Ok(Self { file, table })
    }

    fn get(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        self.table.iter().find(|(found, _)| found.get_ref() == key).map(|(_, value)| value)
    }

    fn text(&self, key: &str) -> Result<Option<(&str, Span)>, FileError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let wrong = || {
            FileError::new(&value.span(), msg!("format-wants-text", key))
                .hint(msg!("format-hint-quotes"))
        };
        value.get_ref().as_str().map(|text| Some((text, value.span()))).ok_or_else(wrong)
    }

    fn flag(&self, key: &str) -> Result<bool, FileError> {
        let Some(value) = self.get(key) else { return Ok(false) };
        let wrong = || {
            FileError::new(&value.span(), msg!("format-value-wrong", key))
                .hint(msg!("format-wants-flag"))
        };
        value.get_ref().as_bool().ok_or_else(wrong)
    }

    fn source(&self, key: &str) -> Result<Option<Source>, FileError> {
        Ok(self.text(key)?.map(|(text, span)| Source::quoted(self.file, &span, text)))
    }

    fn program(&self, key: &str) -> Result<Option<(String, Span)>, FileError> {
        match self.text(key)? {
            // In double quotes, the `\r` of `C:\right.py` is one such character.
            Some((path, span)) if path.trim().is_empty() || path.contains(char::is_control) => {
                Err(FileError::new(&span, msg!("format-wants-path", key))
                    .hint(msg!("format-hint-path")))
            }
            found => Ok(found.map(|(path, span)| (path.into(), span))),
        }
    }

    fn number(
        &self,
        key: &str,
        wanted: Message,
        is_apt: impl Fn(f64) -> bool,
    ) -> Result<Option<f64>, FileError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = match value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        };
        let wrong = || FileError::new(&value.span(), msg!("format-value-wrong", key)).hint(wanted);
        number.filter(|&number| is_apt(number)).map(Some).ok_or_else(wrong)
    }
}

fn not_toml(file: &str, error: &toml::de::Error) -> FileError {
    let span = error.span().unwrap_or(0..0);
    let span = file.floor_char_boundary(span.start)..file.ceil_char_boundary(span.end);
    let detail = error.message();
    let hint = if detail.contains("escape") || detail.contains("unicode") {
        msg!("format-hint-backslash")
    } else if detail.contains("duplicate") {
        msg!("format-hint-key-twice")
    } else {
        msg!("format-hint-quotes")
    };
    FileError::new(&span, msg!("format-not-toml", detail = excerpt(detail))).hint(hint)
}
