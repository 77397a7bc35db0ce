//! What can be said about a Snake game, from its input and its events.

use rustc_hash::FxHashMap;

use super::super::{Cell, Heading, Puzzle, Side};
use super::route::{Stride, strides};
use crate::problem::cases::{Facts, Feature};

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
    fn features(&self) -> Vec<Feature> {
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
            Feature::flag("no-apples", apples.is_empty()),
            Feature::flag("eats-nothing", eaten == 0),
            Feature::flag("eats", eaten > 0),
            Feature::flag("ends-at-wall", !bites),
            Feature::flag("ends-at-body", bites),
            Feature::flag("hits-right-wall", hits_wall(Heading::Right)),
            Feature::flag("hits-bottom-wall", hits_wall(Heading::Down)),
            Feature::flag("hits-left-wall", hits_wall(Heading::Left)),
            Feature::flag("hits-top-wall", hits_wall(Heading::Up)),
            Feature::flag("hits-far-wall", hits_wall(Heading::Right) || hits_wall(Heading::Down)),
            Feature::flag("hits-near-wall", hits_wall(Heading::Left) || hits_wall(Heading::Up)),
            Feature::flag("makes-no-turn", played.is_empty()),
            Feature::flag("outlives-turns", played.len() == turns.len()),
            Feature::flag("turns-left-over", played.len() < turns.len()),
            Feature::flag("heads-left", heads(Heading::Left)),
            Feature::flag("heads-up", heads(Heading::Up)),
            Feature::flag("heads-down", heads(Heading::Down)),
            Feature::flag("meets-own-way", !returns.is_empty()),
            Feature::flag("crosses-old-way", returns.iter().any(|met| met.slack > 0)),
            Feature::flag("bites-tail", returns.iter().any(|met| met.slack == 0)),
            Feature::flag("bites-middle", returns.iter().any(|met| met.slack < 0)),
            Feature::flag("just-misses-tail", returns.iter().any(|met| met.slack == 1)),
            Feature::flag("returns-to-start", returns.iter().any(|met| met.to_start)),
            Feature::flag("returns-to-apple", returns.iter().any(|met| met.to_meal)),
            Feature::flag("apple-on-far-edge", apples.iter().any(|&apple| on_far_edge(apple))),
            Feature::flag("apple-in-last-row", apples.iter().any(|apple| apple.row == size)),
            Feature::flag("apple-in-last-column", apples.iter().any(|apple| apple.column == size)),
            Feature::flag("eats-in-first-row", eats_where(&|cell| cell.row == 1)),
            Feature::flag("eats-in-first-column", eats_where(&|cell| cell.column == 1)),
            Feature::flag("eats-on-far-edge", eats_where(&on_far_edge)),
            Feature::flag("reaches-last-row", lived.iter().any(|stride| stride.cell.row == size)),
            Feature::flag(
                "reaches-last-column",
                lived.iter().any(|stride| stride.cell.column == size),
            ),
            Feature::flag("apples-left-over", eaten < apples.len()),
            Feature::flag("eats-all", eaten == apples.len()),
            Feature::flag(
                "eats-twice-running",
                lived.windows(2).any(|pair| pair[0].eats && pair[1].eats),
            ),
            Feature::flag(
                "turns-on-apple",
                played.iter().any(|turn| way[turn.second as usize - 1].eats),
            ),
            Feature::flag(
                "turns-twice-running",
                played.windows(2).any(|pair| pair[0].second + 1 == pair[1].second),
            ),
            Feature::flag(
                "turns-same-way-twice",
                played.windows(2).any(|pair| pair[0].side == pair[1].side),
            ),
            Feature::flag(
                "ends-after-turn",
                played.last().is_some_and(|turn| turn.second as usize == lived.len()),
            ),
            Feature::flag("ends-after-eating", lived.last().is_some_and(|stride| stride.eats)),
            Feature::flag(
                "turn-at-the-end",
                turns.iter().any(|turn| turn.second as usize == way.len()),
            ),
            Feature::flag("size-odd", size % 2 == 1),
            Feature::flag("size-even", size % 2 == 0),
            Feature::at_least("size-at-least", size),
            Feature::at_most("size-at-most", size),
            Feature::at_least("longer-than", eaten),
            Feature::at_least("apples-at-least", apples.len()),
            Feature::at_least("turns-at-least", turns.len()),
            Feature::at_most("turns-at-most", turns.len()),
            Feature::at_least("lasts-at-least", way.len()),
            Feature::at_most("lasts-at-most", way.len()),
            Feature::at_least("turn-as-late-as", turns[turns.len() - 1].second),
            Feature::at_most("turn-as-early-as", turns[0].second),
            Feature::at_least("makes-turns", played.len()),
            Feature::at_least("makes-left-turns", made(Side::Left)),
            Feature::at_least("makes-right-turns", made(Side::Right)),
            Feature::at_least("turns-as-late-as", played.last().map_or(0, |turn| turn.second)),
            Feature::at_least("net-right", rotations.iter().copied().fold(0, i64::max)),
            Feature::at_least("net-left", -rotations.iter().copied().fold(0, i64::min)),
            Feature::at_least("turn-gap", gaps().max().unwrap_or(0)),
            Feature::at_least(
                "apple-as-far-as",
                apples.iter().map(|apple| apple.row.max(apple.column)).max().unwrap_or(0),
            ),
            Feature::at_least(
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
