use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최단경로",
    level: "Gold",
    seconds: 1.0,
    function: "solution(V: int, K: int, edges: int[][]) -> string",
    input: &["V E", "K", "edges[E]: u v w"],
    limits: &[
        "2 <= V <= 20,000",
        "1 <= E <= 300,000",
        "1 <= K, u, v <= V",
        "u != v",
        "1 <= w <= 10",
    ],
    samples: &[Sample {
        input: "5 6\n1\n5 1 1\n1 2 2\n1 3 3\n2 3 4\n2 4 5\n3 4 6",
        answer: "0\n2\n3\n7\nINF",
    }],
    traps: &[Trap {
        input: "2 2\n1\n1 2 1\n1 2 5",
        answer: "0\n1",
        why: Text {
            en: "Two vertices may have several edges.",
            ko: "두 정점 사이에 간선이 여럿일 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Use Dijkstra's method with a priority queue, and skip its stale entries. O(E log E).",
        ko: "우선순위 큐로 다익스트라를 하고, 이미 처리한 정점은 건너뜁니다. O(E log E).",
    },
    ..Statement::PLAIN
};

pub fn solution(vertices: usize, start: usize, edges: Vec<[usize; 3]>) -> String {
    let mut graph = vec![Vec::new(); vertices + 1];
    for [u, v, w] in edges {
        graph[u].push([v, w]);
    }
    let shown =
        |distance: usize| if distance == UNREACHED { "INF".into() } else { distance.to_string() };
    lines(distances(&graph, start).into_iter().skip(1).map(shown))
}
