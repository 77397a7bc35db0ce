use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "햄버거 만들기",
    level: "1",
    function: "solution(ingredient: int[]) -> int",
    input: &["N", "ingredient[N]"],
    limits: &["1 <= N <= 1,000,000", "1 <= ingredient <= 3"],
    gentle: &["N <= 100,000"],
    samples: &[
        Sample { input: "[2,1,1,2,3,1,2,3,1]", answer: "2" },
        Sample { input: "[1,3,2,1,2,1,3,1,2]", answer: "0" },
    ],
    traps: &[Trap {
        input: "[1,2,1,2,3,1,3,1,2,3,1,2,3,1]",
        answer: "3",
        why: Text {
            en: "Burgers are packed as they come, so replacing all of them at once goes wrong.",
            ko: "햄버거는 완성되는 즉시 포장하므로, 한꺼번에 치환하면 틀립니다.",
        },
    }],
    idea: Text {
        en: "Stack the ingredients, and take off the top four when they make a burger. O(N).",
        ko: "재료를 스택에 쌓다가 위의 네 개가 햄버거가 되면 꺼냅니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(ingredient: Vec<usize>) -> usize {
    let mut stack = Vec::new();
    for &next in &ingredient {
        stack.push(next);
        if stack.ends_with(&[1, 2, 3, 1]) {
            stack.truncate(stack.len() - 4);
        }
    }
    (ingredient.len() - stack.len()) / 4
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let mut all: Vec<usize> = Vec::new();
    for _ in 0..size.min(25_000) {
        let at = rng.within(all.len().saturating_sub(6)..=all.len());
        let more = if rng.chance(75) { vec![1, 2, 3, 1] } else { vec![rng.within(1..=3)] };
        all.splice(at..at, more);
    }
    arguments![all]
}
