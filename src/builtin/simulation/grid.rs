//! A grid whose cells are numbered as its statement numbers them, and the ways to walk it.

use std::ops::{Add, Index, IndexMut};

use serde::{Serialize, Serializer};

use super::line;
use crate::problem::scene::history::State;
use crate::problem::scene::{Area, Point, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const CLOCKWISE: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    /// In the order of the rows.
    pub const BY_ROWS: [Self; 4] = [Self::North, Self::West, Self::East, Self::South];

    /// After so many quarter turns clockwise.
    pub fn turned(self, quarters: i32) -> Self {
        Self::CLOCKWISE[(self as i32 + quarters).rem_euclid(4) as usize]
    }

    /// One step, rightwards and downwards.
    pub fn step(self) -> Point {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

impl Add<Direction> for Spot {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        let (right, down) = direction.step();
        Self(self.0 + down, self.1 + right)
    }
}

/// The steps between two cells, with nothing in the way.
pub fn distance(one: Spot, other: Spot) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

/// Rows and columns that count from 1.
pub fn from_one(rows: i32, columns: i32) -> Area {
    Area::between(Spot(1, 1), Spot(rows, columns))
}

/// Row by row.
pub fn spots(area: Area) -> impl Iterator<Item = Spot> {
    area.rows().flat_map(move |row| area.columns().map(move |column| Spot(row, column)))
}

/// The edge of an area of at least 2 × 2, clockwise from its top left.
pub fn ring(Area { top, left, bottom, right }: Area) -> Vec<Spot> {
    let mut ring: Vec<_> = (left..right).map(|column| Spot(top, column)).collect();
    ring.extend((top..bottom).map(|row| Spot(row, right)));
    ring.extend((left + 1..=right).rev().map(|column| Spot(bottom, column)));
    ring.extend((top + 1..=bottom).rev().map(|row| Spot(row, left)));
    ring
}

#[derive(Clone, Debug)]
pub struct Grid<T> {
    pub area: Area,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(area: Area, cell: impl FnMut(Spot) -> T) -> Self {
        Self { area, cells: spots(area).map(cell).collect() }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        spots(self.area)
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.area.width() as usize)
    }

    pub fn state(&self, cell: impl Fn(Spot) -> State) -> State {
        let row = |row| self.area.columns().map(|column| cell(Spot(row, column))).collect();
        State::Array(self.area.rows().map(row).map(State::Array).collect())
    }

    /// Those on the grid, in the order of the rows.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<T> {
        self.towards(spot, Direction::BY_ROWS)
    }

    fn towards(&self, spot: Spot, ways: [Direction; 4]) -> impl Iterator<Item = Spot> + use<T> {
        let area = self.area;
        ways.into_iter().map(move |way| spot + way).filter(move |&next| area.contains(next))
    }

    /// Moves each value to the next spot of a ring.
    pub fn shift(&mut self, ring: &[Spot]) {
        for &spot in &ring[1..] {
            let places = (self.place(ring[0]), self.place(spot));
            self.cells.swap(places.0, places.1);
        }
    }

    fn place(&self, Spot(row, column): Spot) -> usize {
        ((row - self.area.top) * self.area.width() + column - self.area.left) as usize
    }
}

impl Grid<i32> {
    /// As canonical text.
    pub fn text(&self) -> String {
        self.rows().map(line).collect()
    }
}

impl Grid<Option<i32>> {
    /// A breadth-first search through the cells that have no distance yet. It gives those that it
    /// reaches, in order, and leaves their distances.
    pub fn flood(
        &mut self,
        start: Spot,
        ways: [Direction; 4],
        can_go: impl Fn(Spot, Spot) -> bool,
    ) -> Vec<Spot> {
        self[start] = Some(0);
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&spot) = queue.get(done) {
            for next in self.towards(spot, ways) {
                if self[next].is_none() && can_go(spot, next) {
                    self[next] = self[spot].map(|steps| steps + 1);
                    queue.push(next);
                }
            }
            done += 1;
        }
        queue
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.cells[self.place(spot)]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        let place = self.place(spot);
        &mut self.cells[place]
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
