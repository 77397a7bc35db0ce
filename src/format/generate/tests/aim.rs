//! The cases are the ones that find mistakes, and a seed fixes them.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::{extreme, format, numbers, one_line, random};

#[test]
fn a_tiny_format_is_tried_in_full() {
    let cases = format("N;A[N]", "1 <= N <= 4;0 <= A <= 2").small_cases(0);
    assert_eq!(cases.len(), 3 + 9 + 27 + 81);
    assert_eq!(
        cases.iter().take(5).map(one_line).collect::<Vec<_>>(),
        ["1;0", "1;1", "1;2", "2;0 0", "2;0 1"]
    );
}

#[test]
fn every_tiny_case_of_a_large_format_occurs() {
    let cases = |input, limits| {
        BTreeSet::from_iter(format(input, limits).small_cases(0).iter().map(one_line))
    };
    let arrays = cases("N;A[N]", "1 <= N <= 10^5;1 <= A <= 10^9");
    for order in ["1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1", "2 2 2", "2 1 2"] {
        assert!(arrays.contains(&format!("3;{order}")), "{order}");
    }
    let grids = cases("N;G[N][N]", "1 <= N <= 100;G in 0, 1");
    assert_eq!(grids.iter().filter(|grid| grid.starts_with("2;")).count(), 16);
}

#[test]
fn the_sweep_has_every_value_of_a_small_range() {
    let format = format("N K;A[N]", "1 <= N <= 100;-20 <= K <= 20;1 <= A <= 10^9");
    let cases: Vec<_> = format.sweep(3).iter().map(numbers).collect();
    assert_eq!(BTreeSet::from_iter(cases.iter().map(|case| case[0])), (1..=100).collect());
    assert_eq!(BTreeSet::from_iter(cases.iter().map(|case| case[1])), (-20..=20).collect());
}

#[test]
fn random_cases_come_in_all_sizes() {
    let format = format("N;A[N]", "1 <= N <= 10^5;0 <= A <= 9");
    let sizes = |most, count| {
        BTreeSet::from_iter(
            (0..count).map(|index| numbers(&random(&format, 0, index, most).unwrap())[0]),
        )
    };
    assert_eq!(sizes(31, 600), (1..=30).collect());
    assert_eq!(
        BTreeSet::from_iter(sizes(5000, 100).iter().map(|size| size.ilog10())),
        (0..=3).collect()
    );
}

#[test]
fn arrays_reach_their_extremes() {
    let format = format("N K;A[N]", "1 <= K <= N <= 1000;-10^9 <= A <= 10^9");
    let array = |name| numbers(&extreme(&format, name)).split_off(2);
    assert_eq!(array("all-highest"), [1_000_000_000; 1000]);
    assert_eq!(array("all-lowest"), [-1_000_000_000; 1000]);
    assert!(
        array("ascending").is_sorted_by(|a, b| a < b)
            && array("descending").is_sorted_by(|a, b| a > b)
    );
    let ends = [-1_000_000_000, -999_999_999, -1, 0, 1, 999_999_999, 1_000_000_000];
    assert_eq!(BTreeSet::from_iter(array("at-bounds")), ends.into());
    assert_eq!(numbers(&extreme(&format, "descending"))[..2], [1000, 500]);
}

#[test]
fn single_numbers_reach_opposite_ends() {
    let pair = format("N K", "0 <= N, K <= 100,000");
    assert_eq!(one_line(&extreme(&pair, "low-then-high")), "0 100000");
    assert_eq!(one_line(&extreme(&pair, "high-then-low")), "100000 0");
    let beside_rows = format("N a b;A[N]", "1 <= N <= 9;-5 <= a, b <= 500;1 <= A <= 9");
    assert_eq!(numbers(&extreme(&beside_rows, "high-then-low"))[..3], [1, 500, -5]);
    let alone = format("N K;A[N]", "1 <= N, K, A <= 9");
    assert!(!alone.extreme_names().contains(&"low-then-high"));
}

#[test]
fn graphs_reach_their_extremes() {
    let tree = format("N;edges[N - 1]: u v", "2 <= N <= 1000;1 <= u, v <= N;tree(N, u, v)");
    let edges = |name| numbers(&extreme(&tree, name)).split_off(1);
    assert_eq!(edges("all-highest"), Vec::from_iter((1..1000).flat_map(|u| [u, u + 1])));
    assert_eq!(edges("all-lowest"), Vec::from_iter((2..=1000).flat_map(|v| [1, v])));
    let graph = format(
        "N M;edges[M]: u v",
        "2 <= N <= 3000;1 <= M <= 4950;1 <= u, v <= N;simple(u, v);connected(N, u, v)",
    );
    assert_eq!(numbers(&extreme(&graph, "only-first-size"))[..2], [3000, 2999]);
    assert_eq!(numbers(&extreme(&graph, "only-last-size"))[..2], [100, 4950]);
}

#[test]
fn tests_and_intervals_reach_their_extremes() {
    let tests =
        format("T;tests[T]:;  N;  A[N]", "1 <= T <= 100;1 <= N <= 2000;1 <= A <= 9;sum(N) <= 2000");
    assert_eq!(numbers(&extreme(&tests, "largest"))[..2], [1, 2000]);
    assert_eq!(numbers(&extreme(&tests, "many-rows"))[..2], [100, 20]);
    let intervals = format("N Q;asks[Q]: l r", "1 <= N <= 500;1 <= Q <= 2;1 <= l <= r <= N");
    assert_eq!(one_line(&extreme(&intervals, "widest")), "500 2;1 500;1 500");
}

#[test]
fn a_seed_gives_the_same_cases_everywhere() {
    let format = format(
        "N M;S;A[N];roads[M]: u v w",
        "2 <= N <= 60;1 <= M <= 99;S matches \"[a-z]{1,9}\";-99 <= A <= 99;distinct(A);1 <= u, v <= N;0.0 <= w <= 9.9;simple(u, v);connected(N, u, v);sum(w) <= 500",
    );
    let hash = |seed| {
        let extremes =
            (0..format.extreme_names().len()).filter_map(|index| format.extreme(seed, index));
        let random = (0..50).filter_map(|index| random(&format, seed, index, 200));
        let cases = format
            .small_cases(seed)
            .into_iter()
            .chain(format.sweep(seed))
            .chain(extremes)
            .chain(random);
        let digest = Sha256::digest(String::from_iter(cases.map(|case| case.to_string())));
        u64::from_be_bytes(digest[..8].try_into().unwrap())
    };
    assert_eq!([hash(1), hash(2)], [6086528626292757542, 12412078387988939080]);
}
