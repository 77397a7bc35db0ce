//! How a name's values look: which ones occur, and in what order.

use serde::{Deserialize, Serialize};

use super::options::Options;
use crate::problem::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub pool: Pool,
    pub order: Order,
}

/// The tree that a graph starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Path,
    /// A path whose edges are listed from its end, each pointing back.
    BackwardPath,
    Star,
    Binary,
    /// A path that ends in a star.
    Broom,
    /// Each vertex hangs from one of the last few.
    Deep,
    /// Each vertex hangs from any earlier one.
    Tree,
}

impl Shape {
    pub const ALL: [Self; 9] = [
        Self::Path,
        Self::BackwardPath,
        Self::Star,
        Self::Binary,
        Self::Broom,
        Self::Deep,
        Self::Deep,
        Self::Tree,
        Self::Tree,
    ];

    /// The earlier vertex that this one hangs from. `choose` gives a number below its argument.
    pub fn parent(
        self,
        vertex: usize,
        vertices: usize,
        mut choose: impl FnMut(i128) -> i128,
    ) -> usize {
        match self {
            Self::Path | Self::BackwardPath => vertex - 1,
            Self::Star => 0,
            Self::Binary => (vertex - 1) / 2,
            Self::Broom => (vertex - 1).min(vertices / 2),
            Self::Deep => vertex - 1 - choose(vertex.min(3) as i128) as usize,
            Self::Tree => choose(vertex as i128) as usize,
        }
    }
}

/// Which values occur. A number says how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pool {
    Any,
    /// Those nearest to zero.
    Simplest(u64),
    Lowest(u64),
    Highest(u64),
    Middle(u64),
    /// The negative ones nearest to zero.
    Negative(u64),
    /// From anywhere in the range.
    Few(u64),
    /// The bounds, zero, and their neighbours.
    Ends,
    /// Squares, powers of 2, numbers such as 300, and their neighbours.
    Round,
    /// Values that the input already has, and their neighbours.
    Earlier,
    /// Values that the programs name, and their neighbours.
    Named,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Random,
    Equal,
    Ascending,
    Descending,
    /// The lowest and the highest, in turn.
    Alternating,
    /// The simplest, but for so many percent.
    Sparse(u32),
    /// The highest, but for so many percent.
    Full(u32),
    Runs,
    Periodic,
    Palindrome,
    /// One corridor that runs to and fro through a grid, in its two lowest values.
    Winding {
        width: usize,
        walls_are_lower: bool,
    },
    /// Brackets that all open before the first closes.
    Nested,
}

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

impl Pool {
    /// The neighbouring values that it draws from, widened to `least` of them.
    pub fn window(self, options: Options, least: i128) -> Options {
        let zero = options.index_of(0);
        let around = |count: u64, start: &dyn Fn(i128) -> i128| {
            let count = i128::from(count).max(least);
            options.window(start(count), count)
        };
        match self {
            Self::Simplest(count) => around(count, &|count| zero - (count - 1) / 2),
            Self::Lowest(count) => around(count, &|_| 0),
            Self::Highest(count) => around(count, &|_| options.count),
            Self::Middle(count) => around(count, &|count| (options.count - count) / 2),
            Self::Negative(count) => around(count.min(zero.max(2) as u64), &|count| zero - count),
            _ => options,
        }
    }

