use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "다리 놓기",
    level: "Silver",
    seconds: 0.5,
    function: "solution(tests: int[][]) -> string",
    input: &["T", "tests[T]: N M"],
    limits: &["1 <= T <= 1,000", "1 <= N <= M <= 29"],
    samples: &[Sample { input: "3\n2 2\n1 5\n13 29", answer: "1\n5\n67863915" }],
    idea: Text {
        en: "Choose N of the M eastern sites; their order is then fixed. O(N).",
        ko: "동쪽의 M곳 중 N곳을 고르면 잇는 방법은 하나로 정해집니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(tests: Vec<[i64; 2]>) -> String {
    lines(
        tests
            .into_iter()
            .map(|[n, m]| (0..n).fold(1, |ways, chosen| ways * (m - chosen) / (chosen + 1))),
    )
}
