use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N과 M (5)",
    level: "Silver",
    seconds: 1.0,
    function: "solution(M: int, numbers: int[]) -> string",
    input: &["N M", "numbers[N]"],
    limits: &["1 <= M <= N <= 8", "1 <= numbers <= 10,000", "distinct(numbers)"],
    samples: &[Sample { input: "3 1\n4 5 2", answer: "2\n4\n5" }],
    idea: Text {
        en: "Sort the numbers, and backtrack over those not yet used. O(N! / (N − M)!).",
        ko: "수를 정렬한 뒤, 아직 쓰지 않은 수를 고르며 백트래킹합니다. O(N! / (N − M)!).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(m: usize, numbers: Vec<i64>) -> String {
    lines(sorted(numbers).permutations(m).map(spaced))
}
