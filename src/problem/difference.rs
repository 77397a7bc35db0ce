//! Where two answers first differ.

use serde_json::Value as Json;

use super::Answer;
use super::answer::{same_value, same_word};

#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub place: Place,
    /// What stands there in each answer. None if it has ended.
    pub expected: Option<String>,
    pub got: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Place {
    /// A byte in each answer as it is printed.
    Text { expected: usize, got: usize },
    /// The indices that lead to an item of a returned value.
    Item(Vec<usize>),
}

impl Difference {
    pub fn between(expected: &Answer, got: &Answer, tolerance: f64) -> Option<Self> {
        match (expected, got) {
            (Answer::Number(_), _) => None,
            (Answer::Returned(_), Answer::Returned(_)) => {
                in_values(&expected.returned()?, &got.returned()?, tolerance, Vec::new())
            }
            _ => in_texts(&expected.as_printed(), &got.as_printed(), tolerance),
        }
    }
}

fn in_texts(expected: &str, got: &str, tolerance: f64) -> Option<Difference> {
    let (mut expected_words, mut got_words) = (expected.split_whitespace(), got.split_whitespace());
    let words = std::iter::repeat_with(|| (expected_words.next(), got_words.next()));
    let (one, other) = words.take_while(|pair| *pair != (None, None)).find(|&(one, other)| {
        !one.zip(other).is_some_and(|(one, other)| same_word(one, other, tolerance))
    })?;
    let start = |text: &str, word: Option<&str>| {
        word.map_or(text.trim_end().len(), |word| word.as_ptr().addr() - text.as_ptr().addr())
    };
    // A word may be a long text, and then the place is within it.
    let alike = one.zip(other).map_or(0, |(one, other)| {
        let alike = one.chars().zip(other.chars()).take_while(|(one, other)| one == other);
        alike.map(|(c, _)| c.len_utf8()).sum()
    });
    let place =
        Place::Text { expected: start(expected, one) + alike, got: start(got, other) + alike };
    Some(Difference { place, expected: one.map(Into::into), got: other.map(Into::into) })
}

fn in_values(expected: &Json, got: &Json, tolerance: f64, path: Vec<usize>) -> Option<Difference> {
    let differ = |path, one: Option<&Json>, other: Option<&Json>| {
        let (expected, got) = (one.map(Json::to_string), other.map(Json::to_string));
        Some(Difference { place: Place::Item(path), expected, got })
    };
    let (Json::Array(expected), Json::Array(got)) = (expected, got) else {
        let differs = !same_value(expected, got, tolerance);
        return differ(path, Some(expected), Some(got)).filter(|_| differs);
    };
    let same =
        expected.iter().zip(got).take_while(|(one, other)| same_value(one, other, tolerance));
    let index = same.count();
    let path = [path, vec![index]].concat();
    match (expected.get(index), got.get(index)) {
        (None, None) => None,
        (Some(one), Some(other)) => in_values(one, other, tolerance, path),
        (one, other) => differ(path, one, other),
    }
}

#[cfg(test)]
mod tests {
    use super::Answer::{Printed, Returned};
    use super::*;

    #[test]
    fn the_first_difference_is_found_whatever_the_spacing() {
        let (printed, returned) = (|it: &str| Printed(it.into()), |it: &str| Returned(it.into()));
        let text = |expected, got| Place::Text { expected, got };
        for (expected, got, place, words) in [
            (printed("1 2\n3\n"), printed("1  2 4"), text(4, 5), [Some("3"), Some("4")]),
            (printed("뱀a"), printed("뱀b"), text(3, 3), [Some("뱀a"), Some("뱀b")]),
            (printed("1 2\n"), printed("1\n\n"), text(2, 1), [Some("2"), None]),
            (printed("0.5"), printed("0.501 x"), text(3, 6), [None, Some("x")]),
            (
                returned("[[1],[2,3]]"),
                returned("[[1.0],[2]]"),
                Place::Item(vec![1, 1]),
                [Some("3"), None],
            ),
            (returned("[1]"), returned("1"), Place::Item(vec![]), [Some("[1]"), Some("1")]),
        ] {
            let found = Difference::between(&expected, &got, 0.01).unwrap();
            assert_eq!(
                (found.place, [found.expected.as_deref(), found.got.as_deref()]),
                (place, words)
            );
        }
        assert_eq!(Difference::between(&printed("1 2"), &printed("1\n2\n"), 0.0), None);
    }
}
