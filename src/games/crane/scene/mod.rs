//! Scene.

impl crate::game::stage::Stage for super::Puzzle {}
