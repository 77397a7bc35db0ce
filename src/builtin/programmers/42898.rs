use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "등굣길",
    level: "3",
    function: "solution(m: int, n: int, puddles: int[][]) -> int",
    input: &["m n P", "puddles[P]: x y"],
    limits: &[
        "1 <= m, n <= 100",
        "m * n >= 2",
        "0 <= P <= 10",
        "1 <= x <= m",
        "1 <= y <= n",
        "2 < x + y < m + n",
        "distinct(x, y)",
    ],
    samples: &[Sample { input: "4, 3, [[2,2]]", answer: "4" }],
    traps: &[Trap {
        input: "3, 2, [[2,1]]",
        answer: "1",
        why: Text {
            en: "A puddle is [column, row], and one on the edge cuts off the cells behind it.",
            ko: "웅덩이 좌표는 [열, 행]이고, 가장자리의 웅덩이 뒤쪽으로는 곧장 갈 수 없습니다.",
        },
    }],
    idea: Text {
        en: "The ways to a cell are those from above plus those from the left, modulo 1,000,000,007. O(m n).",
        ko: "위쪽과 왼쪽에서 오는 경우의 수를 더하며 1,000,000,007로 나눈 나머지를 둡니다. O(m n).",
    },
    ..Statement::PLAIN
};

pub fn solution(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> i64 {
    let mut ways = vec![0; m + 1];
    ways[1] = 1;
    for (y, x) in iproduct!(1..=n, 1..=m) {
        ways[x] =
            if puddles.contains(&[x, y]) { 0 } else { (ways[x] + ways[x - 1]) % 1_000_000_007 };
    }
    ways[m]
}
