//! Every case that is generated or shrunk reads back, and so is legal.

use super::super::extremes::extremes;
use super::super::recipe::Recipe;
use super::super::source;
use super::{format, one_line, random};
use crate::format::Format;
use crate::message::Lang;
use crate::problem::Case;

/// A layout, its limits, and how large its largest case is.
#[rustfmt::skip]
const FORMATS: &[(&str, &str, &str)] = &[
    ("A B", "-10^18 <= A, B <= 10^18", ""),
    ("a b c", "1 <= a < b < c <= 100;a + b + c == 100", ""),
    ("N K", "1 <= K <= N <= 10^9;N % 1000 == 0", ""),
    ("N;A[N]", "1 <= N <= 10^6;-10^9 <= A <= 10^9", "N=1000000"),
    ("N;A[N]", "0 <= N <= 10^5;0 <= A <= 10^9;distinct(A)", "N=100000"),
    ("N;A[N]", "1 <= N <= 10^5;1 <= A <= 10^5;increasing(A)", "N=100000"),
    ("N;A[N];B[N]", "1 <= N <= 10^5;1 <= A, B <= 1000;sorted(A);sorted(B)", "N=100000"),
    ("N;P[N]", "1 <= N <= 10^5;permutation(P)", "N=100000"),
    ("N;A[N];B[N - 1]", "1 <= N <= 10^4;1 <= A <= 10^9;drawn(B, A)", "N=10000"),
    ("N M;A[N];asks[M]: x y", "2 <= N <= 1000;1 <= M <= 1000;A matches \"[a-z]{1,9}\";distinct(A);x, y in A;x != y", "N=1000 M=1000"),
    ("N;A[N]", "2 <= N <= 99999;N % 2 == 0;1 <= A <= 10^6;A % 100 == 0", "N=99998"),
    ("N;A[N]", "1 <= N <= 10^5;1 <= A <= 10^9;sum(A) <= 10^9", "N=100000"),
    ("N;A[N]", "1 <= N <= 1000;0 <= A <= 100;sum(A) == 100", "N=1000"),
    ("N M;A[N]", "1 <= N <= 10^5;1 <= M <= 2 * 10^9;0 <= A <= 10^9;M <= sum(A)", "N=100000"),
    ("N;A[N]", "2 <= N <= 1000;0 <= A <= 50;min(A) == 0;max(A) >= 40", "N=1000"),
    ("N;A[N]", "1 <= N <= 1000;1 <= A <= 10^9;A[i] < A[i + 1]", "N=1000"),
    ("N;P[N - 1]", "2 <= N <= 10^5;1 <= P[i] <= i + 1", "N=100000"),
    ("N;A[2 * N]", "1 <= N <= 10^4;0.00 <= A <= 1.00", "N=10000"),
    ("T;tests[T]:;  N K;  A[N]", "1 <= T <= 10^4;1 <= K <= N <= 10^5;1 <= A <= N;sum(N) <= 10^5", "T=1 N=100000"),
    ("T;tests[T]:;  N M;  G[N][M]", "1 <= T <= 100;1 <= N, M <= 1000;0 <= G <= 9;sum(N * M) <= 10^4", "T=1 N=100 M=100"),
    ("N M;G[N][M]", "1 <= N, M <= 10^5;N * M <= 90000;G in 0, 1", "N=300 M=300"),
    ("N;G[N][N]", "2 <= N <= 300;G in 0, 1, 2, 3, 4, 5, 6, 9;count(G, 9) == 1", "N=300"),
    ("N M;G[N][M]", "3 <= N, M <= 8;0 <= G <= 2;2 <= count(G, 2) <= 10;count(G, 0) >= 3", "N=8 M=8"),
    ("N M;r c;G[N][M]", "1 <= N, M <= 50;0 <= r < N;0 <= c < M;G in 0, 1;G[r][c] == 0", "N=50 M=50"),
    ("N;G[N][N];Q;asks[Q]: r c", "1 <= N <= 100;1 <= Q <= 1000;1 <= r, c <= N;G in 0, 1;G[r - 1][c - 1] == 1", "N=100 Q=1000"),
    ("N;G[N][N]", "1 <= N <= 200;0 <= G <= 100;symmetric(G);G[i][i] == 0", "N=200"),
    ("N;rows[N]: A[i + 1]", "1 <= N <= 500;0 <= A <= 9999", "N=500"),
    ("N;rows[N]: cost K A[K]", "1 <= N <= 10^4;0 <= K <= 10;1 <= cost <= 100;1 <= A <= N;distinct(A)", "N=10000 K=10"),
    ("N K;apples[K]: r c", "2 <= N <= 100;0 <= K < N * N;1 <= r, c <= N;distinct(r, c);r + c > 2", "N=100 K=9999"),
    ("N Q;asks[Q]: l r", "1 <= N, Q <= 10^5;1 <= l <= r <= N", "N=100000 Q=100000"),
    ("N;edges[N - 1]: u v w", "1 <= N <= 10^5;1 <= u, v <= N;1 <= w <= 10^4;tree(N, u, v)", "N=100000"),
    ("N;edges[N - 1]: u v", "2 <= N <= 10^5;0 <= u < v < N;tree(N, u, v)", "N=100000"),
    ("N M;roads[M]: u v w", "2 <= N <= 10^5;N - 1 <= M <= 2 * 10^5;1 <= u, v <= N;1 <= w <= 10^9;simple(u, v);connected(N, u, v)", "N=100000 M=200000"),
    ("N M;edges[M]: u v", "1 <= N <= 300;0 <= M <= 10^6;1 <= u < v <= N;simple(u, v)", "N=300 M=44850"),
    ("N M;edges[M]: u v", "2 <= N <= 100;1 <= M <= N * (N - 1);1 <= u, v <= N;u != v;distinct(u, v)", "N=100 M=9900"),
    ("N M;edges[M]: u v", "1 <= N <= 32000;1 <= M <= 10^5;1 <= u, v <= N;acyclic(u, v);simple(u, v)", "N=32000 M=100000"),
    ("T;tests[T]:;  N;  edges[N - 1]: u v", "1 <= T <= 1000;2 <= N <= 10^4;1 <= u, v <= N;tree(N, u, v);sum(N) <= 10^4", "T=1 N=10000"),
    ("S", "S matches \"[a-z]+\";len(S) <= 10^6", "len(S)=1000000"),
    ("S", "S matches \"[A-Za-z]+( [A-Za-z]+)*\";len(S) <= 1000", "len(S)=1000"),
    ("S", "S matches \"[a-z ]+\";len(S) <= 1000", "len(S)=1000"),
    ("S", "S matches \"[1-9][0-9]{0,4}([-+][1-9][0-9]{0,4})*\";len(S) <= 50", "len(S)=50"),
    ("S;P", "S, P matches \"[ab]+\";len(P) <= len(S) <= 10^4;len(S) % 2 == 0;S != P", "len(S)=10000 len(P)=10000"),
    ("N;words[N]: S", "1 <= N <= 20000;S matches \"[a-z]{1,10}\";distinct(S);sorted(S)", "N=20000"),
    ("N;words[N]: S", "1 <= N <= 1000;S matches \"[a-z]{1,10000}\";sum(len(S)) <= 10^4", "N=1 len(S)=10000"),
    ("N M;rows[N]: S", "2 <= N, M <= 300;S matches \"[.#@E]+\";len(S) == M;count(S, \"@\") == 1;count(S, \"E\") == 1", "N=300 M=300"),
    ("N M;rows[N]: S", "2 <= N, M <= 100;S matches \"[01]+\";len(S) == M;S[0][0] == \"1\";S[N - 1][M - 1] == \"1\"", "N=100 M=100"),
    ("N;rows[N]: S", "1 <= N <= 50;S matches \"[NY]+\";len(S) == N;symmetric(S)", "N=50"),
    ("N;log[N]: name action", "1 <= N <= 1000;name matches \"[a-z]{1,10}\";action in \"IN\", \"OUT\";distinct(name, action)", "N=1000"),
    ("L;turns[L]: X C", "1 <= L <= 100;1 <= X <= 10^4;C in \"L\", \"D\";increasing(X);count(C, \"L\") <= 3", "L=100"),
    ("Q;ops[Q]: \"push\" X | \"pop\" | \"say\" S", "1 <= Q <= 10^4;1 <= X <= 10^5;S matches \"[a-z]{1,3}\"", "Q=10000"),
    ("N Q;ops[Q]: \"1\" p x | \"2\" l r", "1 <= N, Q <= 10^4;1 <= p <= N;-5 <= x <= 5;1 <= l <= r <= N", "N=10000 Q=10000"),
    ("cases[until \"0 0\"]: a b", "0 <= a, b <= 2;1 <= len(cases) <= 1000", "len(cases)=1000"),
    ("cases[until \"0\"]:;  N;  A[N]", "1 <= N <= 100;0 <= A <= 9", "len(cases)=100 N=100"),
    ("lines[until end]: S", "S matches \"[a-z ]{1,20}\";1 <= len(lines) <= 100", "len(lines)=100"),
];

