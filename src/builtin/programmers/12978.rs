use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "배달",
    level: "2",
    function: "solution(N: int, road: int[][], K: int) -> int",
    input: &["N M K", "road[M]: a b c"],
    limits: &[
        "2 <= N <= 50",
        "1 <= M <= 2,000",
        "1 <= K <= 500,000",
        "1 <= a, b <= N",
        "a != b",
        "1 <= c <= 10,000",
        "connected(N, a, b)",
    ],
    samples: &[
        Sample { input: "5, [[1,2,1],[2,3,3],[5,2,2],[1,4,2],[5,3,1],[5,4,2]], 3", answer: "4" },
        Sample {
            input: "6, [[1,2,1],[1,3,2],[2,3,2],[3,4,3],[3,5,2],[3,5,3],[5,6,1]], 4",
            answer: "4",
        },
    ],
    traps: &[Trap {
        input: "2, [[1,2,1],[1,2,5]], 1",
        answer: "2",
        why: Text {
            en: "Of several roads between two villages, keep the shortest.",
            ko: "두 마을 사이에 도로가 여럿이면 가장 짧은 것을 써야 합니다.",
        },
    }],
    idea: Text {
        en: "Find the distances from village 1 by Dijkstra's method. O(M log M).",
        ko: "1번 마을에서 다익스트라로 최단 거리를 구합니다. O(M log M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    distances(&two_way(n, road), 1).into_iter().filter(|&time| time <= k).count()
}
