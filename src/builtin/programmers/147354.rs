use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "테이블 해시 함수",
    level: "2",
    function: "solution(data: int[][], col: int, row_begin: int, row_end: int) -> int",
    input: &["N M col row_begin row_end", "data[N]: key rest[M - 1]"],
    limits: &[
        "1 <= N <= 2,500",
        "1 <= M <= 500",
        "1 <= key, rest <= 1,000,000",
        "distinct(key)",
        "1 <= col <= M",
        "1 <= row_begin <= row_end <= N",
    ],
    samples: &[Sample { input: "[[2,2,6],[1,5,10],[4,2,9],[3,8,3]], 2, 2, 3", answer: "4" }],
    idea: Text {
        en: "Sort the rows, and xor the sums of the remainders. O(N log N + N M).",
        ko: "행을 정렬한 뒤 나머지의 합을 차례로 XOR합니다. O(N log N + N M).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut data: Vec<Vec<usize>>, col: usize, row_begin: usize, row_end: usize) -> usize {
    data.sort_by_key(|row| (row[col - 1], Reverse(row[0])));
    let sum = |row: usize| data[row - 1].iter().map(|value| value % row).sum::<usize>();
    (row_begin..=row_end).fold(0, |hash, row| hash ^ sum(row))
}
