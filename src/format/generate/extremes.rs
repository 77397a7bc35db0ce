//! The few cases at the ends of the limits.

use super::plan::Plan;
use super::recipe::Recipe;
use super::sizes::Sizes;
use super::style::{Order, Pool, Shape, Style};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Kind, MOST_VALUES, ROOT, Var, VarId};
use crate::problem::Blend;

/// Room for a million values and what goes with them.
pub const USUAL_VALUES: u64 = 1_100_000;

/// Which sizes win, where not all can be at their highest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// As [`Inner`](Self::Inner), but past [`USUAL_VALUES`] if that brings every size to its limit.
    Whole,
    /// One large test.
    Inner,
    /// Many tests.
    Outer,
    Even,
    /// One below the highest.
    Beside,
    /// The first size, with the others at their lowest: a sparse graph, or one column.
    First,
    /// The last size, with the others at their lowest: a dense graph, or one row.
    Last,
    Smallest,
}

#[derive(Clone, Copy)]
pub struct Extreme {
    pub name: &'static str,
    extent: Extent,
    pub wish: Wish,
    /// For every second single number, in place of the wish's pool.
    opposite: Option<Pool>,
}

/// What an extreme case's values are like.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Wish {
    /// For repeated names. Without one, each row's interval is as wide as it can be.
    pub style: Option<Style>,
    /// For names that a test has once.
    pub single: Pool,
    pub shape: Option<Shape>,
}

impl Wish {
    pub const PLAIN: Self = Self { style: Some(Style::ANY), single: TOP, shape: None };

    /// `name_of` gives the name of the extreme that each of the blend's numbers stands for.
    pub fn blended(blend: Blend, name_of: impl Fn(usize) -> &'static str) -> Self {
        let of = |at| {
            EXTREMES
                .iter()
                .find(|known| known.name == name_of(at))
                .map_or(Self::PLAIN, |known| known.wish)
        };
        Self {
            style: of(blend.values).style,
            single: of(blend.singles).single,
            shape: of(blend.graph).shape,
        }
    }
}

const fn extreme(
    name: &'static str,
    extent: Extent,
    (pool, order): (Pool, Order),
    single: Pool,
    shape: Option<Shape>,
) -> Extreme {
    let wish = Wish { style: Some(Style { pool, order }), single, shape };
    Extreme { name, extent, wish, opposite: None }
}

/// Single numbers at opposite ends of their ranges, as a start and a goal that are far apart.
const fn apart(name: &'static str, first: Pool, second: Pool) -> Extreme {
    Extreme { opposite: Some(second), ..extreme(name, Extent::Smallest, ANY, first, None) }
}

const TOP: Pool = Pool::Highest(1);
const BOTTOM: Pool = Pool::Lowest(1);
const MIDDLE: Pool = Pool::Middle(1);
const ANY: (Pool, Order) = (Pool::Any, Order::Random);

/// The first few, and those [`apart`], are all that an input without repetitions or texts needs.
const WITHOUT_ROWS: usize = 7;

