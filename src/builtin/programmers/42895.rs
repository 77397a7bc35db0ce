use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N으로 표현",
    level: "3",
    function: "solution(N: int, number: int) -> int",
    input: &["N number"],
    limits: &["1 <= N <= 9", "1 <= number <= 32,000"],
    promise: Some(Text {
        en: "The answer does not depend on which way a negative quotient is rounded.",
        ko: "음수인 몫을 어느 쪽으로 버리든 답이 같습니다.",
    }),
    samples: &[Sample { input: "5, 12", answer: "4" }, Sample { input: "2, 11", answer: "3" }],
    traps: &[Trap {
        input: "5, 5",
        answer: "1",
        why: Text { en: "One N may be enough.", ko: "N 하나로 충분할 수도 있습니다." },
    }],
    idea: Text {
        en: "For each count of Ns, combine the values of every two smaller counts that add up to it. Some thousand values at most.",
        ko: "N을 쓴 횟수별로 만들 수 있는 수를 모으고, 합이 그 횟수인 두 집합을 사칙연산으로 조합합니다. 집합은 많아야 수천 개입니다.",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: i64, target: i64) -> Option<i64> {
    let floored = |a: i64, b: i64| (a * b.signum()).checked_div_euclid(b.abs());
    let answer = fewest(n, target, i64::checked_div);
    (answer == fewest(n, target, floored)).then_some(answer)
}

fn fewest(n: i64, target: i64, divide: fn(i64, i64) -> Option<i64>) -> i64 {
    let mut made = vec![HashSet::new()];
    for count in 1..=8 {
        let mut values = HashSet::from([number::<i64>(&n.to_string().repeat(count))]);
        for left in 1..count {
            for (&a, &b) in iproduct!(&made[left], &made[count - left]) {
                values.extend(chain([a + b, a - b, a * b], divide(a, b)));
            }
        }
        if values.contains(&target) {
            return count as i64;
        }
        made.push(values);
    }
    -1
}
