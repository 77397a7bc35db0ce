use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "동전 0",
    level: "Silver",
    seconds: 1.0,
    function: "solution(K: int, coins: int[]) -> int",
    input: &["N K", "coins[N]: A"],
    limits: &["1 <= N <= 10", "1 <= K <= 100,000,000", "1 <= A <= 1,000,000", "increasing(A)"],
    promise: Some(Text {
        en: "The first coin is 1, and each is a multiple of the one before.",
        ko: "첫 동전은 1이고, 각 동전은 바로 앞 동전의 배수입니다.",
    }),
    gentle: &["K <= 10,000 * max(A)"],
    samples: &[
        Sample { input: "10 4200\n1\n5\n10\n50\n100\n500\n1000\n5000\n10000\n50000", answer: "6" },
        Sample { input: "10 4790\n1\n5\n10\n50\n100\n500\n1000\n5000\n10000\n50000", answer: "12" },
    ],
    traps: &[Trap {
        input: "2 5\n1\n5",
        answer: "1",
        why: Text {
            en: "A coin may be worth exactly what is left.",
            ko: "남은 금액과 꼭 같은 동전도 쓸 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Use as many of the largest coin as fit, and go on down. O(N).",
        ko: "큰 동전부터 쓸 수 있는 만큼 씁니다. O(N).",
    },
    source: Source::Aimed(make),
};

pub fn solution(mut k: i64, coins: Vec<i64>) -> Option<i64> {
    let mut count = 0;
    for coin in coins.iter().rev() {
        count += k / coin;
        k %= coin;
    }
    (coins[0] == 1 && coins.iter().tuple_windows().all(|(a, b)| b % a == 0)).then_some(count)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let coins = successors(Some(1), |coin| Some(coin * rng.within(2..=7)));
    let coins = coins.take(size.min(10)).take_while(|&coin| coin <= 1_000_000).collect_vec();
    arguments![rng.within(1..=(most(&coins) * (size + 1).min(10_000)).min(100_000_000)), coins]
}
