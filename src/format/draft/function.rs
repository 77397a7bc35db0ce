//! Drafts the file of a function, from its declaration and from calls' arguments.

use itertools::Itertools;

use super::layout::{Count, Field, Formula, Id, Item, Times};
use super::names::Names;
use super::study::Types;
use super::table::{Line, integer};
use super::{Draft, is_plain};
use crate::format::ProblemFile;
use crate::format::read::{Literal, Shape, literals};
use crate::format::syntax::is_name;
use crate::problem::{Declared, Scalar, Type};

/// Rows of up to so many values are records, such as edges, and not a grid.
const WIDEST_RECORD: usize = 4;

/// A value of any type as rows of words: one row for a list, and one word for a single value.
type Rows = Vec<Vec<String>>;

impl Draft {
    /// None unless every sample holds the function's arguments, perhaps with the result after them.
    pub fn of_function(declared: &Declared, samples: &[String]) -> Option<Self> {
        let count = declared.parameters.len();
        let calls = samples.iter().map(|sample| {
            literals(sample).ok().filter(|all| (count..=count + 1).contains(&all.len()))
        });
        let calls = calls.collect::<Option<Vec<_>>>()?;
        let at = |place: usize| calls.iter().filter_map(move |call| call.get(place));
        let mut builder = Builder { lines: vec![Vec::new(); samples.len()], ..Builder::default() };
        let mut parameters = Vec::new();
        for (place, (name, kind)) in declared.parameters.iter().enumerate() {
            let kind = kind.or_else(|| type_of(at(place)))?;
            let name = if is_name(name) { name.clone() } else { format!("arg{}", place + 1) };
            parameters.push((
                name,
                kind,
                at(place).map(|literal| rows(literal, kind)).collect::<Option<Vec<_>>>()?,
            ));
        }
        let signature =
            parameters.iter().map(|(name, kind, _)| format!("{name}: {kind}")).collect_vec();
        // Single values come first, since they may count or bound the others.
        parameters.sort_by_key(|(_, kind, _)| kind.depth > 0);
        parameters.iter().for_each(|(name, kind, values)| builder.parameter(name, *kind, values));
        let call = format!("{}({})", declared.name, signature.join(", "));
        let draft = Self {
            call: Some(call),
            returns: declared.returns.or_else(|| type_of(at(count))),
            ..Self::default()
        };
        let lines: Vec<Vec<_>> = builder
            .lines
            .iter()
            .map(|lines| lines.iter().map(|line| Line::new(line)).collect())
            .collect();
        let admits = |file: &ProblemFile| samples.iter().all(|it| file.format.read(it).is_ok());
        draft.complete(&builder.layout, &lines, builder.names, &builder.types, &admits)
    }
}

/// The type of values that a function returned, each as its language prints it.
pub fn type_of_results(results: &[String]) -> Option<Type> {
    let results = results.iter().flat_map(|result| literals(result)).flatten().collect_vec();
    type_of(results.iter())
}

/// The narrowest type that holds them all.
fn type_of<'a>(values: impl Iterator<Item = &'a Literal<'a>>) -> Option<Type> {
    let (mut level, mut depth): (Vec<_>, _) = (values.collect(), 0);
    level.first()?;
    while !level.is_empty() && level.iter().all(|value| value.items().is_ok()) {
        level = level.into_iter().flat_map(|value| value.items().unwrap_or_default()).collect();
        depth += 1;
    }
    let all = |fits: fn(&str) -> bool| {
        level.iter().all(|value| matches!(value.value, Shape::Bare(word) if fits(word)))
    };
    let scalar = if all(|word| word.parse::<i32>().is_ok()) {
        Scalar::Int
    } else if all(|word| word.parse::<i64>().is_ok()) {
        Scalar::Long
    } else if all(|word| word.parse::<f64>().is_ok()) {
        Scalar::Double
    } else if all(|word| word.to_lowercase().parse::<bool>().is_ok()) {
        Scalar::Bool
    } else {
        level
            .iter()
            .all(|value| matches!(value.value, Shape::Quoted(_)))
            .then_some(Scalar::String)?
    };
    (depth <= 2).then_some(Type { scalar, depth })
}

