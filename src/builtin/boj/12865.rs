use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "평범한 배낭",
    level: "Gold",
    seconds: 2.0,
    function: "solution(K: int, items: int[][]) -> int",
    input: &["N K", "items[N]: W V"],
    limits: &["1 <= N <= 100", "1 <= K, W <= 100,000", "0 <= V <= 1,000"],
    samples: &[Sample { input: "4 7\n6 13\n4 8\n3 6\n5 12", answer: "14" }],
    traps: &[Trap {
        input: "1 2\n1 5",
        answer: "5",
        why: Text {
            en: "Each thing can be packed only once.",
            ko: "물건은 하나씩만 넣을 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Keep the best value for each weight, and go from heavy to light for each thing. O(N K).",
        ko: "무게마다 최대 가치를 두고, 물건마다 무거운 쪽부터 갱신합니다. O(N K).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(k: usize, items: Vec<[usize; 2]>) -> usize {
    let mut best = vec![0; k + 1];
    for [weight, value] in items {
        for room in (weight..=k).rev() {
            best[room] = best[room].max(best[room - weight] + value);
        }
    }
    best[k]
}
