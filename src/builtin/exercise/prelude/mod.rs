//! All that an exercise's file imports.

mod chance;
mod graph;

pub use std::cmp::Reverse;
pub use std::collections::{BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::fmt::{Debug, Display};
pub use std::iter::{successors, zip};
use std::str::FromStr;

pub use itertools::{Itertools, chain, iproduct, sorted};

pub use self::chance::{Chance, LOWER, UPPER};
pub use self::graph::{Grid, SIDES, UNREACHED, distances, two_way};
pub use super::statement::{Sample, Source, Statement, Text, Trap};
pub use crate::format::Sets;
pub use crate::problem::{Rng, Value};

/// A generator's result.
macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(Value::from($argument)),*] };
}
pub(crate) use arguments;

/// Of a word that the format has checked.
pub fn number<T: FromStr<Err: Debug>>(word: &str) -> T {
    word.parse().expect("the limits allow only a number here")
}

/// Of a line that the format has checked.
pub fn words<const N: usize>(line: &str) -> [&str; N] {
    line.split(' ').collect_array().expect("the layout fixes the words of a line")
}

/// `01:05` is 65.
pub fn sixtieths(time: &str) -> usize {
    number::<usize>(&time[..2]) * 60 + number::<usize>(&time[3..])
}

pub fn clock(sixtieths: usize) -> String {
    format!("{:02}:{:02}", sixtieths / 60, sixtieths % 60)
}

pub fn text(ascii: &[u8]) -> String {
    ascii.iter().copied().map(char::from).collect()
}

pub fn least<T: Ord>(items: impl IntoIterator<Item = T>) -> T {
    items.into_iter().min().expect("the limits promise an item")
}

pub fn most<T: Ord>(items: impl IntoIterator<Item = T>) -> T {
    items.into_iter().max().expect("the limits promise an item")
}

/// The first two are 1.
pub fn fibonacci(n: usize, modulus: i64) -> i64 {
    let (mut this, mut next) = (0, 1);
    for _ in 0..n {
        (this, next) = (next, (this + next) % modulus);
    }
    this
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub fn is_prime(n: usize) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor))
}

/// With capitals from 10 on.
pub fn in_base(n: usize, base: usize) -> String {
    let last = char::from(b"0123456789ABCDEF"[n % base]);
    if n < base { last.into() } else { format!("{}{last}", in_base(n / base, base)) }
}

/// Each name's place in its list.
pub fn places(names: &[String]) -> HashMap<&str, usize> {
    names.iter().map(String::as_str).zip(0..).collect()
}

pub fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join("\n")
}

pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join(" ")
}
