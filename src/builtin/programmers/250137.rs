use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "붕대 감기",
    level: "1",
    function: "solution(bandage: int[], health: int, attacks: int[][]) -> int",
    input: &["bandage[3]", "health N", "attacks[N]: time damage"],
    limits: &[
        "1 <= bandage <= 100",
        "bandage[0] <= 50",
        "1 <= health <= 1,000",
        "1 <= N <= 100",
        "1 <= time <= 1,000",
        "increasing(time)",
        "1 <= damage <= 100",
    ],
    samples: &[
        Sample { input: "[5,1,5], 30, [[2,10],[9,15],[10,5],[11,5]]", answer: "5" },
        Sample { input: "[3,2,7], 20, [[1,15],[5,16],[8,6]]", answer: "-1" },
        Sample { input: "[4,2,7], 20, [[1,15],[5,16],[8,6]]", answer: "-1" },
        Sample { input: "[1,1,1], 5, [[1,2],[3,2]]", answer: "3" },
    ],
    idea: Text {
        en: "Between two attacks, heal for all the quiet seconds at once. O(N).",
        ko: "공격과 공격 사이의 회복량을 한 번에 계산합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution([casting, each_second, bonus]: [i64; 3], most: i64, attacks: Vec<[i64; 2]>) -> i64 {
    let (mut health, mut last) = (most, 0);
    for [time, damage] in attacks {
        let quiet = time - last - 1;
        health = most.min(health + quiet * each_second + quiet / casting * bonus) - damage;
        if health <= 0 {
            return -1;
        }
        last = time;
    }
    health
}
