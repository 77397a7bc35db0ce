use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "가장 먼 노드",
    level: "3",
    function: "solution(n: int, edge: int[][]) -> int",
    input: &["n M", "edge[M]: a b"],
    limits: &[
        "2 <= n <= 20,000",
        "1 <= M <= 50,000",
        "1 <= a, b <= n",
        "simple(a, b)",
        "connected(n, a, b)",
    ],
    samples: &[Sample { input: "6, [[3,6],[4,3],[3,2],[1,3],[1,2],[2,4],[5,2]]", answer: "3" }],
    idea: Text {
        en: "Search breadth first from node 1, over adjacency lists. O(n + M).",
        ko: "인접 리스트를 만들고 1번 노드에서 BFS를 합니다. O(n + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, edge: Vec<[usize; 2]>) -> usize {
    let graph = two_way(n, edge.into_iter().map(|[a, b]| [a, b, 1]));
    distances(&graph, 1)[1..].iter().max_set().len()
}
