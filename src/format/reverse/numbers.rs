//! Columns of numbers under a rule.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::plan::Rule;
use crate::format::generate::{Options, Order, Pool, Shape, Style, Wish};
use crate::problem::Rng;

pub struct Column<'a> {
    pub options: Options<'a>,
    pub count: usize,
    /// Of a row, if it is a grid.
    pub width: usize,
    pub style: Style,
    pub example: &'a [i64],
}

impl Column<'_> {
    pub fn make(&self, rule: &Rule, shape: Option<Shape>, rng: &mut Rng) -> Vec<i64> {
        let Self { options, count, width, style, example } = *self;
        let free = |rng: &mut Rng| style.column(count, options, &[], rng);
        let corner = example.first().copied().unwrap_or(0);
        match rule {
            Rule::Distinct => self.distinct(style.order, rng),
            &Rule::Strictly(order) => self.distinct(order, rng),
            &Rule::Sorted(order) => Style { order, ..style }.column(count, options, &[], rng),
            Rule::Example if !example.is_empty() => {
                example.iter().copied().cycle().take(count).collect()
            }
            Rule::Counted if !example.is_empty() => counted(example, count, rng),
            Rule::Framed if !example.is_empty() && width > 2 && count > 2 * width => {
                let (rows, columns) = (count / width - 2, width - 2);
                let mut inside = counted(example, rows * columns, rng).into_iter();
                let is_inside = |at: usize| {
                    (1..=rows).contains(&(at / width)) && (1..=columns).contains(&(at % width))
                };
                (0..count)
                    .map(|at| if is_inside(at) { inside.next().unwrap_or(corner) } else { corner })
                    .collect()
            }
            Rule::Symmetric if width * width == count => {
                let cells = free(rng);
                let cell = |row: usize, column: usize| {
                    if row == column {
                        corner
                    } else {
                        cells[row.min(column) * width + row.max(column)]
                    }
                };
                (0..count).map(|at| cell(at / width, at % width)).collect()
            }
            Rule::Parents => {
                // Where the root has a value too, that is the lowest, and the vertices follow it.
                let has_root = example.iter().filter(|&&value| value == options.lowest()).count()
                    == 1
                    && options.lowest() < 1;
                let shape = shape.unwrap_or(Shape::Deep);
                let mut parent =
                    |vertex| shape.parent(vertex, count + 1, |most| rng.below(most)) as i128;
                let places = (0..count).map(|at| match at {
                    _ if !has_root => parent(at + 1),
                    0 => 0,
                    _ => parent(at) + 1,
                });
                places.map(|place| options.get(place)).collect()
            }
            _ => free(rng),
        }
    }

    fn distinct(&self, order: Order, rng: &mut Rng) -> Vec<i64> {
        let window = self.style.pool.window(self.options, self.count as i128);
        let mut values =
            spread(window.count, self.count, rng).map(|place| window.get(place)).collect_vec();
        match order {
            Order::Ascending => {}
            Order::Descending => values.reverse(),
            _ => rng.shuffle(&mut values),
        }
        values
    }
}

/// One place from each of `count` equal parts of `0..room`.
fn spread(room: i128, count: usize, rng: &mut Rng) -> impl Iterator<Item = i128> {
    let room = room.min(1 << 64);
    let start = move |part: usize| room * part as i128 / count as i128;
    (0..count).map(move |part| start(part) + rng.below((start(part + 1) - start(part)).max(1)))
}

/// Keeps promises such as "exactly one start" and "at most ten viruses".
pub fn counted(example: &[i64], count: usize, rng: &mut Rng) -> Vec<i64> {
    let times = example.iter().counts();
    let most = times.values().copied().max().unwrap_or(0);
    let (common, mut values): (Vec<i64>, Vec<_>) =
        example.iter().partition(|value| 2 * times[value] > most);
    values.truncate(count);
    values.extend((values.len()..count).map(|_| rng.pick(&common)));
    rng.shuffle(&mut values);
    values
}

pub fn summing_to(sum: i64, options: Options, count: usize, rng: &mut Rng) -> Vec<i64> {
    let least = options.nearest(0);
    let spare = (i128::from(sum) - i128::from(least) * count as i128).clamp(0, i64::MAX.into());
    let cuts = (1..count).map(|_| rng.below(spare + 1)).chain([0, spare]).sorted_unstable();
    cuts.tuple_windows().map(|(from, to)| least.saturating_add((to - from) as i64)).collect()
}

pub fn pairs(
    rule: &Rule,
    [first, second]: [Options; 2],
    count: usize,
    wish: Wish,
    rng: &mut Rng,
) -> Vec<[i64; 2]> {
    match *rule {
        Rule::Edges(usual) => {
            let vertices = Options::between(first.lowest(), second.highest().max(first.lowest()));
            let edges = edges(
                wish.shape.unwrap_or(usual),
                vertices.count.min(1 << 40) as usize,
                count,
                rng,
            );
            edges.into_iter().map(|ends| ends.map(|end| vertices.get(end as i128))).collect()
        }
        Rule::Ordered(gap) | Rule::Corners(gap) => {
            let ends = |pool| Style { pool, ..Style::ANY };
            let starts = wish.style.unwrap_or(ends(Pool::Lowest(3))).column(count, first, &[], rng);
            let stops =
                wish.style.unwrap_or(ends(Pool::Highest(3))).column(count, second, &[], rng);
            let ordered = |(one, other): (i64, i64)| {
                let start = one.min(other).min(second.highest().saturating_sub(gap));
                [start, one.max(other).max(start.saturating_add(gap))]
            };
            starts.into_iter().zip(stops).map(ordered).collect()
        }
        _ => {
            let cells = spread(first.count.saturating_mul(second.count), count, rng);
            let mut pairs = cells
                .map(|cell| [first.get(cell % first.count), second.get(cell / first.count)])
                .collect_vec();
            rng.shuffle(&mut pairs);
            pairs
        }
    }
}

/// A tree of this shape, and then other edges. Each leads to a later vertex, and none comes twice.
fn edges(shape: Shape, vertices: usize, count: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let tree = (1..vertices)
        .take(count)
        .map(|vertex| [shape.parent(vertex, vertices, |most| rng.below(most)), vertex]);
    let mut edges = tree.collect_vec();
    let mut taken: FxHashSet<_> = edges.iter().copied().collect();
    if vertices.saturating_mul(vertices) <= 8 * count {
        let others = (0..vertices).cartesian_product(0..vertices).map(<[usize; 2]>::from);
        let mut others =
            others.filter(|&[from, to]| from < to && !taken.contains(&[from, to])).collect_vec();
        rng.shuffle(&mut others);
        // A directed graph may have each edge both ways.
        let back = edges.iter().chain(&others).map(|&[from, to]| [to, from]).collect_vec();
        edges.extend(others.into_iter().chain(back));
        edges.truncate(count);
        return edges;
    }
    while edges.len() < count {
        let [one, other] = [(); 2].map(|()| rng.below(vertices as i128) as usize);
        let edge = [one.min(other), one.max(other)];
        if one != other && taken.insert(edge) {
            edges.push(edge);
        }
    }
    edges
}
