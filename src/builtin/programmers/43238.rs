use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "입국심사",
    level: "3",
    function: "solution(n: int, times: int[]) -> long",
    input: &["n M", "times[M]"],
    limits: &["1 <= n <= 1,000,000,000", "1 <= M <= 100,000", "1 <= times <= 1,000,000,000"],
    promise: Some(Text {
        en: "The statement allows more, but here n × the longest time × the sum of 1 / time stays within 64 bits, as the site accepts programs that need that.",
        ko: "문제의 조건은 더 넓지만, 사이트에서 통과하는 풀이에 맞춰 n × (가장 긴 시간) × (1 / 시간의 합)이 64비트를 넘지 않게 합니다.",
    }),
    samples: &[Sample { input: "6, [7,10]", answer: "28" }],
    traps: &[Trap {
        input: "1000000000, [1000000000]",
        answer: "1000000000000000000",
        why: Text {
            en: "The answer needs 64 bits, and so does the bound of the search.",
            ko: "답도, 탐색 범위의 끝도 64비트가 필요합니다.",
        },
    }],
    idea: Text {
        en: "Bisect on the time, counting the people who can be seen in it. O(M log answer).",
        ko: "시간을 이분 탐색하며 그 안에 심사할 수 있는 인원을 셉니다. O(M log 답).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: i64, times: Vec<i64>) -> Option<i64> {
    let seen =
        |minutes: i64| times.iter().try_fold(0_i64, |sum, time| sum.checked_add(minutes / time));
    let (mut low, mut high) = (1, n * most(&times));
    seen(high)?;
    while low < high {
        let middle = low.midpoint(high);
        if seen(middle)? >= n {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(low)
}
