//! Whether a leg cuts across any of a moving window of earlier legs.
//!
//! The legs along columns are fences to a leg along a row, and the other way round. Each set of
//! fences is an interval tree. Rows are numbered by rank, and a fence is kept at the one row of
//! its extent whose number has the most trailing zeros:
//!
//! ```text
//!            4            A fence over rows 3..=6 is kept at 4, one over 5..=7 at 6.
//!        2       6        A leg along row 5 can only be cut by those at 5, 6 and 4.
//!      1   3   5   7
//! ```
//!
//! The fences kept at one row all touch that row, so together they cover one unbroken extent.
//! They are sorted by column, under a segment tree of such extents.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::path::Leg;

pub struct Crossings<'a> {
    legs: &'a [Leg],
    /// The even legs, which run along rows, and the odd ones.
    fences: [Fences; 2],
    standing: Range<usize>,
}

impl<'a> Crossings<'a> {
    /// O(L log L).
    pub fn new(legs: &'a [Leg]) -> Self {
        let fences = [0, 1].map(|parity| Fences::new(legs.iter().skip(parity).step_by(2)));
        Self { legs, fences, standing: 0..0 }
    }

    /// Whether leg `index` enters a cell of a leg of `window` that runs the other way.
    ///
    /// O(log² L), and O(log L) for each leg that joins or leaves the window, which only moves on.
    /// Legs that run the same way need no check: the corner where one begins or ends is also on
    /// its neighbour.
    pub fn cuts_any(&mut self, index: usize, window: Range<usize>) -> bool {
        for gone in self.standing.start..window.start.min(self.standing.end) {
            self.fences[gone % 2].set(gone / 2, false);
        }
        for new in self.standing.end.max(window.start)..window.end {
            self.fences[new % 2].set(new / 2, true);
        }
        self.standing = window;
        let leg = &self.legs[index];
        let (line, extent) = leg.entered().line(leg.is_along_row());
        self.fences[1 - index % 2].cut(line, &extent)
    }
}

/// The ranks from `low` to `high`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Extent {
    low: u32,
    high: u32,
}

impl Extent {
    const NONE: Self = Self { low: u32::MAX, high: 0 };

    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn holds(self, rank: u32) -> bool {
        self.low <= rank && rank <= self.high
    }

    /// Its rank with the most trailing zeros.
    fn home(self) -> usize {
        let bit = ((self.low - 1) ^ self.high).ilog2();
        (self.high >> bit << bit) as usize
    }
}

/// Parallel legs, described here as if they ran along columns.
struct Fences {
    /// The rows at which fences end, in order. A row's rank is its place here, from 1.
    rows: Vec<u32>,
    /// Each fence's extent, and its place in `columns`.
    fences: Vec<(Extent, u32)>,
    /// The fences' columns, grouped by home and sorted in each group.
    columns: Vec<u32>,
    /// Where each home's group starts.
    groups: Vec<u32>,
    /// The groups' segment trees, each at twice its group's place, with the root at 1.
    trees: Vec<Extent>,
}

impl Fences {
    fn new<'a>(legs: impl Iterator<Item = &'a Leg>) -> Self {
        let lines = legs.map(|leg| leg.covered().line(leg.is_along_row())).collect_vec();
        let (rows, extents) = ranked(lines.iter().map(|(_, rows)| rows));

        let keys = extents.iter().zip(&lines).zip(0_u32..);
        let key = |((extent, line), fence): ((&Extent, &(u32, _)), u32)| {
            (extent.home() as u32, line.0, fence)
        };
        let mut sorted = keys.map(key).collect_vec();
        sorted.sort_unstable();

        let mut fences = extents.into_iter().map(|extent| (extent, 0)).collect_vec();
        let mut groups = Vec::with_capacity(rows.len() + 2);
        for (&(home, _, fence), place) in sorted.iter().zip(0..) {
            fences[fence as usize].1 = place;
            groups.resize(home as usize + 1, place);
        }
        groups.resize(rows.len() + 2, sorted.len() as u32);
        let columns = sorted.iter().map(|&(_, column, _)| column).collect();
        Self { rows, fences, columns, groups, trees: vec![Extent::NONE; 2 * sorted.len()] }
    }

    fn group(&self, home: usize) -> Range<usize> {
        self.groups[home] as usize..self.groups[home + 1] as usize
    }

    fn set(&mut self, fence: usize, stands: bool) {
        let (extent, place) = self.fences[fence];
        let group = self.group(extent.home());
        let tree = &mut self.trees[2 * group.start..2 * group.end];
        let mut node = group.len() + place as usize - group.start;
        let mut extent = if stands { extent } else { Extent::NONE };
        while std::mem::replace(&mut tree[node], extent) != extent && node > 1 {
            extent = extent.join(tree[node ^ 1]);
            node /= 2;
        }
    }

    /// Whether a standing fence in one of `columns` reaches `row`, at which some fence ends.
    fn cut(&self, row: u32, columns: &RangeInclusive<u32>) -> bool {
        let rank = self.rows.partition_point(|&other| other <= row);
        let bits = rank.trailing_zeros()..=self.rows.len().ilog2();
        let homes =
            bits.map(|bit| (rank >> bit | 1) << bit).filter(|&home| home <= self.rows.len());
        homes.map(|home| self.group(home)).any(|group| self.group_cuts(group, rank as u32, columns))
    }

    fn group_cuts(&self, group: Range<usize>, rank: u32, columns: &RangeInclusive<u32>) -> bool {
        let tree = &self.trees[2 * group.start..2 * group.end];
        if !tree.get(1).is_some_and(|root| root.holds(rank)) {
            return false;
        }
        let sorted = &self.columns[group];
        let mut from = sorted.len() + sorted.partition_point(|column| column < columns.start());
        let mut to = sorted.len() + sorted.partition_point(|column| column <= columns.end());
        while from < to {
            if from % 2 == 1 && tree[from].holds(rank) || to % 2 == 1 && tree[to - 1].holds(rank) {
                return true;
            }
            (from, to) = (from.div_ceil(2), to / 2);
        }
        false
    }
}

/// The distinct ends of the ranges in order, and each range in ranks of those.
fn ranked<'a>(ranges: impl Iterator<Item = &'a RangeInclusive<u32>>) -> (Vec<u32>, Vec<Extent>) {
    let ends =
        ranges.zip(0_u32..).flat_map(|(range, at)| [(*range.start(), at), (*range.end(), at)]);
    let mut ends = ends.collect_vec();
    ends.sort_unstable_by_key(|&(end, _)| end);
    let (mut distinct, mut extents) = (Vec::new(), vec![Extent::NONE; ends.len() / 2]);
    for (end, at) in ends {
        if distinct.last() != Some(&end) {
            distinct.push(end);
        }
        let rank = distinct.len() as u32;
        extents[at as usize] = extents[at as usize].join(Extent { low: rank, high: rank });
    }
    (distinct, extents)
}
