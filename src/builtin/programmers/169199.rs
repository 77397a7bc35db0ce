use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "리코쳇 로봇",
    level: "2",
    function: "solution(board: string[]) -> int",
    input: &["H W", "board[H]: row"],
    limits: &[
        "3 <= H, W <= 100",
        r#"row matches "[.DRG]+""#,
        "len(row) == W",
        r#"count(row, "R") == 1"#,
        r#"count(row, "G") == 1"#,
    ],
    samples: &[
        Sample { input: r#"["...D..R",".D.G...","....D.D","D....D.","..D...."]"#, answer: "7" },
        Sample { input: r#"[".D.R","....",".G..","...D"]"#, answer: "-1" },
    ],
    idea: Text {
        en: "Search breadth first over the cells where the robot can stop. O(H W (H + W)).",
        ko: "로봇이 멈출 수 있는 칸만으로 BFS를 합니다. O(H W (H + W)).",
    },
    ..Statement::PLAIN
};

pub fn solution(board: Vec<String>) -> i64 {
    let board = Grid::of_text(board);
    let (mut waiting, mut seen) = (VecDeque::from([(board.find(b'R'), 0)]), HashSet::new());
    while let Some((cell, moves)) = waiting.pop_front() {
        if board.at(cell) == b'G' {
            return moves;
        }
        for side in SIDES {
            let mut end = cell;
            while let Some(next) = board.step(end, side).filter(|&next| board.at(next) != b'D') {
                end = next;
            }
            if seen.insert(end) {
                waiting.push_back((end, moves + 1));
            }
        }
    }
    -1
}
