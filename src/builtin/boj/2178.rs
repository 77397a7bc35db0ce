use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "미로 탐색",
    level: "Silver",
    seconds: 1.0,
    function: "solution(maze: string[]) -> int",
    input: &["N M", "maze[N]: row"],
    limits: &["2 <= N, M <= 100", r#"row matches "[01]+""#, "len(row) == M"],
    promise: Some(Text {
        en: "A path leads from the first cell to the last.",
        ko: "첫 칸에서 마지막 칸까지 갈 수 있습니다.",
    }),
    samples: &[
        Sample { input: "4 6\n101111\n101010\n101011\n111011", answer: "15" },
        Sample { input: "4 6\n110110\n110110\n111111\n111101", answer: "9" },
    ],
    idea: Text {
        en: "Search breadth first, and mark a cell when it joins the queue. O(N M).",
        ko: "BFS를 하되, 큐에 넣을 때 방문 표시를 합니다. O(N M).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(maze: Vec<String>) -> Option<usize> {
    let maze = Grid::of_text(maze);
    let steps = maze.steps([[0, 0]], |cell| cell == b'1').at(maze.last())?;
    (maze.at([0, 0]) == b'1').then_some(steps + 1)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let [height, width] = [0; 2].map(|_| rng.within(2..=(4 + size.isqrt()).min(100)));
    let mut maze = rng.list(height, |rng| rng.word("01111", width..=width));
    maze[0].replace_range(..1, "1");
    maze[height - 1].replace_range(width - 1.., "1");
    arguments![maze]
}
