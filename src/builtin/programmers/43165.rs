use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "타겟 넘버",
    level: "2",
    function: "solution(numbers: int[], target: int) -> int",
    input: &["N target", "numbers[N]"],
    limits: &["2 <= N <= 20", "1 <= numbers <= 50", "1 <= target <= 1,000"],
    samples: &[
        Sample { input: "[1,1,1,1,1], 3", answer: "5" },
        Sample { input: "[4,1,2,1], 4", answer: "2" },
    ],
    idea: Text {
        en: "For each sum, count the ways to reach it as the numbers come. O(N × sum); trying all 2^N signs is in time too.",
        ko: "수를 하나씩 더하거나 빼면서 합마다 경우의 수를 셉니다. O(N × 합). 부호 2^N가지를 다 해 봐도 통과합니다.",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>, target: i64) -> usize {
    let mut ways = HashMap::from([(0, 1)]);
    for number in numbers {
        let next = ways
            .into_iter()
            .flat_map(|(sum, count)| [(sum + number, count), (sum - number, count)]);
        ways = next.into_grouping_map().sum();
    }
    ways.get(&target).copied().unwrap_or(0)
}
