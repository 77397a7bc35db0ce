use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "전력망을 둘로 나누기",
    level: "2",
    function: "solution(n: int, wires: int[][]) -> int",
    input: &["n", "wires[n - 1]: a b"],
    limits: &["2 <= n <= 100", "1 <= a < b <= n", "tree(n, a, b)"],
    samples: &[
        Sample { input: "9, [[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]]", answer: "3" },
        Sample { input: "4, [[1,2],[2,3],[3,4]]", answer: "0" },
        Sample { input: "7, [[1,2],[2,7],[3,7],[3,4],[4,5],[6,7]]", answer: "1" },
    ],
    idea: Text {
        en: "Cut each wire in turn, and count one side. O(n²).",
        ko: "전선을 하나씩 끊어 보고 한쪽의 송전탑 수를 셉니다. O(n²).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, wires: Vec<[usize; 2]>) -> usize {
    let difference = |cut: &[usize; 2]| {
        let mut sets = Sets::new(n + 1);
        for &[a, b] in wires.iter().filter(|&wire| wire != cut) {
            sets.join(a, b);
        }
        n.abs_diff(2 * (1..=n).filter(|&tower| sets.root(tower) == sets.root(1)).count())
    };
    least(wires.iter().map(difference))
}
