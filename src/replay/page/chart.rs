//! The chart of a program's time by the size of its input.

use itertools::Itertools;

/// Where the plot lies within the picture's 480 × 220.
const LEFT: f64 = 12.0;
const WIDTH: f64 = 456.0;
const BOTTOM: f64 = 196.0;
const HEIGHT: f64 = 168.0;

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub measured: Vec<Mark>,
    /// From the last measured point to the problem's limit.
    pub estimated: Vec<Mark>,
    /// The time limit, which is a line across.
    pub limit: Mark,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub x: i32,
    pub y: i32,
    pub label: String,
}

impl Mark {
    /// Both are from 0 to 1, from the lower left.
    pub fn new(across: f64, up: f64, label: String) -> Self {
        let (x, y) = (LEFT + WIDTH * across.clamp(0.0, 1.0), BOTTOM - HEIGHT * up.clamp(0.0, 1.0));
        Self { x: x.round() as i32, y: y.round() as i32, label }
    }

    /// The middle of a label below it, which stays inside the picture.
    pub fn label_x(&self) -> i32 {
        self.x.clamp(100, 380)
    }
}

impl Chart {
    /// For the `points` of a polyline.
    pub fn line(&self, marks: &[Mark]) -> String {
        marks.iter().map(|mark| format!("{},{}", mark.x, mark.y)).join(" ")
    }
}
