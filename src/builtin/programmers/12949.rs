use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "행렬의 곱셈",
    level: "2",
    function: "solution(arr1: int[][], arr2: int[][]) -> int[][]",
    input: &["N K M", "arr1[N][K]", "arr2[K][M]"],
    limits: &["2 <= N, K, M <= 100", "-10 <= arr1, arr2 <= 20"],
    samples: &[
        Sample { input: "[[1,4],[3,2],[4,1]], [[3,3],[3,3]]", answer: "[[15,15],[15,15],[15,15]]" },
        Sample {
            input: "[[2,3,2],[4,2,4],[3,1,4]], [[5,4,3],[2,4,1],[3,1,1]]",
            answer: "[[22,22,11],[36,28,18],[29,20,14]]",
        },
    ],
    idea: Text {
        en: "Each entry is a row of the first times a column of the second. O(N K M).",
        ko: "앞 행렬의 행과 뒤 행렬의 열을 곱해서 더합니다. O(N K M).",
    },
    ..Statement::PLAIN
};

pub fn solution(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let entry =
        |row: &[i64], column: usize| zip(row, &arr2).map(|(a, other)| a * other[column]).sum();
    arr1.iter().map(|row| (0..arr2[0].len()).map(|column| entry(row, column)).collect()).collect()
}
