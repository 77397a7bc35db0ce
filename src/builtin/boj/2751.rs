use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "수 정렬하기 2",
    level: "Silver",
    seconds: 2.0,
    function: "solution(numbers: int[]) -> string",
    input: &["N", "numbers[N]: x"],
    limits: &["1 <= N <= 1,000,000", "-1,000,000 <= x <= 1,000,000", "distinct(x)"],
    samples: &[Sample { input: "5\n5\n4\n3\n2\n1", answer: "1\n2\n3\n4\n5" }],
    idea: Text {
        en: "Use the library's sort, and read and print in bulk. O(N log N).",
        ko: "라이브러리의 정렬을 쓰고 입출력은 한꺼번에 합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>) -> String {
    lines(sorted(numbers))
}
