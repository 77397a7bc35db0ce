use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "게임 맵 최단거리",
    level: "2",
    function: "solution(maps: int[][]) -> int",
    input: &["n m", "maps[n][m]"],
    limits: &[
        "1 <= n, m <= 100",
        "n * m >= 2",
        "0 <= maps <= 1",
        "maps[0][0] == 1",
        "maps[n - 1][m - 1] == 1",
    ],
    samples: &[
        Sample {
            input: "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]",
            answer: "11",
        },
        Sample {
            input: "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]]",
            answer: "-1",
        },
    ],
    traps: &[Trap {
        input: "[[1,1,1]]",
        answer: "3",
        why: Text {
            en: "The map need not be square.", ko: "맵이 정사각형이 아닐 수 있습니다."
        },
    }],
    idea: Text {
        en: "Search breadth first, and mark a cell when it joins the queue. O(n m).",
        ko: "BFS를 하되, 큐에 넣을 때 방문 표시를 합니다. O(n m).",
    },
    ..Statement::PLAIN
};

pub fn solution(maps: Vec<Vec<i64>>) -> i64 {
    let maps = Grid(maps);
    maps.steps([[0, 0]], |cell| cell == 1).at(maps.last()).map_or(-1, |steps| steps as i64 + 1)
}
