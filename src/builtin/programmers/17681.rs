use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "비밀지도",
    level: "1",
    function: "solution(n: int, arr1: int[], arr2: int[]) -> string[]",
    input: &["n", "arr1[n]", "arr2[n]"],
    limits: &["1 <= n <= 16", "0 <= arr1, arr2 <= 65,535", "arr1, arr2 < 2^n"],
    samples: &[
        Sample {
            input: "5, [9,20,28,18,11], [30,1,21,17,28]",
            answer: "[\"#####\",\"# # #\",\"### #\",\"#  ##\",\"#####\"]",
        },
        Sample {
            input: "6, [46,33,33,22,31,50], [27,56,19,14,14,10]",
            answer: "[\"######\",\"###  #\",\"##  ##\",\" #### \",\" #####\",\"### # \"]",
        },
    ],
    idea: Text {
        en: "Join the rows with a bitwise or, and write n bits of each. O(n²).",
        ko: "두 줄을 비트 OR로 합친 뒤 n자리로 적습니다. O(n²).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, arr1: Vec<usize>, arr2: Vec<usize>) -> Vec<String> {
    zip(arr1, arr2)
        .map(|(a, b)| format!("{:0n$b}", a | b).replace('1', "#").replace('0', " "))
        .collect()
}
