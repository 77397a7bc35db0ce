//! The edges of a graph: first a tree of some shape, then any others.

use super::builder::{Builder, Failure};
use super::chooser::Chooser;
use super::options::Options;
use super::steps::Step;
use super::style::Shape;
use super::tuples::Tuples;
use crate::format::model::{At, Property};

pub struct EdgeSource {
    /// The vertices that edges may touch, in the order in which the tree takes them.
    labels: Vec<i64>,
    shape: Shape,
    /// The vertex that the tree takes next.
    next: usize,
    others: Tuples<'static>,
    /// Whether edges point back, unless each one chooses.
    points_back: Option<bool>,
    is_acyclic: bool,
}

impl<'a> Builder<'a> {
    /// It also puts `rows` in the order in which they take their edges.
    pub fn edge_source(
        &mut self,
        step: &Step,
        options: &[Options],
        rows: &mut [usize],
        at: &At,
    ) -> Result<EdgeSource, Failure> {
        let model = self.model;
        let structures = || step.structures.iter().map(|&it| &model.structures[it]);
        let states = |property: Property| structures().any(|it| it.property == property);
        let spanned = structures().find_map(|it| match &it.property {
            Property::Tree(vertices) | Property::Connected(vertices) => Some((vertices, it.limit)),
            _ => None,
        });
        let low = i128::from(options[0].lowest().min(options[1].lowest()));
        let width = i128::from(options[0].highest().max(options[1].highest())) - low;
        let mut labels: Vec<i64> = match spanned {
            Some((vertices, limit)) => {
                let count = self
                    .eval()
                    .number(vertices, at)
                    .ok()
                    .filter(|&count| count <= rows.len() as i128 + 1);
                (0..count.ok_or(Some(limit))?.max(1)).map(|index| (low + index) as i64).collect()
            }
            None => {
                // More vertices than the edges can touch are spread over the whole range.
                let gaps = width.min(2 * rows.len() as i128 + 2);
                let width = if self.chooser.is_scripted() { gaps } else { width };
                (0..=gaps).map(|index| (low + index * width / gaps.max(1)) as i64).collect()
            }
        };
        let (shape, is_acyclic) = (self.recipe.shape, states(Property::Acyclic));
        let is_regular = !matches!(shape, None | Some(Shape::Deep | Shape::Tree));
        let is_tidy = is_regular && !(self.recipe.is_ragged && self.chooser.rng.chance(60));
        // With `distinct(v)`, every edge leads from a parent to its child, and the root stays first.
        let is_child = |end: usize| structures().any(|it| it.vars == [step.names[end].var]);
        let child = [0, 1].into_iter().find(|&end| is_child(end));
        let is_backward = child.map_or(shape == Some(Shape::BackwardPath), |end| end == 0);
        if !is_tidy && (is_acyclic || spanned.is_some() || shape.is_some()) {
            (child.iter().count()..labels.len())
                .for_each(|place| _ = self.chooser.draw(&mut labels, place));
        }
        if is_backward {
            rows.reverse();
        } else if !is_tidy && !self.chooser.is_scripted() {
            self.chooser.rng.shuffle(rows);
        }
        let ends = vec![Options::indices(labels.len()); 2];
        let may_repeat = !states(Property::Simple) && !states(Property::Distinct);
        let is_directed = is_acyclic
            || child.is_some()
            || !self.chooser.is_scripted() && self.chooser.rng.chance(30);
        Ok(EdgeSource {
            next: if spanned.is_some() || shape.is_some() { 1 } else { labels.len() },
            labels,
            shape: shape.unwrap_or(Shape::Tree),
            others: Tuples::new(ends.clone(), ends, if may_repeat { 0 } else { rows.len() }),
            points_back: (is_tidy || is_directed).then_some(is_backward),
            is_acyclic,
        })
    }
}

impl EdgeSource {
    pub fn next(&mut self, chooser: &mut Chooser, edge: &mut [i64]) {
        let (count, vertex) = (self.labels.len(), self.next);
        let mut ends = [0; 2];
        if vertex < count {
            let parent = self.shape.parent(vertex, count, |most| chooser.choose(most));
            ends = [parent as i64, vertex as i64];
            self.next += 1;
        } else {
            self.others.next(chooser, &mut ends);
        }
        if self.is_acyclic {
            if ends[0] == ends[1] {
                ends[1] = (ends[0] + 1) % count as i64;
            }
            ends.sort_unstable();
        }
        if self.points_back.unwrap_or_else(|| vertex < count && chooser.choose(2) == 1) {
            ends.reverse();
        }
        edge.copy_from_slice(&ends.map(|end| self.labels[end as usize]));
    }
}
