//! What a program gives for a case, and when two such things are the same.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::time::Duration;

use itertools::Itertools;
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Of a problem whose answer is always one whole number.
    Number(i128),
    Printed(String),
    /// JSON, or else a value that the site could not take, as its language writes it.
    Returned(String),
    /// Of a case that nothing has the answer to, so that a program only has to finish.
    Unknown,
}

/// What one run took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// CPU time.
    pub time: Duration,
    pub memory_bytes: u64,
}

/// The right answer, and what it took, if a program gave it.
#[derive(Clone, Debug)]
pub struct Expected {
    pub answer: Answer,
    pub cost: Option<Cost>,
}

impl From<Answer> for Expected {
    fn from(answer: Answer) -> Self {
        Self { answer, cost: None }
    }
}

impl Answer {
    /// The length of its text, unless it is just a number.
    pub fn bytes(&self) -> usize {
        if let Self::Printed(text) | Self::Returned(text) = self { text.len() } else { 0 }
    }

    /// By words, or by values. Numbers may differ by `tolerance`, absolute or relative.
    pub fn matches(&self, got: &Self, tolerance: f64) -> bool {
        match (self, got) {
            (Self::Unknown, _) => true,
            (Self::Number(number), _) => got.number() == Some(*number),
            _ if self == got => true,
            (Self::Returned(_), Self::Returned(_)) => {
                let both = self.returned().zip(got.returned());
                both.is_some_and(|(expected, got)| same_value(&expected, &got, tolerance))
            }
            _ => {
                let (expected, got) = (self.as_printed(), got.as_printed());
                let mut got = got.split_whitespace();
                let mut is_next =
                    |word| got.next().is_some_and(|it| same_word(word, it, tolerance));
                expected.split_whitespace().all(&mut is_next) && got.next().is_none()
            }
        }
    }

    /// With the items of each returned list in one fixed order.
    pub fn sorted(&self) -> Self {
        fn sort(value: &mut Json) {
            if let Json::Array(items) = value {
                items.iter_mut().for_each(sort);
                items.sort_by_cached_key(Json::to_string);
            }
        }
        let Some(mut value) = self.returned() else { return self.clone() };
        sort(&mut value);
        Self::Returned(value.to_string())
    }

    /// What a program that uses stdin and stdout would print: a list's items, a row a line.
    pub fn as_printed(&self) -> Cow<'_, str> {
        fn printed(value: &Json) -> String {
            match value {
                Json::Array(items) => {
                    let gap = if items.iter().any(Json::is_array) { "\n" } else { " " };
                    items.iter().map(printed).join(gap)
                }
                Json::String(text) => text.clone(),
                other => other.to_string(),
            }
        }
        match self {
            Self::Number(number) => number.to_string().into(),
            Self::Unknown => "".into(),
            Self::Printed(text) => text.trim_start_matches('\u{feff}').into(),
            Self::Returned(text) => self.returned().map_or(text.into(), |it| printed(&it).into()),
        }
    }

    /// The answer, if it is one whole number in the usual spelling.
    pub fn number(&self) -> Option<i128> {
        let parse = |text: &str| text.parse().ok().filter(|it: &i128| it.to_string() == text);
        match self {
            Self::Number(number) => Some(*number),
            Self::Unknown => None,
            Self::Printed(text) => parse(text.trim()),
            // The sites compare values, and 4.0 equals 4.
            Self::Returned(text) => parse(text.strip_suffix(".0").unwrap_or(text)),
        }
    }

    /// A number where it is one, and otherwise the text printed or the value returned.
    pub fn to_json(&self) -> Json {
        let number = self.number().and_then(serde_json::Number::from_i128).map(Json::Number);
        number.or_else(|| self.returned()).unwrap_or_else(|| self.to_string().into())
    }

    pub fn returned(&self) -> Option<Json> {
        if let Self::Returned(text) = self { serde_json::from_str(text).ok() } else { None }
    }
}

/// A returned value is compact JSON, whichever language wrote it.
impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Unknown => Ok(()),
            Self::Returned(text) if text.starts_with('[') && text.contains(", ") => {
                self.returned().map_or(text.clone(), |list| list.to_string()).fmt(f)
            }
            Self::Printed(text) | Self::Returned(text) => f.write_str(text.trim_end()),
        }
    }
}

/// A tolerance does not loosen two whole numbers.
pub fn same_word(expected: &str, got: &str, tolerance: f64) -> bool {
    if expected == got || tolerance == 0.0 {
        return expected == got;
    }
    if let (Some(expected), Some(got)) = (whole_number(expected), whole_number(got)) {
        return expected == got;
    }
    let numbers = expected.parse().ok().zip(got.parse().ok());
    numbers.is_some_and(|both| is_near(both, tolerance))
}

/// Whether it is negative, and its digits. It may be too long for any integer type.
fn whole_number(word: &str) -> Option<(bool, &str)> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    Some((word.starts_with('-') && !digits.is_empty(), digits))
}

pub fn same_value(expected: &Json, got: &Json, tolerance: f64) -> bool {
    match (expected, got) {
        (Json::Array(expected), Json::Array(got)) => {
            expected.len() == got.len()
                && expected.iter().zip(got).all(|(one, other)| same_value(one, other, tolerance))
        }
        (Json::Number(one), Json::Number(other)) if tolerance == 0.0 => {
            let whole = |number: &serde_json::Number| {
                let float = || number.as_f64().filter(|float| float.fract() == 0.0);
                number.as_i128().or_else(|| Some(float()? as i128))
            };
            one == other || whole(one).is_some() && whole(one) == whole(other)
        }
        (Json::Number(one), Json::Number(other)) => {
            one.as_f64().zip(other.as_f64()).is_some_and(|both| is_near(both, tolerance))
        }
        _ => expected == got,
    }
}

/// The slack keeps a difference of exactly the tolerance from failing by rounding.
fn is_near((expected, got): (f64, f64), tolerance: f64) -> bool {
    expected.is_finite() && (expected - got).abs() <= (tolerance + 1e-15) * expected.abs().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::Answer::{Printed, Returned};

    #[test]
    fn answers_match_by_word_or_by_value() {
        let (printed, returned) = (|it: &str| Printed(it.into()), |it: &str| Returned(it.into()));
        for (expected, got, tolerance, matches) in [
            (printed("1 2\n3\n"), printed("\u{feff}1\r\n2  3"), 0.0, true),
            (printed("1 2"), printed("1 2 3"), 0.0, false),
            (printed("1.0"), printed("1"), 0.0, false),
            (printed("x 0.50 2000"), printed("x 0.51 2019.0"), 0.01, true),
            (printed("2000"), printed("2001"), 0.01, false),
            (printed("0 2000.0"), printed("-0 2001"), 0.01, true),
            (printed("0.5"), printed("nan"), 0.01, false),
            (returned("[[4],[]]"), returned("[[4.0], []]"), 0.0, true),
            (returned("[[4],[]]"), returned("[4]"), 0.0, false),
            (returned("[9007199254740993]"), returned("[9007199254740992.0]"), 0.0, false),
            (returned(r#""4""#), returned("4"), 0.0, false),
            (returned(r#""a b""#), returned(r#""a  b""#), 0.0, false),
            (returned(r#"[["a",1],[true]]"#), printed("a 1\ntrue\n"), 0.0, true),
        ] {
            assert_eq!(expected.matches(&got, tolerance), matches, "{expected} and {got}");
        }
    }
}
