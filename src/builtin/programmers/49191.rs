use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "순위",
    level: "3",
    function: "solution(n: int, results: int[][]) -> int",
    input: &["n M", "results[M]: a b"],
    limits: &[
        "2 <= n <= 100",
        "1 <= M <= 4,500",
        "1 <= a, b <= n",
        "simple(a, b)",
        "acyclic(a, b)",
    ],
    samples: &[Sample { input: "5, [[4,3],[4,2],[3,2],[1,2],[2,5]]", answer: "2" }],
    idea: Text {
        en: "Close the wins as Floyd and Warshall do; a rank is known if all others are above or below. O(n³).",
        ko: "플로이드-워셜로 승패를 전파하고, 나머지 모두와 승패가 정해진 선수를 셉니다. O(n³).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, results: Vec<[usize; 2]>) -> usize {
    let mut beaten = vec![0_u128; n + 1];
    for [a, b] in results {
        beaten[a] |= 1 << b;
    }
    for (via, a) in iproduct!(1..=n, 1..=n) {
        if beaten[a] >> via & 1 == 1 {
            beaten[a] |= beaten[via];
        }
    }
    let beats = |a: usize, b: usize| beaten[a] >> b & 1 == 1;
    (1..=n).filter(|&a| (1..=n).all(|b| a == b || beats(a, b) || beats(b, a))).count()
}
