use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "보물섬",
    level: "Gold",
    seconds: 1.0,
    function: "solution(map: string[]) -> int",
    input: &["H W", "map[H]: row"],
    limits: &["1 <= H, W <= 50", r#"row matches "[LW]+""#, "len(row) == W"],
    promise: Some(Text {
        en: "Some two land cells are neighbours.",
        ko: "서로 이웃한 육지가 있습니다.",
    }),
    gentle: &["H, W <= 30"],
    samples: &[Sample { input: "5 7\nWLLWWWL\nLLLWLLL\nLWLWLWW\nLWLWLLL\nWLLWLWW", answer: "8" }],
    idea: Text {
        en: "Search breadth first from every land cell, and keep the longest distance. O((H W)²).",
        ko: "모든 육지에서 BFS를 하고 가장 먼 거리를 고릅니다. O((H W)²).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(map: Vec<String>) -> Option<usize> {
    let map = Grid::of_text(map);
    let farthest =
        |start| most(map.steps([start], |cell| cell == b'L').0.into_iter().flatten().flatten());
    map.cells().filter(|&cell| map.at(cell) == b'L').map(farthest).max().filter(|&hours| hours > 0)
}
