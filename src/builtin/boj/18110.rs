use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "solved.ac",
    level: "Silver",
    seconds: 1.0,
    function: "solution(votes: int[]) -> int",
    input: &["n", "votes[n]: level"],
    limits: &["0 <= n <= 300,000", "1 <= level <= 30"],
    samples: &[
        Sample { input: "5\n1\n5\n5\n7\n8", answer: "6" },
        Sample { input: "10\n1\n13\n12\n15\n3\n16\n13\n12\n14\n15", answer: "13" },
    ],
    traps: &[
        Trap {
            input: "0",
            answer: "0",
            why: Text {
                en: "There may be no vote.", ko: "의견이 하나도 없을 수 있습니다."
            },
        },
        Trap {
            input: "2\n2\n3",
            answer: "3",
            why: Text {
                en: "A half rounds up, which Python's round does not always do.",
                ko: "0.5는 올려야 하는데, 파이썬의 round는 짝수 쪽으로 맞춥니다.",
            },
        },
    ],
    idea: Text {
        en: "Sort, cut 15% from each end, and round the mean half up. O(n log n).",
        ko: "정렬해서 위아래 15%를 빼고 평균을 반올림합니다. O(n log n).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut votes: Vec<usize>) -> usize {
    votes.sort();
    let cut = (votes.len() * 15 + 50) / 100;
    let kept = &votes[cut..votes.len() - cut];
    (2 * kept.iter().sum::<usize>() + kept.len()).checked_div(2 * kept.len()).unwrap_or(0)
}
