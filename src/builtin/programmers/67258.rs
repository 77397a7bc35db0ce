use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "보석 쇼핑",
    level: "3",
    function: "solution(gems: string[]) -> int[]",
    input: &["N", "gems[N]"],
    limits: &["1 <= N <= 100,000", r#"gems matches "[A-Z]{1,10}""#],
    samples: &[
        Sample {
            input: r#"["DIA","RUBY","RUBY","DIA","DIA","EMERALD","SAPPHIRE","DIA"]"#,
            answer: "[3,7]",
        },
        Sample { input: r#"["AA","AB","AC","AA","AC"]"#, answer: "[1,3]" },
        Sample { input: r#"["XYZ","XYZ","XYZ"]"#, answer: "[1,1]" },
        Sample { input: r#"["ZZZ","YYY","NNNN","YYY","BBB"]"#, answer: "[1,5]" },
    ],
    idea: Text {
        en: "Slide a window, whose start moves on while its gem comes again later within it. O(N).",
        ko: "투 포인터로, 맨 앞 보석이 구간 안에 또 있는 동안 시작점을 당깁니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(gems: Vec<String>) -> [usize; 2] {
    let kinds = gems.iter().unique().count();
    let (mut latest, mut start, mut best) = (HashMap::new(), 0, [1, gems.len()]);
    for (end, gem) in gems.iter().enumerate() {
        latest.insert(gem, end);
        while latest[&gems[start]] > start {
            start += 1;
        }
        if latest.len() == kinds && end - start < best[1] - best[0] {
            best = [start + 1, end + 1];
        }
    }
    best
}
