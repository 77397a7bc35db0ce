use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "토마토",
    level: "Gold",
    seconds: 1.0,
    function: "solution(box: int[][]) -> int",
    input: &["M N", "box[N][M]"],
    limits: &["2 <= M, N <= 1,000", "-1 <= box <= 1", "max(box) >= 0"],
    samples: &[
        Sample { input: "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1", answer: "8" },
        Sample { input: "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1", answer: "-1" },
        Sample {
            input: "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1",
            answer: "6",
        },
    ],
    idea: Text {
        en: "Search breadth first from all the ripe tomatoes at once. O(N M).",
        ko: "익은 토마토를 모두 큐에 넣고 한꺼번에 BFS를 합니다. O(N M).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(cells: Vec<Vec<i64>>) -> i64 {
    let tomatoes = Grid(cells);
    let days =
        tomatoes.steps(tomatoes.cells().filter(|&cell| tomatoes.at(cell) == 1), |kind| kind == 0);
    let all: Option<Vec<_>> = tomatoes
        .cells()
        .filter(|&cell| tomatoes.at(cell) != -1)
        .map(|cell| days.at(cell))
        .collect();
    all.map_or(-1, |days| most(days) as i64)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let [height, width] = [0; 2].map(|_| rng.within(2..=(2 + size.isqrt()).min(1000)));
    let mut cells =
        rng.list(height, |rng| rng.list(width, |rng| -i64::from(rng.within(0..=size + 3) < 2)));
    for _ in 0..rng.within(1..=3) {
        cells[rng.within(0..=height - 1)][rng.within(0..=width - 1)] = 1;
    }
    arguments![cells]
}
