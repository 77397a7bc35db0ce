use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "인사고과",
    level: "3",
    function: "solution(scores: int[][]) -> int",
    input: &["N", "scores[N]: a b"],
    limits: &["1 <= N <= 100,000", "0 <= a, b <= 100,000"],
    samples: &[Sample { input: "[[2,2],[1,4],[3,2],[3,2],[2,1]]", answer: "4" }],
    traps: &[Trap {
        input: "[[0,3],[2,2],[3,3]]",
        answer: "2",
        why: Text {
            en: "Someone who gets no incentive is not ranked.",
            ko: "인센티브를 받지 못하는 사원은 석차에서 빠집니다.",
        },
    }],
    idea: Text {
        en: "Sort by the first score downwards and the second upwards; whoever is below the best second score so far is out. O(N log N).",
        ko: "첫 점수는 내림차순, 둘째 점수는 오름차순으로 정렬하면, 앞선 둘째 점수의 최댓값보다 낮은 사원이 탈락입니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(scores: Vec<[i64; 2]>) -> i64 {
    let (own, mut best, mut rank) = (scores[0], 0, 1);
    for [a, b] in scores.into_iter().sorted_by_key(|&[a, b]| (Reverse(a), b)) {
        if a > own[0] && b > own[1] {
            return -1;
        }
        if b >= best && a + b > own[0] + own[1] {
            rank += 1;
        }
        best = best.max(b);
    }
    rank
}
