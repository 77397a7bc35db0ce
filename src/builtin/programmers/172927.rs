use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "광물 캐기",
    level: "2",
    function: "solution(picks: int[], minerals: string[]) -> int",
    input: &["picks[3]", "N", "minerals[N]"],
    limits: &[
        "0 <= picks <= 5",
        "sum(picks) >= 1",
        "5 <= N <= 50",
        r#"minerals in "diamond", "iron", "stone""#,
    ],
    samples: &[
        Sample {
            input: r#"[1,3,2], ["diamond","diamond","diamond","iron","iron","diamond","iron","stone"]"#,
            answer: "12",
        },
        Sample {
            input: r#"[0,1,1], ["diamond","diamond","diamond","diamond","diamond","iron","iron","iron","iron","iron","diamond"]"#,
            answer: "50",
        },
    ],
    traps: &[Trap {
        input: r#"[1,0,0], ["stone","stone","stone","stone","stone","diamond"]"#,
        answer: "5",
        why: Text {
            en: "Minerals past the last pick are never reached.",
            ko: "곡괭이가 떨어진 뒤의 광물은 캘 수 없습니다.",
        },
    }],
    idea: Text {
        en: "For each group of five, try each kind of pick that is left. O(3^(N / 5)).",
        ko: "광물 다섯 개마다 남은 곡괭이를 종류별로 써 봅니다. O(3^(N / 5)).",
    },
    ..Statement::PLAIN
};

pub fn solution(picks: [usize; 3], minerals: Vec<String>) -> usize {
    let hardness = |mineral: &String| match mineral.as_str() {
        "diamond" => 25,
        "iron" => 5,
        _ => 1,
    };
    fatigue(picks, &minerals.iter().map(hardness).collect_vec())
}

fn fatigue(picks: [usize; 3], minerals: &[usize]) -> usize {
    let (now, later) = minerals.split_at(minerals.len().min(5));
    let with = |kind: usize| {
        let mut left = picks;
        left[kind] -= 1;
        now.iter().map(|hardness| hardness.div_ceil([25, 5, 1][kind])).sum::<usize>()
            + fatigue(left, later)
    };
    (0..3).filter(|&kind| picks[kind] > 0 && !now.is_empty()).map(with).min().unwrap_or(0)
}
