//! Drafts a problem file from samples.
//!
//! ```text
//! stdin samples -search---+                 +-limits-> ranges, patterns -+
//!                         +-> layout -study-+                            +-> Draft
//! a call's arguments -----+                 +-rules--> tree, sorted, ... +
//! ```
//!
//! The real parser has the last word: a guess stays only if the file parses with it, and still
//! admits every sample.

mod column;
mod examples;
mod function;
mod layout;
mod limits;
mod names;
mod prior;
mod rules;
mod search;
mod shapes;
mod steps;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use self::examples::Examples;
pub use self::function::type_of_results;
use self::layout::{Field, Item, Times};
use self::names::Names;
use self::study::{Study, Types};
use self::table::{Line, Table, is_numeric};
use super::{Format, ProblemFile, is_space};
use crate::problem::Type;

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// A function's name and parameters.
    pub call: Option<String>,
    /// It is written as `int` while it is not known.
    pub returns: Option<Type>,
    /// More lines of the file, such as `any_order = true`.
    pub settings: Vec<&'static str>,
    pub input: Vec<String>,
    pub limits: Vec<String>,
    /// Whether some lines are only taken as text, since no layout explains them.
    pub is_partial: bool,
    /// Whether a validator has the last word, so that a size may go below any that was seen.
    is_bold: bool,
}

impl Draft {
    /// For a program that reads stdin. None if even plain lines cannot describe the samples.
    pub fn of_text(samples: &[String]) -> Option<Self> {
        Self::default().fitted_to(samples)
    }

    /// A format to shrink inputs like these on, where a validator checks each step.
    pub fn structure(samples: &[String]) -> Option<Format> {
        let draft = Self { is_bold: true, ..Self::default() }.fitted_to(samples)?;
        Some(ProblemFile::parse(&draft.file(None)).ok()?.format)
    }

    fn fitted_to(&self, samples: &[String]) -> Option<Self> {
        let lines: Vec<_> = samples.iter().map(|sample| Line::all(sample)).collect();
        let admits = |file: &ProblemFile| samples.iter().all(|it| file.format.read(it).is_ok());
        let draft = |layout: &[Item]| {
            self.clone().complete(layout, &lines, Names::default(), &Types::new(), &admits)
        };
        search::layout(&lines).and_then(|layout| draft(&layout)).or_else(|| {
            let any_lines =
                Item::Repeat(0, Times::UntilEnd, vec![Item::Line(vec![Field::Rest(1)])]);
            let any_text = || {
                let (input, limits) =
                    (vec!["lines[until end]: S".into()], vec!["S matches \".+\"".into()]);
                Some(Self { input, limits, ..Self::default() })
                    .filter(|draft| draft.is_sound(&admits))
            };
            Some(Self { is_partial: true, ..draft(&[any_lines]).or_else(any_text)? })
        })
    }

    /// Writes out the layout, with its limits.
    fn complete(
        mut self,
        layout: &[Item],
        samples: &[Vec<Line>],
        names: Names,
        types: &Types,
        admits: &dyn Fn(&ProblemFile) -> bool,
    ) -> Option<Self> {
        let mut table = Table::default();
        samples.iter().all(|lines| table.add(layout, lines)).then_some(())?;
        let study = Study { is_bold: self.is_bold, ..Study::new(layout, table, types) };
        let names = names.complete(layout, &study);
        self.input = names.layout(layout);
        self.limits = limits::limits(&study, &names);
        self.is_partial |= self.call.is_none()
            && study.parts.iter().flat_map(|part| part.fields).any(|field| {
                let mut lines = study.columns[field.id()].words();
                matches!(field, Field::Rest(_))
                    && lines.any(|line| !line.is_empty() && is_numeric(line))
            });
        self.is_sound(admits).then_some(())?;
        for rule in rules::rules(&study, &names) {
            let stricter = Self { limits: [&self.limits[..], &rule].concat(), ..self.clone() };
            if stricter.is_sound(admits) {
                self = stricter;
            }
        }
        Some(self)
    }

    fn is_sound(&self, admits: &dyn Fn(&ProblemFile) -> bool) -> bool {
        ProblemFile::parse(&self.file(None))
            .is_ok_and(|file| admits(&file) && file.format.satisfiable().is_ok())
    }

    /// The text of problem.toml.
    pub fn file(&self, reference: Option<&str>) -> String {
        let block = |key: &str, lines: String| {
            let quotes = if lines.contains('\\') { "'''" } else { "\"\"\"" };
            format!("{key} = {quotes}\n{lines}{quotes}\n")
        };
        let width = self.limits.iter().map(|limit| limit.chars().count());
        let width = width.filter(|width| *width <= 40).max().unwrap_or(0);
        let marked = self.limits.iter().map(|limit| format!("{limit:width$}  # guess\n"));
        let returns = self.returns.map_or("int".into(), |kind| kind.to_string());
        let function = self.call.iter().map(|call| format!("function = \"{call} -> {returns}\"\n"));
        let reference = reference.map(|name| format!("reference = {}\n", toml::Value::from(name)));
        let settings = self.settings.iter().map(|line| format!("{line}\n"));
        reference.into_iter().chain(function).chain(settings).collect::<String>()
            + &block("input", self.input.join("\n") + "\n")
            + &block("limits", marked.collect())
    }
}

/// A sample with plain spaces, none at a line's end, and one line break at its own.
pub fn tidy(sample: &str) -> String {
    let plain = sample
        .replace(['\u{feff}', '\u{200b}', '\u{2060}'], "")
        .replace(|c| is_space(c) && c != '\n', " ");
    plain.trim_matches('\n').trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Whether single spaces part its words, and stand nowhere else.
fn is_plain(text: &str) -> bool {
    !text.split(' ').any(str::is_empty)
}
