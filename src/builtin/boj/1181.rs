use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "단어 정렬",
    level: "Silver",
    seconds: 2.0,
    function: "solution(words: string[]) -> string",
    input: &["N", "words[N]: word"],
    limits: &["1 <= N <= 20,000", r#"word matches "[a-z]{1,50}""#],
    samples: &[Sample {
        input: "13\nbut\ni\nwont\nhesitate\nno\nmore\nno\nmore\nit\ncannot\nwait\nim\nyours",
        answer: "i\nim\nit\nno\nbut\nmore\nwait\nwont\nyours\ncannot\nhesitate",
    }],
    idea: Text {
        en: "Sort by length and then by the word, and drop the repeats. O(N log N).",
        ko: "길이, 그다음 사전순으로 정렬하고 중복을 없앱니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(words: Vec<String>) -> String {
    lines(words.iter().sorted_by_key(|&word| (word.len(), word)).dedup())
}
