use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "구간 합 구하기 4",
    level: "Silver",
    seconds: 1.0,
    function: "solution(A: int[], ranges: int[][]) -> string",
    input: &["N M", "A[N]", "ranges[M]: first last"],
    limits: &["1 <= N, M <= 100,000", "1 <= A <= 1,000", "1 <= first <= last <= N"],
    samples: &[Sample { input: "5 3\n5 4 3 2 1\n1 3\n2 4\n5 5", answer: "12\n9\n1" }],
    idea: Text {
        en: "Each sum is the difference of two prefix sums. O(N + M).",
        ko: "구간의 합은 누적합 두 개의 차입니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>, ranges: Vec<[usize; 2]>) -> String {
    let mut sums = vec![0];
    for (at, number) in numbers.into_iter().enumerate() {
        sums.push(sums[at] + number);
    }
    lines(ranges.into_iter().map(|[first, last]| sums[last] - sums[first - 1]))
}
