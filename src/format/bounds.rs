//! What each name can still be, once some are known.
//!
//! A limit is evaluated on ranges from its leaves up, and then the range that it must have is
//! pushed back down. So `0 <= u < v < N` with N = 3 leaves `0..=1` for u, and `N * M <= 12` with
//! N = 5 leaves at most 2 for M. The ranges may be too wide, but never too narrow.

use super::expr::{Expr, Op};
use super::interval::Interval;
use super::model::{Model, Rule, Slots};

/// Limits such as `a < b < a` would narrow for ever, one step a round.
const MOST_ROUNDS: usize = 24;

impl Model {
    /// All that `expr` can be while each slot is in its range.
    pub fn range(&self, expr: &Expr, ranges: &[Interval]) -> Interval {
        if let Some(slot) = self.slot(expr) {
            return ranges[slot];
        }
        match expr {
            &Expr::Number(number) => Interval::point(number),
            &Expr::Cell(var, _) => self.ranges.get(var).copied().unwrap_or(Interval::ALL),
            Expr::Op(op, a, b) => self.range(a, ranges).apply(*op, self.range(b, ranges)),
            Expr::Abs(inner) => self.range(inner, ranges).abs(),
            Expr::Not(inner) => Interval::point(1).apply(Op::Sub, self.range(inner, ranges)),
            Expr::Any(inner) => self.range(inner, ranges),
            Expr::Len(_) => Interval::at_least(0),
            _ => Interval::TRUTHS,
        }
    }

    /// Narrows a slot and all that follows from it. An error is the limit that then cannot hold.
    pub fn assume(
        &self,
        ranges: &mut [Interval],
        slot: usize,
        range: Interval,
    ) -> Result<(), Option<usize>> {
        let narrowed = ranges[slot].meet(range);
        if narrowed.is_empty() {
            return Err(None);
        }
        ranges[slot] = narrowed;
        self.propagate(ranges, 1 << slot).map_err(Some)
    }

    fn propagate(&self, ranges: &mut [Interval], mut changed: Slots) -> Result<(), usize> {
        for _ in 0..MOST_ROUNDS {
            if changed & self.watched == 0 {
                break;
            }
            let fresh = std::mem::take(&mut changed);
            for rule in self.rules.iter().filter(|rule| rule.watch & fresh != 0) {
                changed |= self.enforce(rule, ranges)?;
            }
        }
        Ok(())
    }

    /// Narrows every slot by every limit.
    pub fn propagate_all(&self, ranges: &mut [Interval]) -> Result<(), usize> {
        for _ in 0..MOST_ROUNDS {
            let mut rules = self.rules.iter();
            if rules
                .try_fold(0, |all, rule| self.enforce(rule, ranges).map(|changed| all | changed))?
                == 0
            {
                break;
            }
        }
        Ok(())
    }

    /// A limit on rows that may not exist says nothing of the names outside them.
    fn enforce(&self, rule: &Rule, ranges: &mut [Interval]) -> Result<Slots, usize> {
        let slots_where = |keeps: &dyn Fn(usize) -> bool| {
            (0..ranges.len())
                .filter(|&slot| keeps(slot))
                .fold(0, |all: Slots, slot| all | 1 << slot)
        };
        let mut open = !0;
        for when in &rule.when {
            let choices = ranges[when.tag].low as i64..=ranges[when.tag].high as i64;
            if !choices.clone().any(|choice| when.has(choice)) {
                return Ok(0);
            } else if !choices.into_iter().all(|choice| when.has(choice)) {
                let is_within = |other: super::model::When| {
                    rule.when
                        .iter()
                        .all(|when| when.tag == other.tag && other.choices & !when.choices == 0)
                };
                open = slots_where(&|slot| {
                    self.vars.get(slot).and_then(|var| var.when).is_some_and(is_within)
                });
            }
        }
        let is_optional = open != !0;
        let path = self.scopes[rule.scope].path.iter().map(|&scope| &self.scopes[scope]);
        let mut unsure = path.rev().filter(|scope| self.range(&scope.count, ranges).low < 1);
        let (innermost, another) = (unsure.next(), unsure.next());
        if let Some(scope) = innermost {
            open &= slots_where(&|slot| self.scopes[self.slot_scope(slot)].depth >= scope.depth);
        }
        let mut narrower = Narrower { model: self, ranges, open, changed: 0 };
        let is_possible = narrower.narrow(&rule.expr, Interval::point(1))
            || is_optional
            || another.is_some()
            || innermost.is_some_and(|scope| {
                narrower.open = !0;
                narrower.narrow(&scope.count, Interval::at_most(0))
            });
        if is_possible { Ok(narrower.changed) } else { Err(rule.limit) }
    }
}

