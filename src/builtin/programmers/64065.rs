use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "튜플",
    level: "2",
    function: "solution(s: string) -> int[]",
    input: &["s"],
    limits: &[r#"s matches "[0-9{},]+""#, "5 <= len(s) <= 1,000,000"],
    promise: Some(Text {
        en: "The text lists the sets of a tuple's beginnings. The tuple has up to 500 different numbers from 1 to 100,000.",
        ko: "1 이상 100,000 이하의 서로 다른 수 500개 이하로 된 튜플을 올바르게 나타낸 문자열입니다.",
    }),
    samples: &[
        Sample { input: r#""{{2},{2,1},{2,1,3},{2,1,3,4}}""#, answer: "[2,1,3,4]" },
        Sample { input: r#""{{1,2,3},{2,1},{1,2,4,3},{2}}""#, answer: "[2,1,3,4]" },
        Sample { input: r#""{{20,111},{111}}""#, answer: "[111,20]" },
        Sample { input: r#""{{123}}""#, answer: "[123]" },
        Sample { input: r#""{{4,2,3},{3},{2,3,4,1},{2,3}}""#, answer: "[3,2,4,1]" },
    ],
    idea: Text {
        en: "The earlier a number is in the tuple, the more sets have it. O(N).",
        ko: "튜플에서 앞에 있는 수일수록 더 많은 집합에 나옵니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(s: String) -> Option<Vec<usize>> {
    let element = |word: &str| {
        word.parse().ok().filter(|n| (1..=100_000).contains(n) && !word.starts_with('0'))
    };
    let sets = s.strip_prefix("{{")?.strip_suffix("}}")?.split("},{");
    let sets: Vec<Vec<usize>> =
        sets.map(|set| set.split(',').map(element).collect()).collect::<Option<_>>()?;
    let (mut tuple, mut seen) = (Vec::new(), HashSet::new());
    for set in sets.iter().sorted_by_key(|set| set.len()) {
        tuple.push(*set.iter().filter(|&&element| seen.insert(element)).exactly_one().ok()?);
        if set.len() != tuple.len() || !set.iter().all_unique() {
            return None;
        }
    }
    (tuple.len() <= 500).then_some(tuple)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let count = size.min(500);
    let tuple = rng.distinct(count, 1..=(4 * size * size).min(100_000));
    let sets =
        (1..=count).map(|length| rng.shuffled(&tuple[..length]).iter().join(",")).collect_vec();
    arguments![["{{", &rng.shuffled(sets).join("},{"), "}}"].concat()]
}
