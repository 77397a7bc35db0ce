use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "부대복귀",
    level: "3",
    function: "solution(n: int, roads: int[][], sources: int[], destination: int) -> int[]",
    input: &["n M K destination", "roads[M]: a b", "sources[K]"],
    limits: &[
        "3 <= n <= 100,000",
        "2 <= M <= 500,000",
        "1 <= K <= 500",
        "1 <= a, b, sources, destination <= n",
        "simple(a, b)",
    ],
    samples: &[
        Sample { input: "3, [[1,2],[2,3]], [2,3], 1", answer: "[1,2]" },
        Sample { input: "5, [[1,2],[1,4],[2,4],[2,5],[4,5]], [1,3,5], 5", answer: "[2,-1,0]" },
    ],
    idea: Text {
        en: "Search once from the destination, and not from every source. O(n + M).",
        ko: "부대원마다 탐색하지 말고, 목적지에서 한 번만 BFS를 합니다. O(n + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(
    n: usize,
    roads: Vec<[usize; 2]>,
    sources: Vec<usize>,
    destination: usize,
) -> Vec<i64> {
    let times = distances(&two_way(n, roads.into_iter().map(|[a, b]| [a, b, 1])), destination);
    sources
        .into_iter()
        .map(|source| if times[source] == UNREACHED { -1 } else { times[source] as i64 })
        .collect()
}
