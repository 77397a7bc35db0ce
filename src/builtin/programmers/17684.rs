use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "압축",
    level: "2",
    function: "solution(msg: string) -> int[]",
    input: &["msg"],
    limits: &[r#"msg matches "[A-Z]+""#, "1 <= len(msg) <= 1,000"],
    samples: &[
        Sample { input: r#""KAKAO""#, answer: "[11,1,27,15]" },
        Sample {
            input: r#""TOBEORNOTTOBEORTOBEORNOT""#,
            answer: "[20,15,2,5,15,18,14,15,20,27,29,31,36,30,32,34]",
        },
        Sample { input: r#""ABABABABABABABAB""#, answer: "[1,2,27,29,28,31,30]" },
    ],
    idea: Text {
        en: "Lengthen the current word while the dictionary has it, and then add it. O(N) lookups.",
        ko: "사전에 있는 동안 단어를 늘리고, 없으면 사전에 추가합니다. 조회 O(N)번.",
    },
    ..Statement::PLAIN
};

pub fn solution(msg: String) -> Vec<usize> {
    let mut dictionary: HashMap<_, _> = (0..26).map(|at| (&UPPER[at..=at], at + 1)).collect();
    let (mut codes, mut start) = (Vec::new(), 0);
    for end in 1..msg.len() {
        if !dictionary.contains_key(&msg[start..=end]) {
            codes.push(dictionary[&msg[start..end]]);
            dictionary.insert(&msg[start..=end], dictionary.len() + 1);
            start = end;
        }
    }
    codes.push(dictionary[&msg[start..]]);
    codes
}
