use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "미로 탈출",
    level: "2",
    function: "solution(maps: string[]) -> int",
    input: &["H W", "maps[H]: row"],
    limits: &[
        "5 <= H, W <= 100",
        r#"row matches "[SELOX]+""#,
        "len(row) == W",
        r#"count(row, "S") == 1"#,
        r#"count(row, "E") == 1"#,
        r#"count(row, "L") == 1"#,
    ],
    samples: &[
        Sample { input: r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#, answer: "16" },
        Sample { input: r#"["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"]"#, answer: "-1" },
    ],
    traps: &[Trap {
        input: r#"["SELXX","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        answer: "3",
        why: Text {
            en: "The way to the lever may pass the exit.",
            ko: "레버로 가는 길에 출구를 지나갈 수 있습니다.",
        },
    }],
    idea: Text {
        en: "One breadth-first search from the lever gives both distances. O(H W).",
        ko: "레버에서 BFS를 한 번 하면 시작점과 출구까지의 거리가 모두 나옵니다. O(H W).",
    },
    ..Statement::PLAIN
};

pub fn solution(maps: Vec<String>) -> i64 {
    let maps = Grid::of_text(maps);
    let steps = maps.steps([maps.find(b'L')], |cell| cell != b'X');
    match [b'S', b'E'].map(|end| steps.at(maps.find(end))) {
        [Some(there), Some(out)] => (there + out) as i64,
        _ => -1,
    }
}
