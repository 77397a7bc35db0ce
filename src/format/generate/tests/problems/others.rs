use std::collections::{BTreeSet, VecDeque};

use super::{Scanner, digest};

pub fn brackets(input: &mut Scanner, is_wrong: bool) -> i64 {
    let step = |depth: i64, c| {
        Some(depth + if c == '(' { 1 } else { -1 }).filter(|&depth| is_wrong || depth >= 0)
    };
    (input.word().chars().try_fold(0, step) == Some(0)).into()
}

pub fn occurrences(input: &mut Scanner, is_wrong: bool) -> i64 {
    let (text, sought) = (input.word(), input.word());
    let starts = (0..text.len()).filter(|&start| text[start..].starts_with(sought));
    (if is_wrong { text.matches(sought).count() } else { starts.count() }) as i64
}

pub fn longest_palindrome(input: &mut Scanner, is_wrong: bool) -> i64 {
    let text = input.word().as_bytes();
    let around = |(left, right): (usize, usize)| {
        let pairs = text[..left].iter().rev().zip(&text[right..]).take_while(|(a, b)| a == b);
        2 * pairs.count() + right - left
    };
    let centres = (0..text.len())
        .flat_map(|place| [(place, place + 1), (place, place + usize::from(is_wrong))]);
    centres.map(around).max().unwrap() as i64
}

pub fn kinds_of_letters(input: &mut Scanner, is_wrong: bool) -> i64 {
    BTreeSet::from_iter(input.word().chars().filter(|&c| !is_wrong || c < 'z')).len() as i64
}

pub fn stack(input: &mut Scanner, is_wrong: bool) -> i64 {
    let (mut stack, mut popped) = (VecDeque::new(), Vec::new());
    for _ in 0..input.number() {
        match input.word() {
            "push" => stack.push_back(input.number()),
            _ => popped
                .push(if is_wrong { stack.pop_front() } else { stack.pop_back() }.unwrap_or(-1)),
        }
    }
    digest(popped)
}

pub fn sums_until_zeros(input: &mut Scanner, is_wrong: bool) -> i64 {
    let goes_on = |&[a, b]: &[i64; 2]| if is_wrong { a != 0 && b != 0 } else { a != 0 || b != 0 };
    digest(std::iter::repeat_with(|| input.row()).take_while(goes_on).map(|[a, b]| a + b))
}

pub fn is_prime(input: &mut Scanner, is_wrong: bool) -> i64 {
    let number = input.number();
    (2..).take_while(|it| it * it <= number - i64::from(is_wrong)).all(|it| number % it != 0).into()
}

pub fn is_leap(input: &mut Scanner, is_wrong: bool) -> i64 {
    let year = input.number();
    (year % 4 == 0 && (is_wrong || year % 100 != 0 || year % 400 == 0)).into()
}

pub fn product(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [a, b] = input.row();
    if is_wrong { i64::from((a * b) as i32) } else { a * b }
}

pub fn floor(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [a, b] = input.row();
    if is_wrong { a / b } else { a.div_euclid(b) }
}
