use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "유기농 배추",
    level: "Silver",
    seconds: 1.0,
    function: "solution(M: int[], N: int[], X: int[][], Y: int[][]) -> string",
    input: &["T", "tests[T]:", "  M N K", "  cabbages[K]: X Y"],
    limits: &[
        "1 <= T <= 1,000",
        "1 <= M, N <= 50",
        "1 <= K <= M * N",
        "0 <= X < M",
        "0 <= Y < N",
        "distinct(X, Y)",
    ],
    gentle: &["T <= 5"],
    samples: &[
        Sample {
            input: "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n9 6\n10 10 1\n5 5",
            answer: "5\n1",
        },
        Sample { input: "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0", answer: "2" },
    ],
    idea: Text {
        en: "Count the connected groups of cabbages. One can be 2,500 cells deep. O(M N).",
        ko: "이어진 배추 묶음의 수를 셉니다. 재귀로 하면 깊이가 2,500까지 갑니다. O(M N).",
    },
    ..Statement::PLAIN
};

pub fn solution(
    widths: Vec<usize>,
    heights: Vec<usize>,
    xs: Vec<Vec<usize>>,
    ys: Vec<Vec<usize>>,
) -> String {
    let worms = |test: usize| {
        let mut field = vec![vec![false; widths[test]]; heights[test]];
        zip(&xs[test], &ys[test]).for_each(|(&x, &y)| field[y][x] = true);
        Grid(field).regions(|has_cabbage| has_cabbage).len()
    };
    lines((0..widths.len()).map(worms))
}
