use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "대충 만든 자판",
    level: "1",
    function: "solution(keymap: string[], targets: string[]) -> int[]",
    input: &["N M", "keymap[N]", "targets[M]"],
    limits: &["1 <= N, M <= 100", r#"keymap, targets matches "[A-Z]{1,100}""#],
    samples: &[
        Sample { input: r#"["ABACD","BCEFD"], ["ABCD","AABB"]"#, answer: "[9,4]" },
        Sample { input: r#"["AA"], ["B"]"#, answer: "[-1]" },
        Sample { input: r#"["AGZ","BSSS"], ["ASA","BGZ"]"#, answer: "[4,6]" },
    ],
    traps: &[Trap {
        input: r#"["A"], ["BA"]"#,
        answer: "[-1]",
        why: Text {
            en: "One missing letter makes the whole word −1.",
            ko: "없는 글자가 하나라도 있으면 그 문자열의 답은 −1입니다.",
        },
    }],
    idea: Text {
        en: "Find the fewest presses for each letter once. O(letters in all).",
        ko: "글자마다 가장 적게 누르는 횟수를 미리 구해 둡니다. O(전체 글자 수).",
    },
    ..Statement::PLAIN
};

pub fn solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let presses = keymap.iter().flat_map(|key| zip(key.chars(), 1_i64..)).into_grouping_map().min();
    let total =
        |target: &String| target.chars().map(|letter| presses.get(&letter)).sum::<Option<i64>>();
    targets.iter().map(|target| total(target).unwrap_or(-1)).collect()
}
