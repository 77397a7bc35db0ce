use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "가장 큰 수",
    level: "2",
    function: "solution(numbers: int[]) -> string",
    input: &["N", "numbers[N]"],
    limits: &["1 <= N <= 100,000", "0 <= numbers <= 1,000"],
    samples: &[
        Sample { input: "[6,10,2]", answer: r#""6210""# },
        Sample { input: "[3,30,34,5,9]", answer: r#""9534330""# },
    ],
    traps: &[
        Trap {
            input: "[0,0]",
            answer: r#""0""#,
            why: Text {
                en: "If all the numbers are 0, the answer is a single 0.",
                ko: "모든 수가 0이면 답은 0 한 글자입니다.",
            },
        },
        Trap {
            input: "[12,121]",
            answer: r#""12121""#,
            why: Text {
                en: "Padding a number does not give the order: compare both ways of joining two.",
                ko: "자릿수를 채워서 비교하면 틀립니다. 두 수를 이어 붙인 두 가지 결과를 비교하세요.",
            },
        },
    ],
    idea: Text {
        en: "Put a before b if ab is greater than ba. O(N log N).",
        ko: "ab가 ba보다 크면 a를 앞에 두도록 정렬합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>) -> String {
    let texts = numbers.iter().map(i64::to_string);
    let joined = texts
        .sorted_by(|a, b| chain(b.bytes(), a.bytes()).cmp(chain(a.bytes(), b.bytes())))
        .join("");
    if joined.starts_with('0') { "0".into() } else { joined }
}
