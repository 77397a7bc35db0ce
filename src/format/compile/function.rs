//! `solution(n: int, edges: int[][]) -> long`: which part of the layout each parameter takes.

use super::Compiled;
use crate::format::error::{FileError, Span};
use crate::format::interval::Interval;
use crate::format::model::parse_truth;
use crate::format::model::{Field, Item, Kind, Model, Origin, Parameter, Passed, ROOT, VarId};
use crate::format::syntax::{Name, Parser, SourceLine, lex};
use crate::message::{Message, msg};
use crate::problem::{Function, Scalar, Type};

const SCALARS: [Scalar; 5] =
    [Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Bool, Scalar::String];

/// Reads the signature of a problem that has no layout.
pub fn unbound(line: SourceLine) -> Compiled<Function> {
    parse(line).map(|(function, _)| function)
}

fn parse(line: SourceLine) -> Compiled<(Function, Vec<Span>)> {
    let (lexed, whole) = (lex(line)?, line.span(0..line.text.len()));
    let parsed = if lexed.tokens.is_empty() {
        Err(FileError::new(&whole, msg!("format-expected-name")))
    } else {
        signature(&mut Parser::new(&lexed.tokens))
    };
    parsed.map_err(|error| error.or_hint(msg!("format-hint-signature")))
}

/// Reads a signature, and gives the model its parameters.
pub fn bind(model: &mut Model, line: SourceLine) -> Compiled<Function> {
    let (function, spans) = parse(line)?;
    for ((name, kind), span) in function.parameters.iter().zip(spans) {
        if model.parameters.iter().any(|other| other.name == *name) {
            return Err(FileError::new(&span, msg!("format-name-twice", name)));
        }
        let passed = model.passed(name, *kind, &span)?;
        model.parameters.push(Parameter { name: name.clone(), kind: *kind, passed });
    }
    model.returns = Some(function.returns);
    let is_size = |var: VarId| {
        let var = &model.vars[var];
        var.is_number() && var.dimensions == 0 && (var.scope == ROOT || var.is_size)
            || var.origin != Origin::Written
    };
    match model.left_out().into_iter().find(|&var| !is_size(var)).map(|var| &model.vars[var]) {
        Some(var) => Err(FileError::new(&var.span, msg!("format-not-passed", name = &var.name))
            .hint(msg!("format-hint-not-passed"))),
        None => Ok(function),
    }
}

/// With the place of each parameter.
fn signature(parser: &mut Parser) -> Compiled<(Function, Vec<Span>)> {
    let name = parser.name()?.text;
    let (mut parameters, mut spans) = (Vec::new(), Vec::new());
    parser.expect("(")?;
    while parameters.is_empty() || parser.eat(",") {
        let Name { text, span } = parser.name()?;
        parser.expect(":")?;
        parameters.push((text, kind(parser)?));
        spans.push(span);
    }
    parser.expect(")")?;
    parser.expect("->")?;
    let returns = kind(parser)?;
    parser.end().map(|()| (Function { name, parameters, returns }, spans))
}

fn kind(parser: &mut Parser) -> Compiled<Type> {
    let Name { text, span } = parser.name()?;
    let unknown = FileError::new(&span, msg!("format-type-unknown", name = &text))
        .hint(msg!("format-hint-types"));
    let scalar = SCALARS.into_iter().find(|scalar| scalar.name() == text).ok_or(unknown)?;
    let mut depth = 0;
    while parser.eat("[") {
        if depth == 2 {
            return Err(parser.error(msg!("format-type-too-deep")).hint(msg!("format-hint-types")));
        }
        parser.expect("]")?;
        depth += 1;
    }
    Ok(Type { scalar, depth })
}

