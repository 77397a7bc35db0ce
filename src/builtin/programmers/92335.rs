use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "k진수에서 소수 개수 구하기",
    level: "2",
    function: "solution(n: int, k: int) -> int",
    input: &["n k"],
    limits: &["1 <= n <= 1,000,000", "3 <= k <= 10"],
    samples: &[
        Sample { input: "437674, 3", answer: "3" },
        Sample { input: "110011, 10", answer: "2" },
    ],
    traps: &[Trap {
        input: "797161, 3",
        answer: "0",
        why: Text {
            en: "A piece may have 13 digits, too many for 32 bits.",
            ko: "조각이 13자리까지 길어져서 32비트를 넘을 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Split the digits at each 0, and test each piece by dividing up to its root. O(√piece).",
        ko: "0을 기준으로 자른 뒤, 조각마다 제곱근까지 나눠 보며 소수인지 확인합니다. O(√조각).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, k: usize) -> usize {
    in_base(n, k).split('0').filter(|piece| piece.parse().is_ok_and(is_prime)).count()
}
