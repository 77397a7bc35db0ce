//! Edits that shorten texts and simplify their letters.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use super::{Cell, Edits};
use crate::format::model::VarId;
use crate::format::pattern::{Pattern, simplicity};

/// What a letter may become: the simplest few, the first of each kind, and the one before it.
fn simpler(pattern: &Pattern, letter: char) -> Vec<char> {
    let below = &pattern.alphabet
        [..pattern.alphabet.partition_point(|&c| simplicity(c) < simplicity(letter))];
    let is_tried = |&(place, &c): &(usize, &char)| {
        place < 4 || "01aAbB ".contains(c) || (below.len() - place).is_power_of_two()
    };
    below.iter().enumerate().filter(is_tried).map(|(_, &c)| c).collect()
}

impl<'a> Edits<'a, '_> {
    fn texts(&self) -> Vec<(VarId, &'a Pattern)> {
        (0..self.model.vars.len()).filter_map(|var| Some((var, self.model.pattern(var)?))).collect()
    }

    fn text(&self, (var, row): Cell) -> &str {
        self.data.text(self.model, var, row)
    }

    /// Every text alone while they are few, then equal ones together, each name's, and all.
    fn text_groups(&self) -> Vec<Rc<[Cell]>> {
        let columns = self
            .texts()
            .into_iter()
            .map(|(var, _)| Vec::from_iter(self.rows(var).map(|row| (var, row))));
        let columns = columns.collect_vec();
        let all = columns.concat();
        let mut groups = vec![all.clone()];
        groups.extend(columns.iter().cloned());
        for &cell in columns.iter().flat_map(|column| column.iter().take(self.breadth / 4)) {
            groups.push(
                all.iter().copied().filter(|&other| self.text(other) == self.text(cell)).collect(),
            );
            groups.push(vec![cell]);
        }
        let mut seen = BTreeSet::new();
        groups
            .into_iter()
            .filter(|group| !group.is_empty() && seen.insert(group.clone()))
            .map(Rc::from)
            .collect()
    }

    fn longest(&self, group: &[Cell]) -> usize {
        group.iter().map(|&cell| self.text(cell).chars().count()).max().unwrap_or(0)
    }

    /// Changes the letters of each text in a group.
    fn rewrite(&mut self, group: &Rc<[Cell]>, change: impl Fn(&Pattern, &mut Vec<char>) + 'a) {
        let (model, group) = (self.model, group.clone());
        self.try_add(move |data| {
            for &(var, row) in group.iter() {
                let mut letters = data.text(model, var, row).chars().collect();
                change(model.pattern(var)?, &mut letters);
                data.columns[var][row] = data.store(&String::from_iter(letters));
            }
            Some(())
        });
    }

    pub fn shorten_texts(&mut self) {
        for group in self.text_groups() {
            // A length that a size gives goes down with that size.
            if group.len() == 1 && self.model.exact_length(group[0].0).is_some()
                || group.iter().all(|&(var, _)| self.is_sized(var))
            {
                continue;
            }
            let length = self.longest(&group);
            self.rewrite(&group, |pattern, letters| {
                *letters = pattern.simplest(1).chars().collect()
            });
            for piece in self.pieces(length) {
                self.rewrite(&group, move |_, letters| {
                    _ = letters.drain(piece.start.min(letters.len())..piece.end.min(letters.len()))
                });
            }
            // Both ends at once, as a palindrome needs, and any two letters, as a pair of brackets does.
            for cut in super::ladder(length as u64 / 2).map(|cut| cut as usize) {
                self.rewrite(&group, move |_, letters| {
                    *letters = letters
                        .get(cut..letters.len().saturating_sub(cut))
                        .unwrap_or_default()
                        .into()
                });
            }
            for (a, b) in self.letter_pairs(length) {
                self.rewrite(&group, move |_, letters| {
                    if b < letters.len() {
                        letters.remove(b);
                        letters.remove(a);
                    }
                });
            }
        }
    }

    fn is_sized(&self, var: VarId) -> bool {
        self.model
            .exact_length(var)
            .is_some_and(|length| length.vars().all(|it| !self.model.is_text(it)))
    }

    fn letter_pairs(&self, length: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..if self.is_tiny { length.min(16) } else { 0 }).flat_map(|b| (0..b).map(move |a| (a, b)))
    }

    pub fn simplify_letters(&mut self) {
        for group in self.text_groups() {
            let Some(pattern) = self.model.pattern(group[0].0) else { continue };
            let used: BTreeSet<char> =
                group.iter().flat_map(|&cell| self.text(cell).chars()).collect();
            if used.iter().all(|c| Some(c) == pattern.alphabet.first()) {
                continue;
            }
            let length = self.longest(&group);
            self.rewrite(&group, |pattern, letters| {
                *letters = pattern.simplest(letters.len()).chars().collect()
            });
            for piece in self.pieces(length).into_iter().filter(|piece| piece.len() > 1) {
                self.rewrite(&group, move |pattern, letters| {
                    letters
                        .iter_mut()
                        .take(piece.end)
                        .skip(piece.start)
                        .for_each(|c| *c = pattern.alphabet[0]);
                });
            }
            for old in used.iter().copied().rev().take(self.breadth / 4) {
                for new in simpler(pattern, old) {
                    self.rewrite(&group, move |_, letters| {
                        letters.iter_mut().filter(|c| **c == old).for_each(|c| *c = new)
                    });
                    if used.contains(&new) {
                        let traded = move |c| {
                            if c == old {
                                new
                            } else if c == new {
                                old
                            } else {
                                c
                            }
                        };
                        self.rewrite(&group, move |_, letters| {
                            letters.iter_mut().for_each(|c| *c = traded(*c))
                        });
                    }
                }
            }
            let odd =
                self.text(group[0]).chars().enumerate().filter(|&(_, c)| c != pattern.alphabet[0]);
            for (place, old) in odd.take(self.breadth / 2).collect_vec() {
                for new in simpler(pattern, old) {
                    self.rewrite(&group, move |_, letters| {
                        letters.get_mut(place).into_iter().for_each(|c| *c = new)
                    });
                }
            }
            self.rewrite(&group, |_, letters| letters.reverse());
            self.rewrite(&group, |_, letters| letters.sort_by_key(|&c| simplicity(c)));
            for (a, b) in self.letter_pairs(length) {
                self.rewrite(&group, move |_, letters| {
                    if b < letters.len() {
                        letters.swap(a, b);
                    }
                });
            }
        }
    }
}
