use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "의상",
    level: "2",
    function: "solution(clothes: string[][]) -> int",
    input: &["N", "clothes[N]: name kind"],
    limits: &["1 <= N <= 30", r#"name, kind matches "[a-z_]{1,20}""#, "distinct(name)"],
    samples: &[
        Sample {
            input: r#"[["yellow_hat","headgear"],["blue_sunglasses","eyewear"],["green_turban","headgear"]]"#,
            answer: "5",
        },
        Sample {
            input: r#"[["crow_mask","face"],["blue_sunglasses","face"],["smoky_makeup","face"]]"#,
            answer: "3",
        },
    ],
    idea: Text {
        en: "Multiply one more than each kind's count, and take off the choice of wearing nothing. O(N).",
        ko: "종류마다 (개수 + 1)을 곱하고, 아무것도 입지 않는 한 가지를 뺍니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(clothes: Vec<[String; 2]>) -> usize {
    let counts = clothes.into_iter().counts_by(|[_, kind]| kind);
    counts.values().map(|count| count + 1).product::<usize>() - 1
}
