use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "좌표 정렬하기",
    level: "Silver",
    seconds: 1.0,
    function: "solution(points: int[][]) -> string",
    input: &["N", "points[N]: x y"],
    limits: &["1 <= N <= 100,000", "-100,000 <= x, y <= 100,000", "distinct(x, y)"],
    samples: &[Sample { input: "5\n3 4\n1 1\n1 -1\n2 2\n3 3", answer: "1 -1\n1 1\n2 2\n3 3\n3 4" }],
    idea: Text {
        en: "Sort by x and then by y. O(N log N).",
        ko: "x, 그다음 y 순으로 정렬합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(points: Vec<[i64; 2]>) -> String {
    lines(sorted(points).map(spaced))
}
