//! Ways to make a Snake game smaller.
//!
//! Dropping a turn from the text sends the snake somewhere else, and the failure is lost. So most
//! edits change the snake's way instead, and the turns are timed anew from what is left.

use std::ops::Range;

use itertools::Itertools;

use super::super::limits::official::SMALLEST_SIZE;
use super::super::{Cell, Heading, Puzzle, Side, Turn};
use super::official;
use super::route::{Stride, apple_places, cells_for, strides, turns_for};
use crate::problem::{chunks, halvings, without};

pub enum Edit {
    /// Drops the turns after the end.
    DropUnplayedTurns,
    DropUneatenApples,
    /// Leaves out these seconds: the start, or a loop. The snake eats as much, as early as it can.
    Skip(Range<usize>),
    DropApples(Range<usize>),
    /// Drops these turns; the rest keep their times.
    DropTurns(Range<usize>),
    /// Drops these turns and the legs before them; the rest come that much sooner.
    DropLegs(Range<usize>),
    /// Moves the walls in to this size.
    Crop(u32),
    /// Takes these rows and columns out, counted from 0, and closes the gap.
    Squeeze {
        rows: Range<usize>,
        columns: Range<usize>,
    },
    /// Makes this turn and all later ones come sooner.
    Hasten {
        turn: usize,
        by: u32,
    },
    /// Makes this turn alone come sooner.
    HastenOne {
        turn: usize,
        by: u32,
    },
    TurnRight(usize),
    MoveApple(usize, Cell),
    SortApples,
}

impl Puzzle {
    pub(crate) fn edits(&self) -> Vec<Edit> {
        let (size, apples, turns) = (self.size(), self.apples(), self.turns());
        let way = strides(self);
        let played =
            turns.iter().map(|turn| turn.second as usize).take_while(|&second| second < way.len());
        let corners = played.collect_vec();

        let mut edits = vec![Edit::DropUnplayedTurns, Edit::DropUneatenApples];
        edits.extend(corners.iter().rev().map(|&corner| Edit::Skip(0..corner)));
        edits.extend(corners.iter().filter_map(|&corner| {
            let first_visit = way.iter().position(|stride| stride.cell == way[corner - 1].cell)?;
            Some(Edit::Skip(first_visit + 1..corner)).filter(|_| first_visit + 1 < corner)
        }));
        edits.extend(chunks(apples.len()).map(Edit::DropApples));
        edits.extend(
            chunks(turns.len())
                .flat_map(|range| [Edit::DropTurns(range.clone()), Edit::DropLegs(range)]),
        );
        for count in [4, 2] {
            edits.extend((count..=corners.len()).map(|end| Edit::DropLegs(end - count..end)));
        }
        edits.extend(halvings(size - SMALLEST_SIZE).map(|by| Edit::Crop(size - by)));
        let lines = || chunks(size as usize - 1).map(|range| range.start + 1..range.end + 1);
        edits.extend(lines().map(|range| Edit::Squeeze { rows: range.clone(), columns: range }));
        edits.extend(lines().map(|rows| Edit::Squeeze { rows, columns: 0..0 }));
        edits.extend(lines().map(|columns| Edit::Squeeze { rows: 0..0, columns }));
        for (turn, &Turn { second, side }) in turns.iter().enumerate() {
            let slack = (second - second_before(turns, turn) - 1) as u32;
            edits.extend(halvings(slack).map(|by| Edit::Hasten { turn, by }));
            edits.extend(halvings(slack).take(1).map(|by| Edit::HastenOne { turn, by }));
            if side == Side::Left {
                edits.push(Edit::TurnRight(turn));
            }
        }
        edits.push(Edit::SortApples);
        // Tidying many apples would cost more runs than it is worth.
        for (index, &Cell { row, column }) in
            apples.iter().enumerate().filter(|_| apples.len() <= 6)
        {
            edits.extend(
                halvings(row - 1).map(|by| Edit::MoveApple(index, Cell::new(row - by, column))),
            );
            edits.extend(
                halvings(column - 1).map(|by| Edit::MoveApple(index, Cell::new(row, column - by))),
            );
        }
        edits
    }

