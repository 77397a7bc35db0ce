use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "거리두기 확인하기",
    level: "2",
    function: "solution(places: string[][]) -> int[]",
    input: &["places[5][5]"],
    limits: &[r#"places matches "[POX]{5}""#],
    samples: &[Sample {
        input: r#"[["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]]"#,
        answer: "[1,0,1,1,1]",
    }],
    idea: Text {
        en: "No seat may have a neighbour in a seat, and no table two of them. O(1).",
        ko: "응시자 옆에 응시자가 있거나, 빈 테이블 옆에 응시자가 둘 이상 있으면 위반입니다. O(1).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(places: Vec<Vec<String>>) -> Vec<usize> {
    let is_kept = |room: Grid<u8>| {
        room.cells().all(|cell| {
            let people = room.neighbours(cell).filter(|&next| room.at(next) == b'P').count();
            match room.at(cell) {
                b'P' => people == 0,
                b'O' => people <= 1,
                _ => true,
            }
        })
    };
    places.into_iter().map(|rows| is_kept(Grid::of_text(rows)).into()).collect()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let cells = format!("P{}", "OXX".repeat(2 + size % 3));
    arguments![rng.list(5, |rng| rng.list(5, |rng| rng.word(&cells, 5..=5)))]
}
