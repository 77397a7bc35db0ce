use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "기지국 설치",
    level: "3",
    function: "solution(n: int, stations: int[], w: int) -> int",
    input: &["n K w", "stations[K]"],
    limits: &[
        "1 <= n <= 200,000,000",
        "1 <= K <= 10,000",
        "K <= n",
        "1 <= stations <= n",
        "increasing(stations)",
        "1 <= w <= 10,000",
    ],
    gentle: &["n <= 200,000 * w"],
    samples: &[
        Sample { input: "11, [4,11], 1", answer: "3" },
        Sample { input: "16, [9], 2", answer: "3" },
    ],
    idea: Text {
        en: "Each gap needs its length over 2 w + 1 stations, rounded up. O(K).",
        ko: "전파가 닿지 않는 구간마다 길이를 2 w + 1로 나눠 올림합니다. O(K).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, stations: Vec<usize>, w: usize) -> usize {
    let (mut bare_from, mut added) = (1, 0);
    for station in chain(stations, [n + w + 1]) {
        added += station.saturating_sub(bare_from + w).div_ceil(2 * w + 1);
        bare_from = station + w + 1;
    }
    added
}
