//! Classic problems. Each solution is right, unless it is asked to make its one mistake.

mod arrays;
mod graphs;
mod others;

use std::str::SplitWhitespace;

pub struct Classic {
    pub name: &'static str,
    pub input: &'static str,
    pub limits: &'static str,
    pub solve: Solution,
    /// The smallest input that shows the mistake.
    pub minimal: &'static str,
}

type Solution = fn(&mut Scanner, bool) -> i64;

pub struct Scanner<'a>(SplitWhitespace<'a>);

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    fn number(&mut self) -> i64 {
        self.word().parse().unwrap()
    }

    fn row<const N: usize>(&mut self) -> [i64; N] {
        std::array::from_fn(|_| self.number())
    }

    fn rows<const N: usize>(&mut self, count: i64) -> Vec<[i64; N]> {
        (0..count).map(|_| self.row()).collect()
    }

    fn list(&mut self, count: i64) -> Vec<i64> {
        (0..count).map(|_| self.number()).collect()
    }

    /// A count, and that many numbers.
    fn array(&mut self) -> Vec<i64> {
        let count = self.number();
        self.list(count)
    }
}

/// Many answers as one.
fn digest(answers: impl IntoIterator<Item = i64>) -> i64 {
    answers.into_iter().fold(7, |all: i64, answer| all.wrapping_mul(1_000_003).wrapping_add(answer))
}

const fn classic(
    name: &'static str,
    (input, limits): (&'static str, &'static str),
    solve: Solution,
    minimal: &'static str,
) -> Classic {
    Classic { name, input, limits, solve, minimal }
}

const ARRAY: (&str, &str) = ("N;A[N]", "1 <= N <= 10^5;1 <= A <= 10^9");
const SIGNED: (&str, &str) = ("N;A[N]", "1 <= N <= 10^5;-1000 <= A <= 1000");
const TREE: (&str, &str) = ("N;edges[N - 1]: u v", "2 <= N <= 10^4;1 <= u, v <= N;tree(N, u, v)");
const WORD: (&str, &str) = ("S", "S matches \"[a-z]{1,1000}\"");

