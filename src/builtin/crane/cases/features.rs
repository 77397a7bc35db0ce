//! What can be said about a crane game, from its input and its events.

use super::super::{Event, Puzzle};
use super::layout::Layout;
use crate::problem::Feature;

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

impl Puzzle {
    pub(crate) fn facts(&self) -> Vec<Feature> {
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
            Feature::flag("crane-fact-empty-column", columns.iter().any(Vec::is_empty)),
            Feature::flag(
                "crane-fact-names-empty-column",
                moves.iter().any(|&column| columns[column as usize - 1].is_empty()),
            ),
            Feature::flag(
                "crane-fact-full-column",
                columns.iter().any(|column| column.len() == size as usize),
            ),
            Feature::flag("crane-fact-picks-nothing", picks.is_empty()),
            Feature::flag("crane-fact-misses", picks.len() < moves.len()),
            Feature::flag("crane-fact-no-pair", pairs().next().is_none()),
            Feature::flag("crane-fact-takes-top-row", picks.iter().any(|pick| pick.row == 1)),
            Feature::flag("crane-fact-takes-bottom-row", picks.iter().any(|pick| pick.row == size)),
            Feature::flag("crane-fact-names-first-column", moves.contains(&1)),
            Feature::flag("crane-fact-names-last-column", moves.contains(&size)),
            Feature::flag("crane-fact-basket-empties", picks.iter().any(|pick| pick.height == 0)),
            Feature::flag(
                "crane-fact-picks-into-emptied-basket",
                running(|one, _| one.height == 0),
            ),
            Feature::flag("crane-fact-basket-ends-empty", left == 0),
            Feature::flag("crane-fact-basket-ends-filled", left > 0),
            Feature::flag("crane-fact-pairs-above-others", pairs().any(|pick| pick.height > 0)),
            Feature::flag("crane-fact-picks-after-pair", running(|one, _| one.paired)),
            Feature::flag(
                "crane-fact-three-equal",
                running(|one, next| one.paired && one.doll == next.doll),
            ),
            Feature::flag(
                "crane-fact-pairs-after-miss",
                running(|one, next| next.paired && one.step + 1 < next.step),
            ),
            Feature::flag(
                "crane-fact-picks-after-miss",
                picks.last().is_some_and(|pick| pick.step > picks.len()),
            ),
            Feature::flag(
                "crane-fact-first-move-misses",
                picks.first().is_none_or(|pick| pick.step > 1),
            ),
            Feature::flag(
                "crane-fact-last-move-pairs",
                pairs().any(|pick| pick.step == moves.len()),
            ),
            Feature::flag(
                "crane-fact-same-column-twice",
                moves.windows(2).any(|two| two[0] == two[1]),
            ),
            Feature::flag("crane-fact-more-moves-than-size", moves.len() > size as usize),
            Feature::flag("crane-fact-fewer-moves-than-size", moves.len() < size as usize),
            Feature::flag("crane-fact-size-odd", size % 2 == 1),
            Feature::flag("crane-fact-size-even", size % 2 == 0),
            Feature::at_least("crane-fact-size-at-least", size),
            Feature::at_most("crane-fact-size-at-most", size),
            Feature::at_least("crane-fact-moves-at-least", moves.len()),
            Feature::at_most("crane-fact-moves-at-most", moves.len()),
            Feature::at_least("crane-fact-pairs-at-least", pairs().count()),
            Feature::at_least("crane-fact-picks-at-least", picks.len()),
            Feature::at_most("crane-fact-picks-at-most", picks.len()),
            Feature::at_least(
                "crane-fact-basket-as-high-as",
                picks.iter().map(|pick| pick.height).max().unwrap_or(0),
            ),
            Feature::at_least(
                "crane-fact-chain-at-least",
                chains.map(<[Pick]>::len).max().unwrap_or(0),
            ),
            Feature::at_least("crane-fact-column-as-far-as", largest(&mut moves.iter().copied())),
            Feature::at_least(
                "crane-fact-doll-as-large-as",
                largest(&mut columns.iter().flatten().copied()),
            ),
            Feature::at_least(
                "crane-fact-picks-doll-as-large-as",
                largest(&mut picks.iter().map(|pick| pick.doll)),
            ),
            Feature::at_least(
                "crane-fact-pairs-doll-as-large-as",
                largest(&mut pairs().map(|pick| pick.doll)),
            ),
            Feature::at_least(
                "crane-fact-column-as-high-as",
                columns.iter().map(Vec::len).max().unwrap_or(0),
            ),
            Feature::at_least(
                "crane-fact-picks-from-one-column",
                (1..=size).map(from_column).max().unwrap_or(0),
            ),
            Feature::at_least("crane-fact-misses-at-least", moves.len() - picks.len()),
        ]
    }
}
