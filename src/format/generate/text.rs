//! Writes texts, once each has its length.

use std::ops::Range;

use itertools::Itertools;

use super::builder::{Builder, Failure};
use super::chooser::Chooser;
use super::steps::Step;
use super::style::Pool;
use super::tuples::Taken;
use crate::format::expr::Expr;
use crate::format::model::{At, Fold, ScopeId};
use crate::format::pattern::{Choices, Pattern};

/// How many tries at a text keep its style and its length.
const STYLED_TRIES: usize = 3;

struct Letters<'a, 'b> {
    chooser: &'a mut Chooser<'b>,
    /// Places in the alphabet. When they run out, the chooser takes over.
    styled: &'a [i64],
    /// Whether even a script is left for chance, as it gave a text that is ruled out.
    is_retry: bool,
}

impl Choices for Letters<'_, '_> {
    fn letter(&mut self, count: usize) -> usize {
        match self.styled.split_off_first() {
            Some(&place) => place as usize % count,
            None => self.branch(count),
        }
    }

    fn branch(&mut self, count: usize) -> usize {
        let count = count as i128;
        (if self.is_retry { self.chooser.rng.below(count) } else { self.chooser.choose(count) })
            as usize
    }
}

impl Pattern {
    /// The matching text of about this length that takes the first of every choice.
    pub(in crate::format) fn simplest(&self, length: usize) -> String {
        struct First;
        impl Choices for First {
            fn letter(&mut self, _: usize) -> usize {
                0
            }
            fn branch(&mut self, _: usize) -> usize {
                0
            }
        }
        self.write(length, &mut First)
    }
}

/// A space at either end would be lost when the text is read, so a letter takes its place.
fn without_edge_spaces(pattern: &Pattern, mut text: String) -> String {
    let Some(letter) =
        pattern.alphabet.iter().find(|&&c| c != ' ').filter(|_| !pattern.has_edge_space)
    else {
        return text;
    };
    if text.starts_with(' ') {
        text.replace_range(..1, &letter.to_string());
    }
    if text.ends_with(' ') {
        text.pop();
        text.push(*letter);
    }
    text
}

impl<'a> Builder<'a> {
    pub fn write_texts(
        &mut self,
        step: &'a Step,
        rows: Range<usize>,
        _: ScopeId,
        _: &At,
    ) -> Result<(), Failure> {
        let (model, name, rows) = (self.model, &step.names[0], self.present(step, rows));
        let Some(pattern) = model.pattern(name.var) else { return Ok(()) };
        let total: u64 = rows.iter().map(|&row| self.data.columns[name.var][row] as u64).sum();
        self.spend(total)?;
        let style = self.recipe.styles[name.var];
        let styled = if self.chooser.is_scripted() {
            Vec::new()
        } else {
            let lengths: Vec<_> =
                rows.iter().map(|&row| self.data.columns[name.var][row] as usize).collect();
            let named: Vec<_> = self.recipe.literals.words.iter().map(String::as_str).collect();
            style.letters(&lengths, &pattern.alphabet, &named, self.chooser.rng)
        };
        let repeats =
            if matches!(style.pool, Pool::Few(_) | Pool::Earlier | Pool::Ends) { 40 } else { 0 };
        let mut taken = Taken::new(model, step, true);
        let (mut styled, mut spare_tries) =
            (&styled[..], 40 * total.max(rows.len() as u64).min(100_000) + 2 * total + 400);
        // Where texts must differ and most of a style's are taken, the next row goes on from there.
        let mut head_start = 0;
        for (place, &row) in rows.iter().enumerate() {
            let (at, wish) =
                (self.data.locate(model, step.scope, row), self.data.columns[name.var][row]);
            let own = styled.split_off(..wish as usize).unwrap_or_default();
            for attempt in head_start.. {
                let length = if attempt < STYLED_TRIES {
                    wish
                } else {
                    let options = self.options(step, name, &at, None).ok_or(None)?;
                    let reach = (attempt / STYLED_TRIES) as i128;
                    options
                        .nearest(i128::from(wish) - reach + self.chooser.rng.below(2 * reach + 1))
                };
                let earlier = (attempt == 0 && place > 0 && self.chooser.rng.chance(repeats))
                    .then(|| self.chooser.rng.pick(&rows[..place]));
                self.data.columns[name.var][row] = match earlier
                    .filter(|&it| self.data.measure(model, name.var, it) == length)
                {
                    Some(earlier) => self.data.columns[name.var][earlier],
                    None => {
                        let styled = if attempt == 0 { own } else { &[] };
                        let mut letters =
                            Letters { chooser: &mut self.chooser, styled, is_retry: attempt > 0 };
                        let text = without_edge_spaces(
                            pattern,
                            pattern.write(length as usize, &mut letters),
                        );
                        self.data.store(&text)
                    }
                };
                let is_exact = self.data.measure(model, name.var, row) == length;
                let fits = is_exact
                    || self
                        .options(step, name, &at, None)
                        .is_some_and(|it| it.contains(self.data.measure(model, name.var, row)));
                let holds = fits
                    && pattern.matches(self.data.text(model, name.var, row))
                    && self.passes(name, &at);
                let gives_up = attempt >= 4 * STYLED_TRIES && taken.is_idle();
                if (holds || gives_up) && taken.claim(model, &self.data, row) {
                    self.needs_repair |= !holds;
                    if !taken.is_idle() && place > 16 {
                        head_start =
                            attempt.saturating_sub(usize::from(place % 8 == 0)).min(head_start + 1);
                    }
                    break;
                }
                let limit = step.structures.first().map(|&it| model.structures[it].limit);
                spare_tries = spare_tries
                    .checked_sub(if taken.is_idle() { 1 } else { length.max(1) as u64 })
                    .ok_or(limit)?;
            }
        }
        Ok(())
    }