#[rustfmt::skip]
pub const CLASSICS: &[Classic] = &[
    classic("best stretch starts at 0", SIGNED, arrays::best_stretch, "1;-1"),
    classic("rising subsequence allows ties", ARRAY, arrays::longest_rising, "2;1 1"),
    classic("sum in 32 bits", ARRAY, arrays::sum, "3;147483648 1000000000 1000000000"),
    classic("numbers sorted as text", ARRAY, arrays::sorted, "2;2 10"),
    classic("second largest counts ties", ("N;A[N]", "2 <= N <= 100;1 <= A <= 100"), arrays::second_largest, "2;1 1"),
    classic("pair uses one value twice", ("N X;A[N]", "1 <= N <= 10^5;1 <= X <= 2 * 10^6;1 <= A <= 10^6;distinct(A)"), arrays::pairs, "1 2;1"),
    classic("search misses the last value", ("N X;A[N]", "2 <= N <= 10^5;1 <= X, A <= 10^9;increasing(A)"), arrays::search, "2 2;1 2"),
    classic("coins taken greedily", ("N K;A[N]", "1 <= N <= 10;1 <= K <= 1000;1 <= A <= 1000;increasing(A);A[0] == 1"), arrays::coins, "3 6;1 3 4"),
    classic("item packed twice", ("N K;items[N]: w v", "1 <= N <= 100;1 <= K <= 1000;1 <= w <= 1000;0 <= v <= 1000"), arrays::knapsack, "1 2;1 1"),
    classic("meetings sorted by end alone", ("N;meetings[N]: s e", "1 <= N <= 10^5;0 <= s <= e <= 2^31 - 1"), arrays::meetings, "2;1 1;0 1"),
    classic("prefix sum skips l", ("N Q;A[N];asks[Q]: l r", "1 <= N, Q <= 10^5;0 <= A <= 1000;1 <= l <= r <= N"), arrays::range_sums, "1 1;1;1 1"),
    classic("only swaps count as cycles", ("N;P[N]", "1 <= N <= 1000;permutation(P)"), arrays::fewest_swaps, "3;2 3 1"),
    classic("saw stops one short", ("N M;A[N]", "1 <= N <= 10^5;1 <= M <= 10^9;0 <= A <= 10^9;M <= sum(A)"), arrays::saw_height, "1 1;1"),
    classic("dot product in 16 bits", ("N;A[N];B[N]", "1 <= N <= 50;0 <= A, B <= 200"), arrays::dot_product, "1;169;194"),
    classic("last stair skipped", ("N;A[N]", "1 <= N <= 300;1 <= A <= 10000"), arrays::stairs, "3;2 2 1"),
    classic("maximum kept between tests", ("T;tests[T]:;  N;  A[N]", "1 <= T <= 100;1 <= N <= 1000;1 <= A <= 1000;sum(N) <= 1000"), arrays::maxima, "2;1;2;1;1"),
    classic("last parallel road wins", ("N M;roads[M]: u v w", "2 <= N <= 100;1 <= M <= 1000;1 <= u, v <= N;u != v;1 <= w <= 10^5"), graphs::distances, "2 2;1 2 1;1 2 2"),
    classic("infinity too small", ("N M;roads[M]: u v w", "2 <= N <= 100;1 <= M <= 1000;1 <= u, v <= N;1 <= w <= 10^5"), graphs::farthest, "4 3;1 2 50000;2 3 100000;3 4 100000"),
    classic("edges taken one way", ("N M;edges[M]: u v", "1 <= N <= 100;0 <= M <= 1000;1 <= u, v <= N;simple(u, v)"), graphs::reached, "2 1;2 1"),
    classic("first edges span the graph", ("N M;roads[M]: u v w", "2 <= N <= 1000;1 <= M <= 5000;1 <= u, v <= N;1 <= w <= 10^6;simple(u, v);connected(N, u, v)"), graphs::spanning_tree, "3 3;1 2 1;1 3 2;2 3 1"),
    classic("diameter passes the root", TREE, graphs::diameter, "3;1 2;1 3"),
    classic("parts are N minus M", ("N M;edges[M]: u v", "1 <= N <= 1000;0 <= M <= 5000;1 <= u < v <= N;simple(u, v)"), graphs::parts, "3 3;1 2;1 3;2 3"),
    classic("one pass finds the longest chain", ("N M;edges[M]: u v", "2 <= N <= 1000;1 <= M <= 5000;1 <= u, v <= N;acyclic(u, v)"), graphs::longest_chain, "3 2;1 2;3 1"),
    classic("islands touch at corners", ("N M;G[N][M]", "1 <= N, M <= 50;G in 0, 1"), graphs::islands, "2 2;0 1;1 0"),
    classic("walk never goes up or left", ("N M;rows[N]: S", "1 <= N, M <= 50;S matches \"[.#@]+\";len(S) == M;count(S, \"@\") == 1"), graphs::room, "1 2;.@"),
    classic("brackets only counted", ("S", "S matches \"[()]{2,50}\""), others::brackets, ")("),
    classic("overlaps not counted", ("S;P", "S, P matches \"[a-z]{1,1000}\""), others::occurrences, "aaa;aa"),
    classic("only odd palindromes", WORD, others::longest_palindrome, "aa"),
    classic("table one letter short", WORD, others::kinds_of_letters, "z"),
    classic("stack pops its oldest", ("Q;ops[Q]: \"push\" X | \"pop\"", "1 <= Q <= 10^4;1 <= X <= 10^5"), others::stack, "3;push 1;push 2;pop"),
    classic("any 0 ends the input", ("cases[until \"0 0\"]: a b", "0 <= a, b <= 100"), others::sums_until_zeros, "0 1;0 0"),
    classic("square of a prime", ("N", "2 <= N <= 10^6"), others::is_prime, "4"),
    classic("century is a leap year", ("Y", "1 <= Y <= 4000"), others::is_leap, "100"),
    classic("product in 32 bits", ("A B", "1 <= A, B <= 10^5"), others::product, "46273 46409"),
    classic("division rounds to zero", ("A B", "-10^9 <= A <= 10^9;1 <= B <= 10^9"), others::floor, "-1 2"),
];

#[rustfmt::skip]
pub const LARGE: &[Classic] = &[
    classic("array of 1,000", ("N;A[N]", "1 <= N <= 10^6;1 <= A <= 10^9"), arrays::sum_of_first_thousand, "1001;1*1001"),
    classic("sum of small values in 32 bits", ("N;A[N]", "1 <= N <= 10^5;1 <= A <= 10^5"), arrays::sum, "21475;83648 100000*21474"),
    classic("recursion 1,000 deep", TREE, graphs::height, "1001;1 2;2 3;3 4;..."),
];
