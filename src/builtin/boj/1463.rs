use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "1로 만들기",
    level: "Silver",
    seconds: 0.5,
    function: "solution(N: int) -> int",
    input: &["N"],
    limits: &["1 <= N <= 1,000,000"],
    samples: &[Sample { input: "2", answer: "1" }, Sample { input: "10", answer: "3" }],
    traps: &[Trap {
        input: "642",
        answer: "10",
        why: Text {
            en: "Dividing by 3 first is not always best: at a multiple of 6, try both.",
            ko: "3으로 먼저 나누는 것이 항상 최선은 아닙니다. 6의 배수에서는 둘 다 해 봐야 합니다.",
        },
    }],
    idea: Text {
        en: "Go down to the next multiple of 2 or of 3, divide, and take the better. Under O(N).",
        ko: "가장 가까운 2의 배수나 3의 배수까지 뺀 뒤 나누는 두 경우 중 작은 쪽을 고릅니다. O(N) 이하.",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    if n <= 3 {
        return usize::from(n > 1);
    }
    1 + (n % 2 + solution(n / 2)).min(n % 3 + solution(n / 3))
}
