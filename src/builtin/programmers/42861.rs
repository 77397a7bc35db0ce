use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "섬 연결하기",
    level: "3",
    function: "solution(n: int, costs: int[][]) -> int",
    input: &["n M", "costs[M]: a b cost"],
    limits: &[
        "1 <= n <= 100",
        "n - 1 <= M <= n * (n - 1) / 2",
        "0 <= a, b < n",
        "1 <= cost <= 1,000,000",
        "simple(a, b)",
        "connected(n, a, b)",
    ],
    gentle: &["2 <= n", "cost <= 10,000"],
    samples: &[Sample { input: "4, [[0,1,1],[0,2,2],[1,2,5],[1,3,1],[2,3,8]]", answer: "4" }],
    idea: Text {
        en: "Take the cheapest bridges that join islands still apart, as Kruskal does. O(M log M).",
        ko: "크루스칼: 싼 다리부터 보면서 아직 떨어져 있는 섬을 잇습니다. O(M log M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, mut costs: Vec<[usize; 3]>) -> usize {
    let mut sets = Sets::new(n);
    costs.sort_by_key(|&[_, _, cost]| cost);
    costs.into_iter().filter(|&[a, b, _]| sets.join(a, b)).map(|[_, _, cost]| cost).sum()
}
