use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "완주하지 못한 선수",
    level: "1",
    function: "solution(participant: string[], completion: string[]) -> string",
    input: &["N", "participant[N]", "completion[N - 1]"],
    limits: &[
        "1 <= N <= 100,000",
        r#"participant matches "[a-z]{1,20}""#,
        "drawn(completion, participant)",
    ],
    samples: &[
        Sample { input: r#"["leo","kiki","eden"], ["eden","kiki"]"#, answer: r#""leo""# },
        Sample {
            input: r#"["marina","josipa","nikola","vinko","filipa"], ["josipa","filipa","marina","nikola"]"#,
            answer: r#""vinko""#,
        },
        Sample {
            input: r#"["mislav","stanko","mislav","ana"], ["stanko","ana","mislav"]"#,
            answer: r#""mislav""#,
        },
    ],
    traps: &[Trap {
        input: r#"["a","b"], ["a"]"#,
        answer: r#""b""#,
        why: Text {
            en: "After sorting, the missing runner may be the last.",
            ko: "정렬했을 때 맨 마지막 사람이 답일 수도 있습니다.",
        },
    }],
    idea: Text {
        en: "Count each name, since two runners may share one, and take off the finishers. O(N).",
        ko: "동명이인이 있으므로 이름마다 인원을 세고, 완주한 사람을 뺍니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(participant: Vec<String>, completion: Vec<String>) -> String {
    let mut running = participant.into_iter().counts();
    for name in completion {
        running.entry(name).and_modify(|count| *count -= 1);
    }
    running.into_iter().filter(|&(_, count)| count > 0).map(|(name, _)| name).collect()
}
