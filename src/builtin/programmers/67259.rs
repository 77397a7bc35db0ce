use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "경주로 건설",
    level: "3",
    function: "solution(board: int[][]) -> int",
    input: &["N", "board[N][N]"],
    limits: &["3 <= N <= 25", "0 <= board <= 1", "board[0][0] == 0", "board[N - 1][N - 1] == 0"],
    promise: Some(Text {
        en: "Some road leads from the start to the goal.",
        ko: "출발점에서 도착점까지 경주로를 건설할 수 있습니다.",
    }),
    samples: &[
        Sample { input: "[[0,0,0],[0,0,0],[0,0,0]]", answer: "900" },
        Sample {
            input: "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
            answer: "3800",
        },
        Sample { input: "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]", answer: "2100" },
        Sample {
            input: "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]",
            answer: "3200",
        },
    ],
    traps: &[Trap {
        input: "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,1,1,0,0]]",
        answer: "3000",
        why: Text {
            en: "The cheapest way into a cell may face the wrong way: keep a cost for each direction.",
            ko: "어떤 칸까지 가장 싼 길이 방향 때문에 나중에 더 비쌀 수 있습니다. 방향별로 비용을 두세요.",
        },
    }],
    idea: Text {
        en: "Use Dijkstra's method on cells with their directions. O(N² log N).",
        ko: "칸과 방향을 묶은 상태로 다익스트라를 합니다. O(N² log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(board: Vec<Vec<usize>>) -> Option<usize> {
    let (board, mut seen) = (Grid(board), HashSet::new());
    let mut waiting = BinaryHeap::from(SIDES.map(|side| Reverse((0, [0, 0], side))));
    loop {
        let Reverse((cost, cell, heading)) = waiting.pop()?;
        if cell == board.last() {
            return Some(cost);
        }
        if board.at(cell) == 1 || !seen.insert((cell, heading)) {
            continue;
        }
        for side in SIDES {
            let cost = cost + if side == heading { 100 } else { 600 };
            waiting.extend(board.step(cell, side).map(|next| Reverse((cost, next, side))));
        }
    }
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let n = (3 + size.isqrt()).min(25);
    let mut board = rng.list(n, |rng| rng.list(n, |rng| usize::from(rng.chance(22))));
    (board[0][0], board[n - 1][n - 1]) = (0, 0);
    arguments![board]
}
