//! Changes a value or two where a rule is broken. Generation and shrinking both end with this.

use std::cmp::Reverse;

use super::builder::Failure;
use super::options::Options;
use crate::format::data::Data;
use crate::format::eval::{Eval, Memo};
use crate::format::expr::{Expr, Op};
use crate::format::model::{At, Kind, Model, VarId};

/// How many of an alphabet's letters, or of a list's words, are tried in one place.
const MOST_TRIED: usize = 8;

/// The changes to one of a rule's values that may make it hold: each closes the gap in a comparison.
pub fn nudges<'a>(eval: Eval<'a>, rule: &'a Expr, at: &At) -> Vec<i128> {
    let mut gaps = Vec::new();
    for part in rule.parts() {
        if let Expr::Op(Op::Lt | Op::Le | Op::Eq | Op::Ne, a, b) = part
            && let (Ok(left), Ok(right)) = (eval.number(a, at), eval.number(b, at))
        {
            let gap = right.saturating_sub(left).clamp(-1 << 65, 1 << 65);
            gaps.extend([gap, gap - 1, gap + 1]);
            if let Expr::Op(Op::Rem, _, modulus) = &**a {
                let modulus = eval.number(modulus, at).unwrap_or(0).clamp(0, 1 << 65);
                gaps.extend([gap + modulus, gap - modulus]);
            }
        }
    }
    gaps.into_iter().flat_map(|gap| [gap, -gap]).filter(|&gap| gap != 0).collect()
}

/// A value to try in one place.
enum Change {
    Number(i64),
    Letter(usize, char),
    Text(String),
}

impl Model {
    /// Repairs every row that breaks one of `rules`, and says whether there was any.
    pub(in crate::format) fn repair(
        &self,
        data: &mut Data,
        rules: &[usize],
    ) -> Result<bool, Failure> {
        let mut has_changed = false;
        for rule in rules.iter().map(|&rule| &self.rules[rule]) {
            let (memo, mut broken) = (Memo::new(self), Vec::new());
            let scope = &self.scopes[rule.scope];
            // A repair may break the next row, so every row after the first broken one is looked at.
            let _ = data.each_row(&scope.path, 0, &mut At::default(), &mut |at| {
                if (Eval { model: self, data, memo: &memo }).holds(&rule.expr, at) {
                    return Ok(());
                }
                broken.push(at[scope.depth]);
                Err(())
            });
            for row in broken.first().map_or(0..0, |&first| first..data.len(rule.scope)) {
                let at = data.locate(self, rule.scope, row);
                if !(Eval { model: self, data, memo: &memo }).holds(&rule.expr, &at) {
                    self.repair_row(data, &memo, &rule.expr, &at).ok_or(Some(rule.limit))?;
                    has_changed = true;
                }
            }
        }
        Ok(has_changed)
    }

    fn repair_row(&self, data: &mut Data, memo: &Memo, rule: &Expr, at: &At) -> Option<()> {
        for (var, row, change) in self.changes(Eval { model: self, data, memo }, rule, at) {
            let old = data.columns[var][row];
            data.columns[var][row] = match change {
                Change::Number(value) => value,
                Change::Text(text) => data.store(&text),
                Change::Letter(place, letter) => {
                    let letters = data.stored(old).chars().enumerate();
                    data.store(&String::from_iter(
                        letters.map(|(it, c)| if it == place { letter } else { c }),
                    ))
                }
            };
            if (Eval { model: self, data, memo }).holds(rule, at) {
                return Some(());
            }
            data.columns[var][row] = old;
        }
        // Where no one value will do, as for a point outside a circle, they all move towards zero.
        let is_free = |&var: &VarId| {
            self.vars[var].is_number() && !self.sets_size(var) && !self.vars[var].is_count
        };
        let vars: Vec<_> = rule.vars().filter(is_free).collect();
        for _ in 0..i64::BITS {
            for &var in &vars {
                let value = &mut data.columns[var][at[self.depth(var)]];
                *value = Options::of(self, var)?.nearest(i128::from(*value) * 3 / 4);
            }
            if (Eval { model: self, data, memo }).holds(rule, at) {
                return Some(());
            }
        }
        None
    }

    /// The best first: cells before names, late cells before early ones, and then towards zero.
    fn changes<'a>(
        &'a self,
        eval: Eval<'a>,
        rule: &'a Expr,
        at: &At,
    ) -> Vec<(VarId, usize, Change)> {
        let (parts, shifts) = (rule.parts(), nudges(eval, rule, at));
        let mut changes = Vec::new();
        for &part in &parts {
            let (place, index) = match part {
                Expr::Char(text, index) => (&**text, eval.number(index, at).ok()),
                _ => (part, None),
            };
            let Ok((var, row)) = eval.row(place, at) else { continue };
            let is_cell = !matches!(part, Expr::Var(_));
            let mut add = |cost: (bool, u64), change| {
                changes.push((Reverse(is_cell.then_some((row, index))), cost, (var, row, change)))
            };
            let old = eval.data.columns[var][row];
            match (&self.vars[var].kind, index) {
                (&Kind::Text(pattern), Some(index)) => {
                    let alphabet = &self.patterns[pattern].alphabet;
                    let texts = parts.iter().filter_map(|&part| eval.text(part, at).ok());
                    let named =
                        texts.filter_map(|text| text.parse().ok()).filter(|c| alphabet.contains(c));
                    for letter in alphabet.iter().copied().take(MOST_TRIED).chain(named) {
                        add((false, 0), Change::Letter(index as usize, letter));
                    }
                }
                (&Kind::Text(pattern), None) if matches!(rule, Expr::CompareTexts(..)) => {
                    let length = eval.data.measure(self, var, row) as usize;
                    add((true, 0), Change::Text(self.patterns[pattern].simplest(length)));
                }
                (Kind::Word(words), None) if !self.vars[var].is_count => {
                    (0..words.len().min(8 * MOST_TRIED))
                        .for_each(|word| add((false, word as u64), Change::Number(word as i64)));
                }
                (Kind::Number { .. }, _) if !self.vars[var].is_count => {
                    let Some(options) = Options::of(self, var) else { continue };
                    for value in shifts.iter().map(|shift| options.nearest(i128::from(old) + shift))
                    {
                        let is_worse =
                            value.unsigned_abs() > old.unsigned_abs() || self.vars[var].is_size;
                        add((is_worse, value.abs_diff(old)), Change::Number(value));
                    }
                }
                _ => {}
            }
        }
        changes.sort_by_key(|&(place, cost, _)| (place, cost));
        changes.into_iter().map(|(_, _, change)| change).collect()
    }
}
