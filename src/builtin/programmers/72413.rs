use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "합승 택시 요금",
    level: "3",
    function: "solution(n: int, s: int, a: int, b: int, fares: int[][]) -> int",
    input: &["n s a b M", "fares[M]: c d f"],
    limits: &[
        "3 <= n <= 200",
        "1 <= s, a, b, c, d <= n",
        "distinct(s, a, b)",
        "2 <= M <= n * (n - 1) / 2",
        "1 <= f <= 100,000",
        "simple(c, d)",
    ],
    promise: Some(Text {
        en: "Both homes can be reached from s.",
        ko: "s에서 a와 b로 가는 경로가 있습니다.",
    }),
    samples: &[
        Sample {
            input: "6, 4, 6, 2, [[4,1,10],[3,5,24],[5,6,2],[3,1,41],[5,1,24],[4,6,50],[2,4,66],[2,3,22],[1,6,25]]",
            answer: "82",
        },
        Sample { input: "7, 3, 4, 1, [[5,7,9],[4,6,4],[3,6,1],[3,2,3],[2,1,6]]", answer: "14" },
        Sample {
            input: "6, 4, 5, 6, [[2,6,6],[6,3,7],[4,6,7],[6,5,11],[2,5,12],[5,3,20],[2,4,8],[4,3,9]]",
            answer: "18",
        },
    ],
    idea: Text {
        en: "Find the distances from s, a and b, and part at the place where their sum is least. O(M log M).",
        ko: "s, a, b에서 각각 최단 거리를 구하고, 그 합이 가장 작은 지점에서 헤어집니다. O(M log M).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>) -> Option<usize> {
    let graph = two_way(n, fares);
    let [s, a, b] = [s, a, b].map(|start| distances(&graph, start));
    (1..=n)
        .map(|parting| s[parting] + a[parting] + b[parting])
        .min()
        .filter(|&fare| fare < UNREACHED)
}
