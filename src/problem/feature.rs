//! Things about a case that a failure may depend on.

use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feature {
    /// Says that the level is at least so high. It may use `$value`.
    pub fact: Message,
    /// The higher, the more of it the case has.
    pub level: i64,
    pub is_flag: bool,
}

impl Feature {
    pub fn flag(key: &'static str, holds: bool) -> Self {
        Self { is_flag: true, ..Self::at_least(key, holds) }
    }

    pub fn at_least(key: &'static str, value: impl TryInto<i64>) -> Self {
        let level = value.try_into().unwrap_or(i64::MAX);
        Self { fact: Message::literal(key), level, is_flag: false }
    }

    pub fn at_most(key: &'static str, value: impl TryInto<i64>) -> Self {
        let feature = Self::at_least(key, value);
        Self { level: -feature.level, ..feature }
    }
}

/// The furthest that a feature goes among a problem's extreme cases.
#[cfg(test)]
pub fn reaches(inputs: &dyn super::Inputs, key: &'static str) -> Option<i64> {
    let features = inputs.cases(0).extreme.into_iter().flat_map(|it| it.1.features());
    features.filter(|it| it.fact == Message::literal(key)).map(|it| it.level).max().map(i64::abs)
}