#[track_caller]
fn assert_reads_back(format: &Format, case: &Case) {
    assert_eq!(format.read(&case.to_string()).as_ref(), Ok(case), "{:.200}", one_line(case));
}

#[test]
fn small_and_random_cases_read_back() {
    for (seed, &(input, limits, _)) in (0..).zip(FORMATS) {
        let format = format(input, limits);
        assert_eq!(format.satisfiable(), Ok(()), "{limits}");
        let small = format.small_cases(seed);
        assert!(
            small.len() >= 100 && small.is_sorted_by_key(|case| case.size_rank()),
            "{limits}: {}",
            small.len()
        );
        small.iter().for_each(|case| assert_reads_back(&format, case));
        for (index, most) in [40, 40, 100, 1000].into_iter().cycle().take(40).enumerate() {
            let case = random(&format, seed, index, most).expect(limits);
            assert!(case.items() <= most);
            assert_reads_back(&format, &case);
        }
    }
}

#[test]
fn every_edit_of_a_case_reads_back() {
    for (seed, &(input, limits, _)) in (0..).zip(FORMATS) {
        let (format, mut smaller) = (format(input, limits), 0);
        for (index, most) in [16, 30, 30, 300].into_iter().enumerate() {
            let case = random(&format, seed, index, most).expect(limits);
            let edits = format.smaller(&case);
            for edited in (0..edits.count).step_by(edits.count / 150 + 1).filter_map(&edits.get) {
                assert_reads_back(&format, &edited);
                smaller += usize::from(edited.size_rank() < case.size_rank());
            }
        }
        assert!(smaller >= 10, "{limits}");
    }
}

