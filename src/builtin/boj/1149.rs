use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "RGB거리",
    level: "Silver",
    seconds: 0.5,
    function: "solution(houses: int[][]) -> int",
    input: &["N", "houses[N]: red green blue"],
    limits: &["2 <= N <= 1,000", "1 <= red, green, blue <= 1,000"],
    samples: &[
        Sample { input: "3\n26 40 83\n49 60 57\n13 89 99", answer: "96" },
        Sample { input: "3\n1 100 100\n100 1 100\n100 100 1", answer: "3" },
    ],
    idea: Text {
        en: "For each colour, keep the least cost with the latest house in it. O(N).",
        ko: "색마다, 마지막 집을 그 색으로 칠했을 때의 최소 비용을 둡니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(houses: Vec<[i64; 3]>) -> i64 {
    let mut best = [0; 3];
    for costs in houses {
        best = [0, 1, 2]
            .map(|colour| costs[colour] + best[(colour + 1) % 3].min(best[(colour + 2) % 3]));
    }
    least(best)
}
