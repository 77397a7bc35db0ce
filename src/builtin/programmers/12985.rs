use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "예상 대진표",
    level: "2",
    function: "solution(n: int, a: int, b: int) -> int",
    input: &["n a b"],
    limits: &[
        "n in 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144, 524288, 1048576",
        "1 <= a, b <= n",
        "a != b",
    ],
    samples: &[Sample { input: "8, 4, 7", answer: "3" }],
    traps: &[Trap {
        input: "4, 2, 3",
        answer: "2",
        why: Text {
            en: "Neighbours need not meet in this round.",
            ko: "번호가 붙어 있어도 이번 라운드에 만나지 않을 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Halve both numbers, rounding up, until they are equal. O(log n).",
        ko: "두 번호가 같아질 때까지 절반으로 올림합니다. O(log n).",
    },
    ..Statement::PLAIN
};

pub fn solution(_: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b, rounds) = (a.div_ceil(2), b.div_ceil(2), rounds + 1);
    }
    rounds
}
