//! What can be said about a Snake game, from its input and its events.

use rustc_hash::FxHashMap;

use super::super::{Cell, Heading, Puzzle, Side};
use super::route::{Stride, strides};
use crate::problem::Feature;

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

impl Puzzle {
    pub(crate) fn facts(&self) -> Vec<Feature> {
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
            Feature::flag("snake-fact-no-apples", apples.is_empty()),
            Feature::flag("snake-fact-eats-nothing", eaten == 0),
            Feature::flag("snake-fact-eats", eaten > 0),
            Feature::flag("snake-fact-ends-at-wall", !bites),
            Feature::flag("snake-fact-ends-at-body", bites),
            Feature::flag("snake-fact-hits-right-wall", hits_wall(Heading::Right)),
            Feature::flag("snake-fact-hits-bottom-wall", hits_wall(Heading::Down)),
            Feature::flag("snake-fact-hits-left-wall", hits_wall(Heading::Left)),
            Feature::flag("snake-fact-hits-top-wall", hits_wall(Heading::Up)),
            Feature::flag(
                "snake-fact-hits-far-wall",
                hits_wall(Heading::Right) || hits_wall(Heading::Down),
            ),
            Feature::flag(
                "snake-fact-hits-near-wall",
                hits_wall(Heading::Left) || hits_wall(Heading::Up),
            ),
            Feature::flag("snake-fact-makes-no-turn", played.is_empty()),
            Feature::flag("snake-fact-outlives-turns", played.len() == turns.len()),
            Feature::flag("snake-fact-turns-left-over", played.len() < turns.len()),
            Feature::flag("snake-fact-heads-left", heads(Heading::Left)),
            Feature::flag("snake-fact-heads-up", heads(Heading::Up)),
            Feature::flag("snake-fact-heads-down", heads(Heading::Down)),
            Feature::flag("snake-fact-meets-own-way", !returns.is_empty()),
            Feature::flag("snake-fact-crosses-old-way", returns.iter().any(|met| met.slack > 0)),
            Feature::flag("snake-fact-bites-tail", returns.iter().any(|met| met.slack == 0)),
            Feature::flag("snake-fact-bites-middle", returns.iter().any(|met| met.slack < 0)),
            Feature::flag("snake-fact-just-misses-tail", returns.iter().any(|met| met.slack == 1)),
            Feature::flag("snake-fact-returns-to-start", returns.iter().any(|met| met.to_start)),
            Feature::flag("snake-fact-returns-to-apple", returns.iter().any(|met| met.to_meal)),
            Feature::flag(
                "snake-fact-apple-on-far-edge",
                apples.iter().any(|&apple| on_far_edge(apple)),
            ),
            Feature::flag(
                "snake-fact-apple-in-last-row",
                apples.iter().any(|apple| apple.row == size),
            ),
            Feature::flag(
                "snake-fact-apple-in-last-column",
                apples.iter().any(|apple| apple.column == size),
            ),
            Feature::flag("snake-fact-eats-in-first-row", eats_where(&|cell| cell.row == 1)),
            Feature::flag("snake-fact-eats-in-first-column", eats_where(&|cell| cell.column == 1)),
            Feature::flag("snake-fact-eats-on-far-edge", eats_where(&on_far_edge)),
            Feature::flag(
                "snake-fact-reaches-last-row",
                lived.iter().any(|stride| stride.cell.row == size),
            ),
            Feature::flag(
                "snake-fact-reaches-last-column",
                lived.iter().any(|stride| stride.cell.column == size),
            ),
            Feature::flag("snake-fact-apples-left-over", eaten < apples.len()),
            Feature::flag("snake-fact-eats-all", eaten == apples.len()),
            Feature::flag(
                "snake-fact-eats-twice-running",
                lived.windows(2).any(|pair| pair[0].eats && pair[1].eats),
            ),
            Feature::flag(
                "snake-fact-turns-on-apple",
                played.iter().any(|turn| way[turn.second as usize - 1].eats),
            ),
            Feature::flag(
                "snake-fact-turns-twice-running",
                played.windows(2).any(|pair| pair[0].second + 1 == pair[1].second),
            ),
            Feature::flag(
                "snake-fact-turns-same-way-twice",
                played.windows(2).any(|pair| pair[0].side == pair[1].side),
            ),
            Feature::flag(
                "snake-fact-ends-after-turn",
                played.last().is_some_and(|turn| turn.second as usize == lived.len()),
            ),
            Feature::flag(
                "snake-fact-ends-after-eating",
                lived.last().is_some_and(|stride| stride.eats),
            ),
            Feature::flag(
                "snake-fact-turn-at-the-end",
                turns.iter().any(|turn| turn.second as usize == way.len()),
            ),
            Feature::flag("snake-fact-size-odd", size % 2 == 1),
            Feature::flag("snake-fact-size-even", size % 2 == 0),
            Feature::at_least("snake-fact-size-at-least", size),
            Feature::at_most("snake-fact-size-at-most", size),
            Feature::at_least("snake-fact-longer-than", eaten),
            Feature::at_least("snake-fact-apples-at-least", apples.len()),
            Feature::at_least("snake-fact-turns-at-least", turns.len()),
            Feature::at_most("snake-fact-turns-at-most", turns.len()),
            Feature::at_least("snake-fact-lasts-at-least", way.len()),
            Feature::at_most("snake-fact-lasts-at-most", way.len()),
            Feature::at_least("snake-fact-turn-as-late-as", turns[turns.len() - 1].second),
            Feature::at_most("snake-fact-turn-as-early-as", turns[0].second),
            Feature::at_least("snake-fact-makes-turns", played.len()),
            Feature::at_least("snake-fact-makes-left-turns", made(Side::Left)),
            Feature::at_least("snake-fact-makes-right-turns", made(Side::Right)),
            Feature::at_least(
                "snake-fact-turns-as-late-as",
                played.last().map_or(0, |turn| turn.second),
            ),
            Feature::at_least("snake-fact-net-right", rotations.iter().copied().fold(0, i64::max)),
            Feature::at_least("snake-fact-net-left", -rotations.iter().copied().fold(0, i64::min)),
            Feature::at_least("snake-fact-turn-gap", gaps().max().unwrap_or(0)),
            Feature::at_least(
                "snake-fact-apple-as-far-as",
                apples.iter().map(|apple| apple.row.max(apple.column)).max().unwrap_or(0),
            ),
            Feature::at_least(
                "snake-fact-goes-as-far-as",
                lived
                    .iter()
                    .map(|stride| stride.cell.row.max(stride.cell.column))
                    .max()
                    .unwrap_or(1),
            ),
        ]
    }
}
