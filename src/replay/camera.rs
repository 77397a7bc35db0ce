//! Choosing the part of a large board to show.

use crate::problem::scene::{Area, Scene, Spot};

/// A window of at most `height` by `width` cells of `world`, as near to `before` as it can be
/// while `focus` keeps clear of its edges.
pub fn follow(world: Area, before: Area, focus: Spot, height: i32, width: i32) -> Area {
    let (height, width) = (height.clamp(1, world.height()), width.clamp(1, world.width()));
    let slide = |middle: i32, focus: i32, span: i32, low: i32, high: i32| {
        let margin = span / 4;
        let start = (middle - (span - 1) / 2).clamp(focus + margin + 1 - span, focus - margin);
        start.clamp(low, high + 1 - span)
    };
    let middle = |low: i32, high: i32| low + (high - low) / 2;
    let top = slide(middle(before.top, before.bottom), focus.0, height, world.top, world.bottom);
    let left = slide(middle(before.left, before.right), focus.1, width, world.left, world.right);
    Area::between(Spot(top, left), Spot(top + height - 1, left + width - 1))
}

/// Everywhere that the action ever is.
pub fn action(scene: &Scene) -> Area {
    let spots = scene.steps.iter().map(|step| Area::of(step.focus));
    spots.fold(Area::of(scene.steps[0].focus), Area::join)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORLD: Area = Area { top: 0, left: 0, bottom: 101, right: 101 };

    #[test]
    fn the_window_holds_the_focus_and_stays_in_the_world() {
        for span in [1, 2, 3, 8, 101, 500] {
            for line in WORLD.rows() {
                let focus = Spot(line, 101 - line);
                let view = follow(WORLD, WORLD, focus, span, span);
                assert!(view.contains(focus), "{view:?} lacks {focus:?}");
                assert_eq!((WORLD.join(view), view.width()), (WORLD, span.min(102)));
            }
        }
    }

    #[test]
    fn the_window_rests_until_the_focus_nears_its_edge() {
        let view = Area::between(Spot(10, 10), Spot(21, 21));
        assert_eq!(follow(WORLD, view, Spot(13, 18), 12, 12), view);
        assert_eq!(follow(WORLD, view, Spot(13, 19), 12, 12).left, 11);
    }
}
