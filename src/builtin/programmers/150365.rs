use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "미로 탈출 명령어",
    level: "3",
    function: "solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> string",
    input: &["n m x y r c k"],
    limits: &[
        "2 <= n, m <= 50",
        "1 <= x, r <= n",
        "1 <= y, c <= m",
        "x != r or y != c",
        "1 <= k <= 2,500",
    ],
    samples: &[
        Sample { input: "3, 4, 2, 3, 3, 1, 5", answer: r#""dllrl""# },
        Sample { input: "2, 2, 1, 1, 2, 2, 2", answer: r#""dr""# },
        Sample { input: "3, 3, 1, 2, 3, 3, 4", answer: r#""impossible""# },
    ],
    idea: Text {
        en: "At each step take the first of d, l, r, u from which the exit is still in reach. O(k).",
        ko: "매번 d, l, r, u 순으로 보면서, 남은 횟수로 탈출할 수 있는 첫 방향을 고릅니다. O(k).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: i64, m: i64, mut x: i64, mut y: i64, r: i64, c: i64, k: i64) -> String {
    let mut path = String::new();
    for left in (0..k).rev() {
        let works = |&(_, x, y): &(char, i64, i64)| {
            let spare = left - (x - r).abs() - (y - c).abs();
            (1..=n).contains(&x) && (1..=m).contains(&y) && spare >= 0 && spare % 2 == 0
        };
        let moves = [('d', x + 1, y), ('l', x, y - 1), ('r', x, y + 1), ('u', x - 1, y)];
        let Some((letter, row, column)) = moves.into_iter().find(works) else {
            return "impossible".into();
        };
        path.push(letter);
        (x, y) = (row, column);
    }
    path
}
