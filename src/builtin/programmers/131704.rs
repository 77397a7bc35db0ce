use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "택배상자",
    level: "2",
    function: "solution(order: int[]) -> int",
    input: &["N", "order[N]"],
    limits: &["1 <= N <= 1,000,000", "1 <= order <= N", "permutation(order)"],
    samples: &[
        Sample { input: "[4,3,1,2,5]", answer: "2" },
        Sample { input: "[5,4,3,2,1]", answer: "5" },
    ],
    idea: Text {
        en: "Push every box on the side belt, and load while its top is the one wanted. O(N).",
        ko: "상자를 모두 보조 벨트에 올리면서, 맨 위가 실을 차례인 동안 트럭에 싣습니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(order: Vec<usize>) -> usize {
    let (mut side, mut loaded) = (Vec::new(), 0);
    for parcel in 1..=order.len() {
        side.push(parcel);
        while side.pop_if(|top| *top == order[loaded]).is_some() {
            loaded += 1;
        }
    }
    loaded
}
