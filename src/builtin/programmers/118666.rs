use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "성격 유형 검사하기",
    level: "1",
    function: "solution(survey: string[], choices: int[]) -> string",
    input: &["N", "survey[N]", "choices[N]"],
    limits: &[
        "1 <= N <= 1,000",
        r#"survey in "RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA""#,
        "1 <= choices <= 7",
    ],
    samples: &[
        Sample { input: r#"["AN","CF","MJ","RT","NA"], [5,3,2,7,5]"#, answer: r#""TCMA""# },
        Sample { input: r#"["TR","RT","TR"], [7,1,3]"#, answer: r#""RCJA""# },
    ],
    idea: Text {
        en: "Give the second letter choice − 4 points, and let the earlier letter win a tie. O(N).",
        ko: "뒤 글자에 (선택지 − 4)점을 주고, 동점이면 사전순으로 앞선 글자를 고릅니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(survey: Vec<String>, choices: Vec<i64>) -> String {
    let points = |letter: char| -> i64 {
        zip(&survey, &choices)
            .filter(|(pair, _)| pair.ends_with(letter))
            .map(|(_, choice)| choice - 4)
            .sum()
    };
    [['R', 'T'], ['C', 'F'], ['J', 'M'], ['A', 'N']]
        .into_iter()
        .map(|[a, b]| if points(a) >= points(b) { a } else { b })
        .collect()
}
