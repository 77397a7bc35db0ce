use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "택배 배달과 수거하기",
    level: "2",
    function: "solution(cap: int, n: int, deliveries: int[], pickups: int[]) -> long",
    input: &["cap n", "deliveries[n]", "pickups[n]"],
    limits: &["1 <= cap <= 50", "1 <= n <= 100,000", "0 <= deliveries, pickups <= 50"],
    samples: &[
        Sample { input: "4, 5, [1,0,3,1,2], [0,3,0,4,0]", answer: "16" },
        Sample { input: "2, 7, [1,0,2,0,1,0,2], [0,2,0,1,0,2,0]", answer: "30" },
    ],
    traps: &[Trap {
        input: "2, 2, [0,0], [0,0]",
        answer: "0",
        why: Text {
            en: "The last houses may need no visit.",
            ko: "맨 끝의 집에 들를 필요가 없을 수도 있습니다.",
        },
    }],
    idea: Text {
        en: "Each stretch of road is driven as often as the boxes beyond it need trips. O(n).",
        ko: "각 구간은 그 너머의 상자를 나르는 데 필요한 횟수만큼 왕복합니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(cap: usize, n: usize, deliveries: Vec<usize>, pickups: Vec<usize>) -> usize {
    let (mut out, mut back, mut distance) = (0, 0, 0);
    for house in (0..n).rev() {
        out += deliveries[house];
        back += pickups[house];
        distance += 2 * out.max(back).div_ceil(cap);
    }
    distance
}
