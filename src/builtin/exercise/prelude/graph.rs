//! Searches in graphs and grids, which many model answers need.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use itertools::iproduct;

/// Three of these can be added.
pub const UNREACHED: usize = usize::MAX / 4;
pub const SIDES: [[isize; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// For each vertex from 0 to `last`, its neighbours with their costs.
pub fn two_way(last: usize, edges: impl IntoIterator<Item = [usize; 3]>) -> Vec<Vec<[usize; 2]>> {
    let mut graph = vec![Vec::new(); last + 1];
    for [a, b, cost] in edges {
        graph[a].push([b, cost]);
        graph[b].push([a, cost]);
    }
    graph
}

/// By Dijkstra's method.
pub fn distances(graph: &[Vec<[usize; 2]>], start: usize) -> Vec<usize> {
    let mut distances = vec![UNREACHED; graph.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((distance, vertex))) = waiting.pop() {
        if distances[vertex] == UNREACHED {
            distances[vertex] = distance;
            let open = graph[vertex].iter().filter(|&&[next, _]| distances[next] == UNREACHED);
            waiting.extend(open.map(|&[next, cost]| Reverse((distance + cost, next))));
        }
    }
    distances
}

/// A row and a column.
type Cell = [usize; 2];

pub struct Grid<T>(pub Vec<Vec<T>>);

impl Grid<u8> {
    pub fn of_text(rows: Vec<String>) -> Self {
        Self(rows.into_iter().map(String::into_bytes).collect())
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    pub fn at(&self, [row, column]: Cell) -> T {
        self.0[row][column]
    }

    pub fn last(&self) -> Cell {
        [self.0.len() - 1, self.0[0].len() - 1]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        iproduct!(0..self.0.len(), 0..self.0[0].len()).map(Cell::from)
    }

    pub fn find(&self, value: T) -> Cell {
        self.cells().find(|&cell| self.at(cell) == value).expect("the limits promise one")
    }

    /// None outside the grid.
    pub fn step(&self, [row, column]: Cell, [down, right]: [isize; 2]) -> Option<Cell> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        self.0.get(row)?.get(column).map(|_| [row, column])
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().filter_map(move |side| self.step(cell, side))
    }

    /// The fewest steps from any start to each cell, through open cells.
    pub fn steps(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        is_open: impl Fn(T) -> bool,
    ) -> Grid<Option<usize>> {
        let mut steps = Grid(vec![vec![None; self.0[0].len()]; self.0.len()]);
        let mut waiting: VecDeque<_> = starts.into_iter().map(|cell| (cell, 0)).collect();
        while let Some((cell @ [row, column], count)) = waiting.pop_front() {
            if steps.at(cell).is_none() {
                steps.0[row][column] = Some(count);
                let open = self.neighbours(cell).filter(|&next| is_open(self.at(next)));
                waiting.extend(open.map(|next| (next, count + 1)));
            }
        }
        steps
    }

    /// The values of each connected group of open cells.
    pub fn regions(&self, is_open: impl Fn(T) -> bool) -> Vec<Vec<T>> {
        let (mut is_seen, mut regions) = (vec![vec![false; self.0[0].len()]; self.0.len()], vec![]);
        for start in self.cells() {
            let (mut waiting, mut region) = (vec![start], Vec::new());
            while let Some(cell @ [row, column]) = waiting.pop() {
                if is_open(self.at(cell)) && !is_seen[row][column] {
                    is_seen[row][column] = true;
                    region.push(self.at(cell));
                    waiting.extend(self.neighbours(cell));
                }
            }
            regions.push(region);
        }
        regions.retain(|region| !region.is_empty());
        regions
    }
}
