use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "수 찾기",
    level: "Silver",
    seconds: 1.0,
    function: "solution(A: int[], X: int[]) -> string",
    input: &["N", "A[N]", "M", "X[M]"],
    limits: &["1 <= N, M <= 100,000", "-2^31 <= A, X < 2^31"],
    samples: &[Sample { input: "5\n4 1 5 2 3\n5\n1 3 7 9 5", answer: "1\n1\n0\n0\n1" }],
    idea: Text {
        en: "Put the numbers in a set, or sort them and bisect. O(N + M).",
        ko: "수를 집합에 넣거나, 정렬한 뒤 이분 탐색합니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(a: Vec<i64>, x: Vec<i64>) -> String {
    let known: HashSet<_> = a.into_iter().collect();
    lines(x.iter().map(|x| u8::from(known.contains(x))))
}
