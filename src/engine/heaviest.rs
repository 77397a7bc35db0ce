//! What the runs that passed took at most.

use super::observation::Observation;
use crate::problem::Cost;

/// The time of the slowest run that passed, and the most memory that any of them took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heaviest {
    pub cost: Cost,
    pub reference_cost: Option<Cost>,
    /// Those of the slowest case.
    pub sizes: String,
}

impl Heaviest {
    pub fn note(&mut self, seen: &Observation) {
        let is_slowest = seen.cost.time >= self.cost.time;
        let raise = |most: &mut Cost, cost: Cost| {
            most.memory_bytes = most.memory_bytes.max(cost.memory_bytes);
            most.time = if is_slowest { cost.time } else { most.time };
        };
        raise(&mut self.cost, seen.cost);
        if let Some(cost) = seen.reference_cost {
            raise(self.reference_cost.get_or_insert_default(), cost);
        }
        if is_slowest {
            self.sizes = seen.case.sizes();
        }
    }
}
