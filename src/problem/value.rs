//! The data of a case and of a function's answer.

use std::fmt::{self, Display};

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// It displays as compact JSON, as the sites show it: `[[1,2],["a"]]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Int(i64),
    Decimal(Decimal),
    Bool(bool),
    Text(String),
    List(Vec<Value>),
}

/// `units` × 10^-`places`. Exact, so that a case reads back as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Decimal {
    pub units: i64,
    pub places: u8,
}

impl Value {
    pub fn ints(items: &[u32]) -> Self {
        Self::List(items.iter().map(|&item| Self::Int(item.into())).collect())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.to_string().parse::<serde_json::Value>();
        json.expect("a value displays as JSON").serialize(serializer)
    }
}

macro_rules! value_from {
    ($($kind:ty => $convert:expr),* $(,)?) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}
value_from! {
    i32 => |number: i32| Self::Int(number.into()),
    i64 => Self::Int,
    usize => |count| Self::Int(count as i64),
    bool => Self::Bool,
    String => Self::Text,
    &str => |text: &str| Self::Text(text.into()),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Vec::from(items).into()
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Bool(truth) => truth.fmt(f),
            Self::Text(text) => serde_json::Value::from(text.as_str()).fmt(f),
            Self::List(items) => write!(f, "[{}]", items.iter().format(",")),
        }
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = usize::from(self.places);
        let digits = format!("{:01$}", self.units.unsigned_abs(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.units < 0 { "-" } else { "" };
        write!(f, "{sign}{whole}{}{fraction}", if places == 0 { "" } else { "." })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_displays_as_compact_json() {
        let decimal = |units, places| Value::Decimal(Decimal { units, places });
        let items =
            vec![decimal(-5, 2), decimal(70, 1), Value::Text("뱀\"".into()), Value::ints(&[])];
        assert_eq!(Value::List(items).to_string(), r#"[-0.05,7.0,"뱀\"",[]]"#);
    }
}
