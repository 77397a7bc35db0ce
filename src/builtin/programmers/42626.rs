use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "더 맵게",
    level: "2",
    function: "solution(scoville: int[], K: int) -> int",
    input: &["N K", "scoville[N]"],
    limits: &["2 <= N <= 1,000,000", "0 <= K <= 1,000,000,000", "0 <= scoville <= 1,000,000"],
    gentle: &["K <= 400,000,000"],
    samples: &[Sample { input: "[1,2,3,9,10,12], 7", answer: "2" }],
    traps: &[
        Trap {
            input: "[1,2], 5",
            answer: "1",
            why: Text {
                en: "The last food that is left may be hot enough.",
                ko: "마지막에 하나 남은 음식이 K 이상일 수 있습니다.",
            },
        },
        Trap {
            input: "[5,5], 5",
            answer: "0",
            why: Text {
                en: "Nothing may need mixing at all.",
                ko: "처음부터 섞을 필요가 없을 수도 있습니다.",
            },
        },
    ],
    idea: Text {
        en: "Keep the foods in a min-heap. O(N log N).",
        ko: "최소 힙에서 가장 덜 매운 둘을 꺼내 섞습니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(scoville: Vec<i64>, k: i64) -> i64 {
    let (mut foods, mut mixes) = (BinaryHeap::from_iter(scoville.into_iter().map(Reverse)), 0);
    while let Some(Reverse(mildest)) = foods.pop()
        && mildest < k
    {
        let Some(Reverse(second)) = foods.pop() else { return -1 };
        foods.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    mixes
}
