use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "스킬트리",
    level: "2",
    function: "solution(skill: string, skill_trees: string[]) -> int",
    input: &["skill N", "skill_trees[N]"],
    limits: &[
        r#"skill matches "[A-Z]{1,26}""#,
        "1 <= N <= 20",
        r#"skill_trees matches "[A-Z]{2,26}""#,
    ],
    promise: Some(Text {
        en: "No text has a letter twice.",
        ko: "한 문자열에 같은 스킬이 두 번 나오지 않습니다.",
    }),
    samples: &[Sample { input: r#""CBD", ["BACDE","CBADF","AECB","BDA"]"#, answer: "2" }],
    traps: &[Trap {
        input: r#""AB", ["CD"]"#,
        answer: "1",
        why: Text {
            en: "A tree with none of the skills is possible.",
            ko: "선행 스킬을 하나도 배우지 않는 스킬트리도 가능합니다.",
        },
    }],
    idea: Text {
        en: "Keep only the letters of skill; they must be a beginning of it. O(letters in all).",
        ko: "skill에 있는 글자만 남겼을 때 skill의 앞부분과 같아야 합니다. O(전체 글자 수).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(skill: String, skill_trees: Vec<String>) -> Option<usize> {
    let is_possible =
        |tree: &&String| skill.starts_with(&tree.replace(|letter| !skill.contains(letter), ""));
    let is_legal = chain([&skill], &skill_trees).all(|skills| skills.chars().all_unique());
    is_legal.then(|| skill_trees.iter().filter(is_possible).count())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let letters = &UPPER[..(size + 2).min(26)];
    let skill = rng.some_of(letters, 1..=letters.len());
    let tree = |rng: &mut Rng| {
        let (tree, mut in_order) = (rng.some_of(letters, 2..=letters.len()), skill.chars());
        let mended = |letter| {
            if skill.contains(letter) { in_order.next().unwrap_or(letter) } else { letter }
        };
        if rng.chance(40) { tree.chars().map(mended).collect() } else { tree }
    };
    let trees = rng.list(size.min(20), tree);
    arguments![skill, trees]
}
