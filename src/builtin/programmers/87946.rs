use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "피로도",
    level: "2",
    function: "solution(k: int, dungeons: int[][]) -> int",
    input: &["k N", "dungeons[N]: needed spent"],
    limits: &["1 <= k <= 5,000", "1 <= N <= 8", "1 <= spent <= needed <= 1,000"],
    samples: &[Sample { input: "80, [[80,20],[50,40],[30,10]]", answer: "3" }],
    idea: Text {
        en: "Try every order of the dungeons by backtracking. O(N!).",
        ko: "백트래킹으로 던전을 도는 순서를 모두 해 봅니다. O(N!).",
    },
    ..Statement::PLAIN
};

pub fn solution(k: i64, dungeons: Vec<[i64; 2]>) -> usize {
    let mut best = 0;
    for (place, &[needed, spent]) in dungeons.iter().enumerate() {
        if k >= needed && best < dungeons.len() {
            let mut others = dungeons.clone();
            others.remove(place);
            best = best.max(1 + solution(k - spent, others));
        }
    }
    best
}
