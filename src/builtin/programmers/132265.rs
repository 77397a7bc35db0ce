use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "롤케이크 자르기",
    level: "2",
    function: "solution(topping: int[]) -> int",
    input: &["N", "topping[N]"],
    limits: &["1 <= N <= 1,000,000", "1 <= topping <= 10,000"],
    samples: &[
        Sample { input: "[1,2,1,3,1,4,1,2]", answer: "2" },
        Sample { input: "[1,2,3,1,4]", answer: "0" },
    ],
    idea: Text {
        en: "Move the toppings one at a time from the right side's counts to the left side's set. O(N).",
        ko: "토핑을 하나씩 오른쪽에서 왼쪽으로 옮기며 양쪽의 종류 수를 비교합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(topping: Vec<usize>) -> usize {
    let (mut left, mut right, mut fair) = (HashSet::new(), topping.iter().counts(), 0);
    for kind in &topping {
        left.insert(kind);
        if *right.entry(kind).and_modify(|count| *count -= 1).or_default() == 0 {
            right.remove(kind);
        }
        fair += usize::from(left.len() == right.len());
    }
    fair
}
