//! Finds the least surprising layout that reads every sample, by uniform-cost search.
//!
//! A state is the start of a layout, with a cursor in each sample. A step adds a line or some
//! rows, opens a block, or closes it. A block's body is guessed from its first round, and closing
//! it reads the other rounds. What a step costs is in [`super::prior`].

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::layout::{Field, Id, Item, Times};
use super::prior::{self, Bits, Scalar};
use super::steps::{Step, Steps};
use super::table::{Cursor, Line, Table};

/// The search starts on this many samples, and takes in another only when it does not fit.
const FIRST_SAMPLES: usize = 6;
const MOST_ITEMS: usize = 12;
/// A thorough search, and a quick one for when that runs out of work.
const EFFORTS: [Effort; 2] = [Effort { beam: 24, depth: 2 }, Effort { beam: 2, depth: 1 }];
/// Work is counted in words looked at: this many, and `PASSES` times the samples searched.
const WORK: usize = 4_000_000;
const PASSES: usize = 30;

#[derive(Clone, Copy)]
struct Effort {
    /// How many ways of reaching one place are followed up.
    beam: usize,
    /// How deep blocks nest.
    depth: usize,
}

/// None if nothing was found within the bound on work.
pub fn layout<'a>(samples: &'a [Vec<Line<'a>>]) -> Option<Vec<Item>> {
    let size = |lines: &[Line]| lines.iter().map(|line| line.width).sum::<usize>();
    let mut samples: Vec<&[Line]> = samples.iter().map(Vec::as_slice).collect();
    samples.sort_by_cached_key(|lines| size(lines));
    let mut others = samples.split_off(samples.len().min(FIRST_SAMPLES));
    let mut work = [0; EFFORTS.len()];
    loop {
        let budget = WORK + PASSES * samples.iter().map(|lines| size(lines)).sum::<usize>();
        let mut efforts = EFFORTS.into_iter().zip(&mut work);
        let layout = efforts.find_map(|(effort, work)| cheapest(&samples, effort, work, budget))?;
        match others.iter().position(|lines| !Table::default().add(&layout, lines)) {
            Some(misfit) => samples.push(others.remove(misfit)),
            None => return Some(layout),
        }
    }
}

#[derive(Clone, Default)]
struct State<'a> {
    cost: Bits,
    items: Vec<Item>,
    cursors: Vec<Cursor<'a>>,
    scalars: Vec<Scalar>,
    next_id: Id,
    /// The state in which the open block began, and how often that block repeats.
    outer: Option<Rc<(State<'a>, Times)>>,
    is_done: bool,
}

fn cheapest<'a>(
    samples: &[&'a [Line<'a>]],
    effort: Effort,
    work: &mut usize,
    budget: usize,
) -> Option<Vec<Item>> {
    let cursors = samples.iter().map(|lines| Cursor::new(lines)).collect();
    // Of equal costs, the step that was proposed first wins.
    let mut queue = BTreeMap::from([((0, 0), State { cursors, ..State::default() })]);
    let mut proposed = 0;
    let mut visits = HashMap::new();
    while let Some((_, state)) = queue.pop_first() {
        if state.is_done {
            return Some(state.items);
        }
        if *work > budget {
            return queue.into_values().find(|state| state.is_done).map(|state| state.items);
        }
        let visits = visits.entry(state.place()).or_insert(0);
        *visits += 1;
        // A block's first round may be so small that many layouts fit it. Its other rounds decide.
        let successors = if *visits <= effort.beam {
            state.successors(effort, work)
        } else {
            Vec::from_iter(state.close(work))
        };
        for next in successors {
            proposed += 1;
            queue.insert((next.cost, proposed), next);
        }
    }
    None
}

impl<'a> State<'a> {
    fn place(&self) -> Vec<usize> {
        let outer = self.outer.iter().flat_map(|outer| outer.0.place());
        outer.chain(self.cursors.iter().map(|cursor| cursor.lines.len())).collect()
    }

    fn depth(&self) -> usize {
        self.outer.as_ref().map_or(0, |outer| outer.0.depth() + 1)
    }

    fn successors(&self, effort: Effort, work: &mut usize) -> Vec<Self> {
        let mut next = Vec::from_iter(self.close(work));
        if self.items.len() < MOST_ITEMS {
            let steps = Steps::new(&self.cursors, &self.scalars, self.next_id, self.depth());
            next.extend(steps.items(work).into_iter().filter_map(|step| self.take(step, work)));
            if self.depth() < effort.depth {
                next.extend(steps.blocks().into_iter().map(|(times, cost)| self.open(times, cost)));
            }
        }
        // A state that waits in the queue weighs about as much as this many words.
        *work += next.len() * 40;
        next
    }

    fn take(&self, step: Step, work: &mut usize) -> Option<Self> {
        let (mut table, mut cursors) = (Table::default(), self.cursors.clone());
        let fits = cursors.iter_mut().all(|cursor| table.read(&step.item, cursor).is_some());
        *work += table.words as usize + cursors.len();
        let mut next = fits.then(|| Self { cursors, ..self.clone() })?;
        next.cost += step.cost + prior::mixed_columns(&table);
        next.next_id = step.next_id;
        let counts = step.item.counts();
        if let Item::Line(fields) = &step.item {
            let line = self.scalars.last().map_or(0, |last| last.line + 1);
            let is_integer = |id: &Id| next.cursors.iter().all(|at| at.known(*id).is_some());
            let values = fields.iter().filter(|field| matches!(field, Field::Value(_)));
            let ids = values.map(|field| field.id()).filter(is_integer);
            next.scalars.extend(ids.map(|id| Scalar { id, line, is_used: false }));
        }
        for scalar in &mut next.scalars {
            scalar.is_used |= counts.iter().any(|count| count.uses(scalar.id));
            scalar.is_used |= step.vertices == Some(scalar.id);
        }
        next.items.push(step.item);
        Some(next)
    }

    fn open(&self, times: Times, cost: Bits) -> Self {
        let mut inner = Self { items: Vec::new(), ..self.clone() };
        inner.cost += cost;
        inner.next_id += 1;
        inner.cursors.retain(|cursor| cursor.span(&times).is_some_and(|span| !span.is_empty()));
        for scalar in &mut inner.scalars {
            scalar.is_used |= times.count().is_some_and(|count| count.uses(scalar.id));
        }
        inner.outer = Some(Rc::new((self.clone(), times)));
        inner
    }

    /// Ends the open block, or else the layout.
    fn close(&self, work: &mut usize) -> Option<Self> {
        let inherited = self.outer.as_ref().map_or(0, |outer| outer.0.scalars.len());
        let cost = self.cost + prior::unused(&self.scalars[inherited..], &self.items);
        let Some((outer, times)) = self.outer.as_deref() else {
            let is_done = self.cursors.iter().all(|cursor| cursor.lines.is_empty());
            return is_done.then(|| Self { cost, is_done, ..self.clone() });
        };
        (self.items.len() > 1).then_some(())?;
        let item = Item::Repeat(outer.next_id, times.clone(), self.items.clone());
        outer.take(
            Step { item, cost: cost - outer.cost, next_id: self.next_id, vertices: None },
            work,
        )
    }
}
