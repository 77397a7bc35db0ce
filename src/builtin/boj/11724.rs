use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "연결 요소의 개수",
    level: "Silver",
    seconds: 3.0,
    function: "solution(N: int, edges: int[][]) -> int",
    input: &["N M", "edges[M]: u v"],
    limits: &["1 <= N <= 1,000", "0 <= M <= N * (N - 1) / 2", "1 <= u, v <= N", "simple(u, v)"],
    samples: &[Sample { input: "6 5\n1 2\n2 5\n5 1\n3 4\n4 6", answer: "2" }],
    traps: &[Trap {
        input: "2 0",
        answer: "2",
        why: Text {
            en: "A vertex with no edge is a component too.",
            ko: "간선이 없는 정점도 연결 요소 하나입니다.",
        },
    }],
    idea: Text {
        en: "Start a search at each vertex not yet seen, or use disjoint sets. O(N + M).",
        ko: "아직 방문하지 않은 정점마다 탐색을 시작하거나 유니온 파인드를 씁니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, edges: Vec<[usize; 2]>) -> usize {
    let mut sets = Sets::new(n + 1);
    n - edges.into_iter().filter(|&[u, v]| sets.join(u, v)).count()
}
