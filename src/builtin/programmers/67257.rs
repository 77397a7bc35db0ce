use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "수식 최대화",
    level: "2",
    function: "solution(expression: string) -> long",
    input: &["expression"],
    limits: &[
        r#"expression matches "(0|[1-9][0-9]{0,2})([-+*](0|[1-9][0-9]{0,2}))+""#,
        "3 <= len(expression) <= 100",
    ],
    promise: Some(Text {
        en: "Under any order of the operators, every value fits in 64 bits. Here it fits in 53, which JavaScript needs.",
        ko: "어떤 우선순위로 계산해도 값이 64비트를 넘지 않습니다. 여기서는 JavaScript에 맞춰 53비트 안으로 둡니다.",
    }),
    samples: &[
        Sample { input: r#""100-200*300-500+20""#, answer: "60420" },
        Sample { input: r#""50*6-3*2""#, answer: "300" },
    ],
    idea: Text {
        en: "For each of the six orders, split at the weakest operator and recurse. O(N).",
        ko: "여섯 가지 우선순위마다 가장 낮은 연산자로 나눠 재귀로 계산합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(expression: String) -> Option<i64> {
    let values =
        "+-*".chars().permutations(3).map(|order| value(&expression, &order).map(i64::abs));
    values.collect::<Option<Vec<_>>>().map(most)
}

fn value(expression: &str, operators: &[char]) -> Option<i64> {
    let Some((&weakest, others)) = operators.split_first() else { return Some(number(expression)) };
    let mut parts = expression.split(weakest).map(|part| value(part, others));
    let first = parts.next()??;
    parts.try_fold(first, |left, right| {
        let result = match weakest {
            '+' => left + right?,
            '-' => left - right?,
            _ => left.checked_mul(right?)?,
        };
        (result.unsigned_abs() < 1 << 53).then_some(result)
    })
}