fn rows(literal: &Literal, kind: Type) -> Option<Rows> {
    let word = |literal: &Literal| {
        let word = literal.word().ok()?.text;
        Some(if kind.scalar == Scalar::Double && !word.contains('.') {
            format!("{word}.0")
        } else {
            word.to_owned()
        })
    };
    let row = |literal: &Literal| literal.items().ok()?.iter().map(word).collect();
    match kind.depth {
        0 => Some(vec![vec![word(literal)?]]),
        1 => Some(vec![row(literal)?]),
        _ => literal.items().ok()?.iter().map(row).collect(),
    }
}

/// A layout, and the samples written in it.
#[derive(Default)]
struct Builder {
    layout: Vec<Item>,
    lines: Vec<Vec<String>>,
    names: Names,
    types: Types,
    next_id: Id,
    /// The integers so far, each with its value in every sample.
    sizes: Vec<(Id, Vec<i64>)>,
}

impl Builder {
    fn id(&mut self, scalar: Scalar) -> Id {
        self.types.insert(self.next_id, scalar);
        self.next_id += 1;
        self.next_id - 1
    }

    fn named(&mut self, name: &str, scalar: Scalar) -> Id {
        let id = self.id(scalar);
        self.names.give(id, &[name]);
        id
    }

    /// Adds an item, and each sample's lines of it.
    fn push(&mut self, item: Item, samples: &[Rows]) {
        self.layout.push(item);
        for (lines, rows) in self.lines.iter_mut().zip(samples) {
            lines.extend(rows.iter().filter(|row| !row.is_empty()).map(|row| row.join(" ")));
        }
    }

    /// An earlier integer that gives this length in every sample, or else a new one.
    fn count(&mut self, name: &str, lengths: Vec<usize>, formulas: &[Formula]) -> Count {
        let gives = |count: Count, values: &[i64]| {
            values
                .iter()
                .zip(&lengths)
                .all(|(&value, &length)| count.value(|_| Some(value)) == Some(length))
        };
        let mut known = formulas.iter().flat_map(|&formula| {
            self.sizes.iter().map(move |(id, values)| (Count::Of(formula, *id, *id), values))
        });
        if let Some((count, _)) = known.find(|(count, values)| gives(*count, values)) {
            return count;
        }
        let id = self.named(name, Scalar::Int);
        let samples = lengths.iter().map(|length| vec![vec![length.to_string()]]).collect_vec();
        self.push(Item::Line(vec![Field::Value(id)]), &samples);
        self.sizes.push((id, lengths.into_iter().map(|length| length as i64).collect()));
        Count::same(id)
    }

    fn parameter(&mut self, name: &str, Type { scalar, depth }: Type, samples: &[Rows]) {
        let lengths = || samples.iter().map(|rows| rows[0].len()).collect();
        match (depth, scalar) {
            (0, _) => {
                let id = self.named(name, scalar);
                let values = samples
                    .iter()
                    .map(|rows| integer(&rows[0][0]).filter(|_| scalar == Scalar::Int));
                self.sizes.extend(values.collect::<Option<_>>().map(|values| (id, values)));
                self.push(Item::Line(vec![single(id, samples)]), samples);
            }
            (1, Scalar::String) => {
                let count = self.count(&format!("{name}_len"), lengths(), &[Formula::Same]);
                let lines = |rows: &Rows| rows[0].iter().map(|line| vec![line.clone()]).collect();
                self.texts(name, count, &samples.iter().map(lines).collect_vec());
            }
            (1, _) => {
                let count = self.count(&format!("{name}_len"), lengths(), &[Formula::Same]);
                let id = self.named(name, scalar);
                self.push(Item::Line(vec![Field::Array(id, count)]), samples);
            }
            _ => self.table(name, scalar, samples),
        }
    }

