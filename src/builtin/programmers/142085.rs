use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "디펜스 게임",
    level: "2",
    function: "solution(n: int, k: int, enemy: int[]) -> int",
    input: &["n k N", "enemy[N]"],
    limits: &[
        "1 <= n <= 1,000,000,000",
        "1 <= k <= 500,000",
        "1 <= N <= 1,000,000",
        "1 <= enemy <= 1,000,000",
    ],
    samples: &[
        Sample { input: "7, 3, [4,2,4,5,3,3,1]", answer: "5" },
        Sample { input: "2, 4, [3,3,3,3]", answer: "4" },
    ],
    idea: Text {
        en: "Keep the k largest rounds so far in a min-heap, and pay for what falls out of it. O(N log k).",
        ko: "지금까지 가장 큰 k개 라운드를 최소 힙에 두고, 밀려난 라운드만 병사로 막습니다. O(N log k).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut n: i64, k: usize, enemy: Vec<i64>) -> usize {
    let mut spared = BinaryHeap::new();
    for (round, &count) in enemy.iter().enumerate() {
        spared.push(Reverse(count));
        if spared.len() > k
            && let Some(Reverse(fewest)) = spared.pop()
        {
            n -= fewest;
        }
        if n < 0 {
            return round;
        }
    }
    enemy.len()
}