impl Model {
    fn passed(&self, name: &str, kind: Type, span: &Span) -> Compiled<Passed> {
        let mismatch = |hint: Message| {
            FileError::new(span, msg!("format-type-mismatch", name, kind = kind.to_string()))
                .hint(hint)
        };
        let var = self.vars.iter().position(|var| var.name == name);
        let place = self
            .layout
            .iter()
            .position(|item| matches!(item, Item::Repeat { name: found, .. } if found == name));
        let (passed, fields) = match (var, place) {
            (Some(var), _) if self.vars[var].when.is_some() => {
                return Err(mismatch(msg!("format-hint-whole-rows")));
            }
            (Some(var), _) if self.depth(var) == usize::from(kind.depth) => {
                (Passed::Var(var), vec![self.fits(var, kind.scalar)])
            }
            (Some(var), _) => {
                return Err(mismatch(msg!("format-hint-brackets", count = self.depth(var))));
            }
            (None, Some(place)) => {
                let (_, _, choices) =
                    self.rows_at(place).ok_or_else(|| mismatch(msg!("format-hint-one-line")))?;
                let fits = |field: &Field| match field {
                    Field::Value(var) | Field::Array(var) => self.fits(*var, kind.scalar),
                    Field::Literal(text) => words_fit(&[text], kind.scalar),
                };
                let passed = match (kind.depth, choices) {
                    (2, _) => Passed::Rows(place),
                    (1, [fields]) if let &[Field::Value(var)] = &fields[..] => Passed::Var(var),
                    (1, _) if kind.scalar == Scalar::String => Passed::Lines(place),
                    _ => return Err(mismatch(msg!("format-hint-rows"))),
                };
                (passed, choices.iter().flatten().map(fits).collect())
            }
            (None, None) => {
                let repeats = self.layout.iter().filter_map(|item| {
                    if let Item::Repeat { name, .. } = item { Some(name) } else { None }
                });
                let names =
                    self.vars.iter().map(|var| &var.name).chain(repeats).map(String::as_str);
                let error = FileError::new(span, msg!("format-name-unknown", name));
                return Err(error.suggest(name, names).or_hint(msg!("format-hint-parameter")));
            }
        };
        fields.into_iter().try_for_each(|fits| fits.map_err(mismatch)).map(|()| passed)
    }

    /// An error is the likely fix.
    fn fits(&self, var: VarId, scalar: Scalar) -> Result<(), Message> {
        let needs = |scalar: Scalar| {
            Err(msg!("format-hint-type", name = &self.vars[var].name, kind = scalar.name()))
        };
        let within = |low: i32, high: i32| {
            Interval::new(i128::from(low), i128::from(high)).meet(self.ranges[var])
                == self.ranges[var]
        };
        match (&self.vars[var].kind, scalar) {
            (_, Scalar::String) | (Kind::Number { .. }, Scalar::Double) => Ok(()),
            (Kind::Word(words), _) if words_fit(&Vec::from_iter(words), scalar).is_ok() => Ok(()),
            (Kind::Word(_) | Kind::Text(_), _) => needs(Scalar::String),
            (Kind::Number { places: 1.., .. }, _) => needs(Scalar::Double),
            (_, Scalar::Int | Scalar::Bool) if !within(i32::MIN, i32::MAX) => needs(Scalar::Long),
            (_, Scalar::Bool) if !within(0, 1) => needs(Scalar::Int),
            _ => Ok(()),
        }
    }

    /// The names that no parameter holds.
    pub fn left_out(&self) -> Vec<VarId> {
        let held = self.parameters.iter().flat_map(|parameter| match parameter.passed {
            Passed::Var(var) => vec![var],
            Passed::Rows(place) | Passed::Lines(place) => {
                let (_, tag, choices) =
                    self.rows_at(place).expect("only rows of one line are passed");
                choices.iter().flatten().filter_map(Field::var).chain(tag).collect()
            }
        });
        let held: Vec<_> = held.collect();
        (0..self.vars.len()).filter(|var| !held.contains(var)).collect()
    }
}

fn words_fit(words: &[&String], scalar: Scalar) -> Result<(), Message> {
    let fits = |word: &&&String| match scalar {
        Scalar::String => true,
        Scalar::Bool => parse_truth(word).is_some(),
        Scalar::Long => word.parse::<i64>().is_ok(),
        Scalar::Int | Scalar::Double => word.parse::<i32>().is_ok(),
    };
    let misfit = words.iter().find(|word| !fits(word));
    misfit.map_or(Ok(()), |word| {
        Err(msg!("format-hint-type", name = format!("\"{word}\""), kind = "string"))
    })
}
