use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "주식가격",
    level: "2",
    function: "solution(prices: int[]) -> int[]",
    input: &["N", "prices[N]"],
    limits: &["2 <= N <= 100,000", "1 <= prices <= 10,000"],
    gentle: &["N <= 3,000"],
    samples: &[Sample { input: "[1,2,3,2,3]", answer: "[4,3,1,1,0]" }],
    idea: Text {
        en: "Keep a stack of the moments whose price has not fallen yet. O(N).",
        ko: "아직 가격이 떨어지지 않은 시점을 스택에 둡니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(prices: Vec<i64>) -> Vec<usize> {
    let (mut seconds, mut unfallen) = ((0..prices.len()).rev().collect_vec(), Vec::new());
    for now in 0..prices.len() {
        while let Some(then) = unfallen.pop_if(|&mut then| prices[then] > prices[now]) {
            seconds[then] = now - then;
        }
        unfallen.push(now);
    }
    seconds
}
