use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "카펫",
    level: "2",
    function: "solution(brown: int, yellow: int) -> int[]",
    input: &["brown yellow"],
    limits: &["8 <= brown <= 5,000", "1 <= yellow <= 2,000,000"],
    promise: Some(Text {
        en: "Some carpet has just these tiles.",
        ko: "갈색과 노란색 칸의 수가 꼭 맞는 카펫이 있습니다.",
    }),
    samples: &[
        Sample { input: "10, 2", answer: "[4,3]" },
        Sample { input: "8, 1", answer: "[3,3]" },
        Sample { input: "24, 24", answer: "[8,6]" },
    ],
    traps: &[Trap {
        input: "18, 6",
        answer: "[8,3]",
        why: Text {
            en: "The area alone does not settle it: 6 × 4 has a border of 16.",
            ko: "넓이만 맞아서는 안 됩니다. 6 × 4는 테두리가 16칸입니다.",
        },
    }],
    idea: Text {
        en: "The border gives the sum of the sides, so try each height. O(brown).",
        ko: "테두리 칸 수로 가로와 세로의 합이 정해지므로, 세로를 하나씩 대입해 봅니다. O(brown).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(brown: usize, yellow: usize) -> Option<[usize; 2]> {
    let sides = brown / 2 + 2;
    let mut carpets = (3..=sides / 2).map(|height| [sides - height, height]);
    carpets.find(|[width, height]| {
        (width - 2) * (height - 2) == yellow && width * height == brown + yellow
    })
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let height = rng.within(3..=(3 + 2 * size).min(1251));
    let width = rng.within(height..=(height + 4 * size).min(2502 - height));
    arguments![2 * (width + height) - 4, (width - 2) * (height - 2)]
}