#[rustfmt::skip]
static EXTREMES: [Extreme; 24] = {
    use {Extent::*, Order::*, Pool::*, Shape::*};
    [
        extreme("smallest-lowest", Smallest, (BOTTOM, Equal),        BOTTOM,      None),
        extreme("smallest-mixed",  Smallest, (TOP, Equal),           Ends,        None),
        extreme("all-highest",     Inner,    (TOP, Equal),           TOP,         Some(Path)),
        extreme("largest",         Whole,    ANY,                    Any,         None),
        extreme("beside-highest",  Beside,   (Highest(3), Random),   Highest(3),  Some(Binary)),
        extreme("at-bounds",       Even,     (Ends, Random),         Ends,        Some(Tree)),
        Extreme { name: "widest", extent: Inner, wish: Wish { style: None, single: MIDDLE, shape: None }, opposite: None },
        extreme("all-lowest",      Inner,    (BOTTOM, Equal),        TOP,         Some(Star)),
        extreme("ascending",       Inner,    (Any, Ascending),       TOP,         Some(Broom)),
        extreme("descending",      Inner,    (Any, Descending),      MIDDLE,      Some(BackwardPath)),
        extreme("two-values",      Outer,    (Simplest(2), Random),  Simplest(3), Some(Deep)),
        extreme("alternating",     Inner,    (Any, Alternating),     MIDDLE,      Some(Path)),
        extreme("sparse",          Inner,    (Any, Sparse(2)),       BOTTOM,      Some(Tree)),
        extreme("nearly-full",     Outer,    (Any, Full(2)),         TOP,         Some(Star)),
        extreme("random",          Inner,    ANY,                    TOP,         Some(Deep)),
        extreme("many-rows",       Outer,    ANY,                    Any,         None),
        extreme("only-first-size", First,    ANY,                    Any,         Some(Tree)),
        extreme("only-last-size",  Last,     ANY,                    Any,         None),
        extreme("some-zeros",      Inner,    (Any, Sparse(70)),      BOTTOM,      None),
        extreme("winding",         Inner,    (Any, Winding { width: 0, walls_are_lower: true }),  TOP, None),
        extreme("winding-inverted", Inner,   (Any, Winding { width: 0, walls_are_lower: false }), TOP, None),
        extreme("nested",          Inner,    (Any, Nested),          TOP,         None),
        apart("low-then-high", BOTTOM, TOP),
        apart("high-then-low", TOP, BOTTOM),
    ]
};

/// Those that make a difference to this format.
pub fn extremes(model: &Plan) -> impl Iterator<Item = &'static Extreme> {
    let has_rows = model.scopes.len() > 1 || !model.patterns.is_empty();
    let has_many_sizes = model.size_vars().count() > 1;
    let has_many_singles = single_numbers(model).count() > 1;
    let is_grid = |var: &Var| {
        model.scopes[var.scope].depth + usize::from(matches!(var.kind, Kind::Text(_))) > 1
    };
    let has_grid = model.vars.iter().any(is_grid);
    let has_brackets = model.patterns.iter().any(|pattern| Style::can_nest(&pattern.alphabet));
    let matters = move |place: usize, extreme: &Extreme| match (
        extreme.extent,
        extreme.wish.style.map(|style| style.order),
    ) {
        _ if extreme.opposite.is_some() => has_many_singles,
        _ if !has_rows => place < WITHOUT_ROWS,
        (Extent::First | Extent::Last, _) => has_many_sizes,
        (_, Some(Order::Winding { .. })) => has_grid,
        (_, Some(Order::Nested)) => has_brackets,
        _ => true,
    };
    EXTREMES.iter().enumerate().filter(move |&(place, it)| matters(place, it)).map(|(_, it)| it)
}

/// The numbers that a test has once, and that are no sizes.
fn single_numbers(model: &Plan) -> impl Iterator<Item = VarId> {
    (0..model.vars.len())
        .filter(|&var| model.is_single(var) && model.vars[var].is_number() && !model.sets_size(var))
}

/// A size that no case takes to its limit, as that would have too many values.
pub struct SizeOutOfReach {
    pub name: String,
    pub tried: i64,
    pub limit: i64,
}

pub fn sizes_out_of_reach(model: &Plan) -> Vec<SizeOutOfReach> {
    const UNBOUNDED: u64 = 1 << 60;
    let (usual, unbounded) = (Sizes::new(model, USUAL_VALUES), Sizes::new(model, UNBOUNDED));
    let whole = Extent::Whole.sizes(model, USUAL_VALUES);
    let mut found = Vec::new();
    for var in model.size_vars().filter(|&var| model.has_own_size(var)) {
        let tried = usual.highest(var, i128::MAX).max(whole.ranges[var].low);
        let limit = unbounded.highest(var, i128::MAX);
        if tried + 1 < limit
            && let (Ok(tried), Ok(limit)) = (tried.try_into(), limit.try_into())
        {
            let name = &model.vars[var].name;
            let name = if model.is_text(var) { format!("len({name})") } else { name.clone() };
            found.push(SizeOutOfReach { name, tried, limit });
        }
    }
    found
}

