use std::collections::BTreeSet;

use super::{Scanner, digest};

pub fn best_stretch(input: &mut Scanner, is_wrong: bool) -> i64 {
    let (mut best, mut ending) = (if is_wrong { 0 } else { i64::MIN }, 0);
    for value in input.array() {
        ending = value.max(ending + value);
        best = best.max(ending);
    }
    best
}

pub fn longest_rising(input: &mut Scanner, is_wrong: bool) -> i64 {
    let mut ends: Vec<i64> = Vec::new();
    for value in input.array() {
        let place = ends.partition_point(|&end| end < value || is_wrong && end == value);
        ends.resize(ends.len().max(place + 1), 0);
        ends[place] = value;
    }
    ends.len() as i64
}

pub fn sum(input: &mut Scanner, is_wrong: bool) -> i64 {
    let sum: i64 = input.array().iter().sum();
    if is_wrong { i64::from(sum as i32) } else { sum }
}

pub fn sum_of_first_thousand(input: &mut Scanner, is_wrong: bool) -> i64 {
    input.array().iter().take(if is_wrong { 1000 } else { usize::MAX }).sum()
}

pub fn sorted(input: &mut Scanner, is_wrong: bool) -> i64 {
    let mut values = input.array();
    values.sort_by_key(|&value| (is_wrong.then(|| value.to_string()), value));
    digest(values)
}

/// -1 if all are equal.
pub fn second_largest(input: &mut Scanner, is_wrong: bool) -> i64 {
    let mut values = input.array();
    values.sort_unstable();
    if !is_wrong {
        values.dedup();
    }
    values.into_iter().nth_back(1).unwrap_or(-1)
}

pub fn pairs(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, sum] = input.row();
    let values = BTreeSet::from_iter(input.list(count));
    let starts_pair =
        |&&value: &&i64| values.contains(&(sum - value)) && 2 * value < sum + i64::from(is_wrong);
    values.iter().filter(starts_pair).count() as i64
}

pub fn search(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, sought] = input.row();
    input.list(count - i64::from(is_wrong)).binary_search(&sought).is_ok().into()
}

pub fn coins(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, amount] = input.row();
    let (coins, mut fewest) = (input.list(count), vec![0]);
    for amount in 1..=amount {
        let usable = coins.iter().rev().filter(|&&coin| coin <= amount).take(if is_wrong {
            1
        } else {
            coins.len()
        });
        fewest.push(usable.map(|coin| fewest[(amount - coin) as usize] + 1).min().unwrap());
    }
    fewest[amount as usize]
}

pub fn knapsack(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, room] = input.row();
    let mut best = vec![0; room as usize + 1];
    for [weight, value] in input.rows(count) {
        for step in 0..=room - weight {
            let rest = if is_wrong { step } else { room - weight - step } as usize;
            best[rest + weight as usize] = best[rest + weight as usize].max(best[rest] + value);
        }
    }
    best[room as usize]
}

pub fn meetings(input: &mut Scanner, is_wrong: bool) -> i64 {
    let count = input.number();
    let mut meetings = input.rows(count);
    meetings.sort_by_key(|&[start, end]| (end, if is_wrong { 0 } else { start }));
    let attend = |(held, free), [start, end]: [i64; 2]| {
        if start >= free { (held + 1, end) } else { (held, free) }
    };
    meetings.into_iter().fold((0, 0), attend).0
}

pub fn range_sums(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, asks] = input.row();
    let values = input.list(count);
    let sum = |[left, right]: [i64; 2]| {
        values[left as usize - usize::from(!is_wrong)..right as usize].iter().sum()
    };
    digest(input.rows(asks).into_iter().map(sum))
}

pub fn fewest_swaps(input: &mut Scanner, is_wrong: bool) -> i64 {
    let (mut values, mut swaps) = (input.array(), 0);
    if is_wrong {
        return values.iter().zip(1..).filter(|&(&value, place)| value != place).count() as i64 / 2;
    }
    for place in 0..values.len() {
        while values[place] as usize != place + 1 {
            let home = values[place] as usize - 1;
            values.swap(place, home);
            swaps += 1;
        }
    }
    swaps
}

pub fn saw_height(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [count, wanted] = input.row();
    let (trees, mut low, mut high) = (input.list(count), -1, 1 << 30);
    while low + 1 < high {
        let middle = (low + high) / 2;
        let cut: i64 = trees.iter().map(|tree| (tree - middle).max(0)).sum();
        if cut >= wanted + i64::from(is_wrong) { low = middle } else { high = middle }
    }
    low
}

pub fn dot_product(input: &mut Scanner, is_wrong: bool) -> i64 {
    let count = input.number();
    let sum: i64 = input.list(count).iter().zip(input.list(count)).map(|(a, b)| a * b).sum();
    if is_wrong { i64::from(sum as i16) } else { sum }
}

/// The best score on stairs, never three in a row. The wrong one need not end on the last.
pub fn stairs(input: &mut Scanner, is_wrong: bool) -> i64 {
    let climb = |[skipped, first, second]: [i64; 3], step: i64| {
        [first.max(second), skipped + step, first + step]
    };
    let [skipped, first, second] = input.array().into_iter().fold([0, 0, 0], climb);
    first.max(second).max(if is_wrong { skipped } else { 0 })
}

pub fn maxima(input: &mut Scanner, is_wrong: bool) -> i64 {
    let mut best = 0;
    digest((0..input.number()).map(|_| {
        best = input.array().into_iter().fold(if is_wrong { best } else { 0 }, i64::max);
        best
    }))
}
