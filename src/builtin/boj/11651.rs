use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "좌표 정렬하기 2",
    level: "Silver",
    seconds: 1.0,
    function: "solution(points: int[][]) -> string",
    input: &["N", "points[N]: x y"],
    limits: &["1 <= N <= 100,000", "-100,000 <= x, y <= 100,000", "distinct(x, y)"],
    samples: &[Sample { input: "5\n0 4\n1 2\n1 -1\n2 2\n3 3", answer: "1 -1\n1 2\n2 2\n3 3\n0 4" }],
    idea: Text {
        en: "Sort by y and then by x. O(N log N).",
        ko: "y, 그다음 x 순으로 정렬합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(points: Vec<[i64; 2]>) -> String {
    lines(points.into_iter().sorted_by_key(|&[x, y]| (y, x)).map(spaced))
}