    pub(crate) fn edited(&self, edit: &Edit) -> Option<Self> {
        let (mut size, mut apples, mut turns) =
            (self.size(), self.apples().to_vec(), self.turns().to_vec());
        match edit {
            Edit::DropUnplayedTurns => turns.truncate(played_turns(self).max(1)),
            Edit::DropUneatenApples => apples = meals(&strides(self)).collect(),
            Edit::Skip(seconds) => return skipped(self, seconds),
            Edit::DropApples(range) => apples = without(&apples, range),
            Edit::DropTurns(range) => turns = without(&turns, range),
            Edit::DropLegs(range) => {
                let (from, to) = (second_before(&turns, range.start), turns[range.end - 1].second);
                turns[range.end..].iter_mut().for_each(|turn| turn.second -= to - from);
                return fed_on_the_way(self, without(&turns, range), from as usize..to as usize);
            }
            Edit::Crop(smaller) => {
                size = *smaller;
                apples.retain(|apple| apple.is_on_board(size));
            }
            Edit::Squeeze { rows, columns } => return squeezed(self, rows, columns),
            &Edit::Hasten { turn, by } => {
                turns[turn..].iter_mut().for_each(|turn| turn.second -= u64::from(by));
                let sooner = turns[turn].second as usize;
                return fed_on_the_way(self, turns, sooner..sooner + by as usize);
            }
            &Edit::HastenOne { turn, by } => turns[turn].second -= u64::from(by),
            &Edit::TurnRight(turn) => turns[turn].side = Side::Right,
            &Edit::MoveApple(index, cell) => apples[index] = cell,
            Edit::SortApples => apples.sort(),
        }
        official(size, apples, turns)
    }
}

fn second_before(turns: &[Turn], index: usize) -> u64 {
    index.checked_sub(1).map_or(0, |before| turns[before].second)
}

fn played_turns(puzzle: &Puzzle) -> usize {
    let end = puzzle.solve().answer;
    puzzle.turns().partition_point(|turn| turn.second < end)
}

fn meals(way: &[Stride]) -> impl Iterator<Item = Cell> {
    way.iter().filter(|stride| stride.eats).map(|stride| stride.cell)
}

/// The game with new `turns` that leave out the `cut` seconds. Each apple moves with the second
/// in which it was eaten.
fn fed_on_the_way(puzzle: &Puzzle, turns: Vec<Turn>, cut: Range<usize>) -> Option<Puzzle> {
    let size = puzzle.size();
    let old = strides(puzzle);
    let new = strides(&official(size, Vec::new(), turns.clone())?);
    let kept = old.iter().enumerate().filter(|(second, _)| !cut.contains(second));
    let moved = kept.zip(&new).filter(|((_, old), _)| old.eats).map(|(_, new)| new.cell);
    let eaten = meals(&old).collect_vec();
    let uneaten = puzzle.apples().iter().copied().filter(|apple| !eaten.contains(apple));
    official(size, apple_places(moved.chain(uneaten), size).collect(), turns)
}

fn skipped(puzzle: &Puzzle, seconds: &Range<usize>) -> Option<Puzzle> {
    let way = strides(puzzle);
    let mut headings = without(&way, seconds).iter().map(|stride| stride.heading).collect_vec();
    let eaten_before = meals(&way[..seconds.end]).count();
    if seconds.start == 0 {
        // The shortest way to where the rest of the game begins.
        let Cell { row, column } = way[seconds.end - 1].cell;
        let lead_in =
            [vec![Heading::Right; column as usize - 1], vec![Heading::Down; row as usize - 1]];
        headings.splice(0..0, lead_in.concat());
    }
    let size = puzzle.size();
    let later = meals(&way[seconds.end..]).collect_vec();
    let early =
        apple_places(cells_for(headings.clone()), size).filter(|cell| !later.contains(cell));
    official(size, early.take(eaten_before).chain(later.clone()).collect(), turns_for(headings)?)
}

fn squeezed(puzzle: &Puzzle, rows: &Range<usize>, columns: &Range<usize>) -> Option<Puzzle> {
    let size = puzzle.size() - rows.len().min(columns.len()) as u32;
    let closed = |line: u32, gone: &Range<usize>| {
        line - (line as usize).saturating_sub(gone.start).min(gone.len()) as u32
    };
    let moved = |cell: Cell| Cell::new(closed(cell.row, rows), closed(cell.column, columns));

    let way = strides(puzzle);
    let mut before = Cell::START;
    let kept =
        way.iter().filter(|stride| std::mem::replace(&mut before, moved(stride.cell)) != before);
    let mut turns = turns_for(kept.map(|stride| stride.heading))?;
    turns.extend(&puzzle.turns()[played_turns(puzzle)..]);
    official(size, apple_places(puzzle.apples().iter().copied().map(moved), size).collect(), turns)
}