#[test]
fn most_cases_are_legal_at_the_first_try() {
    for &(input, limits, _) in FORMATS {
        let format = format(input, limits);
        let is_legal = |&index: &usize| {
            let rng = &mut source(1, 0, index);
            format.build(&Recipe::random(&format.model, 300, rng), rng).is_ok()
        };
        let legal = (0..50).filter(is_legal).count();
        assert!(legal >= if input.contains('[') { 40 } else { 20 }, "{limits}: {legal} of 50");
    }
}

fn sizes(format: &Format, case: &Case) -> String {
    let sizes = format.model.sizes(Format::data(case)).into_iter();
    sizes.map(|(name, size)| format!("{name}={size}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn extremes_read_back_at_a_small_size() {
    for &(input, limits, _) in FORMATS {
        let format = format(input, limits);
        let recipes = extremes(&format.model).map(|it| it.recipe(&format.model, 500));
        let cases: Vec<_> =
            recipes.filter_map(|it| format.build(&it, &mut source(0, 0, 0)).ok()).collect();
        assert!(cases.len() >= 4, "{limits}: {}", cases.len());
        cases.iter().for_each(|case| assert_reads_back(&format, case));
    }
}

#[test]
#[ignore = "slow"]
fn extremes_reach_the_full_size() {
    for &(input, limits, largest) in FORMATS {
        let format = format(input, limits);
        for (index, name) in format.extreme_names().into_iter().enumerate() {
            let case = format.extreme(7, index).unwrap_or_else(|| panic!("{limits}: {name}"));
            assert_reads_back(&format, &case);
            if !largest.is_empty()
                && ["largest", "all-highest", "all-lowest", "descending"].contains(&name)
            {
                assert_eq!(sizes(&format, &case), largest, "{limits}: {name}");
            }
        }
    }
}

#[test]
fn limits_that_no_input_meets_name_the_one_that_fails() {
    for (input, limits, culprit) in [
        ("N", "1 <= N <= 1000;N % 2 == 0;N % 4 == 1", "N % "),
        ("N;A[N]", "1 <= N <= 9;1 <= A <= 100;A % 2 == 0;sum(A) == 51", "sum(A) == 51"),
        ("S", "S matches \"[a-z]{1,9}\";count(S, \"!!\") == 1", "count(S"),
        ("N;words[N]: S", "5 <= N <= 9;S matches \"[ab]\";distinct(S)", "distinct(S)"),
        (
            "N M;edges[M]: u v",
            "3 <= N <= 5;1 <= M <= 9;1 <= u, v <= N;u + v == N;connected(N, u, v)",
            "connected",
        ),
    ] {
        let error = format(input, limits).satisfiable().unwrap_err();
        assert!(
            error.cause.render(Lang::En).contains(&format!("`{culprit}")),
            "{limits}: {error:?}"
        );
    }
}
