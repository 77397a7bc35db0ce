use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "네트워크",
    level: "3",
    function: "solution(n: int, computers: int[][]) -> int",
    input: &["n", "computers[n][n]"],
    limits: &[
        "1 <= n <= 200",
        "0 <= computers <= 1",
        "computers[i][i] == 1",
        "symmetric(computers)",
    ],
    samples: &[
        Sample { input: "3, [[1,1,0],[1,1,0],[0,0,1]]", answer: "2" },
        Sample { input: "3, [[1,1,0],[1,1,1],[0,1,1]]", answer: "1" },
    ],
    idea: Text {
        en: "Count the connected groups, by a search or by disjoint sets. O(n²).",
        ko: "탐색이나 유니온 파인드로 연결된 묶음의 수를 셉니다. O(n²).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(n: usize, computers: Vec<Vec<i64>>) -> usize {
    let mut sets = Sets::new(n);
    n - iproduct!(0..n, 0..n).filter(|&(a, b)| computers[a][b] == 1 && sets.join(a, b)).count()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let n = (size + 2).min(200);
    let mut computers = vec![vec![0; n]; n];
    for a in 0..n {
        let b = if rng.chance(70) { rng.within(0..=n - 1) } else { a };
        (computers[a][a], computers[a][b], computers[b][a]) = (1, 1, 1);
    }
    arguments![n, computers]
}
