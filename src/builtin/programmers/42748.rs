use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "K번째수",
    level: "1",
    function: "solution(array: int[], commands: int[][]) -> int[]",
    input: &["N M", "array[N]", "commands[M]: first last k"],
    limits: &[
        "1 <= N <= 100",
        "1 <= M <= 50",
        "1 <= array <= 100",
        "1 <= first <= last <= N",
        "1 <= k <= last - first + 1",
    ],
    samples: &[Sample { input: "[1,5,2,6,3,7,4], [[2,5,3],[4,4,1],[1,7,3]]", answer: "[5,6,3]" }],
    traps: &[Trap {
        input: "[10,2], [[1,2,1]]",
        answer: "[2]",
        why: Text {
            en: "Sorted as text, 10 comes before 2.",
            ko: "문자열로 정렬하면 10이 2보다 앞에 옵니다.",
        },
    }],
    idea: Text {
        en: "Sort a copy of each slice. O(M N log N).",
        ko: "명령마다 구간을 복사해서 정렬합니다. O(M N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    let mut answers = Vec::new();
    for [first, last, k] in commands {
        let mut slice = array[first - 1..last].to_vec();
        slice.sort();
        answers.push(slice[k - 1]);
    }
    answers
}
