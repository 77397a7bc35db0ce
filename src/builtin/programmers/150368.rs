use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "이모티콘 할인행사",
    level: "2",
    function: "solution(users: int[][], emoticons: int[]) -> int[]",
    input: &["N M", "users[N]: rate budget", "emoticons[M]"],
    limits: &[
        "1 <= N <= 100",
        "1 <= M <= 7",
        "1 <= rate <= 40",
        "100 <= budget, emoticons <= 1,000,000",
        "budget % 100 == 0",
        "emoticons % 100 == 0",
    ],
    samples: &[
        Sample { input: "[[40,10000],[25,10000]], [7000,9000]", answer: "[1,5400]" },
        Sample {
            input: "[[40,2900],[23,10000],[11,5200],[5,5900],[40,3100],[27,9200],[32,6900]], [1300,1500,1600,4900]",
            answer: "[4,13860]",
        },
    ],
    traps: &[Trap {
        input: "[[30,500]], [700]",
        answer: "[0,490]",
        why: Text {
            en: "A price times 0.7 in floating point can fall just short.",
            ko: "0.7 같은 실수를 곱하면 값이 살짝 모자랄 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Try all four discounts for each emoticon. O(4^M N M).",
        ko: "이모티콘마다 네 가지 할인율을 모두 해 봅니다. O(4^M N M).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(users: Vec<[i64; 2]>, emoticons: Vec<i64>) -> [i64; 2] {
    let outcome = |discounts: Vec<i64>| {
        let (mut members, mut sales) = (0, 0);
        for &[rate, budget] in &users {
            let bought = zip(&emoticons, &discounts).filter(|&(_, &discount)| discount >= rate);
            let cost: i64 = bought.map(|(price, discount)| price / 100 * (100 - discount)).sum();
            if cost >= budget {
                members += 1;
            } else {
                sales += cost;
            }
        }
        [members, sales]
    };
    most(emoticons.iter().map(|_| [10, 20, 30, 40]).multi_cartesian_product().map(outcome))
}
