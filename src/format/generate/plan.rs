//! A model, with what its generators work out about it when they first need it.

use std::ops::Deref;
use std::sync::OnceLock;

use super::steps::Steps;
use crate::format::data::Data;
use crate::format::model::Model;
use crate::problem::case::Size;

#[derive(Debug)]
pub struct Plan {
    model: Model,
    steps: OnceLock<Steps>,
    pub(super) tiny_pool: OnceLock<Vec<(Size, Data)>>,
}

impl Plan {
    pub fn new(model: Model) -> Self {
        Self { model, steps: OnceLock::new(), tiny_pool: OnceLock::new() }
    }

    pub(super) fn steps(&self) -> &Steps {
        self.steps.get_or_init(|| self.model.order_steps())
    }
}

impl Deref for Plan {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}