impl Extreme {
    /// Where the one for [`USUAL_VALUES`] cannot be made, a recipe for fewer may.
    pub fn recipe(&self, model: &Plan, most_values: u64) -> Recipe {
        let style = |var: VarId| {
            let pool = match self.wish.style {
                None if is_lower_end(model, var) => BOTTOM,
                None if model.vars[var].scope == ROOT && !has_lower_end(model) => self.wish.single,
                None => TOP,
                Some(_) if model.is_single(var) => self.wish.single,
                // Every choice of a line should occur, or there may be nothing to print.
                Some(style)
                    if model.vars.iter().any(|it| it.when.is_some_and(|when| when.tag == var)) =>
                {
                    let keeps_order = matches!(style.order, Order::Ascending | Order::Descending);
                    return Style {
                        order: if keeps_order { style.order } else { Order::Random },
                        ..Style::ANY
                    };
                }
                Some(style) => return style,
            };
            Style { pool, ..Style::ANY }
        };
        let mut styles = Vec::from_iter((0..model.vars.len()).map(style));
        if let Some(pool) = self.opposite {
            for var in single_numbers(model).skip(1).step_by(2) {
                styles[var].pool = pool;
            }
        }
        Recipe {
            styles,
            shape: self.wish.shape,
            ..Recipe::plain(model, &self.extent.sizes(model, most_values))
        }
    }
}

impl Extent {
    fn sizes(self, model: &Plan, most_values: u64) -> Sizes<'_> {
        let mut sizes = Sizes::new(model, most_values);
        // A text whose length another name gives is no size of its own.
        let is_free = |&var: &VarId| model.has_own_size(var);
        let all: Vec<_> = model.size_vars().filter(is_free).collect();
        let (outer, inner): (Vec<_>, Vec<_>) =
            all.iter().partition(|&&var| model.is_outer_size(var));
        let raised = match self {
            Self::Whole if most_values == USUAL_VALUES => {
                let whole = Self::Inner.sizes(model, MOST_VALUES);
                let is_at_limit =
                    |&var: &VarId| whole.ranges[var].low + 1 >= sizes.ranges[var].high;
                return if all.iter().all(is_at_limit) {
                    whole
                } else {
                    Self::Inner.sizes(model, most_values)
                };
            }
            Self::Whole | Self::Inner | Self::Beside => vec![&inner[..], &outer],
            Self::Outer => vec![&outer[..], &inner],
            Self::Even => vec![&all[..]],
            Self::First => all.chunks(1).take(1).collect(),
            Self::Last => all.rchunks(1).take(1).collect(),
            Self::Smallest => Vec::new(),
        };
        for vars in raised {
            sizes.balance(vars);
            for &var in vars {
                sizes.fix(var, sizes.highest(var, i128::MAX) - i128::from(self == Self::Beside));
            }
        }
        model.size_vars().for_each(|var| sizes.fix(var, i128::MIN));
        sizes
    }
}

/// Whether it is the first of a pair, as l is in `l <= r`.
fn is_lower_end(model: &Plan, var: VarId) -> bool {
    let is_beside =
        |other: VarId| model.vars[other].scope == model.vars[var].scope && !model.sets_size(other);
    model.edges.iter().any(|edges| edges.ends[0] == var)
        || model.rules.iter().any(|rule| match &rule.expr {
            Expr::Op(Op::Lt | Op::Le, a, b) => {
                **a == Expr::Var(var) && matches!(**b, Expr::Var(other) if is_beside(other))
            }
            _ => false,
        })
}

fn has_lower_end(model: &Plan) -> bool {
    model.scopes[ROOT].vars.iter().any(|&var| is_lower_end(model, var))
}
