//! What can be said about a crane game, from its input and its events.

use super::super::{Event, Puzzle};
use super::layout::Layout;
use crate::problem::cases::{Facts, Measure};

/// A move that took a doll.
struct Pick {
    step: usize,
    row: u32,
    column: u32,
    doll: u32,
    paired: bool,
    /// The basket's height afterwards.
    height: usize,
}

fn picks(puzzle: &Puzzle) -> Vec<Pick> {
    let mut picks: Vec<Pick> = Vec::new();
    let mut events = puzzle.events();
    while let Some(event) = events.next() {
        if let Event::Picked { step, row, column, doll } = event {
            let height = events.basket().len();
            let paired = picks.last().is_some_and(|before| height < before.height);
            picks.push(Pick { step, row, column, doll, paired, height });
        }
    }
    picks
}

impl Facts for Puzzle {
    fn measures(&self) -> Vec<Measure> {
        let (size, moves) = (self.rows(), self.moves());
        let columns = Layout::from_puzzle(self).columns;
        let picks = picks(self);
        let pairs = || picks.iter().filter(|pick| pick.paired);
        let left = picks.last().map_or(0, |pick| pick.height);
        let running =
            |test: fn(&Pick, &Pick) -> bool| picks.windows(2).any(|two| test(&two[0], &two[1]));
        let chains =
            picks.chunk_by(|one, next| one.paired && next.paired).filter(|run| run[0].paired);
        let from_column = |column| picks.iter().filter(|pick| pick.column == column).count();
        let largest = |dolls: &mut dyn Iterator<Item = u32>| dolls.max().unwrap_or(0);
        vec![
            Measure::flag("empty-column", columns.iter().any(Vec::is_empty)),
            Measure::flag(
                "names-empty-column",
                moves.iter().any(|&column| columns[column as usize - 1].is_empty()),
            ),
            Measure::flag(
                "full-column",
                columns.iter().any(|column| column.len() == size as usize),
            ),
            Measure::flag("picks-nothing", picks.is_empty()),
            Measure::flag("misses", picks.len() < moves.len()),
            Measure::flag("no-pair", pairs().next().is_none()),
            Measure::flag("takes-top-row", picks.iter().any(|pick| pick.row == 1)),
            Measure::flag("takes-bottom-row", picks.iter().any(|pick| pick.row == size)),
            Measure::flag("names-first-column", moves.contains(&1)),
            Measure::flag("names-last-column", moves.contains(&size)),
            Measure::flag("basket-empties", picks.iter().any(|pick| pick.height == 0)),
            Measure::flag("picks-into-emptied-basket", running(|one, _| one.height == 0)),
            Measure::flag("basket-ends-empty", left == 0),
            Measure::flag("basket-ends-filled", left > 0),
            Measure::flag("pairs-above-others", pairs().any(|pick| pick.height > 0)),
            Measure::flag("picks-after-pair", running(|one, _| one.paired)),
            Measure::flag("three-equal", running(|one, next| one.paired && one.doll == next.doll)),
            Measure::flag(
                "pairs-after-miss",
                running(|one, next| next.paired && one.step + 1 < next.step),
            ),
            Measure::flag(
                "picks-after-miss",
                picks.last().is_some_and(|pick| pick.step > picks.len()),
            ),
            Measure::flag("first-move-misses", picks.first().is_none_or(|pick| pick.step > 1)),
            Measure::flag("last-move-pairs", pairs().any(|pick| pick.step == moves.len())),
            Measure::flag("same-column-twice", moves.windows(2).any(|two| two[0] == two[1])),
            Measure::flag("more-moves-than-size", moves.len() > size as usize),
            Measure::flag("fewer-moves-than-size", moves.len() < size as usize),
            Measure::flag("size-odd", size % 2 == 1),
            Measure::flag("size-even", size % 2 == 0),
            Measure::at_least("size-at-least", size),
            Measure::at_most("size-at-most", size),
            Measure::at_least("moves-at-least", moves.len()),
            Measure::at_most("moves-at-most", moves.len()),
            Measure::at_least("pairs-at-least", pairs().count()),
            Measure::at_least("picks-at-least", picks.len()),
            Measure::at_most("picks-at-most", picks.len()),
            Measure::at_least(
                "basket-as-high-as",
                picks.iter().map(|pick| pick.height).max().unwrap_or(0),
            ),
            Measure::at_least("chain-at-least", chains.map(<[Pick]>::len).max().unwrap_or(0)),
            Measure::at_least("column-as-far-as", largest(&mut moves.iter().copied())),
            Measure::at_least("doll-as-large-as", largest(&mut columns.iter().flatten().copied())),
            Measure::at_least(
                "picks-doll-as-large-as",
                largest(&mut picks.iter().map(|pick| pick.doll)),
            ),
            Measure::at_least(
                "pairs-doll-as-large-as",
                largest(&mut pairs().map(|pick| pick.doll)),
            ),
            Measure::at_least("column-as-high-as", columns.iter().map(Vec::len).max().unwrap_or(0)),
            Measure::at_least(
                "picks-from-one-column",
                (1..=size).map(from_column).max().unwrap_or(0),
            ),
            Measure::at_least("misses-at-least", moves.len() - picks.len()),
        ]
    }
}
