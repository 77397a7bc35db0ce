//! The exercises in `programmers/` and `boj/`, as build.rs has listed them.

#![allow(clippy::needless_range_loop, reason = "a model answer reads as a learner would write it")]

use super::exercise::{Exercise, Solution};

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));
