use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "DFS와 BFS",
    level: "Silver",
    seconds: 2.0,
    function: "solution(N: int, V: int, edges: int[][]) -> string",
    input: &["N M V", "edges[M]: a b"],
    limits: &["1 <= N <= 1,000", "1 <= M <= 10,000", "1 <= V, a, b <= N"],
    gentle: &["N <= 900", "a != b"],
    samples: &[
        Sample { input: "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4", answer: "1 2 4 3\n1 2 3 4" },
        Sample { input: "5 5 3\n5 4\n5 2\n1 2\n3 4\n3 1", answer: "3 1 2 5 4\n3 1 4 2 5" },
        Sample { input: "1000 1 1000\n999 1000", answer: "1000 999\n1000 999" },
    ],
    traps: &[Trap {
        input: "3 1 3\n1 2",
        answer: "3\n3",
        why: Text {
            en: "The start may have no edge.", ko: "시작 정점에 간선이 없을 수 있습니다."
        },
    }],
    idea: Text {
        en: "Sort each vertex's neighbours, and search once with a stack and once with a queue. O(M log M).",
        ko: "정점마다 이웃을 정렬해 두고 DFS와 BFS를 한 번씩 합니다. O(M log M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, start: usize, edges: Vec<[usize; 2]>) -> String {
    let graph = two_way(n, edges.into_iter().map(|[a, b]| [a, b, 1]));
    let search = |is_deep: bool| {
        let (mut waiting, mut seen, mut order) =
            (VecDeque::from([start]), HashSet::new(), Vec::new());
        while let Some(vertex) = if is_deep { waiting.pop_back() } else { waiting.pop_front() } {
            if seen.insert(vertex) {
                order.push(vertex);
                let next = graph[vertex].iter().map(|&[next, _]| next).sorted();
                if is_deep {
                    waiting.extend(next.rev());
                } else {
                    waiting.extend(next);
                }
            }
        }
        spaced(order)
    };
    lines([search(true), search(false)])
}
