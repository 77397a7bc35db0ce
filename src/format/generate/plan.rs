//! A model, with what its generators work out about it when they first need it.

use std::sync::OnceLock;

use super::steps::Steps;
use crate::format::data::Data;
use crate::format::model::Model;
use crate::problem::Size;

#[derive(Debug, derive_more::Deref)]
pub struct Plan {
    #[deref]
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
