//! Works out all that each name can be, and refuses limits that leave it nothing or no end.

use super::Compiled;
use crate::format::bounds::Narrower;
use crate::format::error::{FileError, Span};
use crate::format::expr::{Expr, Op};
use crate::format::interval::{Interval, Stride};
use crate::format::model::{Kind, MOST_VALUES, Model, Origin, Property, Rule, Slots, VarId};
use crate::message::{grouped, msg};

/// How long a generated text or repetition gets, where no limit ends it.
const USUAL_LENGTH: i128 = 100;

impl Model {
    pub(super) fn check_slots(&self, span: &Span) -> Compiled {
        if self.total_slot(self.totals.len()) > Slots::BITS as usize {
            return Err(FileError::new(span, msg!("format-too-many-names", most = Slots::BITS)));
        }
        Ok(())
    }

    pub(super) fn stride(&self, var: VarId) -> Stride {
        let stride = |rule: &Rule| {
            let Expr::Op(Op::Eq, left, right) = &rule.expr else { return None };
            let (Expr::Op(Op::Rem, of, step), &Expr::Number(offset)) = (&**left, &**right) else {
                return None;
            };
            let Expr::Number(step @ 1..) = **step else { return None };
            let stride = Stride { step: step.try_into().ok()?, offset: offset.try_into().ok()? };
            (self.slot(of) == Some(var)).then_some(stride)
        };
        self.rules.iter().find_map(stride).unwrap_or(Stride::ALL)
    }

    pub(super) fn find_ranges(&mut self) -> Compiled {
        self.ranges = (0..self.vars.len()).map(|var| self.range_of_kind(var)).collect();
        self.ranges.extend(vec![Interval::at_least(0); self.scopes.len()]);
        self.ranges.extend(vec![Interval::ALL; self.totals.len()]);
        self.narrow_all()?;
        self.number_from_one();
        self.narrow_all()?;
        self.add_implied_rules();
        self.narrow_all()?;
        self.end_open_lengths();
        self.narrow_all()?;
        // Narrowing lets a repetition be empty to meet a limit. Such a limit is a slip.
        let broken = self.rules.iter().find(|rule| {
            let mut narrower =
                Narrower { model: self, ranges: &mut self.ranges.clone(), open: !0, changed: 0 };
            !narrower.narrow(&rule.expr, Interval::point(1))
        });
        match broken {
            Some(rule) => Err(self.unmet(rule.limit)),
            None => (0..self.vars.len()).try_for_each(|var| self.check_range(var)),
        }
    }

    fn range_of_kind(&self, var: VarId) -> Interval {
        match &self.vars[var].kind {
            Kind::Text(pattern) => self.patterns[*pattern].lengths(),
            Kind::Word(words) => Interval::new(0, words.len() as i128 - 1),
            _ if self.vars[var].origin == Origin::Length => Interval::at_least(0),
            Kind::Number { list, .. } => list
                .iter()
                .map(|&item| Interval::point(item))
                .reduce(Interval::hull)
                .unwrap_or(Interval::ALL),
        }
    }

    fn narrow_all(&mut self) -> Compiled {
        for index in 0..self.rules.len() {
            let rule = &self.rules[index];
            let counts =
                self.scopes[rule.scope].path.iter().map(|&scope| &self.scopes[scope].count);
            let read =
                counts.chain([&rule.expr]).flat_map(Expr::parts).filter_map(|part| self.slot(part));
            let watch = read
                .chain(rule.when.iter().map(|when| when.tag))
                .fold(0, |all: Slots, slot| all | 1 << slot);
            self.rules[index].watch = watch;
            self.watched |= watch;
        }
        // A cell's range is its name's as last worked out, so a second pass may learn more.
        for _ in 0..2 {
            let mut ranges = self.ranges.clone();
            self.propagate_all(&mut ranges).map_err(|limit| self.unmet(limit))?;
            self.ranges = ranges;
        }
        Ok(())
    }

    fn unmet(&self, limit: usize) -> FileError {
        let limit = &self.limits[limit];
        FileError::new(&limit.span, msg!("format-limit-unmet", limit = &limit.text))
            .hint(msg!("format-hint-unmet"))
    }

