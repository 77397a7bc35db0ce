//! What may come next in a layout, judging by the lines ahead. Reading them then tells if it does.

use itertools::Itertools;

use super::layout::{Count, Formula, Id, Item, Times};
use super::prior::{self, Bits, Scalar};
use super::table::{Cursor, Line, integer, is_numeric};

/// How many rows of each sample are looked at.
const LOOK_AHEAD: usize = 300;

pub struct Step {
    pub item: Item,
    pub cost: Bits,
    pub next_id: Id,
    /// The number of vertices, if these rows are edges.
    pub vertices: Option<Id>,
}

pub struct Steps<'s, 'a> {
    cursors: &'s [Cursor<'a>],
    pub scalars: &'s [Scalar],
    pub counts: Vec<(Count, Bits)>,
    pub next_id: Id,
    pub depth: usize,
}

/// Lines that one shape must fit, each with its sample's cursor.
pub type Rows<'s, 'a> = [(&'s Cursor<'a>, Line<'a>)];

impl<'s, 'a> Steps<'s, 'a> {
    pub fn new(cursors: &'s [Cursor<'a>], scalars: &'s [Scalar], id: Id, depth: usize) -> Self {
        let mut counts = prior::counts(scalars);
        counts.retain_mut(|(count, cost)| {
            let values: Option<Vec<_>> = cursors.iter().map(|at| at.count(*count)).collect();
            let most = values.and_then(|values| values.into_iter().max()).unwrap_or(0);
            let is_plain = matches!(count, Count::Of(Formula::Same, ..));
            // In a block, later rounds confirm a plain count that the first shows little of.
            let doubt = if is_plain { Bits::from(depth == 0) } else { 3 };
            *cost += prior::COUNT_OF_ONE * Bits::from(most == 1) * doubt;
            let is_alone = scalars.get(1).is_none_or(|second| second.line > 0);
            *cost += prior::TESTS_AS_SIZE * Bits::from(depth > 0 && is_alone && count.uses(0));
            most > 1
                || most == 1 && matches!(count, Count::Of(Formula::Same | Formula::Plus(-1), ..))
        });
        Self { cursors, scalars, counts, next_id: id, depth }
    }

    /// Single lines, and repetitions of one line.
    pub fn items(&self, work: &mut usize) -> Vec<Step> {
        let next = self.cursors.iter().filter_map(|at| Some((at, *at.lines.first()?)));
        let mut steps = self.shapes(&next.collect_vec(), None, work);
        for (times, cost) in self.times().into_iter().chain(self.fixed_times()) {
            let spans = self.cursors.iter().map(|at| (at, at.span(&times).unwrap_or_default()));
            let rows = spans
                .flat_map(|(at, span)| span.iter().take(LOOK_AHEAD).map(move |&row| (at, row)));
            let rows = rows.collect_vec();
            let vertices = self.vertices(&rows);
            for mut step in self.shapes(&rows, Some(&times), work) {
                step.cost += prior::ROWS + cost;
                if let Some(vertices) = vertices {
                    weigh_as_edges(&mut step, &times, vertices);
                }
                step.item = Item::Repeat(self.next_id, times.clone(), vec![step.item]);
                steps.push(step);
            }
        }
        steps
    }

    pub fn blocks(&self) -> Vec<(Times, Bits)> {
        let is_first = self.depth == 0 && self.next_id == self.scalars.len();
        let costs = self.times().into_iter().map(|(times, cost)| match times.count() {
            Some(count) if is_first && self.next_id == 1 && count == Count::same(0) => {
                (times, prior::TESTS)
            }
            None if is_first && self.next_id == 0 => (times, cost + prior::TESTS),
            _ => (times, cost + prior::BLOCK),
        });
        costs.collect()
    }

    /// The counts and endings for which every sample has lines enough.
    fn times(&self) -> Vec<(Times, Bits)> {
        let mut all = self.counts.iter().map(|&(n, cost)| (Times::Count(n), cost)).collect_vec();
        let untold = prior::UNTOLD_LENGTH * self.cursors.len().min(4) as Bits;
        let ahead = self.cursors.first().map_or(&[][..], |at| at.lines);
        let (last, next) = (ahead.last(), ahead.iter().take(LOOK_AHEAD).find(|it| is_ending(it)));
        let late = if self.next_id == 0 { 0 } else { prior::BLOCK };
        for (line, odd) in [(last.filter(|it| is_ending(it)), late), (next, prior::BLOCK + late)] {
            let words = line.map(|line| line.words().join(" "));
            all.extend(words.map(|words| (Times::Until(words), prior::UNTIL_LINE + untold + odd)));
        }
        if self.depth == 0 {
            let width = ahead.first().map_or(0, |line| line.width);
            let is_even = self
                .cursors
                .iter()
                .flat_map(|at| at.lines.iter().take(LOOK_AHEAD))
                .all(|line| line.width == width);
            let is_rows = self.next_id == 0 && is_even && width > 1 && ahead.len() > 3;
            all.push((
                Times::UntilEnd,
                if is_rows { prior::ONLY_ROWS } else { prior::UNTIL_END } + untold + late,
            ));
        }
        all.retain(|(times, _)| {
            let mut spans = self.cursors.iter().map(|at| at.span(times));
            spans.clone().all(|span| span.is_some())
                && spans.any(|it| it.is_some_and(|it| !it.is_empty()))
        });
        all
    }

    /// As many rows as every sample has alike, as on a chessboard.
    fn fixed_times(&self) -> Option<(Times, Bits)> {
        let look = |line: &Line| (line.width, is_numeric(line.text));
        let runs = self.cursors.iter().map(|at| {
            let first = at.lines.first().map(look);
            at.lines.iter().take(101).take_while(|line| Some(look(line)) == first).count()
        });
        let run = runs.min().filter(|run| (3..=100).contains(run))?;
        // With one sample, a long run or one of short rows is likelier to have no set length.
        let width = self.cursors[0].lines[0].width;
        let odd = match self.cursors.len() {
            1 if width > 4 || self.cursors[0].lines[0].text.len() == run => 0,
            1 if run > 10 || (width > 1 && run > 4) => 2 * prior::UNCONFIRMED,
            1 => prior::UNCONFIRMED,
            _ => 0,
        };
        let late = if self.next_id == 0 { 0 } else { prior::TESTS };
        Some((Times::Count(Count::Fixed(run)), prior::FIXED_COUNT + odd + late))
    }

    /// The scalar that is the number of vertices, if the rows look like edges.
    fn vertices(&self, rows: &Rows) -> Option<Id> {
        let fits = |id: &Id| {
            rows.iter().all(|(at, line)| {
                let mut ends = line.words().map(|word| integer(word).filter(|end| *end >= 0));
                let (u, v) = (ends.next().flatten(), ends.next().flatten());
                line.width <= 4 && u.is_some() && v.is_some() && u != v && u.max(v) <= at.known(*id)
            })
        };
        let first_of_lines = self.scalars.chunk_by(|a, b| a.line == b.line).map(|line| line[0].id);
        let is_flags =
            rows.iter().all(|(_, line)| line.words().all(|word| ["0", "1"].contains(&word)));
        first_of_lines.filter(|_| rows.len() > 1 && !is_flags).find(fits)
    }
}

/// A graph's edges are rarely as many as its vertices, and are often one fewer.
fn weigh_as_edges(step: &mut Step, times: &Times, vertices: Id) {
    let is_plain = matches!(&step.item, Item::Line(_) if step.item.counts().is_empty());
    match times.count() {
        Some(Count::Of(Formula::Plus(-1), id, _)) if is_plain && id == vertices => {
            step.cost -= prior::TREE_REBATE
        }
        Some(count) if is_plain && !count.uses(vertices) => step.cost -= prior::EDGES_REBATE,
        _ if is_plain => step.cost += prior::EDGE_FOR_EACH_VERTEX,
        _ => step.cost += prior::EDGES_AS_GRID,
    }
    step.vertices = is_plain.then_some(vertices);
}

/// Whether the line looks like one that ends an input: `0 0`, `-1`, `#`, `END`.
fn is_ending(line: &Line) -> bool {
    let is_all = |words: &[&str]| line.words().all(|word| words.contains(&word));
    let is_word = ["end", "endofinput", "eoi", "stop", "quit"]
        .iter()
        .any(|it| line.text.eq_ignore_ascii_case(it));
    is_word
        || is_all(&["0", "0.0", "#"])
        || is_all(&["-1", "-1.0"])
        || is_all(&[".", "*", "$"]) && line.width == 1
}