    /// The scattered values that it draws from, if it is no window.
    fn picks(self, options: Options, earlier: &[i64], rng: &mut Rng) -> Vec<i64> {
        let beside = |index: i128, rng: &mut Rng| options.get(index + rng.pick(&[0, 0, 1, -1]));
        match self {
            Self::Few(count) => (0..count).map(|_| options.get(rng.below(options.count))).collect(),
            Self::Ends => {
                let (zero, last) = (options.index_of(0), options.count - 1);
                [0, 0, 1, zero - 1, zero, zero + 1, last - 1, last, last]
                    .map(|it| options.get(it))
                    .into()
            }
            Self::Round => Vec::from_iter((0..6).map(|_| {
                let most = i128::from(options.highest()).max(1);
                let round = match rng.pick(&[0, 2, 10]) {
                    0 => (1 + rng.below(most.isqrt())).pow(2),
                    base => {
                        i128::pow(base, rng.roll(0..=most.ilog(base))) * (1 + rng.below(base - 1))
                    }
                };
                beside(options.index_of(round), rng)
            })),
            Self::Earlier | Self::Named => {
                earlier.iter().map(|&it| beside(options.index_of(it.into()), rng)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether a value that a limit rules out should stay as near as it can.
    pub fn hugs_bound(self) -> bool {
        matches!(self, Self::Lowest(_) | Self::Highest(_) | Self::Ends)
    }

    pub fn random(rng: &mut Rng) -> Self {
        let few = rng.roll(2..=5).into();
        match rng.roll(1..=100) {
            1..=24 => Self::Simplest(few),
            25..=40 => Self::Simplest(rng.pick(&[8, 12, 20, 100])),
            41..=50 => {
                Self::Simplest(1 << rng.pick(&[5, 6, 7, 8, 10, 12, 14, 16, 17, 20, 24, 32, 40, 54]))
            }
            51..=68 => Self::Any,
            69..=74 => Self::Few(few),
            75..=81 => Self::Ends,
            82..=86 => Self::Highest(few - 1),
            87..=89 => Self::Lowest(few - 1),
            90..=93 => Self::Negative(few),
            94..=96 => Self::Round,
            _ => Self::Earlier,
        }
    }
}

impl Order {
    pub fn random(rng: &mut Rng) -> Self {
        let percent = rng.pick(&[3, 15, 30, 50]);
        let patterns = [
            Self::Equal,
            Self::Ascending,
            Self::Descending,
            Self::Alternating,
            Self::Sparse(percent),
            Self::Sparse(percent),
            Self::Full(percent),
            Self::Full(percent),
            Self::Runs,
            Self::Periodic,
            Self::Palindrome,
        ];
        if rng.chance(60) { Self::Random } else { rng.pick(&patterns) }
    }
}

impl Style {
    pub const ANY: Self = Self { pool: Pool::Any, order: Order::Random };

    pub fn random(rng: &mut Rng) -> Self {
        Self { pool: Pool::random(rng), order: Order::random(rng) }
    }

    /// For a grid of this width.
    pub fn in_rows_of(mut self, row: usize) -> Self {
        if let Order::Winding { width, .. } = &mut self.order {
            *width = row;
        }
        self
    }

    pub fn can_nest(alphabet: &[char]) -> bool {
        !brackets_in(alphabet).is_empty()
    }

    /// Places in the alphabet, for texts of these lengths end to end.
    pub fn letters(
        self,
        lengths: &[usize],
        alphabet: &[char],
        named: &[&str],
        rng: &mut Rng,
    ) -> Vec<i64> {
        let (total, brackets) = (lengths.iter().sum(), brackets_in(alphabet));
        let spell = |word: &&str| word.chars().map(|letter| place_in(alphabet, letter)).collect();
        let named: Vec<Vec<_>> =
            named.iter().filter(|word| !word.is_empty()).filter_map(spell).collect();
        let named: Vec<_> = named.iter().map(Vec::as_slice).collect();
        if self.order == Order::Nested && !brackets.is_empty() {
            let nested = |&length: &usize| {
                let pairs: Vec<_> = (0..length.div_ceil(2)).map(|_| rng.pick(&brackets)).collect();
                let (opening, closing): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
                opening.into_iter().chain(closing.into_iter().rev()).take(length)
            };
            return lengths.iter().flat_map(nested).collect();
        }
        if self.pool == Pool::Named && !named.is_empty() {
            // A few at a time, so that they meet.
            let few: Vec<_> = (0..rng.roll(1..=4)).map(|_| rng.pick(&named)).collect();
            return (0..total).flat_map(|_| rng.pick(&few)).copied().take(total).collect();
        }
        let width = lengths.first().copied().unwrap_or(0);
        self.in_rows_of(width).column(total, Options::indices(alphabet.len()), &[], rng)
    }

    pub fn column(
        self,
        length: usize,
        options: Options,
        earlier: &[i64],
        rng: &mut Rng,
    ) -> Vec<i64> {
        let (window, picks) =
            (self.pool.window(options, 1), self.pool.picks(options, earlier, rng));
        let draw = |rng: &mut Rng| match &picks[..] {
            [] => window.get(rng.below(window.count)),
            picks => rng.pick(picks),
        };
        let period = match self.order {
            Order::Equal => 1,
            Order::Periodic => rng.roll(2..=4) as usize,
            _ => length,
        };
        let mut values: Vec<i64> = Vec::with_capacity(length);
        for place in 0..length {
            values.push(match self.order {
                _ if place >= period => values[place - period],
                Order::Alternating if length > 1 => window.get(place as i128 % 2 * window.count),
                Order::Sparse(percent) if !rng.chance(percent) => window.simplest(0),
                Order::Full(percent) if !rng.chance(percent) => window.highest(),
                Order::Runs if place > 0 && rng.chance(65) => values[place - 1],
                Order::Palindrome if 2 * place >= length => values[length - 1 - place],
                Order::Winding { width: width @ 2.., walls_are_lower } => {
                    let (row, column) = (place / width, place % width);
                    let gap = if row % 4 == 1 { width - 1 } else { 0 };
                    let is_wall = row % 2 == 1 && column != gap && place + width < length;
                    options.get(i128::from(is_wall != walls_are_lower))
                }
                _ => draw(rng),
            });
        }
        match self.order {
            Order::Ascending => values.sort_unstable(),
            Order::Descending => values.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        values
    }
}

fn place_in(alphabet: &[char], letter: char) -> Option<i64> {
    alphabet.iter().position(|&known| known == letter).map(|place| place as i64)
}

/// The places of each opening bracket and of its closing one.
fn brackets_in(alphabet: &[char]) -> Vec<(i64, i64)> {
    BRACKETS
        .iter()
        .filter_map(|&(open, close)| place_in(alphabet, open).zip(place_in(alphabet, close)))
        .collect()
}
