//! What can be said about a Snake game, from its input and its events.

use rustc_hash::FxHashMap;

use super::super::{Cell, Heading, Puzzle, Side};
use super::route::{Stride, strides};
use crate::problem::cases::{Facts, Measure};

/// The head meets a cell where it has been.
struct Return {
    /// How many seconds ago the tail left the cell; 0 if it is there, less if it is yet to come.
    slack: i64,
    to_start: bool,
    to_meal: bool,
}

fn returns(way: &[Stride]) -> Vec<Return> {
    let mut visits = FxHashMap::from_iter([(Cell::START, (0, false))]);
    let mut length = 1;
    let met = (1..).zip(way).filter_map(|(second, stride)| {
        let (last_visit, to_meal) = visits.entry(stride.cell).or_insert((second, stride.eats));
        let ago = second - std::mem::replace(last_visit, second);
        let slack = ago - length;
        length += i64::from(stride.eats);
        (ago > 0).then_some(Return {
            slack,
            to_start: stride.cell == Cell::START,
            to_meal: *to_meal,
        })
    });
    met.collect()
}

impl Facts for Puzzle {
    fn measures(&self) -> Vec<Measure> {
        let (size, apples, turns) = (self.size(), self.apples(), self.turns());
        let way = strides(self);
        let (fatal, lived) = way.split_last().expect("a game lasts a second at least");
        let played = &turns[..turns.partition_point(|turn| turn.second < way.len() as u64)];
        let eaten = lived.iter().filter(|stride| stride.eats).count();
        let returns = returns(&way);
        let bites = fatal.cell.is_on_board(size);
        let made = |side| played.iter().filter(|turn| turn.side == side).count();
        let heads = |heading| way.iter().any(|stride| stride.heading == heading);
        let hits_wall = |heading| !bites && fatal.heading == heading;
        let rotations = played.iter().scan(0, |net, turn| {
            *net += if turn.side == Side::Right { 1 } else { -1 };
            Some(*net)
        });
        let rotations: Vec<i64> = rotations.chain([0]).collect();
        let gaps = || turns.windows(2).map(|pair| pair[1].second - pair[0].second);
        let on_far_edge = |cell: Cell| cell.row == size || cell.column == size;
        let eats_where = |place: &dyn Fn(Cell) -> bool| {
            lived.iter().any(|stride| stride.eats && place(stride.cell))
        };
        vec![
            Measure::flag("no-apples", apples.is_empty()),
            Measure::flag("eats-nothing", eaten == 0),
            Measure::flag("eats", eaten > 0),
            Measure::flag("ends-at-wall", !bites),
            Measure::flag("ends-at-body", bites),
            Measure::flag("hits-right-wall", hits_wall(Heading::Right)),
            Measure::flag("hits-bottom-wall", hits_wall(Heading::Down)),
            Measure::flag("hits-left-wall", hits_wall(Heading::Left)),
            Measure::flag("hits-top-wall", hits_wall(Heading::Up)),
            Measure::flag("hits-far-wall", hits_wall(Heading::Right) || hits_wall(Heading::Down)),
            Measure::flag("hits-near-wall", hits_wall(Heading::Left) || hits_wall(Heading::Up)),
            Measure::flag("makes-no-turn", played.is_empty()),
            Measure::flag("outlives-turns", played.len() == turns.len()),
            Measure::flag("turns-left-over", played.len() < turns.len()),
            Measure::flag("heads-left", heads(Heading::Left)),
            Measure::flag("heads-up", heads(Heading::Up)),
            Measure::flag("heads-down", heads(Heading::Down)),
            Measure::flag("meets-own-way", !returns.is_empty()),
            Measure::flag("crosses-old-way", returns.iter().any(|met| met.slack > 0)),
            Measure::flag("bites-tail", returns.iter().any(|met| met.slack == 0)),
            Measure::flag("bites-middle", returns.iter().any(|met| met.slack < 0)),
            Measure::flag("just-misses-tail", returns.iter().any(|met| met.slack == 1)),
            Measure::flag("returns-to-start", returns.iter().any(|met| met.to_start)),
            Measure::flag("returns-to-apple", returns.iter().any(|met| met.to_meal)),
            Measure::flag("apple-on-far-edge", apples.iter().any(|&apple| on_far_edge(apple))),
            Measure::flag("apple-in-last-row", apples.iter().any(|apple| apple.row == size)),
            Measure::flag("apple-in-last-column", apples.iter().any(|apple| apple.column == size)),
            Measure::flag("eats-in-first-row", eats_where(&|cell| cell.row == 1)),
            Measure::flag("eats-in-first-column", eats_where(&|cell| cell.column == 1)),
            Measure::flag("eats-on-far-edge", eats_where(&on_far_edge)),
            Measure::flag("reaches-last-row", lived.iter().any(|stride| stride.cell.row == size)),
            Measure::flag(
                "reaches-last-column",
                lived.iter().any(|stride| stride.cell.column == size),
            ),
            Measure::flag("apples-left-over", eaten < apples.len()),
            Measure::flag("eats-all", eaten == apples.len()),
            Measure::flag(
                "eats-twice-running",
                lived.windows(2).any(|pair| pair[0].eats && pair[1].eats),
            ),
            Measure::flag(
                "turns-on-apple",
                played.iter().any(|turn| way[turn.second as usize - 1].eats),
            ),
            Measure::flag(
                "turns-twice-running",
                played.windows(2).any(|pair| pair[0].second + 1 == pair[1].second),
            ),
            Measure::flag(
                "turns-same-way-twice",
                played.windows(2).any(|pair| pair[0].side == pair[1].side),
            ),
            Measure::flag(
                "ends-after-turn",
                played.last().is_some_and(|turn| turn.second as usize == lived.len()),
            ),
            Measure::flag("ends-after-eating", lived.last().is_some_and(|stride| stride.eats)),
            Measure::flag(
                "turn-at-the-end",
                turns.iter().any(|turn| turn.second as usize == way.len()),
            ),
            Measure::flag("size-odd", size % 2 == 1),
            Measure::flag("size-even", size % 2 == 0),
            Measure::at_least("size-at-least", size),
            Measure::at_most("size-at-most", size),
            Measure::at_least("longer-than", eaten),
            Measure::at_least("apples-at-least", apples.len()),
            Measure::at_least("turns-at-least", turns.len()),
            Measure::at_most("turns-at-most", turns.len()),
            Measure::at_least("lasts-at-least", way.len()),
            Measure::at_most("lasts-at-most", way.len()),
            Measure::at_least("turn-as-late-as", turns[turns.len() - 1].second),
            Measure::at_most("turn-as-early-as", turns[0].second),
            Measure::at_least("makes-turns", played.len()),
            Measure::at_least("makes-left-turns", made(Side::Left)),
            Measure::at_least("makes-right-turns", made(Side::Right)),
            Measure::at_least("turns-as-late-as", played.last().map_or(0, |turn| turn.second)),
            Measure::at_least("net-right", rotations.iter().copied().fold(0, i64::max)),
            Measure::at_least("net-left", -rotations.iter().copied().fold(0, i64::min)),
            Measure::at_least("turn-gap", gaps().max().unwrap_or(0)),
            Measure::at_least(
                "apple-as-far-as",
                apples.iter().map(|apple| apple.row.max(apple.column)).max().unwrap_or(0),
            ),
            Measure::at_least(
                "goes-as-far-as",
                lived
                    .iter()
                    .map(|stride| stride.cell.row.max(stride.cell.column))
                    .max()
                    .unwrap_or(1),
            ),
        ]
    }
}