pub struct Narrower<'a> {
    pub model: &'a Model,
    pub ranges: &'a mut [Interval],
    /// The slots that it may change.
    pub open: Slots,
    pub changed: Slots,
}

impl Narrower<'_> {
    fn range(&self, expr: &Expr) -> Interval {
        self.model.range(expr, self.ranges)
    }

    /// Narrows the slots of `expr` so that it is within `target`, and says whether it can be.
    pub fn narrow(&mut self, expr: &Expr, target: Interval) -> bool {
        let now = self.range(expr);
        let target = now.meet(target);
        if target.is_empty() || target == now {
            return !target.is_empty();
        }
        if let Some(slot) = self.model.slot(expr) {
            if self.open >> slot & 1 == 1 {
                self.ranges[slot] = target;
                self.changed |= 1 << slot;
            }
            return true;
        }
        match expr {
            Expr::Op(op, a, b) => self.narrow_op(*op, a, b, target),
            Expr::Not(inner) => self.narrow(inner, Interval::point(1 - target.low)),
            Expr::Abs(inner) => self.narrow(inner, Interval::new(-target.high, target.high)),
            _ => true,
        }
    }

    fn narrow_op(&mut self, op: Op, a: &Expr, b: &Expr, target: Interval) -> bool {
        let (left, right) = (self.range(a), self.range(b));
        let (for_a, for_b) = match op {
            Op::Add => (target.apply(Op::Sub, right), target.apply(Op::Sub, left)),
            Op::Sub => (target.apply(Op::Add, right), left.apply(Op::Sub, target)),
            Op::Mul => (target.divided(right), target.divided(left)),
            Op::Div if right.low > 0 => {
                (target.apply(Op::Add, Interval::TRUTHS).apply(Op::Mul, right), Interval::ALL)
            }
            Op::Min => (Interval::at_least(target.low), Interval::at_least(target.low)),
            Op::Max => (Interval::at_most(target.high), Interval::at_most(target.high)),
            Op::Div | Op::Rem | Op::Pow => return true,
            Op::And | Op::Or if (op == Op::And) == (target.low == 1) => (target, target),
            Op::And | Op::Or => return self.narrow_either(a, b, target),
            _ if target.low == 0 => return self.narrow_op(op.negated(), a, b, Interval::point(1)),
            Op::Gt => return self.narrow_op(Op::Lt, b, a, target),
            Op::Ge => return self.narrow_op(Op::Le, b, a, target),
            Op::Lt | Op::Le => {
                let gap = Interval::at_least((op == Op::Lt).into());
                (right.apply(Op::Sub, gap), left.apply(Op::Add, gap))
            }
            Op::Eq => (right, left),
            Op::Ne => (without(left, right), without(right, left)),
        };
        self.narrow(a, for_a) && self.narrow(b, for_b)
    }

    /// At least one of the two is `target`, so a slot keeps what either leaves it.
    fn narrow_either(&mut self, a: &Expr, b: &Expr, target: Interval) -> bool {
        let outcomes = [a, b].map(|side| {
            let mut ranges = self.ranges.to_vec();
            Narrower { ranges: &mut ranges, ..*self }.narrow(side, target).then_some(ranges)
        });
        for (slot, range) in self.ranges.iter_mut().enumerate() {
            let Some(kept) =
                outcomes.iter().flatten().map(|ranges| ranges[slot]).reduce(Interval::hull)
            else {
                return false;
            };
            self.changed |= Slots::from(kept != *range) << slot;
            *range = kept;
        }
        true
    }
}

/// `range` without an end that is the one value of `other`.
fn without(range: Interval, other: Interval) -> Interval {
    let is_taken = |end| i128::from(other.value() == Some(end));
    Interval::new(range.low + is_taken(range.low), range.high - is_taken(range.high))
}
