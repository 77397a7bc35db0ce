use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "양궁대회",
    level: "2",
    function: "solution(n: int, info: int[]) -> int[]",
    input: &["n", "info[11]"],
    limits: &["1 <= n <= 10", "0 <= info <= n", "sum(info) == n"],
    samples: &[
        Sample { input: "5, [2,1,1,1,0,0,0,0,0,0,0]", answer: "[0,2,2,0,1,0,0,0,0,0,0]" },
        Sample { input: "1, [1,0,0,0,0,0,0,0,0,0,0]", answer: "[-1]" },
        Sample { input: "9, [0,0,1,2,0,1,1,1,1,1,1]", answer: "[1,1,2,0,1,2,2,0,0,0,0]" },
        Sample { input: "10, [0,0,0,0,0,0,0,0,3,4,3]", answer: "[1,1,1,1,1,1,1,1,0,0,2]" },
    ],
    idea: Text {
        en: "For each set of rings to win, spend one arrow more than the rival, and the rest on 0. O(2^10).",
        ko: "이길 점수의 집합마다 상대보다 한 발씩 더 쏘고, 남은 화살은 0점에 쏩니다. O(2^10).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: i64, info: Vec<i64>) -> Vec<i64> {
    let outcome = |won: usize| {
        let (mut shots, mut lead) = (vec![0; 11], 0);
        for ring in 0..10 {
            if won >> ring & 1 == 1 {
                shots[ring] = info[ring] + 1;
                lead += 10 - ring as i64;
            } else if info[ring] > 0 {
                lead -= 10 - ring as i64;
            }
        }
        shots[10] = n - shots.iter().sum::<i64>();
        (lead > 0 && shots[10] >= 0).then_some((lead, shots))
    };
    let best = (0..1 << 10)
        .filter_map(outcome)
        .max_by_key(|(lead, shots)| (*lead, shots.iter().rev().copied().collect_vec()));
    best.map_or(vec![-1], |(_, shots)| shots)
}
