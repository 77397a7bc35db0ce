use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "제로",
    level: "Silver",
    seconds: 1.0,
    function: "solution(calls: int[]) -> int",
    input: &["K", "calls[K]: x"],
    limits: &["1 <= K <= 100,000", "0 <= x <= 1,000,000"],
    promise: Some(Text {
        en: "Each 0 has a number to erase, and the sum at the end is below 2³¹.",
        ko: "0을 부를 때는 지울 수가 있고, 마지막 합은 2³¹보다 작습니다.",
    }),
    samples: &[
        Sample { input: "4\n3\n0\n4\n0", answer: "0" },
        Sample { input: "10\n1\n3\n5\n4\n0\n0\n7\n0\n0\n6", answer: "7" },
    ],
    idea: Text {
        en: "Keep the numbers on a stack. O(K).",
        ko: "수를 스택에 쌓고 0이 나오면 꺼냅니다. O(K).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(calls: Vec<i64>) -> Option<i64> {
    let mut book = Vec::new();
    for x in calls {
        if x == 0 {
            book.pop()?;
        } else {
            book.push(x);
        }
    }
    Some(book.iter().sum()).filter(|&sum| sum < 1 << 31)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, mut written) = (size.min(100_000), 0);
    let highest = rng.pick(&[9, (2_000_000_000 / count).min(1_000_000)]);
    let call = |rng: &mut Rng| {
        if written > 0 && rng.chance(40) {
            written -= 1;
            0
        } else {
            written += 1;
            rng.within(1..=highest)
        }
    };
    arguments![rng.list(count, call)]
}
