use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "바이러스",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int, pairs: int[][]) -> int",
    input: &["N", "M", "pairs[M]: a b"],
    limits: &["1 <= N <= 100", "0 <= M <= N * (N - 1) / 2", "1 <= a, b <= N", "simple(a, b)"],
    samples: &[Sample { input: "7\n6\n1 2\n2 3\n1 5\n5 2\n5 6\n4 7", answer: "4" }],
    traps: &[Trap {
        input: "2\n1\n2 1",
        answer: "1",
        why: Text { en: "A link works both ways.", ko: "연결은 양방향입니다." },
    }],
    idea: Text {
        en: "Count what a search from computer 1 reaches, but for itself. O(N + M).",
        ko: "1번에서 탐색해서 닿는 컴퓨터를 1번만 빼고 셉니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, pairs: Vec<[usize; 2]>) -> usize {
    let mut sets = Sets::new(n + 1);
    for [a, b] in pairs {
        sets.join(a, b);
    }
    (2..=n).filter(|&computer| sets.root(computer) == sets.root(1)).count()
}
