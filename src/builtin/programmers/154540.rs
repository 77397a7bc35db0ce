use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "무인도 여행",
    level: "2",
    function: "solution(maps: string[]) -> int[]",
    input: &["H W", "maps[H]: row"],
    limits: &["3 <= H, W <= 100", r#"row matches "[X1-9]+""#, "len(row) == W"],
    samples: &[
        Sample { input: r#"["X591X","X1X5X","X231X","1XXX1"]"#, answer: "[1,1,27]" },
        Sample { input: r#"["XXX","XXX","XXX"]"#, answer: "[-1]" },
    ],
    idea: Text {
        en: "Flood each island and add up its food. An island can be 10,000 cells deep. O(H W).",
        ko: "섬마다 탐색하며 식량을 더합니다. 재귀로 하면 깊이가 10,000까지 갑니다. O(H W).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(maps: Vec<String>) -> Vec<i64> {
    let islands = Grid::of_text(maps).regions(|cell| cell != b'X');
    if islands.is_empty() {
        return vec![-1];
    }
    islands
        .iter()
        .map(|cells| cells.iter().map(|cell| i64::from(cell - b'0')).sum())
        .sorted()
        .collect()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let [height, width] = [0; 2].map(|_| rng.within(3..=(3 + size.isqrt()).min(100)));
    arguments![rng.list(height, |rng| rng.word("XXXX1259", width..=width))]
}
