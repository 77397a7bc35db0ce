//! A sprite as SVG, in a cell 100 units wide with its middle at the origin.

use askama::filters::{Html, escape};
use itertools::Itertools;

use crate::problem::scene::{Ink, Point, Shape, Sprite};

pub fn markup(sprite: &Sprite) -> String {
    let shapes: String = sprite.shapes.iter().map(|(ink, shape)| element(*ink, shape)).collect();
    if sprite.faded { format!(r#"<g class="faded">{shapes}</g>"#) } else { shapes }
}

fn element(Ink(ink): Ink, shape: &Shape) -> String {
    let list = |points: &[Point]| points.iter().map(|(x, y)| format!("{x},{y}")).join(" ");
    let paint = format!("\"#{ink:06x}\"");
    match shape {
        Shape::Disc((x, y), radius) => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill={paint}/>"#)
        }
        Shape::Line(points, width) => {
            format!(
                r#"<polyline points="{}" stroke-width="{width}" stroke={paint}/>"#,
                list(points)
            )
        }
        Shape::Patch(points) => format!(r#"<polygon points="{}" fill={paint}/>"#, list(points)),
        Shape::Text((x, y), size, text) => {
            let Ok(text) = escape(text, Html);
            format!(
                r#"<text x="{x}" y="{y}" dy=".36em" font-size="{size}" fill={paint}>{text}</text>"#
            )
        }
    }
}