    /// A permutation's values and a tree's vertices start at 1, unless a limit says otherwise.
    fn number_from_one(&mut self) {
        let numbered = self.structures.iter().filter(|it| {
            matches!(
                it.property,
                Property::Permutation | Property::Tree(_) | Property::Connected(_)
            )
        });
        let vars: Vec<_> =
            numbered.flat_map(|it| it.vars.iter().map(|&var| (var, it.limit))).collect();
        for (var, limit) in vars {
            if i64::try_from(self.ranges[var].low).is_err() {
                self.add_rule(
                    Expr::op(Op::Le, Expr::Number(1), Expr::Var(var)),
                    self.vars[var].scope,
                    limit,
                    false,
                );
            }
        }
    }

    /// Any length is legal then, but generation needs an end.
    fn end_open_lengths(&mut self) {
        for var in 0..self.vars.len() {
            let (range, is_text) = (self.ranges[var], self.is_text(var));
            if range.is_bounded() || !is_text && self.vars[var].origin != Origin::Length {
                continue;
            }
            let length = if is_text { Expr::Len(Expr::Var(var).into()) } else { Expr::Var(var) };
            let (scope, most) = (self.vars[var].scope, USUAL_LENGTH.max(2 * range.low));
            let limit = self.add_limit(
                format!("{} <= {most}", self.measure_name(var)),
                &self.vars[var].span.clone(),
            );
            self.add_rule(Expr::op(Op::Le, length.clone(), Expr::Number(most)), scope, limit, true);
            if !is_text {
                self.add_rule(Expr::op(Op::Le, Expr::Number(1), length), scope, limit, true);
            }
        }
    }

    fn measure_name(&self, var: VarId) -> String {
        let name = &self.vars[var].name;
        self.pattern(var).map_or(name.clone(), |_| format!("len({name})"))
    }

    fn check_range(&self, var: VarId) -> Compiled {
        let (Interval { low, high }, name) = (self.ranges[var], &self.vars[var].name);
        let has = |end| Interval::point(end).is_bounded();
        let cause = match (has(low), has(high)) {
            _ if i64::try_from(low).is_ok() && i64::try_from(high).is_ok() => return Ok(()),
            (true, true) => {
                return Err(FileError::new(self.place_of(var), msg!("format-past-64-bits", name))
                    .hint(msg!("format-hint-digits", name)));
            }
            (false, false) => msg!("format-no-range", name),
            (false, true) => msg!("format-no-lower-bound", name),
            (true, false) => msg!("format-no-upper-bound", name),
        };
        Err(FileError::new(self.place_of(var), cause).hint(msg!("format-hint-range", name)))
    }

    /// The last limit on it alone, or else its place in the layout.
    fn place_of(&self, var: VarId) -> &Span {
        let rule = self.rules.iter().rfind(|rule| !rule.is_implied && rule.expr.vars().eq([var]));
        rule.map_or(&self.vars[var].span, |rule| &self.limits[rule.limit].span)
    }

    /// Refuses a layout whose smallest input is already too large.
    pub(super) fn check_least_size(&self) -> Compiled {
        let rows = |scope: usize| {
            let counts = self.scopes[scope]
                .path
                .iter()
                .map(|&scope| self.range(&self.scopes[scope].count, &self.ranges).low.max(0));
            counts.fold(1, i128::saturating_mul)
        };
        let of_vars = self
            .vars
            .iter()
            .enumerate()
            .filter(|(_, var)| var.when.is_none() && var.origin == Origin::Written);
        let of_vars = of_vars.map(|(id, var)| {
            let length = self.pattern(id).map_or(1, |_| self.ranges[id].low.max(1));
            (rows(var.scope).saturating_mul(length), &var.span)
        });
        let values = of_vars.clone().fold(0, |all: i128, (values, _)| all.saturating_add(values));
        let of_scopes = self.scopes.iter().enumerate().map(|(id, scope)| (rows(id), &scope.span));
        match of_scopes.chain(of_vars).max_by_key(|&(values, _)| values) {
            Some((most, span)) if most.max(values) > i128::from(MOST_VALUES) => Err(
                FileError::new(span, msg!("format-always-too-large", most = grouped(MOST_VALUES)))
                    .hint(msg!("format-hint-smaller")),
            ),
            _ => Ok(()),
        }
    }
}
