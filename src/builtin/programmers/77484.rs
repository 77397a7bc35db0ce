use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "로또의 최고 순위와 최저 순위",
    level: "1",
    function: "solution(lottos: int[], win_nums: int[]) -> int[]",
    input: &["lottos[6]", "win_nums[6]"],
    limits: &["0 <= lottos <= 45", "1 <= win_nums <= 45", "distinct(win_nums)"],
    promise: Some(Text {
        en: "No number but 0 is in lottos twice.",
        ko: "lottos에서 0이 아닌 수는 서로 다릅니다.",
    }),
    samples: &[
        Sample { input: "[44,1,0,0,31,25], [31,10,45,1,6,19]", answer: "[3,5]" },
        Sample { input: "[0,0,0,0,0,0], [38,19,20,40,15,25]", answer: "[1,6]" },
        Sample { input: "[45,4,35,20,3,9], [20,9,3,45,4,35]", answer: "[1,1]" },
    ],
    traps: &[Trap {
        input: "[1,2,3,4,5,6], [7,8,9,10,11,12]",
        answer: "[6,6]",
        why: Text {
            en: "No match at all is sixth place too.",
            ko: "하나도 맞히지 못해도 6등입니다.",
        },
    }],
    idea: Text {
        en: "At best every 0 matches, and at worst none does. O(1).",
        ko: "0이 모두 맞으면 최고 순위, 모두 틀리면 최저 순위입니다. O(1).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(lottos: Vec<usize>, win_nums: Vec<usize>) -> Option<[usize; 2]> {
    let known = lottos.into_iter().filter(|&number| number != 0).collect_vec();
    let matched = known.iter().filter(|number| win_nums.contains(number)).count();
    known
        .iter()
        .all_unique()
        .then(|| [matched + 6 - known.len(), matched].map(|count| 7 - count.max(1)))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (highest, smudged) = ((5 + size).min(45), rng.pick(&[0, 20, 50, 90]));
    let lottos = rng
        .distinct(6, 1..=highest)
        .into_iter()
        .map(|own| if rng.chance(smudged) { 0 } else { own });
    arguments![lottos.collect_vec(), rng.distinct(6, 1..=highest)]
}
