//! A format's extreme cases, at any size.

use super::extremes::{USUAL_VALUES, Wish, extremes};
use super::sizes::Sizes;
use super::{Recipe, source};
use crate::format::Format;
use crate::format::model::{Origin, VarId};
use crate::format::write::Piece;
use crate::problem::{Axes, Axis, Blend, Case, Reach, Shapes};

struct Scaled<'a> {
    format: &'a Format,
    seed: u64,
}

impl Scaled<'_> {
    fn axis(&self, var: VarId, limit: i128) -> Axis {
        let model = &self.format.model;
        let name = &model.vars[var].name;
        Axis::new(if model.is_text(var) { format!("len({name})") } else { name.clone() }, limit)
    }
}

impl Shapes for Scaled<'_> {
    fn names(&self) -> Vec<&'static str> {
        self.format.extreme_names()
    }

    fn make(&self, blend: Blend, reach: Reach) -> Option<Case> {
        let (model, mut recipe) = (&*self.format.model, self.format.blended(blend)?);
        if let Some((size, axis)) = reach.size.zip(self.axes(blend).size) {
            let mut sizes = Sizes::new(model, USUAL_VALUES);
            for var in model.size_vars() {
                sizes.fix(var, axis.share_of(recipe.sizes[var] as i64, size).into());
            }
            recipe = Recipe {
                styles: recipe.styles,
                shape: recipe.shape,
                ..Recipe::plain(model, &sizes)
            };
        }
        recipe.most_value = reach.value;
        self.format.build(&recipe, &mut source(self.seed, 3, blend.values)).ok()
    }

    fn axes_in(&self, case: &Case) -> Vec<Axis> {
        let (model, data, mut axes) = (&*self.format.model, Format::data(case), Vec::new());
        model.walk(data, &model.layout, 0, &mut |piece| match piece {
            Piece::Value(var, _) => axes.push(self.axis(var, model.ranges[var].high)),
            Piece::Literal(_) => axes.push(Axis::default()),
            Piece::LineEnd => {}
        });
        axes
    }

    fn axes(&self, blend: Blend) -> Axes {
        let (model, Some(recipe)) = (&*self.format.model, self.format.blended(blend)) else {
            return Axes::default();
        };

        let sizes = || model.size_vars().filter(|&var| model.has_own_size(var));
        let most = sizes().map(|var| recipe.sizes[var]).max().unwrap_or(0);
        let leading = sizes().find(|&var| recipe.sizes[var] >= most / 10);
        let is_value = |&var: &VarId| {
            let own = &model.vars[var];
            own.is_number()
                && own.places() == 0
                && own.origin == Origin::Written
                && !model.sets_size(var)
        };
        let widest =
            (0..model.vars.len()).filter(is_value).max_by_key(|&var| model.ranges[var].high);
        Axes {
            size: leading.map(|var| self.axis(var, recipe.sizes[var])),
            value: widest.map(|var| self.axis(var, model.ranges[var].high)),
        }
    }
}

impl Format {
    pub fn shapes(&self, seed: u64) -> Box<dyn Shapes + '_> {
        Box::new(Scaled { format: self, seed })
    }

    fn blended(&self, blend: Blend) -> Option<Recipe> {
        let (mut blended, names) =
            (*extremes(&self.model).nth(blend.values)?, self.extreme_names());
        blended.wish = Wish::blended(blend, |at| names[at]);
        Some(blended.recipe(&self.model, USUAL_VALUES))
    }
}
