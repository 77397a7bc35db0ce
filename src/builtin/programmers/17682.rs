use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "다트 게임",
    level: "1",
    function: "solution(dartResult: string) -> int",
    input: &["dartResult"],
    limits: &[r#"dartResult matches "(([0-9]|10)[SDT][*#]?){3}""#],
    samples: &[
        Sample { input: r#""1S2D*3T""#, answer: "37" },
        Sample { input: r#""1D2S#10S""#, answer: "9" },
        Sample { input: r#""1D2S0T""#, answer: "3" },
        Sample { input: r#""1S*2T*3S""#, answer: "23" },
        Sample { input: r#""1D#2S*3S""#, answer: "5" },
        Sample { input: r#""1T2D3D#""#, answer: "-4" },
        Sample { input: r#""1D2S3T*""#, answer: "59" },
    ],
    traps: &[Trap {
        input: r#""1S*2S*3S*""#,
        answer: "18",
        why: Text {
            en: "A star doubles only this throw and the one before.",
            ko: "스타상은 이번 점수와 바로 앞 점수만 두 배로 만듭니다.",
        },
    }],
    idea: Text {
        en: "Read the throws into a list, minding that 10 has two digits. O(1).",
        ko: "10이 두 글자인 것에 주의하며 기회별 점수를 리스트에 담습니다. O(1).",
    },
    ..Statement::PLAIN
};

pub fn solution(dart_result: String) -> i64 {
    let (mut scores, mut points) = (Vec::new(), 0_i64);
    for sign in dart_result.chars() {
        if let Some(digit) = sign.to_digit(10) {
            points = points * 10 + i64::from(digit);
        } else if let Some(bonus) = "SDT".find(sign) {
            scores.push(points.pow(bonus as u32 + 1));
            points = 0;
        } else {
            let (throws, factor) = if sign == '*' { (2, 2) } else { (1, -1) };
            scores.iter_mut().rev().take(throws).for_each(|score| *score *= factor);
        }
    }
    scores.iter().sum()
}