    /// A list of texts: a map, records such as `"ann IN"`, or plain words.
    fn texts(&mut self, name: &str, count: Count, samples: &[Rows]) {
        let all = || samples.iter().flatten().map(|row| row[0].as_str());
        let words = if all().all(is_plain) {
            same(all().map(|line| line.split(' ').count()))
        } else {
            None
        };
        let widths = samples.iter().map(|rows| {
            same(rows.iter().map(|row| row[0].chars().count()))
                .filter(|&width| width > 2 && rows.len() > 2)
        });
        let is_map = words == Some(1)
            && all().all(|line| !line.contains(|c: char| c.is_lowercase() || ":-".contains(c)));
        let width = widths
            .collect::<Option<_>>()
            .filter(|_| is_map)
            .map(|widths| self.count(&format!("{name}_width"), widths, &[]));
        let id = self.named(name, Scalar::Int);
        let fields = match (width, words) {
            (Some(width), _) => vec![Field::Chars(self.id(Scalar::String), width)],
            (_, Some(words @ 2..=WIDEST_RECORD)) => {
                (0..words).map(|_| Field::Value(self.id(Scalar::Long))).collect()
            }
            _ => vec![single(self.id(Scalar::String), samples)],
        };
        self.push(Item::Repeat(id, Times::Count(count), vec![Item::Line(fields)]), samples);
    }

    /// A list of lists: records, a grid, or rows of any length.
    fn table(&mut self, name: &str, scalar: Scalar, samples: &[Rows]) {
        let heights = samples.iter().map(Vec::len).collect_vec();
        let widths: Option<Vec<_>> = samples
            .iter()
            .map(|rows| if rows.is_empty() { Some(0) } else { same(rows.iter().map(Vec::len)) })
            .collect();
        let is_square = widths.as_ref() == Some(&heights);
        let is_flags = samples
            .iter()
            .flatten()
            .flatten()
            .all(|word| word.len() == 1 && word.as_str() <= "1" || scalar == Scalar::Bool);
        let record = same(samples.iter().flatten().map(Vec::len))
            .filter(|width| (1..=WIDEST_RECORD).contains(width));
        let record =
            record.filter(|&width| !(is_square && width == WIDEST_RECORD || is_flags && width > 2));
        let formulas = if record.is_some() {
            &[Formula::Plus(-1), Formula::Same][..]
        } else {
            &[Formula::Same]
        };
        let height = self.count(&format!("{name}_len"), heights, formulas);
        let mut samples = samples.to_vec();
        let (id, fields) = match (record, widths) {
            (Some(width), _) => {
                // Numbers in a table of strings are still numbers.
                let (id, scalar) = (
                    self.named(name, Scalar::Int),
                    if scalar == Scalar::String { Scalar::Long } else { scalar },
                );
                let mut fields = (0..width).map(|_| Field::Value(self.id(scalar))).collect_vec();
                fields[width - 1] = single(fields[width - 1].id(), &samples);
                (id, fields)
            }
            (_, Some(widths)) if !widths.contains(&0) => {
                let width = if is_square {
                    height
                } else {
                    self.count(&format!("{name}_width"), widths, &[Formula::Same])
                };
                (self.id(Scalar::Int), vec![Field::Array(self.named(name, scalar), width)])
            }
            _ if samples
                .iter()
                .all(|rows| rows.len() > 2 && rows.iter().map(Vec::len).eq(1..=rows.len())) =>
            {
                (self.id(Scalar::Int), vec![Field::Array(self.named(name, scalar), Count::Row)])
            }
            _ => {
                samples.iter_mut().flatten().for_each(|row| row.insert(0, row.len().to_string()));
                let (id, length) = (self.id(Scalar::Int), self.id(Scalar::Int));
                (
                    id,
                    vec![
                        Field::Value(length),
                        Field::Array(self.named(name, scalar), Count::same(length)),
                    ],
                )
            }
        };
        self.push(Item::Repeat(id, Times::Count(height), vec![Item::Line(fields)]), &samples);
    }
}

/// The last value of each row: a word, or else free text.
fn single(id: Id, samples: &[Rows]) -> Field {
    let mut last = samples.iter().flatten().filter_map(|row| row.last());
    if last.any(|text| text.is_empty() || text.contains(' ')) {
        Field::Rest(id)
    } else {
        Field::Value(id)
    }
}

/// The number that all are.
fn same(mut numbers: impl Iterator<Item = usize>) -> Option<usize> {
    numbers.next().filter(|&first| numbers.all(|other| other == first))
}
