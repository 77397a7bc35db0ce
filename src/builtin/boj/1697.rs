use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숨바꼭질",
    level: "Silver",
    seconds: 2.0,
    function: "solution(N: int, K: int) -> int",
    input: &["N K"],
    limits: &["0 <= N, K <= 100,000"],
    samples: &[Sample { input: "5 17", answer: "4" }],
    traps: &[Trap {
        input: "0 0",
        answer: "0",
        why: Text {
            en: "Both may start at one place.", ko: "처음부터 같은 위치일 수 있습니다."
        },
    }],
    idea: Text {
        en: "Search breadth first over the places up to 100,000. O(100,000).",
        ko: "0부터 100,000까지의 위치에서 BFS를 합니다. O(100,000).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize, k: usize) -> usize {
    let (mut waiting, mut times) = (VecDeque::from([(n, 0)]), vec![UNREACHED; 100_001]);
    while times[k] == UNREACHED
        && let Some((place, time)) = waiting.pop_front()
    {
        if times.get(place) == Some(&UNREACHED) {
            times[place] = time;
            waiting.extend(
                [place.saturating_sub(1), place + 1, 2 * place].map(|next| (next, time + 1)),
            );
        }
    }
    times[k]
}
