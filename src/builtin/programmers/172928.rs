use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "공원 산책",
    level: "1",
    function: "solution(park: string[], routes: string[]) -> int[]",
    input: &["H W M", "park[H]: row", "routes[M]: op n"],
    limits: &[
        "3 <= H, W <= 50",
        "1 <= M <= 50",
        r#"row matches "[SOX]+""#,
        "len(row) == W",
        r#"count(row, "S") == 1"#,
        r#"op in "N", "E", "S", "W""#,
        "1 <= n <= 9",
    ],
    samples: &[
        Sample { input: r#"["SOO","OOO","OOO"], ["E 2","S 2","W 1"]"#, answer: "[2,1]" },
        Sample { input: r#"["SOO","OXX","OOO"], ["E 2","S 2","W 1"]"#, answer: "[0,1]" },
        Sample { input: r#"["OSO","OOO","OXO","OOO"], ["E 2","S 3","W 1"]"#, answer: "[0,0]" },
    ],
    traps: &[Trap {
        input: r#"["SOO","OOO","OOO"], ["E 1","W 1"]"#,
        answer: "[0,0]",
        why: Text {
            en: "The start is an open cell too.",
            ko: "시작 지점도 지나갈 수 있는 칸입니다.",
        },
    }],
    idea: Text {
        en: "Walk each order a cell at a time, and keep the move only if all of it is open. O(H W + M n).",
        ko: "명령마다 한 칸씩 가 보고, 끝까지 갈 수 있을 때만 위치를 바꿉니다. O(H W + M n).",
    },
    ..Statement::PLAIN
};

pub fn solution(park: Vec<String>, routes: Vec<String>) -> [usize; 2] {
    let park = Grid::of_text(park);
    let mut dog = park.find(b'S');
    for [op, count] in routes.iter().map(|route| words(route)) {
        let side = SIDES["NESW".find(op).unwrap_or_default()];
        let step = |cell, _| park.step(cell, side).filter(|&next| park.at(next) != b'X');
        dog = (0..number::<usize>(count)).try_fold(dog, step).unwrap_or(dog);
    }
    dog
}