    /// Meets limits such as `count(S, "@") == 1`, by changing letters anywhere in the run.
    pub fn fit_letter_counts(&mut self, step: &'a Step) -> Result<(), Failure> {
        let (model, name) = (self.model, &step.names[0]);
        let Some(pattern) = model.pattern(name.var) else { return Ok(()) };
        let sought = |&id: &usize| match &model.totals[id].fold {
            Fold::CountText(Expr::Text(text)) => Some((id, text.parse::<char>().ok()?)),
            _ => None,
        };
        let counted: Vec<(usize, char)> = step.totals.iter().filter_map(sought).collect();
        let is_counted = |c: char| counted.iter().any(|&(_, letter)| letter == c);
        for &(id, letter) in &counted {
            self.each_run(model.totals[id].domain, step.scope, |this, rows, outer, at| {
                let target = this.ranges_within(outer, at, name.known)?[model.total_slot(id)];
                let rows = this.present(step, rows);
                let lines = || rows.iter().map(|&row| this.data.text(model, name.var, row));
                let mut letters = lines().flat_map(str::chars).collect_vec();
                let count = letters.iter().filter(|&&c| c == letter).count() as i128;
                let excess = count - target.nearest(count);
                if excess == 0 {
                    return Ok(());
                }
                let lengths = lines().map(|line| line.chars().count()).collect_vec();
                let mut places = (0..letters.len() as u32)
                    .filter(|&it| (letters[it as usize] == letter) == (excess > 0))
                    .collect_vec();
                this.chooser.rng.shuffle(&mut places);
                places.sort_by_key(|&it| is_counted(letters[it as usize]));
                let mut others = pattern
                    .alphabet
                    .iter()
                    .copied()
                    .filter(|&c| c != letter && c != ' ')
                    .collect_vec();
                if !others.iter().all(|&c| is_counted(c)) {
                    others.retain(|&c| !is_counted(c));
                }
                for &place in places.iter().take(excess.unsigned_abs() as usize) {
                    // Another place's letter keeps the style.
                    let like = Some(this.chooser.rng.pick(&letters)).filter(|&c| !is_counted(c));
                    letters[place as usize] = if excess < 0 {
                        letter
                    } else {
                        like.or(others.first().copied()).ok_or(None)?
                    };
                }
                let mut letters = letters.into_iter();
                for (&row, length) in rows.iter().zip(lengths) {
                    this.data.columns[name.var][row] =
                        this.data.store(&String::from_iter(letters.by_ref().take(length)));
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
