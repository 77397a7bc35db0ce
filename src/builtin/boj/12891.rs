use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "DNA 비밀번호",
    level: "Silver",
    seconds: 2.0,
    function: "solution(P: int, dna: string, least: int[]) -> int",
    input: &["S P", "dna", "least[4]"],
    limits: &[
        "1 <= P <= S <= 1,000,000",
        r#"dna matches "[ACGT]+""#,
        "len(dna) == S",
        "0 <= least <= S",
        "sum(least) <= S",
    ],
    samples: &[
        Sample { input: "9 8\nCCTGGATTG\n2 0 1 1", answer: "0" },
        Sample { input: "4 2\nGATA\n1 0 0 1", answer: "2" },
    ],
    idea: Text {
        en: "Slide a window, adding the letter that comes and taking off the one that goes. O(S).",
        ko: "슬라이딩 윈도우로 들어오는 글자는 더하고 나가는 글자는 뺍니다. O(S).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(p: usize, dna: String, least: [usize; 4]) -> usize {
    let letters = dna.chars().filter_map(|letter| "ACGT".find(letter)).collect_vec();
    let (mut counts, mut passwords) = ([0; 4], 0);
    for end in 0..letters.len() {
        counts[letters[end]] += 1;
        if end >= p {
            counts[letters[end - p]] -= 1;
        }
        passwords +=
            usize::from(end + 1 >= p && zip(counts, least).all(|(count, least)| count >= least));
    }
    passwords
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let length = (2 * size).min(1_000_000);
    let p = rng.within(1..=length);
    arguments![p, rng.word("ACGT", length..=length), [0; 4].map(|_| rng.within(0..=p / 4))]
}
