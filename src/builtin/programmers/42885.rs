use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "구명보트",
    level: "2",
    function: "solution(people: int[], limit: int) -> int",
    input: &["N limit", "people[N]"],
    limits: &["1 <= N <= 50,000", "40 <= people <= limit <= 240"],
    samples: &[
        Sample { input: "[70,50,80,50], 100", answer: "3" },
        Sample { input: "[70,80,50], 100", answer: "3" },
    ],
    traps: &[Trap {
        input: "[40,40,40], 120",
        answer: "2",
        why: Text {
            en: "A boat holds two people at most.",
            ko: "보트에는 두 명까지만 탈 수 있습니다.",
        },
    }],
    idea: Text {
        en: "The heaviest takes the lightest along if they fit. O(N log N).",
        ko: "가장 무거운 사람을 태우고, 가능하면 가장 가벼운 사람을 같이 태웁니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(people: Vec<i64>, limit: i64) -> usize {
    let (mut waiting, mut boats) = (VecDeque::from_iter(people.into_iter().sorted()), 0);
    while let Some(heaviest) = waiting.pop_back() {
        waiting.pop_front_if(|lightest| *lightest + heaviest <= limit);
        boats += 1;
    }
    boats
}
