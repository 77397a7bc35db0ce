use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "뒤에 있는 큰 수 찾기",
    level: "2",
    function: "solution(numbers: int[]) -> int[]",
    input: &["N", "numbers[N]"],
    limits: &["4 <= N <= 1,000,000", "1 <= numbers <= 1,000,000"],
    samples: &[
        Sample { input: "[2,3,3,5]", answer: "[3,5,5,-1]" },
        Sample { input: "[9,1,5,3,6,2]", answer: "[-1,5,6,6,-1,-1]" },
    ],
    idea: Text {
        en: "Keep a stack of the places that still wait for a greater number. O(N).",
        ko: "아직 뒷 큰수를 찾지 못한 위치를 스택에 둡니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>) -> Vec<i64> {
    let (mut greater, mut waiting) = (vec![-1; numbers.len()], Vec::new());
    for (place, &number) in numbers.iter().enumerate() {
        while let Some(earlier) = waiting.pop_if(|&mut earlier| numbers[earlier] < number) {
            greater[earlier] = number;
        }
        waiting.push(place);
    }
    greater
}
